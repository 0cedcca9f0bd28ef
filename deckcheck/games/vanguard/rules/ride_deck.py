"""D Standard has a ride deck of one unit each of grades 0, 1, 2 and 3. No other format has one.

From 2024-01-19 it may also hold one ride deck crest; leaving that out is a warning. Some cards and
nations allow another shape, which the card data cannot settle: such a ride deck is unverified.
"""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import grade, is_crest, is_unit
from deckcheck.model.deck import Deck, Entry, Match, copies
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.names import fold
from deckcheck.rules.problem import (
    Problems,
    at_most,
    either,
    error,
    listed,
    names,
    split,
    undecided,
    warning,
)

ID = "ride-deck"
OPTIONS = {
    "grades": [int],
    "crests?": [str],
    "other_shapes?": {"cards?": [str], "nations?": [str]},
}


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    ride_deck = deck.zone("ride")
    if not options["grades"]:
        if ride_deck:
            message = f"{setting.format.title} has no ride deck"
            yield error(message, "remove it, or check the deck as d-standard", ride_deck)
        return
    if all(entry.match[is_crest] for entry in ride_deck) and not deck.unread:
        message = f"the list has no ride deck; {_needed(options)}"
        yield error(message, "list its cards under a Ride Deck heading")
        return
    crests, untyped = split(ride_deck, is_crest)
    yield from _check_crests(crests, bool(untyped or deck.unread), options, setting)
    yield from _check_units([entry for entry in ride_deck if entry not in crests], deck, options)


def _check_crests(
    crests: list[Entry[Card]], may_be_more: bool, options: RuleOptions, setting: Setting
) -> Problems:
    known = options.get("crests") or []
    if crests and not known:
        yield error(f"a ride deck has no crest on {setting.format.day}", "remove it", crests)
    elif copies(crests) > 1:
        yield from at_most(1, "crests in the ride deck", crests, [])
    elif crests and not {*map(fold, known)} & {*crests[0].match.counts_as}:
        message = f"{names(crests)} is not known to be a ride deck crest"
        yield undecided(message, crests, f"use {either(known)}, or ask a judge")
    elif known and not crests and not may_be_more:
        yield warning("the ride deck has no crest", f"add {either(known)} if you use it")


def _check_units(units: list[Entry[Card]], deck: Deck[Card], options: RuleOptions) -> Problems:
    unknown = [e for e in units if e.match[is_unit] is None or e.match[grade] is None]
    unknown = [entry for entry in unknown if entry.match[is_unit] is not False]
    known = [entry for entry in units if entry not in unknown]
    grades = [e.match[grade] for e in known if e.match[is_unit] for _ in range(e.copies)]
    missing = len(options["grades"]) - len(grades)
    fits = len(grades) == copies(known) == len({*grades} & {*options["grades"]})
    if fits and not missing and not unknown:
        return
    spare = any(entry.match[is_crest] is None for entry in unknown)
    if fits and copies(unknown) - spare <= missing and (missing <= copies(unknown) or deck.unread):
        yield undecided(f"the ride deck cannot be checked; {_needed(options)}", unknown)
    elif special := [entry for entry in units if _allows_other_shape(entry.match, options)]:
        message = f"{names(special)} may allow this ride deck's unusual shape"
        yield undecided(message, special, "ask a judge; `--ignore ride-deck` checks the rest")
    else:
        has = listed(_described(entry) for entry in units for _ in range(entry.copies))
        yield error(f"the ride deck has {has}; {_needed(options)}", "change it to match", units)


def _allows_other_shape(match: Match[Card], options: RuleOptions) -> bool:
    shapes = options.get("other_shapes") or {}
    if {*map(fold, shapes.get("cards") or ())} & {*match.counts_as}:
        return True
    nations = [fold(nation) for card in match.versions for nation in card.nations or ()]
    return any(fold(other) in own for other in shapes.get("nations") or () for own in nations)


def _described(entry: Entry[Card]) -> str:
    level = entry.match[grade]
    if entry.match[is_unit] is False or level is None:
        return entry.match.name
    return f"a grade {level}"


def _needed(options: RuleOptions) -> str:
    return f"it needs one unit each of grades {listed(map(str, options['grades']))}"
