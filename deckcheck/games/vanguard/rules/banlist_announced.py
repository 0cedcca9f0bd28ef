"""Warns when a ban list that is announced, but not yet in force, would make the deck illegal."""

from dataclasses import replace
from functools import lru_cache

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.rules import (
    banned,
    choice_restriction,
    deck_condition,
    restricted,
    restricted_first_vanguard,
)
from deckcheck.model.deck import Deck
from deckcheck.model.format import Setting
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, warning

BAN_RULES = (banned, restricted, restricted_first_vanguard, choice_restriction, deck_condition)


def check(deck: Deck[Card], setting: Setting) -> Problems:
    if not setting.banlist or not (coming := setting.banlist.announced):
        return
    for rule in BAN_RULES:
        now = [p.entries for p in rule.check(deck, setting) if p.severity == "error"]
        for problem in rule.check(deck, _later(setting)):
            if problem.severity == "error" and problem.entries not in now:
                message = tr("from {day}: {problem}", day=coming.effective, problem=problem.message)
                yield warning(message, tr("by then, {fix}", fix=problem.fix), problem.entries)


@lru_cache(maxsize=32)
def _later(setting: Setting) -> Setting:
    return replace(setting, banlist=setting.banlist.announced if setting.banlist else None)
