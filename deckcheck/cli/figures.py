"""The commands that give a deck's figures and a game's scores."""

import sys
from collections.abc import Sequence

import click

from deckcheck.check.run import Run
from deckcheck.cli.options import FILE, output_option, paths_or_pipe, repeatable, with_run
from deckcheck.cli.terminal import say, write
from deckcheck.commands.score import score_game
from deckcheck.commands.stats import deck_stats
from deckcheck.model.errors import DeckcheckError
from deckcheck.report.charts import stats_json, stats_text
from deckcheck.report.standings import WRITERS


@click.command()
@click.argument("paths", nargs=-1, type=FILE)
@output_option("text", "json")
@repeatable("--card", "NAME", "Give the odds of drawing it")
@with_run
def stats(run: Run, paths: tuple[str, ...], output: str, card: tuple[str, ...]) -> None:
    """Show a deck's grades, triggers, formats, and odds of riding and drawing.

    Exits 0 whether or not the deck is legal, and 2 if it cannot be read.

    \b
    Examples:
      deckcheck stats --card Trickstar my-deck.txt
      deckcheck stats -o json decks/
    """
    decks = list(deck_stats(run, paths_or_pipe(paths), card))
    if not decks:
        raise DeckcheckError("no decks found")
    if output == "json":
        write([stats_json(decks), "\n"])
    else:
        block = "█" if "█".encode(sys.stdout.encoding or "ascii", "ignore") else "#"
        say("\n\n".join(stats_text(deck, block) for deck in decks))
    sys.exit(2 if any(deck.report.verdict == "unreadable" for deck in decks) else 0)


@click.command()
@click.argument("paths", nargs=-1, type=FILE)
@output_option(*WRITERS)
@with_run
def score(run: Run, paths: Sequence[str], output: str) -> None:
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
