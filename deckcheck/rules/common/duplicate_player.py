"""A player signs up for an event once, with one deck in each of the form's cells.

Names are compared in any order, without letter case, accents and punctuation. Namesakes with
different teams or ids are not flagged. Every list is judged all the same, as only the organiser
knows which one counts; `--latest` takes the last.
"""

from deckcheck.model.deck import Deck
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, warning


def check(deck: Deck) -> Problems:
    envelope = deck.decklist.envelope
    if envelope.other_sign_ups:
        yield warning(envelope.other_sign_ups, tr("settle which list counts"))
    if envelope.decks_in_cell > 1:
        message = tr("{count} decks were handed in as one list", count=envelope.decks_in_cell)
        yield warning(message, tr("the organiser needs to know which one counts"))
