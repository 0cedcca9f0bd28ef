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
from deckcheck.model.format import RuleOptions
from deckcheck.model.language import tr, trn
from deckcheck.model.names import fold
from deckcheck.read.vocabulary import folded
from deckcheck.rules.problem import Problems, clauses, copies_of, error, listed, undecided

OPTIONS = {"hand": int, "draw": int, "hero_class": str, "heroes": int, "armours": {str: str}}

Fault = tuple[str, list[Entry[Card]]]

_FILLERS = folded("the|of|at|de|du|la|le|game|partie|jeu|deck|phase")
_SETUP = folded(
    "setup|set|up|start|starting|begin|beginning|initial|opening|new|"
    "mise|en|place|installation|préparation|début|départ|initiale|nouvelle"
)
_LATER = folded(
    "end|ended|ending|endgame|final|finish|finished|over|done|score|scoring|play|playing|"
    "progress|running|ongoing|ingame|mid|middle|midgame|late|later|turn|round|"
    "fin|finale|fini|finie|terminé|terminée|décompte|cours|milieu|tour|manche"
)
_BEFORE_PLAY = (["turn", "0"], ["tour", "0"], ["round", "0"])


def check(deck: Deck[Card], options: RuleOptions) -> Problems:
    stage = deck.decklist.headers.get("stage")
    if stage is None:
        return
    at_setup = _is_setup(stage.value)
    if at_setup is None:
        message = tr('the stage "{text}" may or may not be the set-up', text=stage.value[:60])
        fix = tr("write `Stage: setup`, `play` or `end`")
        yield undecided(message, fix=fix, lines=[stage.line])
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
        message = tr("at set-up, {faults}", faults=clauses(text for text, _ in faults))
        blamed = list(dict.fromkeys(entry for _, entries in faults for entry in entries))
        yield error(message, _fix(hero, options), blamed, [] if blamed else [line])
    elif unknown:
        message = tr("the starting deck holds cards that are not known")
        yield undecided(message, unknown, _fix(hero, options))
    elif any(copies(deck.zone(zone)) != options.get(zone, 0) for zone in DECK_ZONES):
        message = tr("the hand and the draw pile cannot be counted")
        yield undecided(message, fix=tr("put every card under Main or Pioche"), lines=[line])


def _sizes(deck: Deck[Card], options: RuleOptions, unplaced: int) -> Iterator[Fault]:
    """Cards under no heading, and unread lines, may make up for what a zone lacks."""
    needed = {zone: options.get(zone, 0) for zone in DECK_ZONES}
    total, whole = copies(cards_in(deck)), sum(needed.values())
    if unplaced and (total > whole or (total < whole and not deck.may_hold_more)):
        yield _wrong_size(tr("the deck"), total, whole), []
    for zone, size in needed.items():
        placed = [entry for entry in deck.zone(zone) if zone != "draw" or not entry.loose]
        held = copies(placed)
        if held > size or (held < size and not unplaced and not deck.may_hold_more):
            yield _wrong_size(tr(TITLES[zone]), held, size), placed


def _wrong_size(zone: str, held: int, size: int) -> str:
    cards = trn("{n} card", "{n} cards", held)
    return tr("{cards} in {zone}, not {size}", cards=cards, zone=zone, size=size)


def _hero(known: list[Entry[Card]], options: RuleOptions) -> str | None:
    """The hero whose starting deck is most like these cards."""
    held = Counter[str]()
    for entry in known:
        for hero, armour in options["armours"].items():
            if fold(entry.match.name) in (fold(hero), fold(armour)):
                held[hero] += entry.copies
    return max(held, key=held.__getitem__, default=None)


def _is_plain(card: Card, hero: str, hero_class: str) -> bool:
    is_of_class = card.classes is None or fold(card.classes) == fold(hero_class)
    return fold(card.name) == fold(hero) and is_of_class


def _contents(known: list[Entry[Card]], hero: str | None, options: RuleOptions) -> Iterator[Fault]:
    """Ten cards that lack one have another too many, so nothing is said of what is missing."""
    parts = []  # the hero and the armour: each one's name, how many are needed, and its lines
    if hero:
        armour = options["armours"][hero]
        heroes = [e for e in known if _is_plain(card_of(e.match), hero, options["hero_class"])]
        armours = [entry for entry in known if fold(entry.match.name) == fold(armour)]
        parts = [(hero, options["heroes"], heroes), (armour, 1, armours)]
    misfits = [entry for entry in known if all(entry not in lines for _, _, lines in parts)]
    if misfits:
        labels = listed(dict.fromkeys(card_of(entry.match).label for entry in misfits))
        yield tr("the deck cannot hold {names}", names=labels), misfits
    for name, needed, lines in parts:
        if copies(lines) > needed:
            cards = copies_of(name, copies(lines))
            yield tr("the deck has {cards}, not {needed}", cards=cards, needed=needed), lines


def _fix(hero: str | None, options: RuleOptions) -> str:
    count, hand, draw = options["heroes"], options["hand"], options["draw"]
    cards = tr("{count} of one hero and his armour", count=count)
    if hero:
        cards = listed([f"{count} {hero}", f"1 {options['armours'][hero]}"])
    deal = tr("{hand} in the hand and {draw} in the draw pile", hand=hand, draw=draw)
    return tr("start with {cards}: {deal}", cards=cards, deal=deal)


def _is_setup(stage: str) -> bool | None:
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
