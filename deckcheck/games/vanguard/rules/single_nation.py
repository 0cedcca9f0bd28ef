"""Some one nation fits every card.

D Standard has this rule in place of `single-clan`. A card with two nations fits either, and a card
with none fits all.
"""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.identity import identity_of, identity_problems, nations
from deckcheck.model.deck import Deck
from deckcheck.rules.problem import Problems

OPTIONS: dict[str, object] = {}


def check(deck: Deck[Card]) -> Problems:
    return identity_problems(identity_of(deck.entries, nations), deck.entries, "nation")
