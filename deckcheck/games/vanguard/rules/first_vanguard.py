"""The deck has a grade 0 unit to start with, and a card marked as first vanguard is one.

Mark it with `(FV)`, or put it under a Starter heading. With a ride deck, it is that deck's grade 0.
"""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import can_start, first_vanguards, playing_cards
from deckcheck.model.deck import Deck, Entry
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, error, names, split, undecided, warning


def check(deck: Deck[Card]) -> Problems:
    marked = [entry for entry in deck.entries if "first_vanguard" in entry.match.marks]
    for entry in marked:
        yield from _check_marked(entry, deck)
    if len({entry.match.name for entry in marked}) > 1:
        yield warning(tr("several cards are marked as first vanguard"), tr("mark one"), marked)
    entries = playing_cards(deck)
    if not marked and not any(entry.match[can_start] for entry in entries):
        maybe = split(entries, can_start)[1]
        if maybe or any(deck.may_gain("main", "ride", only=can_start)):
            message = tr("the deck has no grade 0 unit to start with, as far as is known")
            yield undecided(message, maybe)
        else:
            yield error(tr("the deck has no grade 0 unit to start with"), tr("add a grade 0 unit"))


def _check_marked(entry: Entry[Card], deck: Deck[Card]) -> Problems:
    name, starters = entry.match.name, first_vanguards(deck)
    if entry.match[can_start] is None:
        yield undecided(tr("it is not known whether {name} is a grade 0 unit", name=name), [entry])
    elif not entry.match[can_start]:
        message = tr("{name} is marked as first vanguard, but is no grade 0 unit", name=name)
        yield error(message, tr("mark a grade 0 unit"), [entry])
    elif all(starter.match.name != name for starter in starters):
        fact = tr("the ride deck has {cards}", cards=names(starters))
        message = tr("{name} is marked as first vanguard, but {fact}", name=name, fact=fact)
        yield error(message, tr("remove the mark, or put it in the ride deck"), [entry])
