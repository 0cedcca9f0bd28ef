"""The one way through: read, resolve, rules, Report."""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from deckcheck.check.configs import Configs
from deckcheck.check.inputs import STANDARD_INPUT, Inputs
from deckcheck.check.judge import Judge, Judged, finish
from deckcheck.check.library import Library, Warn
from deckcheck.check.options import Options
from deckcheck.check.reading import Read, Reader
from deckcheck.check.validation import check_options
from deckcheck.model.config import Config
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.format import Setting
from deckcheck.model.report import Report, Verdict, unreadable
from deckcheck.wiki.source import Wanted

_DECKS_IN_A_BATCH = 1000
_FILES_WORTH_A_PROCESS = 300
_MOST_PROCESSES = 8
_SECONDS_TO_REMEMBER = 3600

Paths = Iterable[str | os.PathLike[str]]


class Checker:
    """Checks decks. Keep one for many decks: it remembers what it has looked up.

    A wrong option, or a wrong file that an option names, raises DeckcheckError. A deck that cannot
    be read does not: it gets a Report with the verdict `unreadable`. Notices, such as a damaged
    cache, go to `warn`, or else to the logger "deckcheck".
    """

    def __init__(
        self,
        options: Options | None = None,
        *,
        warn: Warn | None = None,
        library: Library | None = None,
    ) -> None:
        options = options or Options()
        self.library = library or _library_for(options, warn or _log)
        self.options = self.library.completed(options)
        self.on_progress: Callable[[int, int], None] = lambda done, total: None
        check_options(self.options, self.library)
        self._configs = Configs(self.library)
        self._judges: dict[Config, Judge] = {}
        self._done = self._files = 0
        self._renewed = None if library else time.time()
        self._reader = Reader(
            self.options, lambda config: self._judge(config).vocabulary_for, self.library.warn
        )

    def check_text(self, text: str, source: str = "<text>") -> list[Report]:
        """A report for each deck in a text: one, unless it is JSON Lines or an event's table."""
        return list(map(finish, self.judge_batch(self._reader.text(text, source))))

    def check_paths(self, paths: Paths) -> Iterator[Report]:
        """A report for each deck in these files and folders, in order. "-" is standard input."""
        return map(finish, self.judge_paths(paths))

    def settings(self) -> dict[str, Setting]:
        """With its ban list, for the options' format or else for each, by the format's title."""
        judge = self._judge(self._configs.config_in(os.curdir))
        day, asked = judge.usual_day, self.options.format
        format = self.library.formats.on(asked, day) if asked else None
        referees = judge.referees(format, day)
        return {referee.format.title: referee.setting for referee in referees}

    # The steps, for commands that need more than reports.

    def pieces(
        self, paths: Paths, piece: Callable[[Report], Any], jobs: int | None = None
    ) -> Iterator[tuple[Verdict, Any]]:
        """Each deck's verdict and `piece(report)`, which other processes may work out."""
        files = self.deck_files(paths)
        if jobs is None:
            jobs = min(os.cpu_count() or 1, len(files) // _FILES_WORTH_A_PROCESS, _MOST_PROCESSES)
        if jobs > 1 and len(files) > 1 and STANDARD_INPUT not in files:
            from deckcheck.check.parallel import in_parallel

            return in_parallel(self, files, piece, min(jobs, len(files)))
        return self.pieces_of(files, piece)

    def pieces_of(
        self, files: Sequence[str], piece: Callable[[Report], Any]
    ) -> Iterator[tuple[Verdict, Any]]:
        for report in map(finish, self.judge_files(files)):
            yield report.verdict, piece(report)

    def judge_paths(self, paths: Paths) -> Iterator[Judged]:
        yield from self.judge_files(self.deck_files(paths))

    def judge_files(self, files: Sequence[str]) -> Iterator[Judged]:
        for batch in self.read(files):
            yield from self.judge_batch(batch)

    def deck_files(self, paths: Paths) -> list[str]:
        several = [paths] if isinstance(paths, str) else paths
        inputs = Inputs(
            [os.fspath(path) for path in several], self._configs, self.options.only_decks
        )
        if inputs.skipped:
            self.library.warn(inputs.skipped_notice())
        return inputs.files

    def read(self, files: Sequence[str]) -> Iterator[list[Read]]:
        self._files += len(files)
        size = 1 if self.library.offline else _DECKS_IN_A_BATCH
        return self._reader.batches(files, self._configs.config_in, size)

    def judge_batch(self, batch: Sequence[Read]) -> list[Judged]:
        """Judge with the cards at hand, and again if the wiki has any of those that were missed."""
        self._renew_if_old()
        results = self._judge_each(batch)
        wanted = {} if self.library.offline else dict.fromkeys(_wanted(results))
        if wanted and self.library.learn(wanted):
            for judge in self._judges.values():
                judge.forget_cards()
            self._done -= len(batch)
            results = self._judge_each(batch)
        return results

    def _renew_if_old(self) -> None:
        """A bot keeps one process open for days, in which the date and the ban list change."""
        if self._renewed and time.time() - self._renewed > _SECONDS_TO_REMEMBER:
            self.library.close()
            self.library = _library_for(self.options, self.library.warn)
            self._judges.clear()
            self._renewed = time.time()

    def _judge_each(self, batch: Sequence[Read]) -> list[Judged]:
        results = []
        for config, decklist in batch:
            results.append(self._judge(config).judge(decklist))
            self._done += 1
            self.on_progress(self._done, self._files + self._reader.extra_decks)
        return results

    def _judge(self, config: Config) -> Judge:
        if config not in self._judges:
            self._judges[config] = Judge(self.library, self.options, config)
        return self._judges[config]


def _wanted(results: Iterable[Judged]) -> Iterator[Wanted]:
    for report, deck, referee in results:
        if deck and referee:
            yield from referee.wanted(deck, report)


def _library_for(options: Options, warn: Warn) -> Library:
    if options.locked:
        from deckcheck.check.locked_library import LockedLibrary

        return LockedLibrary(warn)
    return Library(offline=options.offline, warn=warn)


def _log(message: str) -> None:
    import logging

    logging.getLogger("deckcheck").warning("%s", message)


def check_text(text: str, options: Options | None = None) -> Report:
    """Judge the one deck in a text, in any layout that a file could have."""
    return _only(Checker(options).check_text(text), "<text>")


def check_path(path: str | os.PathLike[str], options: Options | None = None) -> Report:
    """Judge the one deck in a file."""
    return _only(Checker(options).check_paths([path]), os.fspath(path))


def check_many(paths: Paths, options: Options | None = None) -> Iterator[Report]:
    """Judge every deck in these files and folders, in order."""
    return Checker(options).check_paths(paths)


def _only(reports: Iterable[Report], source: str) -> Report:
    first, *others = list(reports) or [unreadable(source, "it holds no deck")]
    if others:
        raise DeckcheckError(f"{source} holds {len(others) + 1} decks; use check_many or a Checker")
    return first
