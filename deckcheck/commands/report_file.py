"""`check --out`: the report as a file."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from deckcheck.check.configs import CONFIG_NAME
from deckcheck.check.inputs import STANDARD_INPUT, deck_files
from deckcheck.check.run import Progress, Run
from deckcheck.files.lock_file import LOCK_NAME
from deckcheck.files.writing import write_output
from deckcheck.model.errors import DeckcheckError
from deckcheck.report.as_text import without_colours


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
        without_colours(chunk).encode() if isinstance(chunk, str) else chunk for chunk in chunks
    )
    if os.path.exists(out) and not os.path.isfile(out):
        with open(out, "wb") as device:  # a device or a pipe must not be replaced by a file
            device.write(content)
    else:
        write_output(out, content)


def _inputs(paths: Sequence[str], run: Run) -> Iterator[os.stat_result]:
    options, config = run.options, run.config_of_first(paths)
    silent = run._replace(sources=run.sources._replace(warn=lambda text: None), progress=Progress())
    decks = (*paths, *deck_files(paths, silent))
    data = (options.format, *options.banlists, *options.cards)
    for path in filter(None, (*decks, *data, config.format, *config.banlists, *config.cards)):
        with suppress(OSError, ValueError):
            yield os.fstat(sys.stdin.fileno()) if path == STANDARD_INPUT else os.stat(path)
