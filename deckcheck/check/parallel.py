"""Many files on several cores, with the results in input order.

Only the first process talks to the wiki. A worker's sources note what it would have asked for, and
the first process checks that share of the files again itself.
"""

import gc
import os
import signal
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from deckcheck.check.pipeline import Render, Result, rendered
from deckcheck.check.run import Run, run_with, start_run
from deckcheck.model.banlist import BanList
from deckcheck.model.config import Options
from deckcheck.sources.banlists import ListKey
from deckcheck.sources.usual import usual_sources
from deckcheck.wiki.source import Wanted

_FILES_IN_A_SHARE = 100

Lists = dict[ListKey, BanList | None]


class _Worker:
    current: "_Worker"

    def __init__(self, options: Options, today: str, lists: Lists | None, render: Render) -> None:
        """`lists` are the published ban lists. They are None if the whole run is offline."""
        self._notices: list[str] = []
        self._wanted: list[Wanted] = []
        self._lists, self._render = lists, render
        if options.locked:
            self._run = start_run(options, self._notices.append)
        else:
            sources = usual_sources(today, True, self._notices.append)
            fetch = None if lists is None else self._note_wanted
            self._run = run_with(options, sources._replace(fetch=fetch), today)

    def check(self, files: Sequence[str]) -> tuple[list[Result] | None, list[str]]:
        """The results and the notices, or None if these files need the wiki."""
        published, handed = self._run.sources.published, self._lists
        if published and handed is not None:
            published.known = dict(handed)
        results = list(rendered(files, self._run, self._render))
        if published and handed is not None and (self._wanted or published.known != handed):
            self._wanted.clear()
            self._run.rulesets.forget()
            return None, []
        return results, self._notices

    def _note_wanted(self, wanted: Iterable[Wanted]) -> bool:
        self._wanted += wanted
        return False


def in_parallel(files: Sequence[str], run: Run, render: Render, jobs: int) -> Iterator[Result]:
    lists = None
    if run.sources.fetch and run.sources.published:
        # One deck shows whether the run needs the wiki's lists. If so, workers get them all.
        yield from rendered(files[:1], run, render)
        files, lists = files[1:], run.sources.published.known
        if lists:
            run.usual_settings()
    wiki = run.sources.wiki
    needs_every_page = wiki and any(
        map(wiki.needs_card_pages, filter(None, (lists or {}).values()))
    )
    pool = None if needs_every_page else _pool(run, lists, render, jobs)
    if pool is None:
        yield from rendered(files, run, render)
        return
    try:
        yield from _shared_out(pool, files, run, render)
    finally:
        pool.shutdown(cancel_futures=True)


def _pool(run: Run, lists: Lists | None, render: Render, jobs: int) -> ProcessPoolExecutor | None:
    """None on a system that cannot run one."""
    run.sources.close()  # a connection must not cross into another process
    start = (dict(os.environ), run.options, run.today, lists, render)
    try:
        return ProcessPoolExecutor(jobs, initializer=_start, initargs=start)
    except (OSError, NotImplementedError):
        return None


def _shared_out(
    pool: ProcessPoolExecutor, files: Sequence[str], run: Run, render: Render
) -> Iterator[Result]:
    shares = [files[at : at + _FILES_IN_A_SHARE] for at in range(0, len(files), _FILES_IN_A_SHARE)]
    told: set[str] = set()
    handed_back: list[str] = []
    for share, (results, notices) in zip(shares, pool.map(_work, shares), strict=True):
        for notice in dict.fromkeys(notice for notice in notices if notice not in told):
            run.sources.warn(notice)
        told.update(notices)
        if results is None:
            handed_back += share
            continue
        yield from rendered(handed_back, run, render)
        handed_back = []
        yield from results
        run.progress.advance(len(share))
    yield from rendered(handed_back, run, render)


def _start(environment: dict[str, str], *arguments: Any) -> None:
    # Ctrl-C reaches the whole group, and the first process ends the run.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A worker may come from a fork server that was started under another environment.
    os.environ.clear()
    os.environ.update(environment)
    gc.set_threshold(1_000_000)  # nearly all that a worker keeps, it needs to the end
    _Worker.current = _Worker(*arguments)


def _work(files: Sequence[str]) -> tuple[list[Result] | None, list[str]]:
    return _Worker.current.check(files)
