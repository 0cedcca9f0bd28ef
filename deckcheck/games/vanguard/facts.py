"""The questions that several rules ask of a card: `entry.match[is_sentinel]`. None is unknown."""

from functools import partial

from deckcheck.games.vanguard.card import NEVER_IN_MAIN_DECK, TRIGGERS, Card
from deckcheck.model.deck import Deck, Entry, question
from deckcheck.model.format import Format


def playing_cards(deck: Deck[Card]) -> list[Entry[Card]]:
    """The main deck and the ride deck, which most limits count together."""
    return deck.zone("main") + deck.zone("ride")


@question
def grade(card: Card, _: Format) -> int | None:
    return card.grade


@question
def is_g_unit(card: Card, _: Format) -> bool | None:
    return card.type == "g-unit" if card.type else None


@question
def is_crest(card: Card, _: Format) -> bool | None:
    if card.type is None:
        return None if card.grade is None else False
    return card.type == "crest"


@question
def is_unit(card: Card, _: Format) -> bool | None:
    """Whether it can be ridden. G units and tokens cannot."""
    return card.type in ("normal", "trigger") if card.type else None


@question
def can_start(card: Card, _: Format) -> bool | None:
    """Whether it is a grade 0 unit."""
    if card.grade not in (0, None) or card.type not in ("normal", "trigger", None):
        return False
    return True if card.grade == 0 and card.type else None


@question
def is_sentinel(card: Card, _: Format) -> bool | None:
    return False if card.type in NEVER_IN_MAIN_DECK else card.sentinel


@question
def is_trigger(card: Card, _: Format) -> bool | None:
    return card.trigger != "none" if card.trigger else None


def _is_of_kind(kind: str, card: Card, _: Format) -> bool | None:
    if card.trigger not in (None, "unknown"):
        return card.trigger == kind
    # Over triggers began with the D series.
    return False if kind == "over" and card.series in ("original", "v") else None


IS_TRIGGER_OF_KIND = {kind: question(partial(_is_of_kind, kind)) for kind in TRIGGERS}


def first_vanguards(deck: Deck[Card]) -> list[Entry[Card]]:
    """What the list says the player starts with: the ride deck's grade 0, or a marked card."""
    in_ride_deck = [entry for entry in deck.zone("ride") if entry.match[can_start]]
    return in_ride_deck or [e for e in deck.entries if "first_vanguard" in e.match.marks]
