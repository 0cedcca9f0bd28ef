"""The sources of one run, and the usual set of them."""

import os
from collections.abc import Callable, Iterable
from datetime import date
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.files.cache import cache_folder
from deckcheck.files.card_database import CardDatabase, imported_cards
from deckcheck.files.formats import Formats
from deckcheck.games.game import Game
from deckcheck.games.registry import DEFAULT_GAME, game_named, game_names
from deckcheck.model.banlist import Published
from deckcheck.model.config import Config
from deckcheck.model.format import Format
from deckcheck.model.names import Alike, fold
from deckcheck.model.records import CardSource, Record, Wanted
from deckcheck.net.addresses import offline_by_environment
from deckcheck.resolve.catalog import CardList, Catalog
from deckcheck.sources.banlists import PublishedLists
from deckcheck.sources.sites import Sites

if TYPE_CHECKING:
    from deckcheck.read.deck_log_code import DeckCode
    from deckcheck.sources.deck_log import DeckLog

Warn = Callable[[str], None]


class LockedNames(NamedTuple):
    """The names that were no known card when a lock was written. Any other may be a real card."""

    unknown: dict[str, list[str]]  # with their suggestions
    trusted: set[str]  # folded
    alike: dict[str, tuple[Alike, ...]]  # the cards that each may mean


class Sources(NamedTuple):
    """All that a check takes from outside. Each thing is loaded when it is first needed."""

    formats: Formats
    card_file: Callable[[str], tuple[Game, list[Record]]]
    stored_cards: Callable[[Game], list[CardSource]]
    banlist: Callable[[Config, Format, str], Published | None]  # beneath the user's own files
    warn: Warn
    deck_log_decks: dict[str, str]  # the JSON of each that was used, by its code
    cache: str | None = None  # the folder in which parsed files may be kept
    sites: Sites | None = None
    published: PublishedLists | None = None
    fetch: Callable[[Iterable[Wanted]], bool] | None = None  # true if it brought new cards
    fetch_deck_log: "Callable[[DeckCode], str] | None" = None
    locked: LockedNames | None = None
    close: Callable[[], None] = lambda: None  # closes the cache's files, which reopen on demand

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
            locked_alike=self.locked.alike if self.locked else None,
        )

    def day_of_data(self, game: Game, name: str) -> str | None:
        """When the cache last learnt of a card. None for a run that can ask, or has no cache."""
        if self.fetch or not self.sites:
            return None
        days = list(self.sites.days_fetched([name]).values())
        imported = self.stored_cards(game)[0]
        if isinstance(imported, CardDatabase) and imported.named(fold(name)):
            days.append(date.fromtimestamp(os.path.getmtime(imported.path)).isoformat())
        return max(days, default=None)


def usual_sources(today: str, offline: bool, warn: Warn) -> Sources:
    """The user's files, the cache, the sites and the package."""
    folder, offline = cache_folder(), offline or offline_by_environment()
    formats, sites = known_formats(folder), Sites(folder, today, offline, warn)
    published = PublishedLists(sites, folder)
    imported: dict[str, CardDatabase] = {}

    def stored_cards(game: Game) -> list[CardSource]:
        own = imported.setdefault(game.name, imported_cards(folder, game.name, warn))
        bundled = CardList(partial(game.card_files.bundled, folder))
        return [own, sites, bundled] if game.uses_wiki else [own, bundled]

    @cache
    def deck_log() -> "DeckLog":
        from deckcheck.sources.deck_log import DeckLog

        return DeckLog(folder, offline, warn)

    def close() -> None:
        sites.close()
        for database in imported.values():
            database.close()

    return Sources(
        formats,
        cache(read_card_file),
        stored_cards,
        lambda config, format, edition: published.banlist(format, edition),
        warn,
        deck_log_decks={},
        fetch_deck_log=lambda code: deck_log().deck(code),
        cache=folder,
        sites=sites,
        published=published,
        fetch=None if offline else sites.learn,
        close=close,
    )


def known_formats(cache: str | None) -> Formats:
    return Formats(lambda game: {r.id: r.options or {} for r in game_named(game).rules()}, cache)


def read_card_file(path: str) -> tuple[Game, list[Record]]:
    """The game that a card file is for, and its cards."""
    games = (game for game in map(game_named, game_names()) if game.card_files.owns(path))
    game = next(games, None) or game_named(DEFAULT_GAME)
    return game, game.card_files.read(path)
