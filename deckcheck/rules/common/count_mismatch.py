"""A heading's total agrees with the lines under it.

The lines are what is judged. A total that differs is a warning, as it often points to the line
with the wrong count.
"""

from deckcheck.model.deck import Deck, copies
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.language import tr, trn
from deckcheck.rules.problem import Problems, warning

ID = "count-mismatch"


def check(deck: Deck, options: RuleOptions, setting: Setting) -> Problems:
    for total in deck.decklist.totals:
        held = copies(entry for entry in deck.entries if entry.position in total.covers)
        if held != total.stated:
            yield warning(
                trn(
                    "this line says {n} card, but the lines add up to {held}",
                    "this line says {n} cards, but the lines add up to {held}",
                    total.stated,
                    held=held,
                ),
                tr("correct the total, or the count that is wrong"),
                lines=[deck.decklist.lines[total.heading].number],
            )
