import sys
from collections.abc import Sequence

import click

from deckcheck.check.run import Run
from deckcheck.cli.options import FILE, paths_or_pipe, with_run
from deckcheck.cli.terminal import write
from deckcheck.commands.score import score_game
from deckcheck.report.standings import WRITERS


@click.command("score")
@click.argument("paths", nargs=-1, type=FILE)
@click.option(
    "-o", "--output", type=click.Choice(list(WRITERS)), default="text", help="Default: text."
)
@with_run
def command(run: Run, paths: Sequence[str], output: str) -> None:
    """Rank the players of a Saint Seiya game, from a file for each.

    Settles the bonuses that compare players, and counts the box's copies over the whole table.
    Exits as `check` does, and with 3 if a score is not known.

    \b
    Examples:
      deckcheck score examples/saint-seiya/finished-game
      deckcheck score --cards cards.csv -o json player-1.txt player-2.txt
    """
    standings = score_game(run, paths_or_pipe(paths))
    write([WRITERS[output](standings)])
    sys.exit(standings.exit_code)
