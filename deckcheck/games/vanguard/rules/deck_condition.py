"""A card that the ban list allows on a condition is only in a deck that meets it.

The condition is that every card of one grade has a certain text in its name.
"""

from functools import partial

from deckcheck.games.vanguard.bans import restrictions_met, sourced
from deckcheck.games.vanguard.card import NEVER_IN_MAIN_DECK, Card
from deckcheck.model.banlist import Condition
from deckcheck.model.deck import Deck, question
from deckcheck.model.format import Format, Setting
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, error, names, undecided


def check(deck: Deck[Card], setting: Setting) -> Problems:
    for restriction, ((sure, maybe),) in restrictions_met(deck, setting, "condition"):
        if not (condition := restriction.condition):
            continue
        breaks = question(partial(_breaks, condition))
        breaking = [entry for entry in deck.entries if breaks(entry.match)]
        unknown = [entry for entry in deck.entries if breaks(entry.match) is None]
        grade, text = condition
        values = {"name": names(sure or maybe), "grade": grade, "text": text}
        message = tr('{name} needs every grade {grade} to have "{text}" in its name', **values)
        if sure and breaking:
            fix = tr("replace it, or {names}", names=names(breaking))
            yield sourced(error(message, fix, sure + breaking), restriction, setting)
        elif breaking or unknown:
            yield sourced(undecided(message, maybe + unknown), restriction, setting)


def _breaks(condition: Condition, card: Card, _: Format) -> bool | None:
    if any(fold(condition.name_contains) in fold(name) for name in card.names):
        return False
    if card.grade is None:
        return False if card.type in NEVER_IN_MAIN_DECK else None
    return card.grade == condition.grade
