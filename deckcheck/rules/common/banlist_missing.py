"""The ban list that was asked for is the one that was used.

A list given with `--banlist` is not applied to a deck of another format: the deck is checked
against its own format's list. Under `--locked`, the lock file may have no list for the deck's
format and day. Either way the deck is unverified.
"""

from deckcheck.model.deck import Deck
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, undecided

ID = "banlist-missing"


def check(deck: Deck, options: RuleOptions, setting: Setting) -> Problems:
    if setting.banlist_fault:
        cause, fix = setting.banlist_fault
        yield undecided(cause, fix=fix)
