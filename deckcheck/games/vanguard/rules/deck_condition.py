"""A card that the ban list allows on a condition is only in a deck that meets it.

The condition is that every card of one grade has a certain text in its name.
"""

from functools import partial

from deckcheck.games.vanguard.bans import provenance, restrictions_met
from deckcheck.games.vanguard.card import Card
from deckcheck.model.banlist import Condition
from deckcheck.model.deck import Deck, question
from deckcheck.model.format import Format, RuleOptions, Setting
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, error, names, undecided

ID = "deck-condition"


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    for restriction, ((sure, maybe),) in restrictions_met(deck, setting, "condition"):
        condition = restriction.condition
        if not condition or not (sure or maybe):
            continue
        breaks = question(partial(_breaks, condition))
        breaking = [entry for entry in deck.entries if breaks(entry.match)]
        unknown = [entry for entry in deck.entries if breaks(entry.match) is None]
        message = (
            f"{names(sure or maybe)} needs every grade {condition.grade} to have "
            f'"{condition.name_contains}" in its name{provenance(restriction)}'
        )
        if sure and breaking:
            yield error(message, f"replace it, or {names(breaking)}", sure + breaking)
        elif breaking or unknown:
            yield undecided(message, maybe + unknown)


def _breaks(condition: Condition, card: Card, _: Format) -> bool | None:
    if any(fold(condition.name_contains) in fold(name) for name in (card.name, *card.also_named)):
        return False
    if card.grade is None:
        return False if card.type in ("g-unit", "crest", "token") else None
    return card.grade == condition.grade
