"""What a list's cards say about its zones, where a heading is missing."""

from itertools import accumulate

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import grade, is_crest, is_g_unit, is_trigger, is_unit
from deckcheck.games.vanguard.versions import home_zone
from deckcheck.model.deck import Deck, Entry, Match, Question, copies
from deckcheck.model.format import Format
from deckcheck.model.language import tr
from deckcheck.model.names import fold

_LARGEST_RIDE_DECK = 6  # five cards of another shape, and a crest


def with_main_deck_found(deck: Deck[Card], format: Format) -> Deck[Card]:
    """If the main deck seems to run on under another zone's heading, the deck as it was meant."""
    if deck.zone("main"):
        return deck
    size = format.options("deck-size").get("cards", 0)
    for zone, start_of_main in (("ride", _end_of_ride_deck), ("g", _end_of_g_deck)):
        entries = deck.zone(zone)
        rest = entries[start_of_main(deck) :] if entries else []
        if rest and len(rest) < len(entries) and 2 * copies(rest) > size:
            moved = {
                e.position: e._replace(zone=e.match[home_zone] or "main", loose=True) for e in rest
            }
            question = Question(
                "wrong-zone",
                tr(
                    "the main deck seems to start on line {line}, but has no heading",
                    line=rest[0].line,
                ),
                tr("write `Main Deck` above its first card"),
                (rest[0].line,),
                other_answers=[{entry.position: entry for entry in rest}],
            )
            return deck.changed(moved, question)
    return deck


def _end_of_g_deck(deck: Deck[Card]) -> int:
    entries = deck.zone("g")
    return next((at for at, e in enumerate(entries) if e.match[is_g_unit] is False), len(entries))


def _end_of_ride_deck(deck: Deck[Card]) -> int:
    """At a blank line that leaves a ride deck; else before the first card that cannot fit."""
    entries, lines = deck.zone("ride"), deck.decklist.lines
    totals = accumulate(entry.copies for entry in entries)
    first = [e for e, total in zip(entries, totals, strict=True) if total <= _LARGEST_RIDE_DECK]
    seen, end = set(), 0
    for entry in first:
        kind = "crest" if entry.match[is_crest] else entry.match[grade]
        if entry.copies > 1 or (kind is not None and kind in seen):
            break
        seen.add(kind)
        end += 1
    gaps = [
        at
        for at, entry in enumerate(entries[: len(first) + 1])
        if at and lines[entry.position - 1].kind == "blank" and at + 1 >= end
    ]
    return gaps[-1] if gaps else end


def hides_ride_deck(deck: Deck[Card], format: Format) -> bool:
    """Whether a list that names no ride deck has one among the cards under no heading."""
    grades, size = format.options("ride-deck").get("grades"), format.options("deck-size")
    if not grades or not all(entry.match[is_crest] for entry in deck.zone("ride")):
        return False
    loose = [entry for entry in deck.zone("main") if entry.loose]
    held = {entry.match[grade] for entry in loose if entry.match[is_unit] is not False}
    is_special = any(allows_other_shape(entry.match) for entry in loose)
    if not (is_special or None in held or held.issuperset(grades)):
        return False
    least = size.get("cards", 0) + (0 if size.get("with_ride_deck") else len(grades))
    spare = is_special + copies(entry for entry in loose if entry.match[is_g_unit] is None)
    return bool(least <= copies(deck.zone("main")) <= least + spare)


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
        if entry.copies <= most and not entry.match[is_trigger]
        if entry.match.standing != "known" or _is_of(nation, entry.match)
    ]


def _is_of(nation: str, match: Match[Card]) -> bool:
    """In part, since a collaboration's nation is spelt in several lengths."""
    return any(fold(nation) in fold(own) for card in match.versions for own in card.nations or ())


def maybe_g_units(deck: Deck[Card], format: Format) -> list[Entry[Card]]:
    """The cards that were put in the main deck only for lack of a type and of a heading."""
    if not format.options("g-deck").get("allowed") or not all(e.loose for e in deck.zone("g")):
        return []
    return [
        entry
        for entry in deck.zone("main")
        if entry.loose and entry.match[is_g_unit] is None and "grade" not in entry.match.marks
    ]


def uncounted_zones(deck: Deck[Card], format: Format) -> tuple[str, ...]:
    """The zones whose size is a guess."""
    unmarked = any(
        entry.match.marks.keys().isdisjoint(("trigger", "sentinel", "first_vanguard", "type"))
        for entry in maybe_g_units(deck, format)
    )
    others = ("g",) * unmarked + ("ride",) * hides_ride_deck(deck, format)
    return ("main", *others) if others else ()
