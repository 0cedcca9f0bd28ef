"""`sheet`: registration sheets to hand in on paper."""

import os
from collections.abc import Sequence

from deckcheck.check.inputs import deck_files
from deckcheck.check.pipeline import all_decks
from deckcheck.check.run import Run
from deckcheck.commands.report_file import refuse_an_input
from deckcheck.files.writing import refuse_existing, write_file
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.report import Report
from deckcheck.report.handout import name_order
from deckcheck.report.sheet.content import Sheet
from deckcheck.report.sheet.pdf import CREATOR, print_sheets
from deckcheck.report.wording import why_unreadable


def write_sheets(
    run: Run,
    paths: Sequence[str],
    out: str,
    paper: str,
    event: str,
    player: str | None,
    fonts: Sequence[str],
    force: bool,
    sort: str | None,
) -> list[Report]:
    """Write a PDF with a page for each deck, and give the decks' reports.

    A list that cannot be read gets a page to fill in by hand. If none can, or `out` is a file
    that is no earlier sheet and `force` is not set, this raises DeckcheckError and writes nothing.
    """
    files = deck_files(paths, run)
    refuse_an_input(out, [*files, *fonts], run)
    if not force and _is_another_file(out):
        refuse_existing(out, "already exists and is no sheet")
    reports = [judged.report for judged in all_decks(files, run)]
    if all(report.verdict == "unreadable" and not report.player for report in reports):
        raise DeckcheckError(why_unreadable(reports[0]))
    if player and any(report.player != reports[0].player for report in reports):
        raise DeckcheckError("--player would put one name on the decks of several players")
    reports = [report._replace(player=player or report.player) for report in reports]
    if sort == "name":
        reports.sort(key=lambda report: name_order(report.player))
    elif sort == "team":
        reports.sort(key=lambda r: (name_order(r.envelope.team), name_order(r.player)))
    sheets = [Sheet(report, event) for report in reports]
    write_file(out, print_sheets(sheets, paper, fonts, run.sources.warn))
    for report in reports:
        if report.verdict == "unreadable":
            run.sources.warn(f"{why_unreadable(report)}. Its page is left to fill in by hand")
    return reports


def _is_another_file(path: str) -> bool:
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        start = file.read(5)
        return bool(start) and (start != b"%PDF-" or f"({CREATOR})".encode() not in file.read())
