"""`-o json`: one object for the whole run."""

from collections.abc import Iterable, Iterator
from typing import Any

from deckcheck.model.banlist import BanList
from deckcheck.model.report import Report
from deckcheck.report.printable import json_text

SCHEMA = 1


def deck_object(report: Report) -> dict[str, Any]:
    """A report as plain values."""
    return {
        "source": report.source,
        "name": report.name,
        "player": report.player,
        "format": report.format,
        "ruleset": report.ruleset,
        "date": report.date,
        "verdict": report.verdict,
        "counts": dict(report.counts),
        **report.details,
        "cards": [
            {"line": line, "zone": zone, "count": copies, "written": written, "name": name}
            for line, zone, copies, written, name, _ in report.cards
        ],
        "findings": [
            {
                "rule": finding.rule,
                "severity": finding.severity,
                "lines": list(finding.lines),
                "cards": list(finding.cards),
                "message": finding.message,
                "fix": finding.fix,
                "suggestions": list(finding.suggestions),
            }
            for finding in report.findings
        ],
        "banlist": _banlist_object(report.banlist) if report.banlist else None,
        "notes": list(report.notes),
    }


def piece(report: Report) -> str:
    return json_text(deck_object(report))


def whole(pieces: Iterable[str]) -> Iterator[str]:
    # Held back, so that a run that stops on a wrong file never leaves half an object.
    decks = ",\n".join(pieces)
    yield f'{{"schema": {SCHEMA}, "decks": [\n{decks}\n]}}\n'


def _banlist_object(banlist: BanList) -> dict[str, Any]:
    return {
        "origin": banlist.origin,
        "effective": banlist.effective,
        "complete": banlist.complete,
        "format": banlist.format,
        "edition": banlist.edition,
        "source": banlist.source,
    }
