import sys
from typing import Any

import click

from deckcheck.check.run import Run
from deckcheck.cli.options import FILE, paths_or_pipe, with_run
from deckcheck.cli.terminal import notice, progress


@click.command("sheet")
@click.argument("paths", nargs=-1, type=FILE)
@click.option("--out", type=FILE, metavar="FILE.pdf", required=True, help="The PDF to write.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    help="Default: a4.",
)
@click.option("--event", metavar="NAME", default="", help="The event's name.")
@click.option("--player", metavar="NAME", help="Default: the list's Player header.")
@click.option(
    "--font", "fonts", type=FILE, metavar="FILE", multiple=True, help="A font for other scripts."
)
@click.option("--force", is_flag=True, help="Let --out replace a file that is no earlier sheet.")
@with_run
def command(run: Run, paths: tuple[str, ...], out: str, **choices: Any) -> None:
    """Write a registration sheet as a PDF, a page for each deck.

    Exits 0 whether or not the decks are legal, and 2 if one cannot be read.

    \b
    Examples:
      deckcheck sheet my-deck.txt --player "Player 1" --out my-deck.pdf
      deckcheck sheet sign-ups.csv --event "Winter Cup" --paper letter --out all.pdf
    """
    # `deckcheck --help` imports this module, and should not wait for the PDF library.
    from deckcheck.commands.sheet import write_sheets
    from deckcheck.report.wording import totals

    with progress("Checking") as run.progress.show:
        reports = write_sheets(run, paths_or_pipe(paths), out, **choices)
    verdicts = [report.verdict for report in reports]
    notice(f"wrote {out}, with {totals(verdicts)}")
    sys.exit(2 if "unreadable" in verdicts else 0)
