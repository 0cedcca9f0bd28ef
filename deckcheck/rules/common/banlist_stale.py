"""The ban list that was used is fresh.

A cached list is fetched again after 24 hours. If that fails, the old one is used. Offline, a list
counts as fresh for three days.
"""

from deckcheck.model.causes import translated_cause
from deckcheck.model.deck import Deck
from deckcheck.model.format import Setting
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, warning


def check(deck: Deck, setting: Setting) -> Problems:
    if setting.banlist and setting.banlist.stale:
        cause = translated_cause(setting.banlist.stale)
        message = tr("the ban list may be out of date: {cause}", cause=cause)
        yield warning(message, tr("run `deckcheck update` when the wiki is in reach"))
