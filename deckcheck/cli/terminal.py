"""Writing to the user: results on standard output, notices and progress on standard error."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from deckcheck.report.printable import printable_lines

if TYPE_CHECKING:
    from rich.progress import Progress

_STEPS_WORTH_A_BAR = 20
_SECONDS_BETWEEN_DRAWINGS = 0.1

Advance = Callable[[int, int | None], None]


def say(text: str = "") -> None:
    """Print a result that may hold a user's or the wiki's text."""
    click.echo(printable_lines(text))


def notice(text: str) -> None:
    click.echo(printable_lines(f"deckcheck: {text}"), err=True)


def write(chunks: Iterable[str | bytes]) -> None:
    """Print a finished output, each chunk as it arrives. Colour stays only on a terminal."""
    colour = False if os.environ.get("NO_COLOR") else None
    for chunk in chunks:
        click.echo(chunk, nl=False, color=colour)


@contextmanager
def progress(description: str) -> Iterator[Advance]:
    """Yield advance(done, total). A long job gets a bar, if standard error is a terminal."""
    bar = _Bar(description)
    try:
        yield bar.advance if sys.stderr.isatty() else lambda done, total: None
    finally:
        bar.stop()


class _Bar:
    def __init__(self, description: str) -> None:
        self._description = description
        self._progress: Progress | None = None
        self._drawn_at = 0.0

    def advance(self, done: int, total: int | None) -> None:
        if (total is not None and total < _STEPS_WORTH_A_BAR) or (
            done != total and time.monotonic() - self._drawn_at < _SECONDS_BETWEEN_DRAWINGS
        ):
            return
        self._progress = bar = self._progress or self._start()
        bar.update(bar.task_ids[0], completed=done, total=total, refresh=True)
        self._drawn_at = time.monotonic()

    def stop(self) -> None:
        if self._progress:
            self._progress.stop()

    def _start(self) -> "Progress":
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress

        bar = Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            console=Console(stderr=True),
            auto_refresh=False,  # a thread would be in the way of starting worker processes
            transient=True,
            redirect_stdout=False,
        )
        bar.add_task(self._description, total=None)
        bar.start()
        return bar
