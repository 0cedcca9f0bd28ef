"""`--out` and `--summary`: results in a file, which is never one of the inputs."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from deckcheck.check.inputs import STANDARD_INPUT
from deckcheck.check.pipeline import Render, Result
from deckcheck.check.run import Run
from deckcheck.files.lock_file import LOCK_NAME
from deckcheck.files.writing import write_file
from deckcheck.model.config import APPROVALS_NAMES, CONFIG_NAME, Config, Options
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.report import Report
from deckcheck.report import as_text
from deckcheck.report.job_summary import job_summary

_MOST_SUMMARY_BYTES = 2**20  # GitHub drops a step's summary that is any longer
# Even a new file of such a name would be read by the next check.
_OWN_NAMES = {CONFIG_NAME, ".deckcheck.yml", LOCK_NAME, *APPROVALS_NAMES}


def refuse_an_input(out: str, files: Sequence[str], run: Run, option: str = "--out") -> None:
    """Raises DeckcheckError if `out` is one of the files, or another that a check of them reads."""
    if os.path.isdir(out):
        raise DeckcheckError(f"{out} is a folder; give {option} a file's name")
    if any(os.path.basename(path).lower() in _OWN_NAMES for path in (out, os.path.realpath(out))):
        raise DeckcheckError(f"{out} is a name of deckcheck's own; give {option} another name")
    if os.path.isfile(out) and any(os.path.samestat(os.stat(out), s) for s in _inputs(files, run)):
        raise DeckcheckError(f"{out} is one of this command's inputs; give {option} another name")


def save_report(out: str, chunks: Iterable[str | bytes]) -> None:
    parts = (as_text.without_colours(c).encode() if isinstance(c, str) else c for c in chunks)
    write_file(out, b"".join(parts))


def with_text(render: Render, report: Report) -> tuple[Any, as_text.Piece]:
    """A deck's part of the output, and its part of the summary."""
    return render(report), as_text.piece(report)


def summarised(results: Iterable[Result], file: str) -> Iterator[Result]:
    """Take the parts of `with_text` apart. After the last, the summary is appended to `file`."""
    decks = []
    for verdict, (piece, deck) in results:
        decks.append(deck)
        yield verdict, piece
    if decks:
        write_file(file, job_summary(decks, _MOST_SUMMARY_BYTES).encode(), append=True)


def _inputs(files: Sequence[str], run: Run) -> Iterator[os.stat_result]:
    paths: list[str | None] = list(files)
    settings: set[Options | Config] = {run.config_in(os.path.dirname(file)) for file in files}
    for given in (run.options, *settings):
        paths += (given.format, *given.banlists, *given.cards)
    for path in filter(None, paths):
        with suppress(OSError, ValueError):
            yield os.fstat(sys.stdin.fileno()) if path == STANDARD_INPUT else os.stat(path)
