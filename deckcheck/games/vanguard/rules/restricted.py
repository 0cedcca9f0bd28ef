"""The deck has no more copies of a card than the ban list allows.

An entry with several names limits them in total. A card is unverified if the wiki restricts it in a
way that cannot be understood, or if a name in your own list looks like a slip for it.
"""

from deckcheck.games.vanguard.bans import provenance, restrictions_met
from deckcheck.games.vanguard.card import Card
from deckcheck.model.deck import Deck
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, at_most, names, undecided

ID = "restricted"


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    for restriction, ((sure, maybe),) in restrictions_met(deck, setting, "limit"):
        if sure or maybe:
            what = f"copies of {names(sure or maybe)}"
            for problem in at_most(restriction.limit or 0, what, sure, maybe):
                message = f"{problem.message} by the ban list{provenance(restriction)}"
                yield problem._replace(message=message)
    for restriction, ((sure, maybe),) in restrictions_met(deck, setting, "unreadable"):
        if entries := sure + maybe:
            words = f': "{restriction.note}"' if restriction.note else ""
            message = f"{names(entries)} has a restriction that was not understood{words}"
            fix = "read the official list, and give its entry in a file with --banlist"
            yield undecided(f"{message}{provenance(restriction)}", entries, fix)
