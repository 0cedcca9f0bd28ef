"""Writing to the user: results on standard output, notices and progress on standard error."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click

from deckcheck.model.errors import Advance
from deckcheck.report.printable import printable_lines

_STEPS_WORTH_A_BAR = 20
_SECONDS_BETWEEN_DRAWINGS = 0.1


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
    bar, drawn_at = None, 0.0

    def advance(done: int, total: int) -> None:
        nonlocal bar, drawn_at
        is_due = done == total or time.monotonic() - drawn_at >= _SECONDS_BETWEEN_DRAWINGS
        if is_due and total >= _STEPS_WORTH_A_BAR:
            bar = bar or stack.enter_context(_new_bar(description))
            bar.update(bar.task_ids[0], completed=done, total=total, refresh=True)
            drawn_at = time.monotonic()

    with ExitStack() as stack:
        yield advance if sys.stderr.isatty() else lambda done, total: None


def _new_bar(description: str) -> Any:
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
    bar.add_task(description, total=None)
    return bar
