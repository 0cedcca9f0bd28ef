"""The sources of one run. `lock.py` puts a lock file in place of the cache and the sites."""

import os
from collections.abc import Callable, Iterable
from copy import copy
from datetime import date
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING

from deckcheck.files.banlist_file import bundled_banlist
from deckcheck.files.card_database import CardDatabase, imported_cards
from deckcheck.files.formats import Formats
from deckcheck.games.game import Game
from deckcheck.games.registry import DEFAULT_GAME, game_named, game_names
from deckcheck.model.banlist import Published
from deckcheck.model.config import Config
from deckcheck.model.deck_code import DeckCode
from deckcheck.model.errors import Warn
from deckcheck.model.format import Format
from deckcheck.model.names import fold
from deckcheck.model.records import CardSource, Record
from deckcheck.net.addresses import offline_by_environment
from deckcheck.resolve.catalog import CardList, Catalog
from deckcheck.sources.sites import Sites

if TYPE_CHECKING:
    from deckcheck.files.lock_file import Lock

_LISTS_TO_REMEMBER = 128

KnownLists = dict[tuple[str, str, str], Published]  # by format, edition and day


class NoBanListError(Exception):
    """The list that was asked for is not at hand. The arguments are the cause and the fix."""


class Sources:
    """All that a check takes from outside. Each thing is loaded when it is first needed."""

    lock: "Lock | None" = None

    def __init__(self, folder: str | None, today: str, offline: bool, warn: Warn) -> None:
        """`folder` is the cache's. Without one there are no sites either."""
        self.cache, self.today, self.warn = folder, today, warn
        self._offline = offline or offline_by_environment()
        self.formats, self.card_file = known_formats(folder), cache(read_card_file)
        self.sites = Sites(folder, today, self._offline, warn) if folder else None
        # True if the cards at hand may have changed.
        self.fetch = self.sites.learn if self.sites and not self._offline else None
        self.published: KnownLists = {}
        self.deck_log_decks: dict[str, str] = {}  # the JSON of each that was used, by its code
        self._imported: dict[str, CardDatabase] = {}

    def warning_to(self, warn: Warn) -> "Sources":
        sources = copy(self)
        sources.warn = warn
        return sources

    def close(self) -> None:
        """Close the cache's files, which reopen on demand."""
        for store in filter(None, (self.sites, *self._imported.values())):
            store.close()

    def catalog(
        self, game: Game, card_files: Iterable[str] = (), rulings: Iterable[tuple[str, str]] = ()
    ) -> Catalog:
        """The user's files, the last one first, and then the stored cards."""
        files = reversed([self.card_file(path) for path in card_files])
        own = [CardList(cards.copy) for owner, cards in files if owner is game]
        sites = self.sites if game.uses_wiki else None
        return Catalog(
            [*own, *self.stored_cards(game)],
            game.card_files.merge,
            sites.dated if sites else None,
            other_names=sites.name_index if sites else lambda: None,
            was_searched=sites.was_searched if sites else lambda _: False,
            rulings=rulings,
            fewest_names=game.fewest_names,
            locked_alike=self.lock.alike if self.lock else None,
        )

    def stored_cards(self, game: Game) -> list[CardSource]:
        assert self.cache and self.sites
        own = self._imported.setdefault(game.name, imported_cards(self.cache, game.name, self.warn))
        bundled = CardList(partial(game.card_files.bundled, self.cache))
        return [own, self.sites, bundled] if game.uses_wiki else [own, bundled]

    def day_of_data(self, game: Game, name: str) -> str | None:
        """When the cache last learnt of a card. None for a run that can ask, or has no cache."""
        if self.fetch or not self.sites:
            return None
        days = list(self.sites.days_fetched([name]).values())
        if (imported := self._imported.get(game.name)) and imported.named(fold(name)):
            days.append(date.fromtimestamp(os.path.getmtime(imported.path)).isoformat())
        return max(days, default=None)

    def banlist(self, config: Config, format: Format, edition: str) -> Published | None:
        """The list that lies beneath the user's own files, or None if the format has none."""
        if not (format.banlist and self.sites):
            return None
        key, known = (format.banlist, edition, format.day), self.published
        if key not in known:
            if len(known) >= _LISTS_TO_REMEMBER:
                del known[next(iter(known))]
            if game_named(format.game).uses_wiki and self.sites.has_wiki_lists:
                known[key] = self.sites.wiki.banlist(format, edition)
            else:
                known[key] = Published(bundled_banlist(*key, self.cache))
        return known[key]

    def deck_log_deck(self, code: DeckCode) -> str:
        """The deck's JSON. Raises UnreadableError."""
        if str(code) not in self.deck_log_decks:
            self.deck_log_decks[str(code)] = self._deck_log(code)
        return self.deck_log_decks[str(code)]

    @cached_property
    def _deck_log(self) -> Callable[[DeckCode], str]:
        from deckcheck.sources.deck_log import DeckLog

        assert self.cache
        return DeckLog(self.cache, self._offline, self.warn).deck


def known_formats(cache: str | None) -> Formats:
    return Formats(lambda game: {r.id: r.options or {} for r in game_named(game).rules()}, cache)


def read_card_file(path: str) -> tuple[Game, list[Record]]:
    """The game that a card file is for, and its cards."""
    games = (game for game in map(game_named, game_names()) if game.card_files.owns(path))
    game = next(games, None) or game_named(DEFAULT_GAME)
    return game, game.card_files.read(path)
