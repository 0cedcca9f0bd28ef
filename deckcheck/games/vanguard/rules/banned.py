"""The deck has no card that the ban list forbids.

An entry with a suffix, such as "(Original)", leaves the other versions of that name free.
Under this and the other ban-list rules, an entry of an incomplete list that was last seen over two
years before the day is unverified. So is one on which the wiki's list page and the card's own page
do not agree, unless the list has it in a plain row.
"""

from deckcheck.games.vanguard.bans import restrictions_met, sourced
from deckcheck.games.vanguard.card import Card
from deckcheck.model.deck import Deck, copies
from deckcheck.model.format import Setting
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, error, names, undecided


def check(deck: Deck[Card], setting: Setting) -> Problems:
    for restriction, ((sure, maybe),) in restrictions_met(deck, setting, "banned"):
        if sure:
            message = tr("{name} is banned", name=names(sure))
            fix = tr("replace {count}", count=copies(sure))
            yield sourced(error(message, fix, sure), restriction, setting)
        if maybe:
            message = tr("{name} may be the version that is banned", name=names(maybe))
            yield undecided(message, maybe)
