"""D Standard has a ride deck of one unit each of grades 0, 1, 2 and 3. No other format has one.

From 2024-01-19 it may also hold one ride deck crest; leaving that out is a warning, or an error
with `crest_required`. Some cards and nations allow another shape, which the card data cannot
settle: such a ride deck is unverified. So is a list with no headings that has the cards for one.
"""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import grade, is_crest, is_unit
from deckcheck.games.vanguard.zones import allows_other_shape, hides_ride_deck
from deckcheck.model.deck import Deck, Entry, copies
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, either, error, listed, names, undecided, warning

OPTIONS = {
    "grades": [int],
    "crests?": [str],
    "crest_required?": bool,
    "other_shapes?": {"cards?": [str], "nations?": [str]},
}


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    ride_deck, format = deck.zone("ride"), setting.format
    if not options["grades"]:
        if ride_deck:
            message = tr("{format} has no ride deck", format=format.title)
            yield error(message, tr("remove it, or check the deck as d-standard"), ride_deck)
        return
    fix = tr("list its cards under a Ride Deck heading")
    if hides_ride_deck(deck, format):
        yield undecided(tr("the list does not say which cards are its ride deck"), fix=fix)
    elif all(entry.match[is_crest] for entry in ride_deck) and not any(deck.may_gain("ride")):
        yield error(_with_needs(tr("the list has no ride deck"), options), fix)
    else:
        yield from _check_crests(deck, options, format.day)
        yield from _check_units([e for e in ride_deck if not e.match[is_crest]], deck, options)


def _check_crests(deck: Deck[Card], options: RuleOptions, day: str) -> Problems:
    crests = [entry for entry in deck.zone("ride") if entry.match[is_crest]]
    untyped = [entry for entry in deck.zone("ride") if entry.match[is_crest] is None]
    known = options.get("crests") or []
    if crests and not known:
        yield error(tr("a ride deck has no crest on {day}", day=day), tr("remove it"), crests)
    elif copies(crests) > 1:
        message = tr("{n} crests in the ride deck; at most 1 is allowed", n=copies(crests))
        yield error(message, tr("remove {count}", count=copies(crests) - 1), crests)
    elif known and not crests:
        message = tr("the ride deck has no crest")
        may_be_there = untyped or any(deck.may_gain("ride"))
        if options.get("crest_required"):
            fix = tr("add {crest}", crest=either(known))
            yield undecided(message, untyped, fix) if may_be_there else error(message, fix)
        elif not may_be_there:
            yield warning(message, tr("add {crest} if you use it", crest=either(known)))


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
    may_be_whole = missing <= copies(unknown) or any(deck.may_gain("ride"))
    if fits and may_be_whole and copies(unknown) - spare <= missing:
        yield undecided(_with_needs(tr("the ride deck cannot be checked"), options), unknown)
    elif special := [entry for entry in units if allows_other_shape(entry.match)]:
        message = tr("{names} may allow this ride deck's unusual shape", names=names(special))
        yield undecided(message, special, tr("ask a judge; `--ignore ride-deck` checks the rest"))
    else:
        cards = listed(_described(entry) for entry in units for _ in range(entry.copies))
        message = _with_needs(tr("the ride deck has {cards}", cards=cards), options)
        yield error(message, tr("change it to match"), units)


def _described(entry: Entry[Card]) -> str:
    level = entry.match[grade]
    if entry.match[is_unit] is False or level is None:
        return entry.match.name
    return tr("a grade {grade}", grade=level)


def _with_needs(fault: str, options: RuleOptions) -> str:
    grades = listed(map(str, options["grades"]))
    return tr("{fault}; it needs one unit each of grades {grades}", fault=fault, grades=grades)
