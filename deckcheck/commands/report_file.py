"""`check --out` and `check --summary`: the results in a file."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from deckcheck.check.configs import CONFIG_NAME
from deckcheck.check.inputs import STANDARD_INPUT, deck_files
from deckcheck.check.pipeline import Render, Result
from deckcheck.check.run import Progress, Run
from deckcheck.commands.check import check_and_render
from deckcheck.files.lock_file import LOCK_NAME
from deckcheck.files.writing import write_output
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.report import Report
from deckcheck.report import as_text
from deckcheck.report.job_summary import job_summary

_MOST_SUMMARY_BYTES = 2**20  # GitHub drops a step's summary that is any longer


def refuse_an_input(out: str, paths: Sequence[str], run: Run, option: str = "--out") -> None:
    """Raises DeckcheckError if the report would replace something that this check reads."""
    if os.path.isdir(out):
        raise DeckcheckError(f"{out} is a folder; give {option} a file's name")
    if not os.path.isfile(out):
        return
    target = os.stat(out)
    is_ours = os.path.basename(out) in (CONFIG_NAME, LOCK_NAME)
    if is_ours or any(os.path.samestat(target, read) for read in _inputs(paths, run)):
        raise DeckcheckError(f"{out} is one of this check's inputs; give {option} another name")


def save_report(out: str, chunks: Iterable[str | bytes]) -> None:
    content = b"".join(
        as_text.without_colours(one).encode() if isinstance(one, str) else one for one in chunks
    )
    if os.path.exists(out) and not os.path.isfile(out):
        with open(out, "wb") as device:  # a device or a pipe must not be replaced by a file
            device.write(content)
    else:
        write_output(out, content)


def check_and_summarise(
    paths: Sequence[str], run: Run, render: Render, jobs: int | None, file: str
) -> Iterator[Result]:
    """As check_and_render. After the last deck, a Markdown summary is appended to `file`."""
    refuse_an_input(file, paths, run, "--summary")
    decks = []
    for verdict, (piece, deck) in check_and_render(paths, run, partial(_with_text, render), jobs):
        decks.append(deck)
        yield verdict, piece
    if not decks:
        return
    try:
        with open(file, "ab") as summary:
            summary.write(job_summary(decks, _MOST_SUMMARY_BYTES).encode())
    except OSError as error:
        raise DeckcheckError(f"{file} cannot be written: {error.strerror}") from None


def _with_text(render: Render, report: Report) -> tuple[Any, as_text.Piece]:
    return render(report), as_text.piece(report)


def _inputs(paths: Sequence[str], run: Run) -> Iterator[os.stat_result]:
    options, config = run.options, run.config_of_first(paths)
    silent = run._replace(sources=run.sources._replace(warn=lambda text: None), progress=Progress())
    decks = (*paths, *deck_files(paths, silent))
    data = (options.format, *options.banlists, *options.cards)
    for path in filter(None, (*decks, *data, config.format, *config.banlists, *config.cards)):
        with suppress(OSError, ValueError):
            yield os.fstat(sys.stdin.fileno()) if path == STANDARD_INPUT else os.stat(path)
