"""Where cards, formats and ban lists come from: the user's files, the cache and the package."""

import os
from collections.abc import Callable, Iterable
from datetime import date
from functools import cached_property, partial

from deckcheck.api.wiki_data import Wanted, WikiData
from deckcheck.data.banlists import bundled_banlist, file_banlist
from deckcheck.data.formats import Formats
from deckcheck.data.shapes import Shape
from deckcheck.games.game import Game
from deckcheck.games.registry import game_named, game_names
from deckcheck.model.banlist import BanList
from deckcheck.model.records import CardSource, Record
from deckcheck.resolve.catalog import CardList, Catalog
from deckcheck.store.card_database import CardDatabase
from deckcheck.store.folder import cache_folder

Warn = Callable[[str], None]


class Library:
    """The data of one run. Each thing is loaded once, when it is first needed."""

    def __init__(self, *, offline: bool, warn: Warn) -> None:
        self.offline = offline or os.environ.get("DECKCHECK_OFFLINE", "").lower() not in _NO
        self.today = date.today().isoformat()
        self.cache = cache_folder()
        self.formats = Formats(_option_shapes, self.cache)
        self._warn = warn
        self._card_files: dict[str, tuple[Game, list[Record]]] = {}
        self._imported: dict[str, CardDatabase] = {}
        self._banlists: dict[tuple[str, str, str], BanList] = {}

    @cached_property
    def wiki(self) -> WikiData:
        return WikiData(self.cache, offline=self.offline, warn=self._warn)

    def catalog(self, game: Game, card_files: Iterable[str] = ()) -> Catalog:
        """The user's files, the last one first; then imported, wiki and bundled cards."""
        files = [self.card_file(path) for path in card_files]
        sources: list[CardSource] = [
            CardList(cards.copy) for owner, cards in reversed(files) if owner is game
        ]
        sources += self.cached_cards(game)
        sources.append(CardList(partial(game.bundled_cards, self.cache)))
        return Catalog(sources, game.merge_versions)

    def cached_cards(self, game: Game) -> list[CardSource]:
        return [self.imported(game), *([self.wiki.cards] if game.uses_wiki else [])]

    def imported(self, game: Game) -> CardDatabase:
        if game.name not in self._imported:
            path = os.path.join(self.cache, f"{game.name}-imported.sqlite")
            self._imported[game.name] = CardDatabase(path, self._warn)
        return self._imported[game.name]

    def card_file(self, path: str) -> tuple[Game, list[Record]]:
        """A card file's game and cards."""
        if path not in self._card_files:
            games = (game for game in map(game_named, game_names()) if game.owns_card_file(path))
            game = next(games, None) or game_named(game_names()[0])
            self._card_files[path] = game, game.read_card_file(path)
        return self._card_files[path]

    def banlist(self, game: Game, format: str, edition: str, day: str) -> BanList:
        """The list in force: from the wiki or the cache, else the bundled one."""
        key = (format, edition, day)
        if key not in self._banlists:
            banlist = bundled_banlist(*key, self.cache)
            if game.uses_wiki:
                banlist = self.wiki.banlist(banlist, day, self.today)
            self._banlists[key] = banlist
        return self._banlists[key]

    def own_banlist(self, path: str, day: str) -> BanList:
        return file_banlist(path, day, self.cache)

    def learn(self, wanted: Iterable[Wanted]) -> bool:
        """Ask the wiki about cards. True if any catalog that was handed out is now out of date."""
        return self.wiki.learn(wanted)

    def close(self) -> None:
        """Let go of the cache's files. They are opened again when needed."""
        for database in self._imported.values():
            database.close()
        if "wiki" in vars(self):
            self.wiki.cards.close()


_NO = ("", "0", "false", "no")


def _option_shapes(game: str) -> dict[str, Shape]:
    return {rule.id: rule.options or {} for rule in game_named(game).rules()}
