"""Worker processes that never outlive the first one, and that may die without harm.

concurrent.futures does neither: its workers wait for ever once their parent is killed, and it can
hang if one is killed while it answers.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

Task = TypeVar("Task")
Answer = TypeVar("Answer")
Pipe = Any  # its class differs between systems


def answers(
    tasks: Sequence[Task],
    new_worker: Callable[[], Callable[[Task], Answer | None]],
    jobs: int,
    warn: Callable[[str], None],
) -> Iterator[Answer | None]:
    """An answer for each task, in order. None leaves a task to the caller.

    That is so where a worker has died or raised an error, or none can be started. Each worker calls
    `new_worker` once, for the function that does its tasks.
    """
    pool = _Pool(tasks, warn)
    try:
        with suppress(OSError, EOFError, NotImplementedError), _ctrl_c_held_back():
            for _ in range(min(jobs, len(tasks))):
                pool.start_worker(new_worker)
        yield from map(pool.answer, range(len(tasks)))
    finally:
        pool.end()


class _Pool:
    def __init__(self, tasks: Sequence[Any], warn: Callable[[str], None]) -> None:
        self._waiting = enumerate(tasks)
        self._warn = warn
        self._processes: dict[Pipe, BaseProcess] = {}
        self._idle: list[Pipe] = []
        self._busy: dict[Pipe, int] = {}
        self._done: dict[int, Any] = {}
        self._has_lost_one = False

    def start_worker(self, new_worker: Callable[[], Any]) -> None:
        ours, theirs = multiprocessing.Pipe()
        with theirs:
            process = multiprocessing.Process(
                target=_serve, args=(theirs, dict(os.environ), new_worker), daemon=True
            )
            process.start()
        self._processes[ours] = process
        self._idle.append(ours)

    def answer(self, number: int) -> Any:
        self._hand_out()
        while self._busy and (ready := wait(self._busy, 0 if number in self._done else None)):
            for pipe in ready:
                self._collect(pipe)
            self._hand_out()
        return self._done.pop(number, None)

    def end(self) -> None:
        for process in self._processes.values():
            process.kill()  # a worker has nothing to save
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()

    def _hand_out(self) -> None:
        while self._idle and (following := next(self._waiting, None)):
            pipe = self._idle.pop()
            self._busy[pipe], task = following
            with suppress(OSError):  # its death shows when the answer is collected
                pipe.send(task)

    def _collect(self, pipe: Pipe) -> None:
        number = self._busy.pop(pipe)
        try:
            self._done[number] = pipe.recv()
            self._idle.append(pipe)
        except (EOFError, OSError):
            self._done[number] = None
            if not self._has_lost_one:
                self._warn("a worker process was stopped; its decks are checked without it")
            self._has_lost_one = True


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker inherits this, so that Ctrl-C cannot reach it while Python starts."""
    if sys.platform == "win32":
        yield
        return
    if multiprocessing.get_start_method() != "fork":
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # starting it lets Ctrl-C through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Pipe, environment: dict[str, str], new_worker: Callable[[], Any]) -> None:
    # Ctrl-C reaches the whole group, and the first process ends the run.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    # A worker may come from a fork server that was started under another environment.
    os.environ.clear()
    os.environ.update(environment)
    gc.set_threshold(1_000_000)  # nearly all that a worker keeps, it needs to the end
    work = None
    with suppress(EOFError, OSError):
        while True:
            task, answer = pipe.recv(), None
            # The first process meets the same error when it does the task, and reports it.
            with suppress(Exception):
                work = work or new_worker()
                answer = work(task)
            pipe.send(answer)


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
