from collections.abc import Sequence

import click

from deckcheck.check.run import Run
from deckcheck.cli.options import FILE, with_run
from deckcheck.cli.terminal import write
from deckcheck.commands.approve import approve_deck
from deckcheck.report import as_text


@click.command()
@click.argument("paths", nargs=-1, type=FILE, required=True)
@click.option("--by", metavar="NAME", help="The judge's name.")
@click.option("--note", metavar="TEXT", help="What was checked, for the reports.")
@with_run
def approve(run: Run, paths: Sequence[str], by: str | None, note: str | None) -> None:
    """Record that a judge has settled one unverified deck.

    Give the options that you give to `check`. The approval goes in .deckcheck-approvals.yaml, and
    lapses if the list or its format changes. It never settles an error, or a later finding.

    \b
    Example:
      deckcheck approve --latest --only "Player 3" --by Sam --note "saw the cards" sign-ups.csv
    """
    write(as_text.whole([as_text.piece(approve_deck(paths, run, by, note))]))
