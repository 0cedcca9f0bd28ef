"""Count the cards of a name, class or rank in some zones, where some may be unknown."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from deckcheck.games.saint_seiya.card import Card, card_of
from deckcheck.games.saint_seiya.zones import DECK_ZONES, ZONES, cards_in
from deckcheck.model.deck import Deck, Entry, Match, copies
from deckcheck.model.names import fold

SELECTOR_SHAPE = {
    "zones?": [set(ZONES)],
    "name?": str,
    "class?": str,
    "not_class?": [str],
    "rank?": str,
    "different_names?": bool,
}

Selector = Mapping[str, Any]


class Span(NamedTuple):
    """The least and the most that a number can be."""

    least: int
    most: int

    @property
    def exact(self) -> int | None:
        return self.least if self.least == self.most else None

    def __str__(self) -> str:
        return f"{self.least} to {self.most}" if self.exact is None else str(self.least)


def count(deck: Deck[Card], selector: Selector) -> Span:
    entries = cards_in(deck, selector.get("zones") or DECK_ZONES)
    answers = [(entry, _is_selected(entry.match, selector)) for entry in entries]
    size = _different_names if selector.get("different_names") else copies
    return Span(
        size([entry for entry, answer in answers if answer]),
        size([entry for entry, answer in answers if answer is not False]),
    )


def _different_names(entries: list[Entry[Card]]) -> int:
    return len({fold(entry.match.name) for entry in entries})


def _is_selected(match: Match[Card], selector: Selector) -> bool | None:
    card = card_of(match)
    answers = [
        None if (is_one := card.is_a(kind)) is None else not is_one
        for kind in selector.get("not_class") or ()
    ]
    if kind := selector.get("class"):
        answers.append(card.is_a(kind))
    if rank := selector.get("rank"):
        answers.append(None if card.rank is None else fold(card.rank) == fold(rank))
    if name := selector.get("name"):
        is_nameless = card.number and (card.name == card.number or match.standing == "ambiguous")
        answers.append(None if is_nameless else fold(card.name).startswith(fold(name)))
    return False if False in answers else None if None in answers else True
