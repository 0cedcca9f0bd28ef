"""`-o csv`: a row for each deck, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from deckcheck.files.writing import escaped
from deckcheck.model.report import Finding, Report
from deckcheck.report.printable import printable
from deckcheck.report.wording import banlist_phrase, did_you_mean, sentence

Cells = dict[str, Any]

_FIRST = ("player", "verdict", "name", "format", "ruleset", "date")
_LAST = ("errors", "unverified", "warnings", "findings", "banlist", "notes", "source")
_LONGEST_CELL = 32_000  # Excel's limit is 32,767


def piece(report: Report) -> Cells:
    def rules(severity: str) -> str:
        return " ".join(dict.fromkeys(f.rule for f in report.findings if f.severity == severity))

    return {
        **report.counts,
        **_flat(report.details),
        **{key: getattr(report, key) for key in (*_FIRST, "source")},
        "errors": rules("error"),
        "unverified": rules("unverified"),
        "warnings": rules("warning"),
        "findings": " ".join(map(_said, report.findings)),
        "banlist": banlist_phrase(report.banlist) if report.banlist else None,
        "notes": " ".join(map(sentence, report.notes)),
    }


def whole(pieces: Iterable[Cells]) -> Iterator[bytes]:
    # Held back: the columns of zones and details depend on the games that turn up.
    rows = list(pieces)
    own = dict.fromkeys(key for row in rows for key in row if key not in _FIRST + _LAST)
    columns = (*_FIRST, *own, *_LAST)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    # Without the mark, Excel reads a CSV in the system's own encoding.
    yield text.getvalue().encode("utf-8-sig")


def _flat(details: Mapping[str, Any]) -> Cells:
    """The details that fit in a cell."""
    return {key: value for key, value in details.items() if isinstance(value, str | int | None)}


def _said(finding: Finding) -> str:
    place = f"Line {finding.lines[0]}: " if finding.lines else ""
    hint = f" {did_you_mean(finding)}" if finding.suggestions else ""
    return (f"{place}{finding.message}." if place else sentence(finding.message)) + hint


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    return escaped(printable(value).strip())[:_LONGEST_CELL]
