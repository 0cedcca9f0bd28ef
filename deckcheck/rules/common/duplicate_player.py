"""A player signs up for an event once.

Names are compared in any order, without letter case, accents and punctuation. Namesakes with
different teams or ids are not flagged. Every list is judged all the same, as only the organiser
knows which one counts; `--latest` takes the last.
"""

from deckcheck.model.deck import Deck
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, warning

ID = "duplicate-player"


def check(deck: Deck, options: RuleOptions, setting: Setting) -> Problems:
    if repeat := deck.decklist.envelope.other_sign_ups:
        yield warning(repeat, tr("settle which list counts"))
