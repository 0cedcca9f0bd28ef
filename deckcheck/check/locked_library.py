"""The data of `--locked`: the lock file alone, with no cache and no network."""

import os
from collections.abc import Callable

from deckcheck.check.library import Library, NoBanListError, Warn
from deckcheck.check.options import Options
from deckcheck.files.documents import nearest_file
from deckcheck.files.lock_file import LOCK_NAME, Use, read_lock
from deckcheck.games.game import Game
from deckcheck.games.registry import game_named
from deckcheck.model.banlist import BanList
from deckcheck.model.config import Config
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.format import Format
from deckcheck.model.names import fold
from deckcheck.model.records import CardSource
from deckcheck.model.report import Finding
from deckcheck.resolve.catalog import CardList, Catalog

_LOCK_AGAIN = "run `deckcheck lock` again"


class _LockedCatalog(Catalog):
    """A name that is new since the lock may be a real card, so it is not taken on trust."""

    def __init__(self, sources: list[CardSource], game: Game, trusted: list[str]) -> None:
        super().__init__(sources, game.merge_versions)
        self._trusted = {fold(name) for name in trusted}

    def may_trust(self, name: str) -> bool:
        return fold(name) in self._trusted or bool(self.named(name) or self.numbered(name))


class LockedLibrary(Library):
    parsed_cache = None

    def __init__(self, warn: Warn) -> None:
        super().__init__(offline=True, warn=warn)
        path = nearest_file(os.curdir, LOCK_NAME)
        if path is None:
            raise DeckcheckError(f"there is no {LOCK_NAME} here; run `deckcheck lock` first")
        self._folder, self._lock = os.path.dirname(path), read_lock(path)
        self.today = self._lock.date
        for game, records in self._lock.cards.items():
            for at, record in enumerate(records):
                game_named(game).check_record(record, f"{path}: cards.{game}[{at}]")

    def completed(self, options: Options) -> Options:
        locked = dict(self._lock.options)
        locked["ignore"] = tuple(locked.get("ignore") or ())
        if "/" in (locked.get("format") or ""):
            locked["format"] = os.path.join(self._folder, locked["format"])
        return options._replace(**{k: v for k, v in locked.items() if not getattr(options, k)})

    def uses_wiki(self, game: Game) -> bool:
        return False

    def stored_cards(self, game: Game) -> list[CardSource]:
        return [CardList(self._lock.cards.get(game.name, []).copy)]

    def catalog_of(self, sources: list[CardSource], game: Game) -> Catalog:
        return _LockedCatalog(sources, game, self._lock.trusted)

    def config_cards(self, config: Config) -> tuple[str, ...]:
        return ()

    def advised(self, unknown: Finding, suggest: Callable[[], tuple[str, ...]]) -> Finding:
        name = unknown.cards[0]
        if name in self._lock.unknown:
            return super().advised(unknown, lambda: tuple(self._lock.unknown[name]))
        lacking = unknown._replace(message=f"{name} is not in {LOCK_NAME}", fix=_LOCK_AGAIN)
        return super().advised(lacking, suggest)

    def banlist(self, format: Format, edition: str, config: Config) -> BanList | None:
        banlist = self._lock.banlists.get(use_of(format, edition, config, self._folder))
        if banlist is None and format.banlist:
            cause = f"{LOCK_NAME} has no ban list for {format.name} on {format.day}"
            raise NoBanListError(cause, _LOCK_AGAIN)
        return banlist

    def config_banlists(self, config: Config, day: str) -> list[BanList]:
        return []


def use_of(format: Format, edition: str, config: Config, folder: str) -> Use:
    files = tuple(portable_path(path, folder) for path in config.banlists)
    return Use(format.name, edition, format.day, files)


def portable_path(path: str, folder: str) -> str:
    """The same on every machine that has the repository."""
    return "./" + os.path.relpath(path, folder).replace(os.sep, "/")
