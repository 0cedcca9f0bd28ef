"""The checker page's side of Python."""

from pathlib import Path
from typing import Any

from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import batch_of_bytes
from deckcheck.check.run import Run
from deckcheck.files.decoding import decoded, encoded
from deckcheck.model.errors import DeckcheckError, UnreadableError
from deckcheck.model.language import tr
from deckcheck.model.report import unreadable
from deckcheck.report.wording import sentence
from deckcheck.web.program import Program, Reply
from deckcheck.web.view import view_of

_SUFFIXES = ("csv", "tsv", "yaml", "yml", "json")


class PageChecker(Program):
    def act(self, asked: dict[str, Any], run: Run) -> Reply:
        """A request has `action`, `text`, `suffix` and the action's own."""
        suffix = asked["suffix"].lower()
        path = f"list.{suffix}" if suffix in _SUFFIXES else "list"
        content = encoded(asked["text"])
        match asked["action"]:
            case "check":
                return self._check(content, path, run)
            case "clean":
                return _clean(content, path, run)
            case "correct":
                return _correct(content, path, run, asked.get("written"), asked.get("name"))
        return _open(bytes(asked["bytes"]))

    def _check(self, content: bytes, path: str, run: Run) -> Reply:
        reports = [one.report for one in check_batch(batch_of_bytes(content, path, run), run)]
        reports = reports or [unreadable(path, tr("no line is a card"))]
        return {"decks": [view_of(report, self.built) for report in reports]}


def _clean(content: bytes, path: str, run: Run) -> Reply:
    from deckcheck.commands.convert import convert_list

    Path(path).write_bytes(content)
    try:
        return {"text": convert_list(run, path).text}
    except DeckcheckError:
        return {"text": ""}  # no deck, or several; the verdict shows which


def _correct(content: bytes, path: str, run: Run, written: str | None, name: str | None) -> Reply:
    """Correct one name. With none given, correct each name that has one likely card."""
    from deckcheck.commands.fix import fix_content, rename

    try:
        if written and name:
            corrected = rename(content, path, run, written, name)
        else:
            corrected = fix_content(content, path, run).content
    except DeckcheckError:
        corrected = content
    if corrected == content:
        return {"notice": tr("The name cannot be changed for you in this list. Please type it.")}
    return {"text": corrected.decode("utf-8-sig")}


def _open(content: bytes) -> Reply:
    if content.startswith(b"PK\x03\x04"):
        return {"notice": tr("This page opens text and CSV files. Save the list as one of those.")}
    try:
        return {"text": decoded(content).text}
    except UnreadableError as error:
        return {"notice": sentence(str(error))}
