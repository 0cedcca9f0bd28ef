"""`check --summary`: every deck's result in a Markdown file, whatever the output."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from deckcheck.check.pipeline import Render, Result
from deckcheck.check.run import Run
from deckcheck.commands.check import check_and_render
from deckcheck.commands.report_file import refuse_an_input
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.report import Report
from deckcheck.report import as_text
from deckcheck.report.job_summary import job_summary

_MOST_BYTES = 2**20  # GitHub drops a step's summary that is any longer


def check_and_summarise(
    paths: Sequence[str], run: Run, render: Render, jobs: int | None, file: str
) -> Iterator[Result]:
    """As check_and_render. After the last deck, the summary is added to the end of `file`."""
    refuse_an_input(file, paths, run, "--summary")
    decks = []
    for verdict, (piece, deck) in check_and_render(paths, run, partial(_both, render), jobs):
        decks.append(deck)
        yield verdict, piece
    if not decks:
        return
    try:
        with open(file, "ab") as summary:
            summary.write(job_summary(decks, _MOST_BYTES).encode())
    except OSError as error:
        raise DeckcheckError(f"{file} cannot be written: {error.strerror}") from None


def _both(render: Render, report: Report) -> tuple[Any, as_text.Piece]:
    return render(report), as_text.piece(report)
