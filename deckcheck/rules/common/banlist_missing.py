"""The ban list that was asked for is the one that was used.

A list given with `--banlist` is not applied to a deck of another format: the deck is checked
against its own format's list. Under `--locked`, the lock file may have no list for the deck's
format and day. And the wiki may give no list for the format, with no copy under 30 days old in the
cache, no complete bundled list, and no status from each card's own page; `--offline` accepts what
is at hand. In each case the deck is unverified.
"""

from deckcheck.model.causes import translated_cause
from deckcheck.model.deck import Deck
from deckcheck.model.format import Setting
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problem, Problems, undecided


def check(deck: Deck, setting: Setting) -> Problems:
    if setting.banlist_fault:
        cause, fix = setting.banlist_fault
        yield undecided(cause, fix=fix)
    elif setting.banlist and setting.banlist_missing:
        cause = translated_cause(setting.banlist_missing)
        message = tr("the wiki's ban list was not read: {cause}", cause=cause)
        if setting.is_locked:
            fix = tr("run `deckcheck lock` again when the wiki is in reach")
        elif setting.banlist.stale or setting.banlist.origin in ("wiki", "cache"):
            fix = tr("try again later; --offline accepts the cached list")
        else:
            fix = tr("try again later; --offline accepts the bundled list")
        yield undecided(message, fix=fix)


def alone(problem: Problem, setting: Setting) -> Problem:
    """The problem as it reads when nothing else keeps the deck from being legal."""
    if setting.banlist_fault or problem.severity == "warning":
        return problem
    return problem._replace(message=tr("{problem}; all else holds", problem=problem.message))
