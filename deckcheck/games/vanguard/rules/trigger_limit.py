"""At most 1 over trigger; in D Standard also at most 8 each of critical, draw and front.

The limit of 8 holds from 2021-09-24. Heal triggers have their own rule.
"""

from deckcheck.games.vanguard.card import TRIGGERS, Card
from deckcheck.games.vanguard.facts import IS_TRIGGER_OF_KIND, is_trigger, playing_cards
from deckcheck.model.deck import Deck
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, at_most, split

ID = "trigger-limit"
OPTIONS = {f"{kind}?": int for kind in TRIGGERS if kind != "heal"}


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    triggers = [entry for entry in playing_cards(deck) if entry.match[is_trigger] is not False]
    for kind, limit in options.items():
        if limit is not None:
            yield from at_most(
                limit, f"{kind} triggers", *split(triggers, IS_TRIGGER_OF_KIND[kind])
            )
