"""The deck has a G deck only where the format has one.

In D Standard a G deck needs one of certain ride decks, and holds that ride line's G units. The
format's table of lines is not closed: a G unit of another listed line is an error, and one that is
in no line is unverified.
"""

from deckcheck.games.vanguard.card import Card
from deckcheck.model.deck import Deck, copies
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, error, listed, undecided

ID = "g-deck"
OPTIONS = {"allowed": bool, "ride_lines?": [{"ride": [str], "g": [str]}]}


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    g_deck = deck.zone("g")
    if g_deck and not options["allowed"]:
        yield error(f"{setting.format.title} has no G deck", f"remove {copies(g_deck)}", g_deck)
    elif g_deck and options.get("ride_lines"):
        yield from _check_ride_line(deck, options["ride_lines"])


def _check_ride_line(deck: Deck[Card], lines: list[dict[str, list[str]]]) -> Problems:
    ride_deck = deck.zone("ride")
    riding = {key for entry in ride_deck for key in entry.match.counts_as}
    unknown = [entry for entry in ride_deck if entry.match.standing in ("unknown", "ambiguous")]
    for entry in deck.zone("g"):
        name = entry.match.name
        own = [line["ride"] for line in lines if {*map(fold, line["g"])} & {*entry.match.counts_as}]
        if not own:
            fix = "ask a judge whether the ride deck allows it, or add its line to a format file"
            yield undecided(
                f"{name} is in no ride line that is known to have a G deck", [entry], fix
            )
            continue
        missing = min(len({*map(fold, ride)} - riding) for ride in own)
        message = f"{name} needs the ride deck {listed(own[0])}"
        if missing > len(unknown) and not deck.unread:
            yield error(message, "remove it, or use that ride deck", [entry])
        elif missing:
            yield undecided(message, unknown, "correct the lines of the ride deck")
