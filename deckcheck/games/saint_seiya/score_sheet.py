"""A player's score, card by card: as lines of the text report, and as values for JSON."""

from collections import Counter
from typing import Any

from deckcheck.games.saint_seiya.card import Card, card_of
from deckcheck.games.saint_seiya.points import Worth, worth_of
from deckcheck.games.saint_seiya.table import cards_in
from deckcheck.model.deck import Deck, Entry, copies
from deckcheck.model.language import tr, trn
from deckcheck.rules.doubt import TooManyReadingsError, answered, readings
from deckcheck.rules.problem import clauses, listed, names

Scored = list[tuple[Entry[Card], Worth]]


def details(deck: Deck[Card]) -> dict[str, Any]:
    points = []
    for entry, worth in _scored(deck):
        card = {"line": entry.line, "count": entry.copies, "name": entry.match.name}
        number = card_of(entry.match).number
        points.append(card | {"number": number, "pv": worth.pv, "reason": worth.reason or None})
    return {"stage": deck.decklist.header("stage"), "score": _total(deck), "points": points}


def summary(deck: Deck[Card]) -> tuple[str, ...]:
    """The score, then a row for each card, however many lines and zones hold it."""
    scored = _scored(deck)
    held = Counter[tuple[str, Worth]]()
    for entry, worth in scored:
        held[card_of(entry.match).label, worth] += entry.copies
    width = max((len(label) for label, _ in held), default=0)
    rows = (_row(number, label.ljust(width), worth) for (label, worth), number in held.items())
    return _headline(deck, scored), *rows


def _scored(deck: Deck[Card]) -> Scored:
    return [(entry, worth_of(entry.match, deck)) for entry in cards_in(deck)]


def _total(deck: Deck[Card]) -> int | None:
    """None if a card's worth is unknown, a line is unread, or it depends on what a line means."""
    doubts = [[{}, *question.other_answers] for question in deck.questions]
    if any(len(answers) < 2 for answers in doubts):
        return None
    try:
        decks = [answered(deck, doubts, reading) for reading in readings(doubts)]
    except TooManyReadingsError:
        return None
    total, *others = set(map(_sum, decks))
    return None if others else total


def _sum(deck: Deck[Card]) -> int | None:
    scored = _scored(deck)
    is_known = not deck.unread and all(worth.pv is not None for _, worth in scored)
    return _known_points(scored) if is_known else None


def _known_points(scored: Scored) -> int:
    return sum(entry.copies * (worth.pv or 0) for entry, worth in scored)


def _headline(deck: Deck[Card], scored: Scored) -> str:
    points = _known_points(scored)
    if _total(deck) is not None:
        cards = trn("{n} card", "{n} cards", copies(cards_in(deck)))
        return tr("score: {points} PV, from a deck of {cards}", points=points, cards=cards)
    open_lines = [entry for entry, worth in scored if worth.pv is None]
    if open_lines or deck.unread:
        missing = names(open_lines) if open_lines else tr("the unread lines")
        return tr("score: not known; {points} PV without {names}", points=points, names=missing)
    doubted = sorted({line for question in deck.questions for line in question.lines})
    lines = listed(map(str, doubted or [deck.entries[0].line]))
    return tr("score: not known; it depends on what is meant on line {lines}", lines=lines)


def _row(number: int, label: str, worth: Worth) -> str:
    points = "?" if worth.pv is None else number * worth.pv
    each = tr("{points} each", points=worth.pv) if worth.pv and number > 1 else ""
    remarks = clauses([each, worth.reason])
    return f"{number:4} {label} {points:>3} {tr('PV')}  {remarks}".rstrip()
