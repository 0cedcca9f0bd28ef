"""What the pipeline is given: options, sources and a clock.

A lock file and a worker process differ from a usual run in these alone.
"""

import math
import os
import time
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from deckcheck.check.configs import Configs
from deckcheck.check.ruleset import Rulesets
from deckcheck.check.settings import settings_for
from deckcheck.files.banlist_file import BanListFile
from deckcheck.files.shapes import is_day
from deckcheck.games.registry import check_rule_ids
from deckcheck.model.approval import Approval
from deckcheck.model.config import REGIONS, Config, Options
from deckcheck.model.errors import DeckcheckError, UnreadableError, did_you_mean
from deckcheck.model.format import Setting
from deckcheck.model.language import ENGLISH, languages
from deckcheck.sources.usual import Sources, Warn, usual_sources

_SECONDS_TO_REMEMBER = 3600


class Progress:
    """Counts decks for a progress bar."""

    def __init__(self) -> None:
        self.show: Callable[[int, int], None] = lambda done, total: None
        self.done = self.total = 0

    def advance(self, decks: int = 1) -> None:
        self.done += decks
        self.show(self.done, self.total)


class Run(NamedTuple):
    options: Options
    sources: Sources
    today: str
    configs: Configs
    rulesets: Rulesets
    progress: Progress
    expires: float = math.inf  # when `today` and the sources are due for another look
    default_format: str | None = None  # for a list that would have its format inferred
    approvals: tuple[Approval, ...] | None = None  # in place of each deck's approvals file

    def config_in(self, folder: str) -> Config:
        config = self.configs.config_in(folder)
        return config if config.format else config._replace(format=self.default_format)

    def approvals_in(self, folder: str | None) -> tuple[Approval, ...]:
        if self.approvals is not None:
            return self.approvals
        return () if folder is None else self.configs.approvals_in(folder)

    def config_of_first(self, paths: Sequence[str]) -> Config:
        """The config for what belongs to no single deck, such as the language of the totals."""
        path = paths[0] if paths and os.path.exists(paths[0]) else os.curdir
        return self.config_in(path if os.path.isdir(path) else os.path.dirname(path) or os.curdir)

    def with_options(self, options: Options) -> "Run":
        return self._replace(options=_checked(options, self.sources, self.today))

    def language(self, config: Config) -> str:
        return self.options.lang or config.lang or ENGLISH

    def usual_settings(self) -> dict[str, Setting]:
        """The ban list and rules of the options' format, or else of each format, by its title."""
        config, formats = self.config_in(os.curdir)._replace(format=None), self.sources.formats
        settings = settings_for(None, self.options, config, formats, self.today)
        return {r.format.title: r.setting for r in self.rulesets.for_settings(settings)}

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
        from deckcheck.sources.lock import open_lock

        run = run_with(*open_lock(options, warn))
    else:
        today = date.today().isoformat()
        run = run_with(options, usual_sources(today, options.offline, warn), today)
    return run._replace(expires=time.time() + _SECONDS_TO_REMEMBER)


def run_with(options: Options, sources: Sources, today: str) -> Run:
    options = _checked(options, sources, today)
    configs = Configs(sources, today, options.cards)
    return Run(options, sources, today, configs, Rulesets(sources), Progress())


def _checked(options: Options, sources: Sources, today: str) -> Options:
    """The options with an ISO date, and tuples for lists. Raises DeckcheckError."""
    options = Options._make(tuple(one) if isinstance(one, list) else one for one in options)
    if options.date is not None and not is_day(options.date):
        from deckcheck.files.days import day_written

        try:
            options = options._replace(date=day_written(options.date, line=1))
        except UnreadableError as error:
            raise DeckcheckError(str(error)) from None
    if options.region is not None:
        _check_choice("region", options.region, REGIONS)
    if options.lang is not None:
        _check_choice("language", options.lang, languages())
    if options.format is not None:
        sources.formats.on(options.format, options.date or today)
    for path in options.banlists:
        BanListFile(path, sources.cache)
    for path in options.cards:
        sources.card_file(path)
    check_rule_ids(options.ignore)
    return options


def _check_choice(what: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise DeckcheckError(f"unknown {what} {value[:40]!r}; {did_you_mean(value, choices)}")
