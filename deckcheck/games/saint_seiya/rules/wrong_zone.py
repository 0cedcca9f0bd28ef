"""The equipped card is an armour. A Héros Transcendé is never discarded, marked or destroyed."""

from deckcheck.games.saint_seiya.card import ARMOUR, Card, card_of
from deckcheck.games.saint_seiya.table import TITLES, ZONES, cards_in
from deckcheck.model.deck import Deck, Entry
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, error, names, undecided

ID = "wrong-zone"
OPTIONS = {"never_in": {str: [set(ZONES)]}}


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    classless: list[Entry[Card]] = []
    for entry in deck.zone("armour"):
        card = card_of(entry.match)
        if card.classes is None:
            classless.append(entry)
        elif not card.is_a(ARMOUR):
            message = f"{card.label} is equipped, but is no armour"
            yield error(message, "move it to another zone", [entry])
    for kind, zones in options["never_in"].items():
        for entry in cards_in(deck, zones):
            card = card_of(entry.match)
            if card.is_a(kind):
                message = f"{card.label} is a {kind}, which is never in {TITLES[entry.zone]}"
                yield error(message, "move it to another zone", [entry])
            elif card.classes is None and entry.match.standing != "trusted":
                classless.append(entry)
    if classless:
        message = f"the class of {names(classless)} is not known"
        yield undecided(message, classless, "give the class with --cards")
