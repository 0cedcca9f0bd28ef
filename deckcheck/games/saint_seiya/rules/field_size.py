"""The field has 6 slots, so it holds at most 6 cards.

The players share one field. In `deckcheck score`, a card that several files list there counts once.
"""

from deckcheck.games.saint_seiya.card import Card
from deckcheck.games.saint_seiya.table import field
from deckcheck.model.deck import Deck, copies
from deckcheck.model.language import tr, trn
from deckcheck.rules.problem import Problems, clauses, error, remove

OPTIONS = {"slots": int}


def check(deck: Deck[Card], options: dict[str, int]) -> Problems:
    own, held, slots = deck.zone("field"), field(deck).total(), options["slots"]
    if not own or held <= slots:
        return
    limit = trn("it has {n} slot", "it has {n} slots", slots)
    if copies(own) > slots:
        message = tr("{count} cards are on the field", count=copies(own))
        yield error(clauses([message, limit]), remove(copies(own) - slots), own)
    else:
        message = tr("the players' files put {count} cards on the field between them", count=held)
        fix = tr("list the same field in each file, or list it in only one")
        yield error(clauses([message, limit]), fix, own)
