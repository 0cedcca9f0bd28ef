"""No other answer of a sign-up holds cards that its list lacks.

A form's column that is not read as the list or as one of its zones may still hold part of the
deck, or a correction. A question about a deck's name or a favourite card is not counted.
"""

from deckcheck.model.deck import Deck
from deckcheck.model.language import tr, translatable
from deckcheck.rules.problem import Problems, undecided

_NAMED = translatable('the answer to "{question}" has cards that were not counted: {cards}')
_UNNAMED = translatable('the answer to "{question}" seems to have cards that were not counted')


def check(deck: Deck) -> Problems:
    for question, cards in deck.decklist.envelope.unread_answers:
        message = tr(_NAMED if cards else _UNNAMED, question=question, cards=cards)
        yield undecided(message, fix=tr("if they are part of the deck, put them in the list"))
