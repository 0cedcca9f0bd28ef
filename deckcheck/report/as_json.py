"""`-o json`: one object for the whole run."""

from collections.abc import Iterable, Iterator
from typing import Any

from deckcheck.model.report import Finding, ListedCard, Report
from deckcheck.report.message import as_shown_by_a_bot
from deckcheck.report.printable import json_text

SCHEMA = 1
_HEAD = ("source", "name", "player", "format", "ruleset", "date", "verdict")
_CARD_FACTS = ("number", "grade", "trigger", "sentinel")
_BANLIST_FACTS = ("origin", "effective", "complete", "format", "edition", "source")


def head(report: Report) -> dict[str, Any]:
    """Which deck it is, what it was judged by, and the verdict."""
    return {key: getattr(report, key) for key in _HEAD}


def deck_object(report: Report) -> dict[str, Any]:
    """A report as plain values."""
    report = as_shown_by_a_bot(report) if report.envelope.is_request else report
    banlist, approval = report.banlist, report.approval
    return {
        **head(report),
        "counts": dict(report.counts),
        **report.details,
        "team": report.envelope.team,
        "id": report.envelope.id,
        "columns": dict(report.envelope.kept),
        "if_corrected": report.if_corrected,
        "errors_if_corrected": list(report.errors_if_corrected),
        "cards": list(map(_card_object, report.cards)),
        "findings": list(map(_finding_object, report.findings)),
        "approval": approval and {"by": approval.by, "note": approval.note, "date": approval.date},
        "settled": list(map(_finding_object, report.settled)),
        "banlist": banlist and {key: getattr(banlist, key) for key in _BANLIST_FACTS},
        "notes": list(report.notes),
    }


def piece(report: Report) -> str:
    return json_text(deck_object(report))


def whole(pieces: Iterable[str]) -> Iterator[str]:
    # Held back, so that a run that stops on a wrong file never leaves half an object.
    decks = ",\n".join(pieces)
    yield f'{{"schema": {SCHEMA}, "decks": [\n{decks}\n]}}\n'


def _card_object(card: ListedCard) -> dict[str, Any]:
    return {
        "line": card.line,
        "zone": card.zone,
        "count": card.copies,
        "written": card.written,
        "name": card.name,
        "likely": card.likely,
        **{key: card.facts.get(key) for key in _CARD_FACTS},
    }


def _finding_object(finding: Finding) -> dict[str, Any]:
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "lines": list(finding.lines),
        "cards": list(finding.cards),
        "message": finding.message,
        "fix": finding.fix,
        "suggestions": list(finding.suggestions),
        "answers": [
            {key: getattr(answer, key) for key in ("label", "verdict", "reason", "how")}
            for answer in finding.answers
        ],
    }
