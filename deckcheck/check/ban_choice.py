"""Which ban list a format has: that of `--banlist`, over the config's, over the published one."""

from collections.abc import Sequence

from deckcheck.check.settings import Settings
from deckcheck.files.banlist_file import BanListFile
from deckcheck.model.banlist import BanList, Published
from deckcheck.model.format import Format
from deckcheck.model.language import tr
from deckcheck.resolve.catalog import Catalog
from deckcheck.resolve.misspelt_bans import held_against_cards, unmatched_names
from deckcheck.sources.banlists import OwnLists
from deckcheck.sources.usual import NoBanListError, Sources


class BanChoice:
    """With `early`, the files of `--banlist` apply even before their `effective` day."""

    def __init__(
        self, settings: Settings, format: Format, catalog: Catalog, sources: Sources, early: bool
    ) -> None:
        self._format, self._catalog, self._sources = format, catalog, sources
        self._edition = settings.edition
        self.fault: tuple[str, str] | None = None  # why the list asked for is not used, and the fix
        self.published: Published | None = None  # None if the user's files replace it
        self._layers = [self._given(settings.options.banlists, early)]
        # A lock holds the config's lists, already combined with the published one.
        if not self._layers[0].is_whole and not sources.lock:
            self._layers.insert(0, self._of_config(settings.config.banlists))
        if not self._layers[0].is_whole:
            try:
                self.published = sources.banlist(settings.config, format, self._edition)
            except NoBanListError as error:
                self.fault = error.args
        beneath = self.published.banlist if self.published else None
        self.banlist = self.over(beneath)
        self._warn_of_names(beneath)

    def over(self, published: BanList | None) -> BanList | None:
        """The user's files laid over a published list, which they override."""
        banlist = published
        for layer in self._layers:
            banlist = layer.over(banlist)
        if banlist is None or banlist is published:
            return banlist
        return held_against_cards(banlist, self._catalog)

    def _of_config(self, paths: Sequence[str]) -> OwnLists:
        files = [BanListFile(path, self._sources.cache) for path in paths]
        files = [file for file in files if self._covers(file) and file.edition == self._edition]
        return OwnLists(files, self._format.day)

    def _given(self, paths: Sequence[str], early: bool) -> OwnLists:
        """The files of `--banlist`. Edition and day choose among them, but one always applies."""
        given = [BanListFile(path, self._sources.cache) for path in paths]
        files = [file for file in given if self._covers(file)]
        others = [file.format for file in given if file not in files]
        if unused := [name for name in others if not (files and self._sources.formats.knows(name))]:
            names = {"other": unused[0], "format": self._format.name}
            cause = tr("the given ban list is for {other}, not for {format}", **names)
            self.fault = cause, tr("give this format's list, or correct the file's `format`")
        files = [file for file in files if file.edition == self._edition] or files
        day = self._format.day
        return OwnLists(files, day, early or all(file.effective > day for file in files))

    def _covers(self, file: BanListFile) -> bool:
        return self._sources.formats.covers(file.format, self._format)

    def _warn_of_names(self, beneath: BanList | None) -> None:
        warn = self._sources.warn
        for layer in self._layers:
            for notice in layer.useless_lifts(beneath):
                warn(notice)
            beneath = layer.over(beneath)
        if self.banlist and self.banlist.origin == "file":
            for name in unmatched_names(self.banlist, self._catalog):
                warn(f"{self.banlist.source}: {name} matches no known card")
