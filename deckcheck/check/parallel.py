"""Check many files on several cores, with the results in input order.

Only the first process talks to the wiki. It checks each share of the files that a worker could not:
because the share needs the wiki, raised an error, or lost its worker.

concurrent.futures is not used, because it can hang if a worker is killed while it answers.
"""

import gc
import math
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import cache, partial
from multiprocessing.connection import wait
from typing import Any

from deckcheck.check.pipeline import Render, Result, rendered
from deckcheck.check.run import Run, run_with, start_run
from deckcheck.files.cache import cache_folder
from deckcheck.model.config import Options
from deckcheck.model.errors import Warn
from deckcheck.model.records import Wanted
from deckcheck.sources.usual import KnownLists, Sources

_FILES_IN_A_SHARE = 100

Pipe = Any  # its class differs between systems
Answer = tuple[list[Result], list[str]] | None  # a share's results and notices, or None


def in_parallel(files: Sequence[str], run: Run, render: Render, jobs: int) -> Iterator[Result]:
    lists, sites = None, run.sources.sites
    if run.sources.fetch and sites:
        # One deck shows whether the run needs the wiki's lists. If so, workers get them all.
        yield from rendered(files[:1], run, render)
        files, lists = files[1:], run.sources.published
        for ruleset in run.rulesets_of(run.options.format) if lists else ():
            run.sources.banlist(ruleset.settings.config, ruleset.format, ruleset.settings.edition)
        if sites.may_fetch_pages and any(p.page.needs_every_card for p in lists.values()):
            jobs = 0  # every share would need the wiki
    run.sources.close()  # a connection must not cross into another process
    shares = [files[at : at + _FILES_IN_A_SHARE] for at in range(0, len(files), _FILES_IN_A_SHARE)]
    new_worker = partial(_Worker, run.options, run.today, lists, render)
    warn_once = cache(run.sources.warn)
    handed_back: list[str] = []
    with ExitStack() as cleanup:
        pipes = _start_workers(min(jobs, len(shares)), new_worker, cleanup)
        for share, answer in zip(shares, _answers(shares, pipes, warn_once), strict=True):
            if answer is None:
                handed_back += share
                continue
            results, notices = answer
            for notice in notices:
                warn_once(notice)
            yield from rendered(handed_back, run, render)
            handed_back = []
            yield from results
            run.progress.advance(len(share))
    yield from rendered(handed_back, run, render)


def _start_workers(count: int, new_worker: Callable[[], Any], cleanup: ExitStack) -> list[Pipe]:
    """A pipe to each worker that the system lets us start. `cleanup` ends them."""
    pipes, serve = [], partial(_serve, environment=dict(os.environ), new_worker=new_worker)
    # Workers inherit this, so that Ctrl-C cannot reach one while its Python starts.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(OSError, EOFError, NotImplementedError):
        for _ in range(count):
            ours, theirs = multiprocessing.Pipe()
            worker = multiprocessing.Process(target=serve, args=(theirs,), daemon=True)
            with theirs:
                worker.start()
            pipes.append(cleanup.enter_context(ours))
            cleanup.callback(worker.join)
            cleanup.callback(worker.kill)  # a worker has nothing to save
    signal.signal(signal.SIGINT, handler)
    return pipes


def _answers(shares: Sequence[Sequence[str]], pipes: list[Pipe], warn: Warn) -> Iterator[Answer]:
    """An answer for each share, in order. A worker gets its next share when it has answered."""
    waiting = enumerate(shares)
    busy: dict[Pipe, int] = {}
    done: dict[int, Answer] = {}

    def hand_out(pipe: Pipe) -> None:
        if following := next(waiting, None):
            busy[pipe], share = following
            with suppress(OSError):  # a dead worker is noticed when its answer is read
                pipe.send(share)

    for pipe in pipes:
        hand_out(pipe)
    for number in range(len(shares)):
        while busy and (ready := wait(busy, timeout=0 if number in done else None)):
            for pipe in [pipe for pipe in pipes if pipe in ready]:
                answered = busy.pop(pipe)
                try:
                    done[answered] = pipe.recv()
                    hand_out(pipe)
                except (EOFError, OSError):
                    done[answered] = None
                    warn("a worker process was stopped; its decks are checked without it")
        yield done.pop(number, None)


class _Worker:
    def __init__(self, options: Options, today: str, lists: KnownLists | None, render: Render):
        """`lists` are the published ban lists. They are None if the whole run is offline."""
        self._notices: list[str] = []
        self._wanted: list[Wanted] = []
        self._lists, self._render = lists, render
        if options.locked:
            self._run = start_run(options, self._notices.append)
        else:
            sources = Sources(cache_folder(), today, True, self._notices.append)
            sources.fetch = None if lists is None else self._note_wanted
            self._run = run_with(options, sources)._replace(expires=math.inf)

    def check(self, files: Sequence[str]) -> Answer:
        published, handed = self._run.sources.published, self._lists
        published.update(handed or {})
        results = list(rendered(files, self._run, self._render))
        if handed is not None and (self._wanted or published != handed):
            published.clear()
            self._wanted.clear()
            self._run.rulesets.forget()
            return None
        return results, self._notices

    def _note_wanted(self, wanted: Iterable[Wanted]) -> bool:
        self._wanted += wanted
        return False


def _serve(pipe: Pipe, environment: dict[str, str], new_worker: Callable[[], _Worker]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the first process ends the run
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    # A worker may come from a fork server that was started under another environment.
    os.environ.clear()
    os.environ.update(environment)
    gc.set_threshold(1_000_000)  # nearly all that a worker keeps, it needs to the end
    worker = new_worker()
    with suppress(EOFError, OSError):
        while True:
            files, answer = pipe.recv(), None
            # The first process meets the same error when it checks the share, and reports it.
            with suppress(Exception):
                answer = worker.check(files)
            pipe.send(answer)


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
