"""The sources of ban lists. They are asked in turn, and the first answer is the list in force."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from deckcheck.files.banlist_file import bundled_banlist, days_of_change, file_banlist
from deckcheck.files.formats import Formats
from deckcheck.games.registry import game_named
from deckcheck.model.banlist import BanList, additions
from deckcheck.model.format import Format

_LISTS_TO_REMEMBER = 128

ListKey = tuple[str, str, str]
"""A format, an edition and a day."""


class NoBanListError(Exception):
    """The list that was asked for is not at hand. The arguments are the cause and the fix."""


class BanListSource(Protocol):
    def banlist(self, format: Format, edition: str) -> BanList | None:
        """The list in force on the format's day, or None to leave it to the next source."""


class OwnLists(NamedTuple):
    """The files that a config names, over the published list where they leave room for it."""

    paths: Sequence[str]
    formats: Formats
    cache: str
    published: BanListSource

    def banlist(self, format: Format, edition: str) -> BanList | None:
        paths = [path for path in self.paths if self._is_for(path, format, edition)]
        if not paths:
            return None
        now = self._on(format.day, paths, format, edition)
        days = [day for path in paths for day in days_of_change(path, self.cache)]
        if not (day := min((day for day in days if day > format.day), default=None)):
            return now
        if now and now.announced and (now.announced.effective or "") < day:
            return now
        coming = self._on(day, paths, format, edition)
        if coming and coming.announced and coming.announced.effective == day:
            coming = coming.announced  # the published list changes on the same day
        now = now or BanList(format.name, edition, None, complete=True, origin="file")
        return now._replace(announced=coming and coming._replace(effective=day, announced=None))

    def _is_for(self, path: str, format: Format, edition: str) -> bool:
        banlist = file_banlist(path, format.day, self.cache)
        return self.formats.covers(banlist.format, format) and banlist.edition == edition

    def _on(self, day: str, paths: list[str], format: Format, edition: str) -> BanList | None:
        # Without a day, a list has its own `effective`, and not that of its latest entry.
        written = {path: file_banlist(path, None, self.cache) for path in paths}
        begun = {path: one for path, one in written.items() if (one.effective or "") <= day}
        lists = [
            file_banlist(path, day, self.cache)
            for path, one in begun.items()
            if not any(_replaces(other, one) for other in begun.values())
        ]
        own = _together(lists) if lists else None
        if own and not own.extends:
            return own
        published = self.published.banlist(format, edition)
        return extended(published, own) if own else published


def _replaces(later: BanList, earlier: BanList) -> bool:
    """Only a complete list replaces an undated one. Lists that extend only ever add."""
    return (
        not (later.extends or earlier.extends)
        and (later.effective or "") > (earlier.effective or "")
        and (later.complete or earlier.effective is not None)
    )


def _together(lists: list[BanList]) -> BanList:
    whole = [banlist for banlist in lists if not banlist.extends]
    return max(lists, key=lambda banlist: banlist.effective or "")._replace(
        entries=tuple(dict.fromkeys(entry for banlist in lists for entry in banlist.entries)),
        complete=any(banlist.complete for banlist in whole),
        gaps=tuple(gap for banlist in whole for gap in banlist.gaps),
        extends=not whole,
    )


def extended(published: BanList | None, own: BanList) -> BanList:
    """The published list with a user's entries added. It is as complete as the published one."""
    if published is None:
        return own._replace(extends=False, complete=True)
    kept = additions(own.entries, published.entries)
    return published._replace(
        origin="file",
        effective=max(filter(None, (published.effective, own.effective)), default=None),
        source=own.source,
        entries=(
            *(e._replace(source=e.source or published.source) for e in kept),
            *(e._replace(is_own=True) for e in own.entries),
        ),
        announced=published.announced
        and extended(published.announced, own)._replace(effective=published.announced.effective),
    )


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
            if len(self.known) >= _LISTS_TO_REMEMBER:
                del self.known[next(iter(self.known))]
            self.known[key] = (
                self._wiki.banlist(format, edition)
                if game_named(format.game).uses_wiki
                else bundled_banlist(*key, self._cache)
            )
        return self.known[key]
