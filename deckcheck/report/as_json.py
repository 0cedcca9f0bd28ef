"""`-o json`: one object for the whole run."""

from collections.abc import Iterable, Iterator
from typing import Any

from deckcheck.model.banlist import BanList
from deckcheck.model.report import ListedCard, Report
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
        "team": report.envelope.team,
        "id": report.envelope.id,
        "columns": dict(report.envelope.kept),
        "if_corrected": report.if_corrected,
        "cards": list(map(_card_object, report.cards)),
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


def _card_object(card: ListedCard) -> dict[str, Any]:
    facts = card.facts
    return {
        "line": card.line,
        "zone": card.zone,
        "count": card.copies,
        "written": card.written,
        "name": card.name,
        "likely": card.likely,
        "number": facts.get("number"),
        "grade": facts.get("grade"),
        "trigger": facts.get("trigger"),
        "sentinel": facts.get("sentinel"),
    }


def _banlist_object(banlist: BanList) -> dict[str, Any]:
    return {
        "origin": banlist.origin,
        "effective": banlist.effective,
        "complete": banlist.complete,
        "format": banlist.format,
        "edition": banlist.edition,
        "source": banlist.source,
    }
