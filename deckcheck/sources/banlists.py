"""The sources of ban lists. They are asked in turn, and the first answer is the list in force."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from deckcheck.files.banlist_file import bundled_banlist, file_banlist
from deckcheck.files.formats import Formats
from deckcheck.games.registry import game_named
from deckcheck.model.banlist import BanList
from deckcheck.model.format import Format

ListKey = tuple[str, str, str]
"""A format, an edition and a day."""


class NoBanListError(Exception):
    """The list that was asked for is not at hand. The arguments are the cause and the fix."""


class BanListSource(Protocol):
    def banlist(self, format: Format, edition: str) -> BanList | None:
        """The list in force on the format's day, or None to leave it to the next source."""


class OwnLists(NamedTuple):
    """The files that a config names. The latest one that has begun is in force."""

    paths: Sequence[str]
    formats: Formats
    cache: str

    def banlist(self, format: Format, edition: str) -> BanList | None:
        begun = [
            banlist
            for banlist in (file_banlist(path, format.day, self.cache) for path in self.paths)
            if self.formats.covers(banlist.format, format)
            and banlist.edition == edition
            and (banlist.effective or "") <= format.day
        ]
        return max(begun, key=lambda banlist: banlist.effective or "", default=None)


class PublishedLists:
    """The publisher's lists: the wiki's, or the bundled ones for a game that has no wiki."""

    def __init__(self, wiki: BanListSource, cache: str) -> None:
        self.known: dict[ListKey, BanList | None] = {}
        self._wiki = wiki
        self._cache = cache

    def banlist(self, format: Format, edition: str) -> BanList | None:
        if not format.banlist:
            return None
        key = (format.banlist, edition, format.day)
        if key not in self.known:
            self.known[key] = (
                self._wiki.banlist(format, edition)
                if game_named(format.game).uses_wiki
                else bundled_banlist(*key, self._cache)
            )
        return self.known[key]
