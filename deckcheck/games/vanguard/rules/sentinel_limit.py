"""At most 4 sentinels, in the main deck and the ride deck together.

A card under `as_only_sentinel` allows more, when the deck has no other sentinel.
"""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import is_sentinel, playing_cards
from deckcheck.model.deck import Deck, copies
from deckcheck.model.format import RuleOptions
from deckcheck.model.language import tr, trn
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, over_limit, split, undecided

OPTIONS = {"at_most": int, "as_only_sentinel?": {str: int}}


def check(deck: Deck[Card], options: RuleOptions) -> Problems:
    sure, maybe = split(playing_cards(deck), is_sentinel)
    limit = options["at_most"]
    if copies(sure) > limit:
        for special, higher in (options.get("as_only_sentinel") or {}).items():
            if all(fold(special) in entry.match.counts_as for entry in sure):
                limit = higher
                if maybe and copies(sure) <= limit:
                    message = tr("{name} may not be the only sentinel", name=special)
                    yield undecided(message, maybe)
                    return
    yield from over_limit(limit, lambda n: trn("{n} sentinel", "{n} sentinels", n), sure, maybe)
