"""At most 4 heal triggers, in the main deck and the ride deck together."""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import IS_TRIGGER_OF_KIND, playing_cards
from deckcheck.model.deck import Deck
from deckcheck.model.language import trn
from deckcheck.rules.problem import Problems, over_limit, split

OPTIONS = {"at_most": int}


def check(deck: Deck[Card], options: dict[str, int]) -> Problems:
    sure, maybe = split(playing_cards(deck), IS_TRIGGER_OF_KIND["heal"])
    limit = options["at_most"]
    return over_limit(limit, lambda n: trn("{n} heal trigger", "{n} heal triggers", n), sure, maybe)
