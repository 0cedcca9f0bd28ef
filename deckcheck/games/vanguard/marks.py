"""A line's marks set against a card: to pick a version or, with --trust-list, to be facts."""

from collections.abc import Mapping
from typing import Any

from deckcheck.games.vanguard.card import Card, with_implied_facts
from deckcheck.model.names import fold


def agrees_with_marks(card: Card, marks: Mapping[str, Any]) -> bool:
    """Whether no known fact of the card contradicts a mark."""
    if not marks:
        return True
    trigger, clan = marks.get("trigger"), marks.get("clan")
    is_kind = "unknown" in (trigger, card.trigger) or trigger == card.trigger
    return (
        _compatible(marks.get("grade"), card.grade)
        and _compatible(marks.get("sentinel"), card.sentinel)
        and (not trigger or not card.trigger or (card.trigger != "none" and is_kind))
        and _compatible(marks.get("type"), card.type)
        and ("first_vanguard" not in marks or card.grade in (0, None))
        and (not clan or not card.clans or fold(clan) in map(fold, card.clans))
    )


def as_marked(card: Card, marks: Mapping[str, Any], zone: str | None) -> Card | None:
    """An unknown card, taken to be what its marks say and no more. None if they give no grade."""
    kind = marks.get("type") or ("g-unit" if zone == "g" and "grade" not in marks else None)
    grade = marks.get("grade")
    if grade is None and ("trigger" in marks or "first_vanguard" in marks):
        grade = 0
    if grade is None and kind not in ("g-unit", "crest") and "sentinel" not in marks:
        return None
    if kind is None and "trigger" not in marks and (grade != 4 or zone in ("main", "ride")):
        kind = "g-unit" if zone == "g" and (grade or 0) >= 4 else "normal"
    card = card._replace(type=kind, grade=grade, trigger=marks.get("trigger", "none"))
    return with_holes_filled(card._replace(standing="trusted"), marks, None)


def with_holes_filled(card: Card, marks: Mapping[str, Any], series: str | None) -> Card:
    """The card, with the marks in place of the facts that its data lacks."""
    marked_home = (marks["clan"],) if "clan" in marks else ()
    trigger = card.trigger
    if trigger in (None, "unknown"):
        trigger = marks.get("trigger", trigger)
    filled = card._replace(
        series=card.series or series,
        type=card.type or marks.get("type"),
        grade=marks.get("grade") if card.grade is None else card.grade,
        clans=marked_home if card.clans is None else card.clans,
        nations=marked_home if card.nations is None else card.nations,
        trigger=trigger,
        sentinel="sentinel" in marks if card.sentinel is None else card.sentinel,
    )
    return with_implied_facts(filled)


def _compatible(marked: object, fact: object) -> bool:
    return marked is None or fact is None or marked == fact
