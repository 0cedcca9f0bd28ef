import sys
from collections.abc import Iterator
from typing import Any

import click

from deckcheck.api.checker import Checker
from deckcheck.cli.options import FILE, paths_or_pipe, with_checker
from deckcheck.cli.terminal import notice, write
from deckcheck.model.report import Verdict, exit_code
from deckcheck.report.outputs import OUTPUTS, output_named


@click.command("check")
@click.argument("paths", nargs=-1, type=FILE)
@click.option("-o", "--output", type=click.Choice(OUTPUTS), default="text", help="Default: text.")
@with_checker
def command(checker: Checker, paths: tuple[str, ...], output: str) -> None:
    """Judge decks: files, folders, or - for standard input.

    Exits 0 if all are legal, 1 if one is illegal, 2 if one cannot be read, and 3 if one could
    not be decided.

    \b
    Examples:
      deckcheck check -f premium my-deck.txt
      deckcheck check --date 2018-06-01 -o json decks/
    """
    writer, reports = output_named(output), checker.check_paths(paths_or_pipe(paths))
    verdicts: set[Verdict] = set()

    def pieces() -> Iterator[Any]:
        for report in reports:
            verdicts.add(report.verdict)
            yield writer.piece(report)

    write(writer.whole(pieces()))
    if not verdicts:
        notice("no decks found")
    sys.exit(exit_code(verdicts))
