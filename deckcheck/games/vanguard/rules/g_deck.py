"""The deck has a G deck only where the format has one.

In D Standard a G deck needs one of certain ride decks, and holds that ride line's G units. The
format's table of lines is not closed: a G unit of another listed line is an error, and one that is
in no line is unverified. Before 2024-09-06 the ride deck could lack its grade 2.
"""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.zones import hides_ride_deck
from deckcheck.model.deck import Deck, Entry, copies
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, error, listed, remove, undecided

OPTIONS = {
    "allowed": bool,
    "ride_lines?": [{"ride": [str], "g": [str]}],  # `ride` is in the order of grades
    "may_lack?": int,
    "never_lacks?": [int],  # grades
}


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    g_deck = deck.zone("g")
    if g_deck and not options["allowed"]:
        message = tr("{format} has no G deck", format=setting.format.title)
        yield error(message, remove(copies(g_deck)), g_deck)
    elif g_deck and options.get("ride_lines"):
        ride_deck = deck.zone("main" if hides_ride_deck(deck, setting.format) else "ride")
        for entry in g_deck:
            yield from _check_ride_line(entry, ride_deck, deck, options)


def _missing(ride_line: list[str], riding: set[str], options: RuleOptions) -> int:
    """How many more units of its line a ride deck needs."""
    absent = {grade for grade, name in enumerate(ride_line) if fold(name) not in riding}
    needed = absent.intersection(options.get("never_lacks") or ())
    return max(len(needed), len(absent) - (options.get("may_lack") or 0))


def _check_ride_line(
    entry: Entry[Card], ride_deck: list[Entry[Card]], deck: Deck[Card], options: RuleOptions
) -> Problems:
    name, keys = entry.match.name, {*entry.match.counts_as}
    own = [line["ride"] for line in options["ride_lines"] if {*map(fold, line["g"])} & keys]
    if not own:
        message = tr("{name} is in no ride line that is known to have a G deck", name=name)
        fix = tr("ask a judge whether the ride deck allows it, or add its line to a format file")
        yield undecided(message, [entry], fix)
        return
    riding = {key for unit in ride_deck for key in unit.match.counts_as}
    unknown = [unit for unit in ride_deck if unit.match.standing in ("unknown", "ambiguous")]
    missing = min(_missing(ride, riding, options) for ride in own)
    if missing <= 0:
        return
    message = tr("{name} needs the ride deck {units}", name=name, units=listed(own[0]))
    if missing > len(unknown) and not any(deck.may_gain("ride")):
        yield error(message, tr("remove it, or use that ride deck"), [entry])
    else:
        yield undecided(message, unknown, tr("correct the lines of the ride deck"))
