"""The deck has a grade 0 unit to start with, and a card marked as first vanguard is one.

Mark it with `(FV)`, or put it under a Starter heading. With a ride deck, it is that deck's grade 0.
"""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import can_start, first_vanguards, playing_cards
from deckcheck.model.deck import Deck, Entry
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, error, names, split, undecided, warning

ID = "first-vanguard"


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    marked = [entry for entry in deck.entries if "first_vanguard" in entry.match.marks]
    for entry in marked:
        yield from _check_marked(entry, deck)
    if len({entry.match.name for entry in marked}) > 1:
        yield warning("several cards are marked as first vanguard", "mark one", marked)
    entries = playing_cards(deck)
    if not marked and not any(entry.match[can_start] for entry in entries):
        message = "the deck has no grade 0 unit to start with"
        maybe = split(entries, can_start)[1]
        if maybe or deck.unread:
            yield undecided(f"{message}, as far as is known", maybe)
        else:
            yield error(message, "add a grade 0 unit")


def _check_marked(entry: Entry[Card], deck: Deck[Card]) -> Problems:
    name, starters = entry.match.name, first_vanguards(deck)
    if entry.match[can_start] is None:
        yield undecided(f"it is not known whether {name} is a grade 0 unit", [entry])
    elif not entry.match[can_start]:
        message = f"{name} is marked as first vanguard, but is no grade 0 unit"
        yield error(message, "mark a grade 0 unit", [entry])
    elif all(starter.match.name != name for starter in starters):
        message = f"{name} is marked as first vanguard, but the ride deck has {names(starters)}"
        yield error(message, "remove the mark, or put it in the ride deck", [entry])
