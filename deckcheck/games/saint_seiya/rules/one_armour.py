"""At most one armour is equipped.

An engaged armour is still the equipped one, so the limit holds across both zones. Armours in the
hand, the draw pile and the discard pile do not count.
"""

from deckcheck.games.saint_seiya.card import ARMOUR, Card, card_of
from deckcheck.games.saint_seiya.table import cards_in
from deckcheck.model.deck import Deck, Match, copies
from deckcheck.model.language import tr, trn
from deckcheck.rules.problem import Problems, error, names, split, too_many, undecided

OPTIONS = {"at_most": int}


def check(deck: Deck[Card], options: dict[str, int]) -> Problems:
    worn = cards_in(deck, ("armour", "engaged"))
    sure, maybe = split(worn, _is_armour)
    # An unknown card that is equipped is an armour, or else it breaks another rule.
    sure += [entry for entry in maybe if entry.zone == "armour"]
    maybe = [entry for entry in maybe if entry.zone != "armour"]
    held, limit = copies(sure), options["at_most"]
    if held > limit:
        cards = trn(
            "{n} armour is equipped or engaged", "{n} armours are equipped or engaged", held
        )
        yield error(too_many(cards, limit), tr("take {count} off", count=held - limit), sure)
    elif held + copies(maybe) > limit:
        message = tr("{names} may be one armour too many", names=names(maybe))
        yield undecided(message, maybe, tr("write the class in brackets, or give it with --cards"))


def _is_armour(match: Match[Card]) -> bool | None:
    return card_of(match).is_a(ARMOUR)
