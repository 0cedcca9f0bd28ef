"""The field has 6 slots, so it holds at most 6 cards.

The players share one field. In `deckcheck score`, a card that several files list there counts once.
"""

from deckcheck.games.saint_seiya.card import Card
from deckcheck.games.saint_seiya.table import field
from deckcheck.model.deck import Deck, copies
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, counted, error

ID = "field-size"
OPTIONS = {"slots": int}


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    own, held, slots = deck.zone("field"), field(deck).total(), options["slots"]
    if not own or held <= slots:
        return
    limit = f"it has {counted(slots, 'slot')}"
    if copies(own) > slots:
        message = f"{copies(own)} cards are on the field; {limit}"
        yield error(message, f"remove {copies(own) - slots}", own)
    else:
        message = f"the players' files put {held} cards on the field between them; {limit}"
        yield error(message, "list the same field in each file, or list it in only one", own)
