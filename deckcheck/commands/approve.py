"""`approve`: add a judge's decision on one deck to the approvals file."""

import os
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from deckcheck.check.approvals import approval_of
from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import batch_of_paths
from deckcheck.check.run import Run
from deckcheck.files.approvals_file import approvals_bytes, approvals_from
from deckcheck.files.documents import nearest_file
from deckcheck.files.writing import rewrite, write_file
from deckcheck.model.config import APPROVALS_NAMES
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.language import speaking
from deckcheck.model.report import Report


def approve_deck(paths: Sequence[str], run: Run, by: str | None, note: str | None) -> Report:
    """The deck's report once approved. Raises DeckcheckError unless it is one unverified deck."""
    reads = batch_of_paths(paths, run)
    if not reads:
        raise DeckcheckError("no decks found")
    if len(reads) > 1:
        places = ", ".join(read.decklist.source for read in reads[:3]) + ", ..." * (len(reads) > 3)
        advice = "pick one with --only and a name or a place, and give --latest for the last list"
        raise DeckcheckError(f"{len(reads)} decks ({places}); {advice}")
    (judged,) = check_batch(reads, run)
    with speaking(judged.report.lang):
        approval = approval_of(reads[0], judged, by, note, date.today().isoformat())
    folder = reads[0].folder or os.curdir
    if path := nearest_file(folder, *APPROVALS_NAMES):
        old = Path(path).read_bytes()
        rewrite(path, old, approvals_bytes((*approvals_from(old, path), approval)))
    else:
        path = os.path.join(folder, APPROVALS_NAMES[0])
        write_file(path, approvals_bytes([approval]))
    run.sources.warn(f"wrote {os.path.normpath(path)}")
    return check_batch(reads, run._replace(approvals=(approval,)))[0].report
