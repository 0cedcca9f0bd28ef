"""The players of one game. They share the box and the field, and some bonuses compare them."""

from collections import Counter
from collections.abc import Sequence

from deckcheck.games.saint_seiya.card import Card, Pool, card_of
from deckcheck.model.deck import Deck


class Seat(Deck[Card]):
    """A player's cards, with every player's in view."""

    def __init__(self, own: Deck[Card], table: Sequence[Deck[Card]]) -> None:
        super().__init__(own.decklist, own.entries, own.unread)
        self.table = table
        self.rivals = [deck for deck in table if deck is not own]


def players(deck: Deck[Card]) -> Sequence[Deck[Card]]:
    """Every player whose file is at hand, this one included."""
    return deck.table if isinstance(deck, Seat) else [deck]


def rivals(deck: Deck[Card]) -> Sequence[Deck[Card]]:
    """The other players. Nobody plays alone, so none means that their files are not at hand."""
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


def who(deck: Deck[Card]) -> str:
    return deck.decklist.header("player") or deck.decklist.source
