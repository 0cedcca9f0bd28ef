"""A line's marks beside a card's facts: where they disagree, and where they can stand in."""

from collections.abc import Mapping
from typing import Any

from deckcheck.games.vanguard.card import Card, with_implied_facts
from deckcheck.model.deck import Deck, Entry, Match
from deckcheck.model.names import fold


def contradicted(card: Card, marks: Mapping[str, Any]) -> list[str]:
    """The keys of the marks that a known fact of the card contradicts."""
    return [key for key, marked in marks.items() if not _agrees(card, key, marked)]


def _agrees(card: Card, key: str, marked: Any) -> bool:
    if key == "trigger":
        return card.trigger != "none" and (
            marked == "unknown" or card.trigger in (None, "unknown", marked)
        )
    if key == "clan":
        return not card.clans or fold(marked) in map(fold, card.clans)
    if key == "type" and {card.type, marked} == {"token", "crest"}:
        return True  # players and card lists use either word
    if key == "first_vanguard":
        return card.grade in (0, None)
    return key not in ("grade", "sentinel", "type") or getattr(card, key) in (None, marked)


def mismatches(deck: Deck[Card]) -> list[tuple[Entry[Card], list[str]]]:
    """Each line that no version agrees with, and the marks that its nearest version contradicts."""
    found = []
    for entry in deck.entries:
        keys = entry.match[_nearest_contradictions] if entry.match.marks else []
        if keys and any(card.type in ("g-unit", "crest") for card in entry.match.versions):
            # These often follow the last heading with none of their own.
            heading = dict(deck.decklist.lines[entry.position].section)
            keys = [key for key in keys if heading.get(key) != entry.match.marks[key]]
        if keys:
            found.append((entry, keys))
    return found


def _nearest_contradictions(match: Match[Card]) -> list[str]:
    # A wrong first vanguard is an error, and has its own rule.
    marks = {key: mark for key, mark in match.marks.items() if key != "first_vanguard"}
    return min((contradicted(card, marks) for card in match.versions), key=len)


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
    return with_gaps_filled(card._replace(standing="trusted"), marks, None)


def with_gaps_filled(card: Card, marks: Mapping[str, Any], series: str | None) -> Card:
    """The card, with the marks in place of the facts that its data lacks."""
    marked_home = (marks["clan"],) if "clan" in marks else ()
    knows_trigger = card.trigger not in (None, "unknown")
    filled = card._replace(
        series=card.series or series,
        type=card.type or marks.get("type"),
        grade=marks.get("grade") if card.grade is None else card.grade,
        clans=marked_home if card.clans is None else card.clans,
        nations=marked_home if card.nations is None else card.nations,
        trigger=card.trigger if knows_trigger else marks.get("trigger", card.trigger),
        sentinel="sentinel" in marks if card.sentinel is None else card.sentinel,
    )
    return with_implied_facts(filled)
