"""What a card is worth: as its line states, as printed, or as worked out from the other cards."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from deckcheck.games.saint_seiya.card import Card, card_of
from deckcheck.games.saint_seiya.table import DECK_ZONES, cards_in, players, rivals
from deckcheck.model.deck import Deck, Match, copies
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.rules.problem import clauses

Value = Mapping[str, Any]
"""A variable value, as the format file gives it under the rule `score`."""


class Span(NamedTuple):
    """The least and the most that a number can be."""

    least: int
    most: int

    @property
    def exact(self) -> int | None:
        return self.least if self.least == self.most else None

    def __str__(self) -> str:
        if self.exact is None:
            return tr("{least} to {most}", least=self.least, most=self.most)
        return str(self.least)


def count(deck: Deck[Card], selector: Mapping[str, Any]) -> Span:
    entries = cards_in(deck, selector.get("zones") or DECK_ZONES)
    sure = [entry for entry in entries if _is_selected(entry.match, selector)]
    possible = [entry for entry in entries if _is_selected(entry.match, selector) is not False]
    if selector.get("different_names"):
        return Span(*(len({fold(e.match.name) for e in held}) for held in (sure, possible)))
    return Span(copies(sure), copies(possible))


def _is_selected(match: Match[Card], selector: Mapping[str, Any]) -> bool | None:
    card = card_of(match)
    excluded = map(card.is_a, selector.get("not_class") or ())
    answers = [None if is_one is None else not is_one for is_one in excluded]
    if kind := selector.get("class"):
        answers.append(card.is_a(kind))
    if rank := selector.get("rank"):
        answers.append(None if card.rank is None else fold(card.rank) == fold(rank))
    if name := selector.get("name"):
        is_nameless = card.number and (card.name == card.number or match.standing == "ambiguous")
        answers.append(None if is_nameless else fold(card.name).startswith(fold(name)))
    return False if False in answers else None if None in answers else True


class Worth(NamedTuple):
    """The PV of one copy, and how they came about or why they are not known."""

    pv: int | None
    reason: str = ""
    needs_the_table: bool = False


def worth_of(match: Match[Card], deck: Deck[Card]) -> Worth:
    """Points stated on the line override the card data."""
    stated = match.marks.get("pv")
    return by_card_data(match, deck) if stated is None else Worth(stated, tr("as stated"))


def by_card_data(match: Match[Card], deck: Deck[Card]) -> Worth:
    card = card_of(match)
    if match.standing != "known":
        return Worth(None, tr("the card is not known"))
    if card.pv is not None:
        return Worth(card.pv)
    if not card.pv_rule:
        return Worth(None, tr("the card file gives no value"))
    for key, value in match.format.options("score").items():
        if fold(key) == fold(f"{card.name} {card.number}"):
            return _worked_out(value, deck)
    return Worth(None, tr("the format has no formula for: {rule}", rule=card.pv_rule))


def _worked_out(value: Value, deck: Deck[Card]) -> Worth:
    held = count(deck, value["count"])
    reason = tr("{counted}: {number}", counted=tr(value["counted"]), number=held)
    without_rivals = Worth(None, clauses([reason, tr("the bonus needs every player's file")]), True)
    times: int | None
    if value.get("most"):
        if held.most and not rivals(deck):
            return without_rivals
        times, standing = _leads(held, deck, value)
        reason = clauses([reason, standing])
    elif value.get("at_least"):
        times = Span(*(int(number >= value["at_least"]) for number in held)).exact
    else:
        times = Span(*(number // (value.get("every") or 1) for number in held)).exact
    if times is None:
        return Worth(None, clauses([reason, tr("it depends on cards that are not known")]))
    if times and value.get("per_player"):
        if not rivals(deck):
            return without_rivals
        times *= len(players(deck))
    return Worth((value.get("base") or 0) + value["points"] * times, reason)


def _leads(held: Span, deck: Deck[Card], value: Value) -> tuple[int | None, str]:
    """1 if the player holds the most, 0 if not, None if that is open; and the same in words."""
    if not held.most:
        return 0, tr("not the most")
    theirs = [count(rival, value["count"]) for rival in rivals(deck)]
    best = Span(max(span.least for span in theirs), max(span.most for span in theirs))
    lead = 1 if value["most"] == "alone" else 0
    if held.most < best.least + lead:
        is_tied = held.most == best.least
        return 0, tr("tied, which is not the most") if is_tied else tr("not the most")
    if any(rival.unread or rival.questions for rival in rivals(deck)):
        return None, tr("another player's file has an unread line")
    if held.least >= max(best.most + lead, 1):
        return 1, tr("the most at the table")
    return None, tr("the best of the others has {number}", number=best)
