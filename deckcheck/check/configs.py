"""Find each deck's config, and refuse wrong options and config values before a deck is blamed."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from deckcheck.files.banlist_file import BanListFile
from deckcheck.files.documents import nearest_file
from deckcheck.files.shapes import is_day
from deckcheck.games.registry import check_rule_ids, game_named, game_names
from deckcheck.model.config import REGIONS, Config, Options
from deckcheck.model.errors import DeckcheckError, did_you_mean
from deckcheck.model.language import languages
from deckcheck.model.names import fold
from deckcheck.read.text.headings import read_heading
from deckcheck.resolve.catalog import Catalog
from deckcheck.sources.usual import Sources
from deckcheck.wiki.source import Wanted

if TYPE_CHECKING:
    from deckcheck.files.config_file import ConfigFile

CONFIG_NAME = ".deckcheck.yaml"


def check_options(options: Options, sources: Sources, today: str) -> None:
    if options.date is not None and not is_day(options.date):
        raise DeckcheckError(f"the date {options.date[:40]!r} is no day written YYYY-MM-DD")
    if options.region is not None and options.region not in REGIONS:
        hint = did_you_mean(options.region, REGIONS)
        raise DeckcheckError(f"unknown region {options.region[:40]!r}; {hint}")
    if options.lang is not None and options.lang not in languages():
        hint = did_you_mean(options.lang, languages())
        raise DeckcheckError(f"unknown language {options.lang[:40]!r}; {hint}")
    if options.format is not None:
        sources.formats.on(options.format, options.date or today)
    for path in options.banlists:
        BanListFile(path, sources.cache)
    for path in options.cards:
        sources.card_file(path)
    check_rule_ids(options.ignore)


class Configs:
    """Looks at each folder once, and reads and checks each config file once."""

    def __init__(self, sources: Sources, today: str, card_files: Sequence[str]) -> None:
        self._sources, self._today, self._card_files = sources, today, card_files
        self._is_locked = sources.locked is not None
        self._files: dict[str, ConfigFile] = {}
        self._folders: dict[str, tuple[ConfigFile | None, Config]] = {}

    def config_in(self, folder: str) -> Config:
        return self._looked_up(folder)[1]

    def file_above(self, folder: str) -> "ConfigFile | None":
        return self._looked_up(folder)[0]

    def _looked_up(self, folder: str) -> "tuple[ConfigFile | None, Config]":
        if folder not in self._folders:
            path = nearest_file(folder, CONFIG_NAME, ".deckcheck.yml")
            file = self._read(path) if path else None
            config = file.config_for(os.path.abspath(folder)) if file else Config()
            # A lock file holds the cards of the config's files too.
            self._folders[folder] = file, config._replace(cards=()) if self._is_locked else config
        return self._folders[folder]

    def _read(self, path: str) -> "ConfigFile":
        if path not in self._files:
            from deckcheck.files.config_file import ConfigFile

            file = ConfigFile(path, self._sources.cache)
            self._check(file.configs(), path)
            for folder in file.missing_folders():
                self._sources.warn(f"{path}: folders.{folder}: there is no such folder")
            self._files[path] = file
        return self._files[path]

    def _check(self, configs: Mapping[str, Config], file: str) -> None:
        """`configs` has each group of the file's settings, under the prefix of its keys."""
        sources, today = self._sources, self._today
        # Formats first: a ban list may be for the format file of another folder.
        for prefix, config in configs.items():
            with _blaming(f"{file}: {prefix}format"):
                if config.format is not None:
                    sources.formats.on(config.format, today)
        cards = [path for config in configs.values() for path in config.cards]
        for prefix, config in configs.items():
            with _blaming(f"{file}: {prefix}ignore"):
                check_rule_ids(config.ignore)
            if self._is_locked:
                continue
            with _blaming(f"{file}: {prefix}banlist"):
                for path in config.banlists:
                    format = BanListFile(path, sources.cache).format
                    with _blaming(f"{path}: format"):
                        sources.formats.check_name(format)
            with _blaming(f"{file}: {prefix}cards"):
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
        sources = self._sources
        files = (*card_files, *self._card_files)

        def catalogs() -> list[Catalog]:
            return [sources.catalog(game_named(game), files) for game in game_names()]

        if sources.fetch and not any(catalog.named(name) for catalog in catalogs()):
            sources.fetch([Wanted(name)])
        known = catalogs()
        if own := [r["name"] for one in known for r in one.named(written) if r["name"] != name]:
            sources.warn(f"{place}: {own[0]} is a card of its own, so this ruling is not applied")
        owners = [g for g, catalog in zip(game_names(), known, strict=True) if catalog.named(name)]
        if any(read_heading(f"4 {written}", game_named(game).vocabulary) for game in owners):
            sources.warn(f"{place}: {written} is read as a heading, so this ruling is not applied")
        if owners:
            return
        if not any(catalog.is_whole for catalog in known):
            sources.warn(f"{place}: {name} is not among the few cards at hand")
            return
        near = next((one.name for catalog in known for one in catalog.alike(name)), None)
        raise DeckcheckError(
            f"{place}: {name} is no card's name" + (f"; did you mean {near}?" if near else "")
        )


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except DeckcheckError as error:
        raise DeckcheckError(f"{place}: {error}") from error
