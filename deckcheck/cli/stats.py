import sys

import click

from deckcheck.check.run import Run
from deckcheck.cli.options import FILE, paths_or_pipe, with_run
from deckcheck.cli.terminal import say, write
from deckcheck.commands.stats import stats
from deckcheck.model.errors import DeckcheckError
from deckcheck.report.charts import stats_json, stats_text


@click.command("stats")
@click.argument("paths", nargs=-1, type=FILE)
@click.option(
    "-o", "--output", type=click.Choice(["text", "json"]), default="text", help="Default: text."
)
@with_run
def command(run: Run, paths: tuple[str, ...], output: str) -> None:
    """Show a deck's grades, triggers, formats and odds of riding.

    Exits 0 whether or not the deck is legal, and 2 if it cannot be read.

    \b
    Examples:
      deckcheck stats my-deck.txt
      deckcheck stats -o json decks/
    """
    decks = list(stats(run, paths_or_pipe(paths)))
    if not decks:
        raise DeckcheckError("no decks found")
    if output == "json":
        write([stats_json(decks), "\n"])
    else:
        block = "█" if "█".encode(sys.stdout.encoding or "ascii", "ignore") else "#"
        say("\n\n".join(stats_text(deck, block) for deck in decks))
    sys.exit(2 if any(deck.report.verdict == "unreadable" for deck in decks) else 0)
