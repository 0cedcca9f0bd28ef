"""Many files on several cores, with the results in input order.

Only the first process talks to the wiki. A worker hands back any share of the files for which it
would have to, and the first process checks those itself.
"""

import gc
import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from deckcheck.check.checker import Checker
from deckcheck.check.library import Library
from deckcheck.check.options import Options
from deckcheck.games.game import Game
from deckcheck.model.banlist import BanList
from deckcheck.model.report import Report, Verdict
from deckcheck.wiki.source import Wanted

_FILES_IN_A_SHARE = 100

Piece = Callable[[Report], Any]
Results = list[tuple[Verdict, Any]]


class _NeedsWikiError(Exception):
    pass


class _WorkerLibrary(Library):
    """Stands in for a library that is online."""

    def learn(self, wanted: Iterable[Wanted]) -> bool:
        raise _NeedsWikiError

    def published_banlist(self, game: Game, format: str, edition: str, day: str) -> BanList:
        raise _NeedsWikiError


class _Worker:
    current: "_Worker"

    def __init__(
        self, options: Options, today: str, lists: dict[Any, BanList] | None, piece: Piece
    ) -> None:
        """`lists` are the ban lists in force, or None if the run is offline."""
        # Ctrl-C reaches the whole group, and the first process ends the run.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        self.notices: list[str] = []
        library = None if lists is None else _WorkerLibrary(offline=False, warn=self.notices.append)
        self.checker = Checker(options, warn=self.notices.append, library=library)
        self.checker.library.today = today
        self.checker.library.lists_in_force.update(lists or {})
        self.piece = piece


def _work(files: Sequence[str]) -> tuple[Results | None, list[str]]:
    worker = _Worker.current
    try:
        return list(worker.checker.pieces_of(files, worker.piece)), worker.notices
    except _NeedsWikiError:
        return None, []


def in_parallel(
    checker: Checker, files: Sequence[str], piece: Piece, jobs: int
) -> Iterator[tuple[Verdict, Any]]:
    library = checker.library
    if not library.offline:
        # One deck shows whether the run needs the wiki's lists. If so, workers get them all.
        yield from checker.pieces_of(files[:1], piece)
        files = files[1:]
        if library.lists_in_force:
            checker.settings()
    # Without a whole list, every card's own page is fetched.
    needs_pages = not library.offline and library.wiki.lacks_list()
    pool = None if needs_pages else _pool(checker, piece, jobs)
    if pool is None:
        yield from checker.pieces_of(files, piece)
    else:
        try:
            yield from _shared_out(pool, checker, files, piece)
        finally:
            pool.shutdown(cancel_futures=True)


def _pool(checker: Checker, piece: Piece, jobs: int) -> ProcessPoolExecutor | None:
    """None on a system that cannot run one."""
    library = checker.library
    library.close()  # a connection must not cross into another process
    lists = None if library.offline else library.lists_in_force
    start = (dict(os.environ), checker.options, library.today, lists, piece)
    try:
        return ProcessPoolExecutor(jobs, initializer=_start, initargs=start)
    except (OSError, NotImplementedError):
        return None


def _shared_out(
    pool: ProcessPoolExecutor, checker: Checker, files: Sequence[str], piece: Piece
) -> Iterator[tuple[Verdict, Any]]:
    shares = [files[at : at + _FILES_IN_A_SHARE] for at in range(0, len(files), _FILES_IN_A_SHARE)]
    advance, checker.on_progress = checker.on_progress, lambda done, total: None
    told: set[str] = set()
    handed_back: list[str] = []
    for at, (results, notices) in enumerate(pool.map(_work, shares)):
        for notice in dict.fromkeys(notice for notice in notices if notice not in told):
            checker.library.warn(notice)
        told.update(notices)
        if results is None:
            handed_back += shares[at]
            continue
        yield from checker.pieces_of(handed_back, piece)
        handed_back = []
        yield from results
        advance(min((at + 1) * _FILES_IN_A_SHARE, len(files)), len(files))
    yield from checker.pieces_of(handed_back, piece)


def _start(environment: dict[str, str], *arguments: Any) -> None:
    # A worker may come from a fork server that was started under another environment.
    os.environ.clear()
    os.environ.update(environment)
    gc.set_threshold(1_000_000)  # nearly all that a worker keeps, it needs to the end
    _Worker.current = _Worker(*arguments)
