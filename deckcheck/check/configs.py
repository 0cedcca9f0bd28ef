"""Find each deck's config and approvals, and refuse a wrong value before a deck is blamed."""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

from deckcheck.files.banlist_file import BanListFile
from deckcheck.files.documents import nearest_file, read_text_file
from deckcheck.games.registry import check_rule_ids, game_named, game_names
from deckcheck.model.config import APPROVALS_NAMES, CONFIG_NAME, Config
from deckcheck.model.errors import DeckcheckError, errors_at
from deckcheck.model.names import fold
from deckcheck.model.records import Wanted
from deckcheck.model.report import Approval
from deckcheck.read.text.headings import read_heading
from deckcheck.sources.usual import Sources

if TYPE_CHECKING:
    from deckcheck.files.config_file import ConfigFile


class Configs:
    def __init__(self, sources: Sources, card_files: Sequence[str]) -> None:
        self._sources, self._card_files = sources, card_files
        # Each folder is looked at once, and each file read and checked once.
        self.config_in = cache(self._config_in)
        self.file_above = cache(self._file_above)
        self._read = cache(self._read_file)
        self.approvals_in = cache(_approvals_in)

    def _config_in(self, folder: str) -> Config:
        file = self.file_above(folder)
        config = file.config_for(os.path.abspath(folder)) if file else Config()
        # A lock file holds the cards of the config's files too.
        return config._replace(cards=()) if self._sources.lock else config

    def _file_above(self, folder: str) -> "ConfigFile | None":
        path = nearest_file(folder, CONFIG_NAME, ".deckcheck.yml")
        return self._read(path) if path else None

    def _read_file(self, path: str) -> "ConfigFile":
        from deckcheck.files.config_file import ConfigFile

        file = ConfigFile(path, self._sources.cache)
        self._check(file.configs(), path)
        for folder in file.missing_folders:
            self._sources.warn(f"{path}: folders.{folder}: there is no such folder")
        return file

    def _check(self, configs: Mapping[str, Config], file: str) -> None:
        """`configs` has each group of the file's settings, under the prefix of its keys."""
        sources = self._sources
        # Formats first: a ban list may be for the format file of another folder.
        for prefix, config in configs.items():
            with errors_at(f"{file}: {prefix}format"):
                if config.format is not None:
                    sources.formats.on(config.format, sources.today)
        cards = [path for config in configs.values() for path in config.cards]
        for prefix, config in configs.items():
            with errors_at(f"{file}: {prefix}ignore"):
                check_rule_ids(config.ignore)
            if sources.lock:
                continue
            with errors_at(f"{file}: {prefix}banlist"):
                for path in config.banlists:
                    format = BanListFile(path, sources.cache).format
                    with errors_at(f"{path}: format"):
                        if not sources.formats.knows(format):
                            sources.formats.name_of(format)  # raises, with the nearest name
            with errors_at(f"{file}: {prefix}cards"):
                for path in config.cards:
                    sources.card_file(path)
            meanings: dict[str, str] = {}
            for written, name in config.names:
                place = f"{file}: {prefix}names.{written}"
                other = meanings.setdefault(fold(written), name)
                if fold(other) != fold(name):
                    raise DeckcheckError(f"{place}: another ruling makes this spelling {other}")
                self._check_ruling(written, name, cards, place)

    def _check_ruling(self, written: str, name: str, card_files: list[str], place: str) -> None:
        sources, files = self._sources, (*card_files, *self._card_files)
        games = [game_named(game) for game in game_names()]
        if sources.fetch and not any(sources.catalog(game, files).named(name) for game in games):
            sources.fetch([Wanted(name)])
        known = [sources.catalog(game, files) for game in games]
        if own := [r["name"] for one in known for r in one.named(written) if r["name"] != name]:
            sources.warn(f"{place}: {own[0]} is a card of its own, so this ruling is not applied")
        owners = [game for game, catalog in zip(games, known, strict=True) if catalog.named(name)]
        if any(read_heading(f"4 {written}", game.vocabulary) for game in owners):
            sources.warn(f"{place}: {written} is read as a heading, so this ruling is not applied")
        if owners:
            return
        if not any(catalog.is_whole for catalog in known):
            sources.warn(f"{place}: {name} is not among the few cards at hand")
            return
        near = next((one.name for catalog in known for one in catalog.alike(name)), None)
        hint = f"; did you mean {near}?" if near else ""
        raise DeckcheckError(f"{place}: {name} is no card's name{hint}")


def _approvals_in(folder: str) -> tuple[Approval, ...]:
    """Those of the nearest folder that has any, where a browser's file may lie beside ours."""
    if not (nearest := nearest_file(folder, *APPROVALS_NAMES)):
        return ()
    from deckcheck.files.approvals_file import approvals_from

    paths = (os.path.join(os.path.dirname(nearest), name) for name in APPROVALS_NAMES)
    files = (approvals_from(read_text_file(path), path) for path in filter(os.path.lexists, paths))
    return tuple(approval for file in files for approval in file)
