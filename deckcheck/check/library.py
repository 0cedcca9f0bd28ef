"""Where cards, formats and ban lists come from: the user's files, the cache and the package."""

import os
from collections.abc import Callable, Iterable
from datetime import date
from functools import cached_property, partial

from deckcheck.check.options import Options
from deckcheck.files.banlist_file import bundled_banlist, file_banlist
from deckcheck.files.cache import cache_folder
from deckcheck.files.card_database import CardDatabase
from deckcheck.files.formats import Formats
from deckcheck.files.shapes import Shape
from deckcheck.games.game import Game
from deckcheck.games.registry import DEFAULT_GAME, game_named, game_names
from deckcheck.model.banlist import BanList
from deckcheck.model.config import Config
from deckcheck.model.format import Format
from deckcheck.model.records import CardSource, Record
from deckcheck.model.report import Finding
from deckcheck.resolve.catalog import CardList, Catalog
from deckcheck.wiki.source import Wanted, WikiData

Warn = Callable[[str], None]


class NoBanListError(Exception):
    """The list that was asked for is not at hand. The arguments are the cause and the fix."""


class Library:
    """The data of one run. Each thing is loaded once, when it is first needed."""

    def __init__(self, *, offline: bool, warn: Warn) -> None:
        switch = os.environ.get("DECKCHECK_OFFLINE", "").lower()
        self.offline = offline or switch not in ("", "0", "false", "no")
        self.today = date.today().isoformat()
        self.warn = warn
        self.lists_in_force: dict[tuple[str, str, str], BanList] = {}
        self._card_files: dict[str, tuple[Game, list[Record]]] = {}
        self._imported: dict[str, CardDatabase] = {}

    @cached_property
    def cache(self) -> str:
        return cache_folder()

    @property
    def parsed_cache(self) -> str | None:
        """Where the parsed form of data files may be kept."""
        return self.cache

    @cached_property
    def formats(self) -> Formats:
        return Formats(_option_shapes, self.parsed_cache)

    @cached_property
    def wiki(self) -> WikiData:
        return WikiData(self.cache, offline=self.offline, warn=self.warn)

    def completed(self, options: Options) -> Options:
        """The options, with any that this library was made with."""
        return options

    def uses_wiki(self, game: Game) -> bool:
        return game.uses_wiki

    def close(self) -> None:
        """Let go of the cache's files. They are opened again when needed."""
        for database in self._imported.values():
            database.close()
        if "wiki" in vars(self):
            self.wiki.cards.close()

    # Cards

    def catalog(self, game: Game, card_files: Iterable[str] = ()) -> Catalog:
        """The user's files, the last one first, and then the stored cards."""
        files = reversed([self.card_file(path) for path in card_files])
        own = [CardList(cards.copy) for owner, cards in files if owner is game]
        return self.catalog_of([*own, *self.stored_cards(game)], game)

    def catalog_of(self, sources: list[CardSource], game: Game) -> Catalog:
        return Catalog(sources, game.merge_versions)

    def stored_cards(self, game: Game) -> list[CardSource]:
        bundled = CardList(partial(game.bundled_cards, self.parsed_cache))
        return [self.imported(game), *([self.wiki.cards] if game.uses_wiki else []), bundled]

    def imported(self, game: Game) -> CardDatabase:
        if game.name not in self._imported:
            path = os.path.join(self.cache, f"{game.name}-imported.sqlite")
            self._imported[game.name] = CardDatabase(path, self.warn)
        return self._imported[game.name]

    def config_cards(self, config: Config) -> tuple[str, ...]:
        return config.cards

    def card_file(self, path: str) -> tuple[Game, list[Record]]:
        """A card file's game and cards."""
        if path not in self._card_files:
            games = (game for game in map(game_named, game_names()) if game.owns_card_file(path))
            game = next(games, None) or game_named(DEFAULT_GAME)
            self._card_files[path] = game, game.read_card_file(path)
        return self._card_files[path]

    def learn(self, wanted: Iterable[Wanted]) -> bool:
        """Ask the wiki about cards. True if any catalog that was handed out is now out of date."""
        return self.wiki.learn(wanted)

    def advised(self, unknown: Finding, suggest: Callable[[], tuple[str, ...]]) -> Finding:
        """An `unknown-card` finding, with the names that may have been meant."""
        return unknown._replace(suggestions=unknown.suggestions or suggest())

    # Ban lists

    def banlist(self, format: Format, edition: str, config: Config) -> BanList | None:
        """The config's list in force; else the wiki's, the cache's or the bundled one."""
        own = [
            banlist
            for banlist in self.config_banlists(config, format.day)
            if self.formats.covers(banlist.format, format)
            and banlist.edition == edition
            and (banlist.effective or "") <= format.day
        ]
        if own or not format.banlist:
            return max(own, key=lambda banlist: banlist.effective or "", default=None)
        key = (format.banlist, edition, format.day)
        if key not in self.lists_in_force:
            self.lists_in_force[key] = self.published_banlist(game_named(format.game), *key)
        return self.lists_in_force[key]

    def published_banlist(self, game: Game, format: str, edition: str, day: str) -> BanList:
        bundled = bundled_banlist(format, edition, day, self.parsed_cache)
        return self.wiki.banlist(bundled, day, self.today) if game.uses_wiki else bundled

    def config_banlists(self, config: Config, day: str) -> list[BanList]:
        return [self.own_banlist(path, day) for path in config.banlists]

    def own_banlist(self, path: str, day: str) -> BanList:
        return file_banlist(path, day, self.parsed_cache)


def _option_shapes(game: str) -> dict[str, Shape]:
    return {rule.id: rule.options or {} for rule in game_named(game).rules()}
