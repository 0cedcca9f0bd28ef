"""`-o jsonl`: one deck object a line, as each is done."""

from deckcheck.model.report import Report
from deckcheck.report import as_json


def piece(report: Report) -> str:
    return as_json.piece(report) + "\n"


whole = iter  # nothing comes before, between or after the lines
