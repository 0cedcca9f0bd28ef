"""At set-up, a player has 5 cards in hand and 5 in the draw pile: 9 of one hero, and his armour.

The rule applies to a list with `Stage: setup`. The heroes are the plain ones, worth 0 PV, and the
armour is that hero's bronze armour. Every other zone of the deck is empty; the 5 upgraded heroes
are set aside. Later in the game, no zone of a player has a size limit.
"""

import re
from collections import Counter
from collections.abc import Iterator

from deckcheck.games.saint_seiya.card import Card, card_of
from deckcheck.games.saint_seiya.table import DECK_ZONES, TITLES, cards_in
from deckcheck.model.deck import Deck, Entry, copies
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.names import fold
from deckcheck.read.vocabulary import folded
from deckcheck.rules.problem import Problems, counted, error, listed, undecided

ID = "starting-deck"
OPTIONS = {"hand": int, "draw": int, "hero_class": str, "heroes": int, "armours": {str: str}}

Fault = tuple[str, list[Entry[Card]]]
Part = tuple[str, int, list[Entry[Card]]]

_FILLERS = folded(["the|of|at|de|du|la|le|game|partie|jeu|deck|phase"])
_SETUP = folded(
    [
        "setup|set|up|start|starting|begin|beginning|initial|opening|new|"
        "mise|en|place|installation|préparation|début|départ|initiale|nouvelle"
    ]
)
_LATER = folded(
    [
        "end|ended|ending|endgame|final|finish|finished|over|done|score|scoring|play|playing|"
        "progress|running|ongoing|ingame|mid|middle|midgame|late|later|turn|round|"
        "fin|finale|fini|finie|terminé|terminée|décompte|cours|milieu|tour|manche"
    ]
)
_BEFORE_PLAY = (["turn", "0"], ["tour", "0"], ["round", "0"])


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    stage = deck.decklist.headers.get("stage")
    if stage is None:
        return
    at_setup = is_setup(stage.value)
    if at_setup is None:
        message = f'the stage "{stage.value[:60]}" may or may not be the set-up'
        yield undecided(message, fix="write `Stage: setup`, `play` or `end`", lines=[stage.line])
    elif at_setup:
        yield from _at_setup(deck, options, stage.line)


def _at_setup(deck: Deck[Card], options: RuleOptions, line: int) -> Problems:
    entries = cards_in(deck)
    known = [entry for entry in entries if entry.match.standing == "known"]
    unknown = [entry for entry in entries if entry.match.standing != "known"]
    hero = _hero(known, options)
    unplaced = [entry for entry in deck.zone("draw") if entry.loose]
    faults = [*_sizes(deck, options, copies(unplaced)), *_contents(known, hero, options)]
    if faults:
        message = "at set-up, " + "; ".join(text for text, _ in faults)
        blamed = list(dict.fromkeys(entry for _, entries in faults for entry in entries))
        yield error(message, _fix(hero, options), blamed, [] if blamed else [line])
    elif unknown:
        yield undecided(
            "the starting deck holds cards that are not known", unknown, _fix(hero, options)
        )
    elif any(copies(deck.zone(zone)) != options.get(zone, 0) for zone in DECK_ZONES):
        message = "the hand and the draw pile cannot be counted"
        yield undecided(message, fix="put every card under Main or Pioche", lines=[line])


def _sizes(deck: Deck[Card], options: RuleOptions, unplaced: int) -> Iterator[Fault]:
    """Cards under no heading, and unread lines, may make up for what a zone lacks."""
    needed = {zone: options.get(zone, 0) for zone in DECK_ZONES}
    total, whole = copies(cards_in(deck)), sum(needed.values())
    if unplaced and (total > whole or (total < whole and not deck.unread)):
        yield f"the deck has {counted(total, 'card')}, not {whole}", []
    for zone, size in needed.items():
        placed = [entry for entry in deck.zone(zone) if zone != "draw" or not entry.loose]
        held = copies(placed)
        if held > size or (held < size and not unplaced and not deck.unread):
            if size:
                yield f"{TITLES[zone]} has {counted(held, 'card')}, not {size}", placed
            else:
                yield f"{counted(held, 'card')} in {TITLES[zone]}, which must be empty", placed


def _hero(known: list[Entry[Card]], options: RuleOptions) -> str | None:
    """The hero whose starting deck is most like these cards."""
    held = Counter[str]()
    for entry in known:
        for hero, armour in options["armours"].items():
            if fold(entry.match.name) in (fold(hero), fold(armour)):
                held[hero] += entry.copies
    return max(held, key=held.__getitem__, default=None)


def _parts(known: list[Entry[Card]], hero: str | None, options: RuleOptions) -> list[Part]:
    """The hero and the armour: each one's name, how many are needed, and its lines."""
    if hero is None:
        return []
    armour = options["armours"][hero]
    heroes = [e for e in known if _is_plain(card_of(e.match), hero, options["hero_class"])]
    armours = [entry for entry in known if fold(entry.match.name) == fold(armour)]
    return [(hero, options["heroes"], heroes), (armour, 1, armours)]


def _is_plain(card: Card, hero: str, hero_class: str) -> bool:
    is_of_class = card.classes is None or fold(card.classes) == fold(hero_class)
    return fold(card.name) == fold(hero) and is_of_class


def _contents(known: list[Entry[Card]], hero: str | None, options: RuleOptions) -> Iterator[Fault]:
    """Ten cards that lack one have another too many, so nothing is said of what is missing."""
    parts = _parts(known, hero, options)
    strangers = [entry for entry in known if all(entry not in lines for _, _, lines in parts)]
    if strangers:
        labels = listed(dict.fromkeys(card_of(entry.match).label for entry in strangers))
        yield f"the deck cannot hold {labels}", strangers
    for name, needed, lines in parts:
        if copies(lines) > needed:
            yield f"the deck has {copies(lines)} {name}, not {needed}", lines


def _fix(hero: str | None, options: RuleOptions) -> str:
    cards = f"{hero} and 1 {options['armours'][hero]}" if hero else "of one hero and his armour"
    deal = f"{options['hand']} in the hand and {options['draw']} in the draw pile"
    return f"start with {options['heroes']} {cards}: {deal}"


def is_setup(stage: str) -> bool | None:
    """None if the words could mean the set-up as well as a later moment."""
    written = [fold(word) for word in re.findall(r"[^\W\d_]+|\d+", stage)]
    words = [word for word in written if word not in _FILLERS]
    if words in _BEFORE_PLAY:
        return True
    if words in ([], ["en"], ["in"]):
        return False if written else None  # "game", "en jeu"
    if _SETUP.issuperset(words):
        return True
    return False if _LATER.intersection(words) and _SETUP.isdisjoint({*words} - {"en"}) else None
