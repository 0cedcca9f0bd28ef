"""`--out` and `--summary`: results in a file, which is never one of the inputs."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from deckcheck.check.inputs import STANDARD_INPUT, deck_files
from deckcheck.check.pipeline import Render, Result
from deckcheck.check.run import Run
from deckcheck.commands.check import check_and_render
from deckcheck.files.lock_file import LOCK_NAME
from deckcheck.files.writing import write_file
from deckcheck.model.approval import APPROVALS_NAMES
from deckcheck.model.config import Config, Options
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.report import Report
from deckcheck.report import as_text
from deckcheck.report.job_summary import job_summary

_MOST_SUMMARY_BYTES = 2**20  # GitHub drops a step's summary that is any longer


def refuse_an_input(out: str, paths: Sequence[str], run: Run, option: str = "--out") -> None:
    """Raises DeckcheckError if `out` would replace something that this command reads."""
    if os.path.isdir(out):
        raise DeckcheckError(f"{out} is a folder; give {option} a file's name")
    if not os.path.isfile(out):
        return
    target = os.stat(out)
    name = os.path.basename(os.path.realpath(out))
    is_ours = name in (LOCK_NAME, *APPROVALS_NAMES) or name.startswith(".deckcheck")
    if is_ours or any(os.path.samestat(target, read) for read in _inputs(paths, run)):
        raise DeckcheckError(f"{out} is one of this command's inputs; give {option} another name")


def save_report(out: str, chunks: Iterable[str | bytes]) -> None:
    content = b"".join(
        as_text.without_colours(one).encode() if isinstance(one, str) else one for one in chunks
    )
    write_file(out, content)


def check_and_summarise(
    paths: Sequence[str], run: Run, render: Render, jobs: int | None, file: str
) -> Iterator[Result]:
    """As check_and_render. After the last deck, a Markdown summary is appended to `file`."""
    refuse_an_input(file, paths, run, "--summary")
    decks = []
    for verdict, (piece, deck) in check_and_render(paths, run, partial(_with_text, render), jobs):
        decks.append(deck)
        yield verdict, piece
    if decks:
        write_file(file, job_summary(decks, _MOST_SUMMARY_BYTES).encode(), append=True)


def _with_text(render: Render, report: Report) -> tuple[Any, as_text.Piece]:
    return render(report), as_text.piece(report)


def _inputs(paths: Sequence[str], run: Run) -> Iterator[os.stat_result]:
    decks = deck_files(paths, run.warning_to(lambda text: None))
    files: list[str | None] = [*paths, *decks]
    settings: list[Options | Config] = [run.options]
    settings += {run.config_in(os.path.dirname(deck)) for deck in decks}
    for given in settings:
        files += (given.format, *given.banlists, *given.cards)
    for path in filter(None, files):
        with suppress(OSError, ValueError):
            yield os.fstat(sys.stdin.fileno()) if path == STANDARD_INPUT else os.stat(path)
