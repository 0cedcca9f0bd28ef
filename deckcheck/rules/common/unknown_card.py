"""Every card on the list is in the card data.

A name that is not known is never assumed harmless: it may be misspelt, or banned. The deck is
unverified until the name is corrected or the card's facts are supplied. Give a card file with
`--cards` or `deckcheck cards import`, or write the facts on the list and use `--trust-list`. In
Vanguard those are grades, triggers and sentinels, and a check with a network finds most
cards by itself. In Saint Seiya they are the PV and the class.
"""

from deckcheck.model.deck import Deck
from deckcheck.model.groups import grouped
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, undecided


def check(deck: Deck) -> Problems:
    unknown = [entry for entry in deck.entries if entry.match.standing == "unknown"]
    for entries in grouped(unknown, lambda entry: entry.match.counts_as).values():
        name, doubt = entries[0].match.name, entries[0].match.doubt
        message = doubt.reason if doubt else tr("{name} is not a known card", name=name)
        fix = tr("correct the name, or add the card with --cards or `deckcheck cards import`")
        yield undecided(message, entries, fix)._replace(suggestions=doubt.names if doubt else ())
