"""`check`, in one process or several, and what other commands ask of the decks at a path."""

import os
from collections.abc import Iterable, Iterator

from deckcheck.check.inputs import Paths, deck_files
from deckcheck.check.judging import Judged
from deckcheck.check.pipeline import Render, Result, check_paths, rendered
from deckcheck.check.reading import can_be_shared_out
from deckcheck.check.run import Run
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.report import unreadable

_FILES_WORTH_A_PROCESS = 300
_MOST_PROCESSES = 8


def check_and_render(paths: Paths, run: Run, render: Render, jobs: int | None) -> Iterator[Result]:
    files = deck_files(paths, run)
    if jobs is None:
        jobs = min(os.cpu_count() or 1, len(files) // _FILES_WORTH_A_PROCESS, _MOST_PROCESSES)
    if jobs > 1 and len(files) > 1 and can_be_shared_out(files, run):
        from deckcheck.check.parallel import in_parallel

        yield from in_parallel(files, run, render, jobs)
    else:
        yield from rendered(files, run, render)


def all_decks(paths: Paths, run: Run) -> list[Judged]:
    """Raises DeckcheckError if there is none."""
    if decks := list(check_paths(paths, run)):
        return decks
    raise DeckcheckError("no decks found")


def only_deck(decks: Iterable[Judged], source: str, advice: str) -> Judged:
    """Raises DeckcheckError, with the advice, if there are several."""
    first, *others = list(decks) or [Judged(unreadable(source, "it holds no deck"))]
    if others:
        raise DeckcheckError(f"{source} holds {len(others) + 1} decks; {advice}")
    return first
