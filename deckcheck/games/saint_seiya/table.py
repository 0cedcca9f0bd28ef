"""The table: the nine zones where a card can be, and the players, who share a box and a field."""

from collections import Counter
from collections.abc import Collection, Sequence

from deckcheck.games.saint_seiya.card import Card, Pool, card_of
from deckcheck.model.deck import Deck, Entry
from deckcheck.model.language import translatable

TITLES = {
    "hand": translatable("the hand"),
    "draw": translatable("the draw pile"),
    "discard": translatable("the discard pile"),
    "armour": translatable("the equipped armour"),
    "marked": translatable("the marked cards"),
    "engaged": translatable("the engaged cards"),
    "destroyed": translatable("the destroyed cards"),
    "aside": translatable("the cards set aside"),
    "field": translatable("the field"),
}
ZONES = tuple(TITLES)
DECK_ZONES = ("hand", "draw", "discard", "armour", "marked", "engaged")
UNPLACED = "draw"  # a card under no heading is somewhere in the deck


def cards_in(deck: Deck[Card], zones: Collection[str] = DECK_ZONES) -> list[Entry[Card]]:
    return [entry for entry in deck.entries if entry.zone in zones]


class Seat(Deck[Card]):
    """A player's cards, with every player's in view."""

    def __init__(self, own: Deck[Card], table: Sequence[Deck[Card]]) -> None:
        super().__init__(own.decklist, own.entries, own.unread, own.questions)
        self.table = table
        self.rivals = [deck for deck in table if deck is not own]


def players(deck: Deck[Card]) -> Sequence[Deck[Card]]:
    """Every player whose file is at hand, this one included."""
    return deck.table if isinstance(deck, Seat) else [deck]


def rivals(deck: Deck[Card]) -> Sequence[Deck[Card]]:
    """The other players. An empty list means that their files were not given."""
    return deck.rivals if isinstance(deck, Seat) else []


def field(deck: Deck[Card]) -> Counter[Pool]:
    """The one field of the table. A card that several files list there is one card."""
    shared: Counter[Pool] = Counter()
    for player in players(deck):
        listed: Counter[Pool] = Counter()
        for entry in player.zone("field"):
            listed[card_of(entry.match).pool] += entry.copies
        shared |= listed
    return shared
