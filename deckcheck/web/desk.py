"""The desk's side of Python: an event's export in, and the command's own outputs out."""

import re
from pathlib import Path
from typing import Any

from deckcheck.check.approvals import approval_of
from deckcheck.check.judging import Judged
from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import Read, batch_of_paths
from deckcheck.check.run import Run
from deckcheck.files.approvals_file import approvals_bytes, approvals_from
from deckcheck.files.decoding import ZIP_START, decoded
from deckcheck.model.config import APPROVALS_NAMES
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.language import ENGLISH, language, tr
from deckcheck.model.report import Approval
from deckcheck.read.events.table import ROWS_ABOVE_THE_TITLES, columns_of
from deckcheck.read.tables.archive import lone_table
from deckcheck.read.tables.delimited import delimited_rows
from deckcheck.report import as_csv, as_html
from deckcheck.report.message import without_options
from deckcheck.report.wording import sentence
from deckcheck.web.program import Program, Reply

_DECKS_IN_A_STEP = 10  # of the progress bar
_ADVICE_ON_OPTIONS = re.compile(r"\. [^.]* --\w+-column$")


class Desk(Program):
    _decks: list[tuple[Read, Judged]]  # of the last check

    def act(self, asked: dict[str, Any], run: Run) -> Reply:
        """A request has `action`, `options`, `title`, a file's `name`, and `approvals` as text."""
        try:
            kept = asked["approvals"] and approvals_from(asked["approvals"], APPROVALS_NAMES[1])
            run = run.with_options(**asked["options"])._replace(approvals=tuple(kept))
            name = asked["name"]
            title = asked["title"] or Path(name).stem
            match asked["action"]:
                case "open":
                    return _open(bytes(asked["bytes"]), name)
                case "open approvals":
                    opened = _open_approvals(bytes(asked["bytes"]), name)
                    return {"approvals": approvals_bytes(dict.fromkeys((*kept, *opened))).decode()}
                case "check":
                    return self._check(name, title, asked["dropped"], run)
                case "drop":
                    return {"entrant": _entrant(self._decks[int(asked["number"])][0])}
                case "save":
                    return {"text": self._saved(asked["output"], title).decode()}
            return self._decide(asked, run)
        except DeckcheckError as error:
            return {"notice": sentence(without_options(str(error)) or str(error))}

    def _check(self, name: str, title: str, dropped: list[str], run: Run) -> Reply:
        notices: list[str] = []
        reads = batch_of_paths(name, run.warning_to(notices.append))
        lacks_players = not any(read.decklist.player for read in reads)
        if skip := tuple(read.decklist.source for read in reads if _entrant(read) in dropped):
            # Read again, so that the teams and namesakes of those who stay are right.
            reads = batch_of_paths(name, run.with_options(skip=skip))
        self._decks, pieces = [], []
        for start in range(0, len(reads), _DECKS_IN_A_STEP):
            self.show_progress(start, len(reads))
            step = reads[start : start + _DECKS_IN_A_STEP]
            for read, judged in zip(step, check_batch(step, run), strict=True):
                pieces.append(as_html.piece(judged.report, len(self._decks)))
                self._decks.append((read, judged))
        return {
            "event": as_html.event(pieces, title),
            "notices": [_ADVICE_ON_OPTIONS.sub("", notice) for notice in notices],
            "lacksPlayers": lacks_players,
        }

    def _decide(self, asked: dict[str, Any], run: Run) -> Reply:
        """Approve a deck or withdraw its approval, and check again all the lists of its player."""
        read, judged = self._decks[int(asked["number"])]
        approvals = [one for one in run.approvals or () if one != judged.report.approval]
        if asked["action"] == "approve":
            by, note = asked["by"].strip() or None, asked["note"].strip() or None
            approvals.append(approval_of(read, judged, by, note, run.today))
        run, changed = run._replace(approvals=tuple(approvals)), []
        for at, (other, before) in enumerate(self._decks):
            if before.report.player == judged.report.player:
                (after,) = check_batch([other], run)
                self._decks[at] = other, after
                changed.append(as_html.piece(after.report, at).markup)
        return {"approvals": approvals_bytes(approvals).decode(), "decks": changed}

    def _saved(self, output: str, title: str) -> bytes:
        reports = [judged.report for _, judged in self._decks]
        if output == "csv":
            return b"".join(as_csv.whole(map(as_csv.piece, reports)))
        return b"".join(as_html.whole(map(as_html.piece, reports), title))


def _entrant(read: Read) -> str:
    """A name to show, a tab, and what tells namesakes apart. Unlike a row, it fits any export."""
    one, sender = read.decklist, read.decklist.envelope.sender
    return f"{one.player or one.source}\t{one.envelope.team} {sender.email} {sender.id}"


def _open_approvals(content: bytes, name: str) -> tuple[Approval, ...]:
    try:
        return approvals_from(content, name)
    except DeckcheckError as error:
        cause = error if language() == ENGLISH else name  # faults of data files have no translation
        raise DeckcheckError(tr("no approvals can be read from {file}", file=cause)) from error


def _open(content: bytes, name: str) -> Reply:
    """Keep the export for the checks to come, and give the letter and label of each column."""
    table = lone_table(content) if content.startswith(ZIP_START) else content
    if table is None:
        raise DeckcheckError(tr("this page opens a CSV, alone or in a zip; save the file as CSV"))
    top = delimited_rows(decoded(table).text)[:ROWS_ABOVE_THE_TITLES]
    titles = max(top, key=lambda row: sum(map(bool, row.cells)), default=None)
    Path(name).write_bytes(content)
    return {"columns": [(column.letter, column.label) for column in columns_of(titles, [])]}
