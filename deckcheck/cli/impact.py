import os
import sys

import click

from deckcheck.check.run import Run
from deckcheck.cli.options import FILE, with_run
from deckcheck.cli.terminal import notice, say, write
from deckcheck.commands.impact import changes
from deckcheck.model.change import impact_exit_code
from deckcheck.report.impact import impact_json, impact_lines


@click.command("impact")
@click.argument("paths", nargs=-1, type=FILE)
@click.option("--from", "from_day", metavar="YYYY-MM-DD", help="The day before. Default: today.")
@click.option("--to", "to_day", metavar="YYYY-MM-DD", help="The day after. Default: today.")
@click.option("-o", "--output", type=click.Choice(["text", "json"]), default="text")
@with_run
def command(
    run: Run, paths: tuple[str, ...], from_day: str | None, to_day: str | None, output: str
) -> None:
    """Name the decks whose verdict changes with a new ban list, or from one day to another.

    PATHS is the working folder by default. Exits 1 if a deck becomes illegal.

    \b
    Examples:
      deckcheck impact --banlist next.yaml decks/
      deckcheck impact --from 2026-04-30 --to 2026-05-01 decks/
    """
    found = list(changes(run, paths or [os.curdir], from_day, to_day))
    if not found:
        notice("no decks found")
    elif output == "json":
        write([impact_json(found)])
    else:
        for line in impact_lines(found):
            say(line.replace("\n", " "))
    sys.exit(impact_exit_code(found))
