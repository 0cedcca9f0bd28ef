"""What the pipeline is given: options, sources and a clock.

A lock file and a worker process differ from a usual run in these alone.
"""

import os
import time
from datetime import date
from typing import Any, NamedTuple

from deckcheck.check.configs import Configs
from deckcheck.check.ruleset import Ruleset, Rulesets
from deckcheck.check.settings import Settings, each_reading, one_day
from deckcheck.files.banlist_file import BanListFile
from deckcheck.files.cache import cache_folder
from deckcheck.games.registry import check_rule_ids
from deckcheck.model.config import REGIONS, Config, Options
from deckcheck.model.errors import Advance, DeckcheckError, Warn, unknown
from deckcheck.model.language import ENGLISH, languages
from deckcheck.model.report import Approval
from deckcheck.sources.usual import Sources

_SECONDS_TO_REMEMBER = 3600


class Progress:
    """Counts decks for a progress bar."""

    def __init__(self) -> None:
        self.show: Advance = lambda done, total: None
        self.done = self.total = 0

    def advance(self, decks: int = 1) -> None:
        self.done += decks
        self.show(self.done, self.total)


class Run(NamedTuple):
    options: Options
    sources: Sources
    configs: Configs
    rulesets: Rulesets
    progress: Progress
    expires: float  # when the day and the sources are due for another look
    default_format: str | None = None  # for a list that would have its format inferred
    approvals: tuple[Approval, ...] | None = None  # in place of each deck's approvals file

    def config_in(self, folder: str) -> Config:
        config = self.configs.config_in(folder)
        return config if config.format else config._replace(format=self.default_format)

    def approvals_in(self, folder: str | None) -> tuple[Approval, ...]:
        if self.approvals is not None:
            return self.approvals
        return () if folder is None else self.configs.approvals_in(folder)

    @property
    def today(self) -> str:
        return self.sources.today

    def with_options(self, **changes: Any) -> "Run":
        return self._replace(options=_checked(self.options._replace(**changes), self.sources))

    def warning_to(self, warn: Warn) -> "Run":
        """The same run with its notices sent elsewhere, and no progress bar."""
        return self._replace(sources=self.sources.warning_to(warn), progress=Progress())

    def language(self, config: Config) -> str:
        return self.options.lang or config.lang or ENGLISH

    def readings(self, config: Config, named: str = "", dated: str = "") -> list[Settings]:
        """What a list with these Format and Date headers may be judged by, the likeliest first."""
        return each_reading(self.options, config, self.sources.formats, self.today, named, dated)

    def rulesets_of(self, format: str | None) -> list[Ruleset]:
        """Those of a format, or of each that can be inferred, with the working folder's config."""
        run = self._replace(options=self.options._replace(format=format))
        config = self.config_in(os.curdir)._replace(format=None)
        return self.rulesets.for_settings(run.readings(config)[0])

    def renewed(self) -> "Run":
        """A bot keeps one process open for days, in which the date and the ban list change."""
        if time.time() <= self.expires:
            return self
        self.sources.close()
        run = start_run(self.options, self.sources.warn)
        return run._replace(progress=self.progress, approvals=self.approvals)


def start_run(options: Options, warn: Warn) -> Run:
    """Raises DeckcheckError for a wrong option, or a wrong file that an option names."""
    if options.locked:
        from deckcheck.sources.lock import LockedSources, with_locked_options

        locked = LockedSources(warn)
        return run_with(with_locked_options(options, locked.lock, locked.folder), locked)
    today = date.today().isoformat()
    return run_with(options, Sources(cache_folder(), today, options.offline, warn))


def run_with(options: Options, sources: Sources) -> Run:
    options, expires = _checked(options, sources), time.time() + _SECONDS_TO_REMEMBER
    configs = Configs(sources, options.cards)
    return Run(options, sources, configs, Rulesets(sources), Progress(), expires)


def _checked(options: Options, sources: Sources) -> Options:
    """The options with an ISO date, and tuples for lists. Raises DeckcheckError."""
    options = Options._make(tuple(one) if isinstance(one, list) else one for one in options)
    if options.date is not None:
        options = options._replace(date=one_day(options.date))
    if options.region is not None and options.region not in REGIONS:
        raise DeckcheckError(unknown("region", options.region, REGIONS))
    if options.lang is not None and options.lang not in languages():
        raise DeckcheckError(unknown("language", options.lang, languages()))
    if options.format is not None:
        sources.formats.on(options.format, options.date or sources.today)
    for path in options.banlists:
        BanListFile(path, sources.cache)
    for path in options.cards:
        sources.card_file(path)
    check_rule_ids(options.ignore)
    return options
