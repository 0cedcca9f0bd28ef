"""At most 1 over trigger; in D Standard also at most 8 each of critical, draw and front.

The limit of 8 holds from 2021-09-24. Heal triggers have their own rule.
"""

from functools import partial

from deckcheck.games.vanguard.card import TRIGGER_TITLES, TRIGGERS, Card
from deckcheck.games.vanguard.facts import IS_TRIGGER_OF_KIND, is_trigger, playing_cards
from deckcheck.model.deck import Deck
from deckcheck.model.language import tr, trn
from deckcheck.rules.problem import Problems, over_limit, split

OPTIONS = {f"{kind}?": int for kind in TRIGGERS if kind != "heal"}


def check(deck: Deck[Card], options: dict[str, int | None]) -> Problems:
    triggers = [entry for entry in playing_cards(deck) if entry.match[is_trigger] is not False]
    for kind, limit in options.items():
        if limit is not None:
            sure, maybe = split(triggers, IS_TRIGGER_OF_KIND[kind])
            yield from over_limit(limit, partial(_triggers, kind), sure, maybe)


def _triggers(kind: str, count: int) -> str:
    return trn("{n} {kind} trigger", "{n} {kind} triggers", count, kind=tr(TRIGGER_TITLES[kind]))
