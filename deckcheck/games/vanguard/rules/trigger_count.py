"""Exactly 16 triggers, in the main deck and the ride deck together."""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import is_trigger, playing_cards
from deckcheck.model.deck import Deck, copies
from deckcheck.model.language import tr, trn
from deckcheck.rules.problem import Problems, clauses, error, split, undecided

OPTIONS = {"exactly": int}


def check(deck: Deck[Card], options: dict[str, int]) -> Problems:
    sure, maybe = split(playing_cards(deck), is_trigger)
    held, needed = copies(sure), options["exactly"]
    most = held + copies(maybe)
    if held == most == needed:
        return
    count = held if held == most else tr("{least} to {most}", least=held, most=most)
    triggers = trn("{held} trigger", "{held} triggers", most, held=count)
    message = clauses([triggers, tr("exactly {needed} are needed", needed=needed)])
    if held > needed:
        fix = tr("replace {count} with cards that are no triggers", count=held - needed)
        yield error(message, fix, sure)
    elif most >= needed:
        yield undecided(message, maybe)
    elif any(held <= needed - n <= most for n in deck.may_gain("main", "ride", only=is_trigger)):
        yield undecided(message, fix=tr("mend the unread lines, which may hold the rest"))
    else:
        fix = tr("replace {count} of the other cards with triggers", count=needed - most)
        yield error(message, fix, sure)
