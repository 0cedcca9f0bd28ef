"""The ban list that was used is known to be whole.

Most bundled lists hold only the entries that could be sourced, and a wiki page can have rows that
cannot be understood. A deck may then break a restriction that deckcheck does not know. This is a
warning; `--strict` makes the deck unverified. `deckcheck update` fetches the wiki's list, and a
file of your own is whole if it says `complete: true`.
"""

from deckcheck.model.causes import translated_cause
from deckcheck.model.deck import Deck
from deckcheck.model.format import Setting
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, listed, warning


def check(deck: Deck, setting: Setting) -> Problems:
    banlist = setting.banlist
    if banlist is None or banlist.complete or setting.banlist_missing:
        return
    message = tr("the ban list is incomplete")
    if banlist.gaps:
        gaps = listed(map(translated_cause, banlist.gaps))
        message = tr("the ban list is incomplete: {gaps}", gaps=gaps)
    fix = tr("compare the deck with the official list, or get a whole one with `deckcheck update`")
    yield warning(message, fix)
