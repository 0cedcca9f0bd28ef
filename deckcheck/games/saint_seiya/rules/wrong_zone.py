"""The equipped card is an armour. A Héros Transcendé is never discarded, marked or destroyed."""

from deckcheck.games.saint_seiya.card import ARMOUR, Card, card_of
from deckcheck.games.saint_seiya.table import TITLES, ZONES, cards_in
from deckcheck.model.deck import Deck, Entry
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, error, names, undecided

OPTIONS = {"never_in": {str: [set(ZONES)]}}


def check(deck: Deck[Card], options: dict[str, dict[str, list[str]]]) -> Problems:
    classless: list[Entry[Card]] = []
    for entry in deck.zone("armour"):
        card = card_of(entry.match)
        if card.classes is None:
            classless.append(entry)
        elif not card.is_a(ARMOUR):
            message = tr("{name} is equipped, but is no armour", name=card.label)
            yield error(message, tr("move it to another zone"), [entry])
    for kind, zones in options["never_in"].items():
        for entry in cards_in(deck, zones):
            card = card_of(entry.match)
            if card.is_a(kind):
                zone = tr(TITLES[entry.zone])
                fact = tr("{name} is a {kind}", name=card.label, kind=kind)
                message = tr("{fact}, which is never in {zone}", fact=fact, zone=zone)
                yield error(message, tr("move it to another zone"), [entry])
            elif card.classes is None and entry.match.standing != "trusted":
                classless.append(entry)
    if classless:
        message = tr("the class of {names} is not known", names=names(classless))
        yield undecided(message, classless, tr("give the class with --cards"))
