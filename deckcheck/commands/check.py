"""`check`: judge files in one process, or in several if there are many."""

import os
from collections.abc import Iterator

from deckcheck.check.inputs import Paths, deck_files
from deckcheck.check.pipeline import Render, Result, rendered
from deckcheck.check.reading import can_be_shared_out
from deckcheck.check.run import Run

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
