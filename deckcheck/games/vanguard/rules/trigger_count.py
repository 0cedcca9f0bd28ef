"""Exactly 16 triggers, in the main deck and the ride deck together."""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import is_trigger, playing_cards
from deckcheck.model.deck import Deck, copies
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, error, split, undecided

ID = "trigger-count"
OPTIONS = {"exactly": int}


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    sure, maybe = split(playing_cards(deck), is_trigger)
    held, needed = copies(sure), options["exactly"]
    most = held + copies(maybe)
    if held == most == needed:
        return
    message = (
        f"{held if held == most else f'{held} to {most}'} triggers; exactly {needed} are needed"
    )
    if held > needed:
        yield error(message, f"replace {held - needed} with cards that are no triggers", sure)
    elif most >= needed:
        yield undecided(message, maybe)
    elif deck.unread:
        yield undecided(message, fix="mend the unread lines, which may hold the rest")
    else:
        yield error(message, f"replace {needed - most} of the other cards with triggers", sure)
