"""What a list's cards say about its zones, where a heading is missing."""

from collections.abc import Sequence
from itertools import product
from math import prod

from deckcheck.games.vanguard import facts
from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.versions import home_zone
from deckcheck.model.deck import Deck, Entry, Match, copies
from deckcheck.model.format import Format
from deckcheck.model.language import tr
from deckcheck.model.names import fold

_LARGEST_RIDE_DECK = 6  # five cards of another shape, and a crest
_MOST_RIDE_DECKS = 9  # to offer as answers


def with_zones_found(deck: Deck[Card], format: Format) -> Deck[Card]:
    """The deck with its zones as a reader sees them, where their headings are missing."""
    if all(entry.loose for entry in deck.zone("main")):
        deck = _with_section_ended(deck, format, "ride", _end_of_ride_deck(deck))
        deck = _with_section_ended(deck, format, "g", _end_of_g_deck(deck))
    if len(blocks := _ride_deck_blocks(deck, format)) == 1:
        start, *_, end = (entry.line for entry in blocks[0])
        note = tr("lines {first} to {last} were taken as the ride deck", first=start, last=end)
        deck = _in_ride_deck(deck, blocks[0])
        deck.notes += (note,)
    return _with_starter_in_ride_deck(deck)


def _with_starter_in_ride_deck(deck: Deck[Card]) -> Deck[Card]:
    """A starter under no zone heading is the grade 0 that the ride deck lacks."""
    has_starter = any(entry.match[facts.can_start] is not False for entry in deck.zone("ride"))
    if has_starter or not _names_ride_deck(deck):
        return deck
    marked = (e for e in deck.zone("main") if e.loose and "first_vanguard" in e.match.marks)
    return _in_ride_deck(deck, [entry for entry in marked if entry.copies == 1][:1])


def _in_ride_deck(deck: Deck[Card], entries: Sequence[Entry[Card]]) -> Deck[Card]:
    places = {entry.position for entry in entries}
    return deck.mapped(lambda e: e._replace(zone="ride") if e.position in places else e)


def _with_section_ended(deck: Deck[Card], format: Format, zone: str, end: int) -> Deck[Card]:
    """Free a zone's cards from `end` on of their heading, if the main deck lacks them."""
    rest = [entry for entry in deck.zone(zone)[end:] if not entry.loose]
    size = format.options("deck-size").get("cards", 0)
    lacking = size - copies(deck.zone("main"))
    is_like_a_main_deck = copies(rest) > min(len(rest), size // 2)
    if not end or not is_like_a_main_deck or copies(rest) > 2 * lacking:
        return deck

    def freed(entry: Entry[Card]) -> Entry[Card]:
        if entry.zone != zone or entry.position < rest[0].position:
            return entry
        match = entry.match.without_heading or entry.match
        return entry._replace(match=match, zone=match[home_zone] or "main", loose=True)

    deck = deck.mapped(freed)
    deck.notes += (tr("the main deck was taken to start on line {line}", line=rest[0].line),)
    return deck


def _end_of_g_deck(deck: Deck[Card]) -> int:
    """After the last of its first cards that can only be a G unit, if no main deck came before."""
    entries, main, end = deck.zone("g"), deck.zone("main"), 0
    for at, entry in enumerate(entries):
        if entry.match[facts.is_g_unit] is False:
            return 0 if main and main[0].position < entry.position else end
        end = end if entry.match.without_heading else at + 1
    return 0


def _end_of_ride_deck(deck: Deck[Card]) -> int:
    """At the first line with several copies, or before it at a blank line or a repeated grade."""
    entries, lines = deck.zone("ride")[: _LARGEST_RIDE_DECK + 1], deck.decklist.lines
    singles = next((at for at, entry in enumerate(entries) if entry.copies > 1), len(entries))
    if singles == len(deck.zone("ride")):
        return 0
    matches = [entry.match for entry in entries[:singles]]
    kinds = ["crest" if match[facts.is_crest] else match[facts.grade] for match in matches]
    end = next((at for at, k in enumerate(kinds) if k is not None and k in kinds[:at]), singles)
    gaps = [at for at, e in enumerate(entries) if lines[e.position - 1].kind == "blank"]
    usual = singles if any(map(allows_other_shape, matches)) else end
    return next((at for at in (*range(end, singles + 1), end - 1) if at in gaps), usual)


def _ride_deck_blocks(deck: Deck[Card], format: Format) -> list[Sequence[Entry[Card]]]:
    """The blocks at either end of the main deck that are exactly a ride deck, if it has none."""
    grades, main = format.options("ride-deck").get("grades"), deck.zone("main")
    if not grades or len(main) <= len(grades) or _names_ride_deck(deck):
        return []
    size = len(grades)
    ends = (main[:size], main[size - 1], main[size]), (main[-size:], main[-size], main[-size - 1])
    return [
        block
        for block, edge, neighbour in ends
        if all(entry.loose and entry.copies == 1 and entry.match[facts.is_unit] for entry in block)
        and {entry.match[facts.grade] for entry in block} == {*grades}
        and (neighbour.copies > 1 or abs(neighbour.position - edge.position) > 1)
    ]


def _names_ride_deck(deck: Deck[Card]) -> bool:
    return not all(entry.match[facts.is_crest] for entry in deck.zone("ride"))


def counted_to_size(deck: Deck[Card], format: Format) -> list[Entry[Card]]:
    """The cards that must make up the format's 50."""
    ride = deck.zone("ride") if format.options("deck-size").get("with_ride_deck") else []
    return deck.zone("main") + [entry for entry in ride if not entry.match[facts.is_crest]]


def hides_ride_deck(deck: Deck[Card], format: Format) -> bool:
    """Whether a list that names no ride deck has one among the cards under no heading."""
    grades, size = format.options("ride-deck").get("grades"), format.options("deck-size")
    if not grades or _names_ride_deck(deck):
        return False
    possible = [entry for ways in deck.possible for entry in ways]
    loose = [entry for entry in deck.zone("main") + possible if entry.loose]
    held = {entry.match[facts.grade] for entry in loose if entry.match[facts.is_unit] is not False}
    is_special = any(allows_other_shape(entry.match) for entry in loose)
    if not (is_special or None in held or held.issuperset(grades)):
        return False
    least = size.get("cards", 0) + (0 if size.get("with_ride_deck") else len(grades))
    spare = is_special + copies(entry for entry in loose if entry.match[facts.is_g_unit] is None)
    lacking = least - copies(deck.zone("main"))
    gains = deck.may_gain("main") if possible else [0]
    return any(lacking <= gain <= lacking + spare for gain in gains)


def likely_ride_decks(deck: Deck[Card], format: Format) -> list[Sequence[Entry[Card]]]:
    """Each choice of one unit a grade, single copies before others. None if there are many."""
    units = [e for e in deck.zone("main") if e.loose and e.match[facts.is_unit]]
    units = [entry for entry in units if not entry.match[facts.is_trigger]]
    each = []
    for level in format.options("ride-deck")["grades"] if hides_ride_deck(deck, format) else ():
        own = [e._replace(zone="ride") for e in units if e.match[facts.grade] == level]
        each.append([entry for entry in own if entry.copies == 1] or own)
    return list(product(*each)) if each and prod(map(len, each)) <= _MOST_RIDE_DECKS else []


def allows_other_shape(match: Match[Card]) -> bool:
    shapes = match.format.options("ride-deck").get("other_shapes") or {}
    if {*map(fold, shapes.get("cards") or ())} & {*match.counts_as}:
        return True
    return any(_is_of(nation, match) for nation in shapes.get("nations") or ())


def maybe_in_further_deck(deck: Deck[Card], format: Format) -> list[Entry[Card]]:
    """The cards that may be of a deck that only their nation has. The card data does not tell."""
    return [
        entry
        for nation, most in (format.options("deck-size").get("further_decks") or {}).items()
        if any(_is_of(nation, entry.match) for entry in deck.entries)
        for entry in deck.entries
        if entry.copies <= most and not entry.match[facts.is_trigger]
        if entry.match.standing != "known" or _is_of(nation, entry.match)
    ]


def _is_of(nation: str, match: Match[Card]) -> bool:
    """In part, since a collaboration's nation is spelt in several lengths."""
    return any(fold(nation) in fold(own) for card in match.versions for own in card.nations or ())


def maybe_g_units(deck: Deck[Card], format: Format) -> list[Entry[Card]]:
    """The cards that were put in the main deck only for lack of a type and of a heading."""
    if not format.options("g-deck").get("allowed") or not all(e.loose for e in deck.zone("g")):
        return []
    untyped = [e for e in deck.zone("main") if e.loose and e.match[facts.is_g_unit] is None]
    return [entry for entry in untyped if "grade" not in entry.match.marks]


def uncounted_zones(deck: Deck[Card], format: Format) -> tuple[str, ...]:
    """The zones whose size is a guess."""
    telling = ("trigger", "sentinel", "first_vanguard", "type")
    unmarked = any(e.match.marks.keys().isdisjoint(telling) for e in maybe_g_units(deck, format))
    is_either = any(entry.loose and entry.match[home_zone] is None for entry in deck.entries)
    others = ("g",) * (unmarked or is_either) + ("ride",) * hides_ride_deck(deck, format)
    return ("main", *others) if others else ()
