"""The commands that write something to hand on: a clean list, a sheet or a web page."""

import sys
from collections.abc import Sequence
from typing import Any

import click

from deckcheck.check.inputs import STANDARD_INPUT, deck_files
from deckcheck.check.pipeline import check_files
from deckcheck.check.run import Run
from deckcheck.cli.options import choice, command, file_option, flag, paths_or_pipe, with_run
from deckcheck.cli.player import ask_which
from deckcheck.cli.terminal import notice, progress, write
from deckcheck.commands.convert import clean_copy, is_all_of, kind_of, save
from deckcheck.commands.report_file import refuse_an_input
from deckcheck.files.writing import refuse_existing
from deckcheck.report.decklist_files import WRITERS
from deckcheck.report.printable import shell_word
from deckcheck.report.wording import totals


@command(
    "convert my-deck.xlsx --to yaml",
    "convert pasted.txt --interactive --out clean.txt",
    "convert sign-ups.csv --latest --out all-lists.txt",
)
@paths_or_pipe
@choice("-t", "--to", of=WRITERS, help="Default: what the name of --out says, else text.")
@file_option("--out", help="Write here, not to standard output.")
@flag("--force", help="Let --out replace a file.")
@flag("-i", "--interactive", help="Ask which card each unknown name means.")
@with_run
def convert(
    run: Run, paths: Sequence[str], to: str | None, out: str | None, force: bool, interactive: bool
) -> None:
    """Write lists again with official names, and the format that they were judged in.

    Unknown cards are kept, and so are the comments of a single list. Exits 0 whether or not the
    decks are legal, and 2 if one cannot be read.
    """
    out = None if out == "-" else out
    if interactive and STANDARD_INPUT in paths:
        raise click.UsageError("--interactive reads your answers from standard input; name a file")
    if out and not force:
        refuse_existing(out)
    files = deck_files(paths, run)
    decks = list(check_files(files, run._replace(approvals=())))  # a copy has no approval
    if out and not is_all_of(out, decks):
        refuse_an_input(out, files, run)
    converted = clean_copy(decks, to or kind_of(out), ask_which if interactive else None)
    if out:
        save(converted, out)
    else:
        write([converted.text.encode()])
    for text in converted.notices:
        notice(text)
    sys.exit(0 if all(one.deck for one in decks) else 2)


@command(
    'sheet my-deck.txt --player "Player 1" --out my-deck.pdf',
    'sheet sign-ups.csv --event "Winter Cup" --paper letter --out all.pdf',
)
@paths_or_pipe
@file_option("--out", metavar="FILE.pdf", required=True, help="The PDF to write.")
@choice("--paper", of=["a4", "letter"], default="a4", help="Default: a4.")
@click.option("--event", metavar="NAME", default="", help="The event's name.")
@choice("--sort", of=["input", "name", "team"], help="The order of the pages. Default: input.")
@click.option("--player", metavar="NAME", help="Default: the list's Player header.")
@file_option("--font", "fonts", multiple=True, help="A font for other scripts.")
@flag("--force", help="Let --out replace a file that is no earlier sheet.")
@with_run
def sheet(run: Run, paths: tuple[str, ...], out: str, **choices: Any) -> None:
    """Write a registration sheet as a PDF, a page for each deck.

    Exits 0 whether or not the decks are legal, and 2 if one cannot be read.
    """
    # `deckcheck --help` imports this module, and should not wait for the PDF library.
    from deckcheck.commands.sheet import write_sheets

    with progress("Checking") as run.progress.show:
        reports = write_sheets(run, paths, out, **choices)
    verdicts = [report.verdict for report in reports]
    notice(f"wrote {out}, with {totals(verdicts)}")
    sys.exit(2 if "unreadable" in verdicts else 0)


@command('page --out site --event "Winter Cup" -f premium --date 2026-12-24')
@file_option("--out", metavar="DIR", required=True, help="A new folder, or an earlier site.")
@click.option("--event", metavar="TITLE", default="", help="The page's title.")
@file_option(
    "--pyodide",
    metavar="DIR",
    help="Copy this Pyodide (the npm package), so that the site makes no outside request.",
)
@with_run
def page(run: Run, out: str, event: str, pyodide: str | None) -> None:
    """Write a web page on which players check their own lists.

    The site is static. It holds the cards and ban lists of your cache, and runs deckcheck in the
    player's browser.
    """
    from deckcheck.web.site import write_site

    size = write_site(run, out, event, pyodide)
    serve = f"python3 -m http.server -b 127.0.0.1 -d {shell_word(out)}"
    notice(f"wrote {out} ({size / 1e6:.1f} MB); to try it, run: {serve}")
