"""A player signs up for an event once.

Names are compared without letter case, accents, spaces and punctuation. Every list is judged all
the same, as only the organiser knows which one counts, or whether two people share the name.
"""

from deckcheck.model.deck import Deck
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, warning

ID = "duplicate-player"


def check(deck: Deck, options: RuleOptions, setting: Setting) -> Problems:
    if repeat := deck.decklist.envelope.other_sign_ups:
        yield warning(repeat, "settle which list counts")
