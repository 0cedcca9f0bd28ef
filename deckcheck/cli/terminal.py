"""Writing to the user: results on standard output, notices and progress on standard error."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import click

from deckcheck.report.printable import printable_lines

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
    """Yield advance(done, total), which draws a bar if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(description, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
