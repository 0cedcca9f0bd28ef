import sys
from collections.abc import Iterator, Sequence
from typing import Any

import click

from deckcheck.check.inputs import STANDARD_INPUT
from deckcheck.check.run import Run
from deckcheck.cli.options import FILE, paths_or_pipe, with_run
from deckcheck.cli.terminal import notice, progress, write
from deckcheck.commands.check import check_and_render
from deckcheck.model.report import Verdict, exit_code
from deckcheck.report.outputs import OUTPUTS, output_named


@click.command()
@click.argument("paths", nargs=-1, type=FILE)
@click.option("-o", "--output", type=click.Choice(OUTPUTS), default="text", help="Default: text.")
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(1, 60),
    help="Default: one process per 300 files, up to the number of cores.",
)
@with_run
def check(run: Run, paths: Sequence[str], output: str, jobs: int | None) -> None:
    """Judge decks: files, folders, or - for standard input.

    Exits 0 if all are legal, 1 if one is illegal, 2 if one cannot be read, and 3 if one could
    not be decided.

    \b
    Examples:
      deckcheck check -f premium my-deck.txt
      deckcheck check --date 2018-06-01 -o json decks/
    """
    writer, paths = output_named(output), paths_or_pipe(paths)
    verdicts: set[Verdict] = set()

    def pieces() -> Iterator[Any]:
        for verdict, piece in check_and_render(paths, run, writer.piece, jobs):
            verdicts.add(verdict)
            yield piece

    _write_with_progress(writer.whole(pieces()), run, live=STANDARD_INPUT in paths)
    if not verdicts and not run.options.only_decks:
        notice("no decks found")
    sys.exit(exit_code(verdicts) if verdicts or not run.options.only_decks else 0)


def _write_with_progress(chunks: Iterator[str | bytes], run: Run, live: bool) -> None:
    """On a terminal, results wait until the bar is gone. A pipe's are printed with no bar."""
    held: list[str | bytes] = []
    if sys.stdout.isatty() and live:
        write(chunks)
        return
    with progress("Checking") as run.progress.show:
        (held.extend if sys.stdout.isatty() else write)(chunks)
    write(held)
