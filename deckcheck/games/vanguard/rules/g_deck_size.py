"""The G deck has at most 16 cards, or 8 before 2016-05-20. Fewer is fine."""

from deckcheck.games.vanguard.card import Card
from deckcheck.model.deck import Deck
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, at_most

ID = "g-deck-size"
OPTIONS = {"at_most": int}


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    yield from at_most(options["at_most"], "cards in the G deck", deck.zone("g"), [])
