"""G units are only in the G deck, and nothing else is there. A crest is only in the ride deck.

Zone headings are binding. Under no heading, a card's type gives its zone.
"""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import is_crest, is_g_unit
from deckcheck.model.deck import Deck
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, error, names, undecided

ID = "wrong-zone"


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    untyped = []
    for entry in deck.entries:
        name, g_unit = entry.match.name, entry.match[is_g_unit]
        if g_unit is None:
            untyped.append(entry)
        elif g_unit and entry.zone != "g":
            message = f"{name} is a G unit, but is in the {entry.zone} deck"
            yield error(message, "move it to the G deck", [entry])
        elif not g_unit and entry.zone == "g":
            yield error(f"{name} is no G unit, but is in the G deck", "take it out", [entry])
        elif entry.zone == "main" and entry.match[is_crest]:
            message = f"{name} is a crest, but is in the main deck"
            yield error(message, "move it to the ride deck, or take it out", [entry])
    if untyped:
        yield undecided(f"the card type of {names(untyped)} is not known", untyped)
