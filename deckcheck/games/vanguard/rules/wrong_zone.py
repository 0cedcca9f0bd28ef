"""G units are only in the G deck, and nothing else is there. A crest is only in the ride deck.

Zone headings are binding. Under no heading, a card's type gives its zone. A main deck with no
heading starts where a ride deck or a G deck plainly ends.
"""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import is_crest, is_g_unit
from deckcheck.games.vanguard.zones import maybe_in_further_deck
from deckcheck.model.deck import Deck
from deckcheck.model.format import Setting
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, error, names, undecided


def check(deck: Deck[Card], setting: Setting) -> Problems:
    untyped = []
    for entry in deck.entries:
        name, g_unit = entry.match.name, entry.match[is_g_unit]
        if g_unit is None:
            untyped.append(entry)
        elif g_unit and entry.zone != "g":
            message = tr("{name} is a G unit, but is not in the G deck", name=name)
            yield error(message, tr("move it to the G deck"), [entry])
        elif not g_unit and entry.zone == "g":
            message = tr("{name} is no G unit, but is in the G deck", name=name)
            if entry in maybe_in_further_deck(deck, setting.format):
                fix = tr("ask a judge to count this nation's further deck apart")
                yield undecided(message, [entry], fix)
            else:
                yield error(message, tr("take it out"), [entry])
        elif entry.zone == "main" and entry.match[is_crest]:
            message = tr("{name} is a crest, but is in the main deck", name=name)
            yield error(message, tr("move it to the ride deck, or take it out"), [entry])
    if untyped:
        message = tr("the card type of {names} is not known", names=names(untyped))
        yield undecided(message, untyped)
