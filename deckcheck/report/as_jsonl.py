"""`-o jsonl`: one deck object a line, as each is done."""

from collections.abc import Iterable, Iterator

from deckcheck.model.report import Report
from deckcheck.report import as_json


def piece(report: Report) -> str:
    return as_json.piece(report) + "\n"


def whole(pieces: Iterable[str]) -> Iterator[str]:
    return iter(pieces)
