"""`-o csv`: a row for each deck, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import Any, NamedTuple

from deckcheck.files.writing import escaped
from deckcheck.model.report import Finding, Report
from deckcheck.report import wording
from deckcheck.report.as_json import head
from deckcheck.report.message import message_to_player
from deckcheck.report.printable import printable, printable_lines

_FIRST = ("player", "verdict", "name", "format", "ruleset", "date")
_LAST = (
    *("errors", "unverified", "warnings", "findings", "banlist", "notes", "source"),
    *("team", "if_corrected", "message"),
)
_LONGEST_CELL = 32_000  # Excel's limit is 32,767


class Row(NamedTuple):
    own: dict[str, Any]
    kept: dict[str, Any]  # by the form's titles, which may be the same as ours
    approval: str | None  # after the kept columns, whose place scripts count on


def piece(report: Report) -> Row:
    def rules(severity: str) -> str:
        return " ".join(dict.fromkeys(f.rule for f in report.findings if f.severity == severity))

    own = {
        **report.counts,
        **{key: fact for key, fact in report.details.items() if isinstance(fact, str | int | None)},
        **head(report),
        "if_corrected": report.if_corrected,
        "team": report.envelope.team,
        "message": message_to_player(report),
        "errors": rules("error"),
        "unverified": rules("unverified"),
        "warnings": rules("warning"),
        "findings": " ".join(map(_said, report.findings)),
        "banlist": wording.banlist_phrase(report.banlist) if report.banlist else None,
        "notes": " ".join(map(wording.sentence, report.notes)),
    }
    approval = report.approval and wording.approval_phrase(report.approval)
    return Row(own, dict(report.envelope.kept), approval)


def whole(pieces: Iterable[Row]) -> Iterator[bytes]:
    # Held back: the columns of zones and details depend on the games that turn up.
    rows = list(pieces)
    own = dict.fromkeys(key for row in rows for key in row.own if key not in _FIRST + _LAST)
    columns = (*_FIRST, *own, *_LAST)
    kept = dict.fromkeys(title for row in rows for title in row.kept)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_cell, _distinct((*columns, *kept, "approval"))))
    for row in rows:
        cells = [_cell(row.own.get(column), column == "message") for column in columns]
        cells += (_cell(row.kept.get(title)) for title in kept)
        writer.writerow([*cells, _cell(row.approval)])
    # Without a byte order mark, Excel reads a CSV in the system's own encoding.
    yield text.getvalue().encode("utf-8-sig")


def _distinct(titles: Iterable[str]) -> Iterator[str]:
    """A mail merge finds a column by its title, in any letter case."""
    taken: set[str] = set()
    for title in titles:
        choices = chain([title], (f"{title} ({number})" for number in count(2)))
        free = next(choice for choice in choices if choice.strip().casefold() not in taken)
        taken.add(free.strip().casefold())
        yield free


def _said(finding: Finding) -> str:
    said = wording.on_line(finding.lines[0], finding.message) if finding.lines else finding.message
    hint = f" {wording.did_you_mean(finding.suggestions)}" if finding.suggestions else ""
    return wording.sentence(said) + hint


def _cell(value: object, has_lines: bool = False) -> object:
    if not isinstance(value, str):
        return value
    text = printable_lines(value) if has_lines else printable(value)
    return escaped(text.strip())[:_LONGEST_CELL]
