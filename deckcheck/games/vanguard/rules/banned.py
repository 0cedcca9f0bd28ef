"""The deck has no card that the ban list forbids.

An entry with a suffix, such as "(Original)", leaves the other versions of that name free.
"""

from deckcheck.games.vanguard.bans import provenance, restrictions_met
from deckcheck.games.vanguard.card import Card
from deckcheck.model.deck import Deck, copies
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, error, names, undecided

ID = "banned"


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    for restriction, ((sure, maybe),) in restrictions_met(deck, setting, "banned"):
        if sure:
            message = f"{names(sure)} is banned{provenance(restriction)}"
            yield error(message, f"replace {copies(sure)}", sure)
        if maybe:
            yield undecided(f"{names(maybe)} may be the version that is banned", maybe)
