"""The nine places where a card can be."""

from collections.abc import Collection

from deckcheck.games.saint_seiya.card import Card
from deckcheck.model.deck import Deck, Entry

TITLES = {
    "hand": "the hand",
    "draw": "the draw pile",
    "discard": "the discard pile",
    "armour": "the equipped armour",
    "marked": "the marked cards",
    "engaged": "the engaged cards",
    "destroyed": "the destroyed cards",
    "aside": "the cards set aside",
    "field": "the field",
}
ZONES = tuple(TITLES)
DECK_ZONES = ("hand", "draw", "discard", "armour", "marked", "engaged")
UNPLACED = "draw"  # a card under no heading is somewhere in the deck


def cards_in(deck: Deck[Card], zones: Collection[str] = DECK_ZONES) -> list[Entry[Card]]:
    return [entry for entry in deck.entries if entry.zone in zones]
