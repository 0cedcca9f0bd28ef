"""The deck has cards from only one of the groups of a choice restriction.

A group is one or more names, or a class of cards such as over triggers.
"""

from deckcheck.games.vanguard.bans import provenance, restrictions_met
from deckcheck.games.vanguard.card import Card
from deckcheck.model.deck import Deck
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, error, listed, names, undecided

ID = "choice-restriction"


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    for restriction, groups in restrictions_met(deck, setting, "choice"):
        chosen = [sure for sure, _ in groups if sure]
        possible = [sure + maybe for sure, maybe in groups if sure or maybe]
        if len(chosen) > 1:
            message = f"{listed(map(names, chosen))} cannot be in one deck{provenance(restriction)}"
            yield error(message, "keep one of them", [entry for sure in chosen for entry in sure])
        elif len(possible) > 1:
            message = f"{listed(map(names, possible))} may be a choice that the ban list forbids"
            yield undecided(message, [entry for _, maybe in groups for entry in maybe])
