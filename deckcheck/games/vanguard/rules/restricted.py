"""The deck has no more copies of a card than the ban list allows.

An entry with several names limits them in total. A card is unverified if the wiki restricts it in a
way that cannot be understood, or if a name in your own list looks like a slip for it.
"""

from functools import partial

from deckcheck.games.vanguard.bans import restrictions_met, sourced
from deckcheck.games.vanguard.card import Card
from deckcheck.model.causes import translated_cause
from deckcheck.model.deck import Deck
from deckcheck.model.format import Setting
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, copies_of, names, over_limit, undecided


def check(deck: Deck[Card], setting: Setting) -> Problems:
    for restriction, ((sure, maybe),) in restrictions_met(deck, setting, "limit"):
        cards = partial(copies_of, names(sure or maybe))
        for problem in over_limit(restriction.limit or 0, cards, sure, maybe):
            message = tr("{too_many} by the ban list", too_many=problem.message)
            yield sourced(problem._replace(message=message), restriction, setting)
    for restriction, ((sure, maybe),) in restrictions_met(deck, setting, "unreadable"):
        name = names(sure + maybe)
        fix = tr("read the official list, and give its entry in a file with --banlist")
        if restriction.doubt:
            cause = translated_cause(restriction.doubt)
            message = tr("{name} may be restricted: {cause}", name=name, cause=cause)
            yield undecided(message, sure + maybe, fix)
        else:
            message = tr("{name} has a restriction that was not understood", name=name)
            if restriction.note:
                message = tr('{problem}: "{text}"', problem=message, text=restriction.note)
            yield sourced(undecided(message, sure + maybe, fix), restriction, setting)
