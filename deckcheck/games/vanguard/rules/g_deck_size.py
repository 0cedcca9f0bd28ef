"""The G deck has at most 16 cards, or 8 before 2016-05-20. Fewer is fine."""

from deckcheck.games.vanguard.card import Card
from deckcheck.model.deck import Deck
from deckcheck.model.language import trn
from deckcheck.rules.problem import Problems, over_limit

OPTIONS = {"at_most": int}


def check(deck: Deck[Card], options: dict[str, int]) -> Problems:
    return over_limit(options["at_most"], _cards, deck.zone("g"))


def _cards(count: int) -> str:
    return trn("{n} card in the G deck", "{n} cards in the G deck", count)
