import click

from deckcheck.check.run import Run
from deckcheck.cli.options import FILE, with_run
from deckcheck.cli.terminal import notice
from deckcheck.report.printable import shell_word
from deckcheck.web.site import write_site


@click.command()
@click.option(
    "--out", type=FILE, metavar="DIR", required=True, help="A new folder, or an earlier site."
)
@click.option("--event", metavar="TITLE", default="", help="The page's title.")
@click.option(
    "--pyodide",
    type=FILE,
    metavar="DIR",
    help="Copy this Pyodide (the npm package), so that the site makes no outside request.",
)
@with_run
def page(run: Run, out: str, event: str, pyodide: str | None) -> None:
    """Write a web page on which players check their own lists.

    The site is static. It holds the cards and ban lists of your cache, and runs deckcheck in the
    player's browser.

    \b
    Example:
      deckcheck page --out site --event "Winter Cup" -f premium --date 2026-12-24
    """
    size = write_site(run, out, event, pyodide)
    serve = f"python3 -m http.server -b 127.0.0.1 -d {shell_word(out)}"
    notice(f"wrote {out} ({size / 1e6:.1f} MB); to try it, run: {serve}")
