"""The deck has cards from only one of the groups of a choice restriction.

A group is one or more names, or a class of cards such as over triggers. A row of the wiki with more
than two names does not say which go together: the cards' own pages do, or the deck is unverified.
"""

from deckcheck.games.vanguard.bans import restrictions_met, sourced
from deckcheck.games.vanguard.card import Card
from deckcheck.model.deck import Deck
from deckcheck.model.format import Setting
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, error, listed, names, undecided


def check(deck: Deck[Card], setting: Setting) -> Problems:
    for restriction, groups in restrictions_met(deck, setting, "choice"):
        chosen = [sure for sure, _ in groups if sure]
        possible = [sure + maybe for sure, maybe in groups if sure or maybe]
        if len(chosen) > 1:
            message = tr("{names} cannot be in one deck", names=listed(map(names, chosen)))
            entries = [entry for sure in chosen for entry in sure]
            yield sourced(error(message, tr("keep one of them"), entries), restriction, setting)
        elif len(possible) > 1:
            cards = listed(map(names, possible))
            message = tr("{names} may be a choice that the ban list forbids", names=cards)
            yield undecided(message, [entry for _, maybe in groups for entry in maybe])
