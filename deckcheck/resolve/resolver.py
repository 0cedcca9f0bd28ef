"""From a Decklist to a Deck: choose each line's reading, and look each distinct line up once."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from deckcheck.model.deck import Deck, Entry, Match
from deckcheck.model.decklist import Decklist, Line, Marks, Reading
from deckcheck.resolve.catalog import Catalog

_LINES_TO_REMEMBER = 2**16


class Written(NamedTuple):
    """All that a list says about one card, apart from how many."""

    name: str
    number: str | None
    marks: Marks  # its heading's, then its own
    zone: str | None


Identify = Callable[[Written], tuple[Match, str]]
"""A game's way to turn a written card into its versions and its zone."""


class Resolver:
    """Resolves lists in one format."""

    def __init__(self, catalog: Catalog, identify: Identify) -> None:
        self._catalog = catalog
        self._identify = lru_cache(maxsize=_LINES_TO_REMEMBER)(identify)
        self._resolved = lru_cache(maxsize=_LINES_TO_REMEMBER)(self._resolve_line)

    def resolve(self, decklist: Decklist) -> Deck:
        entries: list[Entry] = []
        unread = []
        for position, line in enumerate(decklist.lines):
            card = line.readings and self._resolved(
                line.readings, line.kind == "card", line.zone, line.section
            )
            if card:
                zone, copies, written, match = card
                loose = line.zone is None
                entries.append(Entry(position, line.number, zone, copies, written, match, loose))
            elif line.kind == "unread":
                unread.append(line)
        return Deck(decklist, entries, unread)

    def renamed(self, decklist: Decklist, entry: Entry, name: str) -> Entry:
        """The entry as it would be if its line had this name."""
        line = decklist.lines[entry.position]
        reading = chosen_reading(line, entry)
        written = Written(name, reading.number, line.section + reading.marks, line.zone)
        match, zone = self._identify(written)
        return entry._replace(zone=zone, match=match)

    def _resolve_line(
        self, readings: tuple[Reading, ...], is_card: bool, zone: str | None, section: Marks
    ) -> tuple[str, int, str, Match] | None:
        """The zone, copies, text and match of the first reading that names a known card."""
        known = (reading for reading in readings if self._is_known(reading, is_card))
        reading = next(known, readings[-1] if is_card else None)
        if reading is None:
            return None
        written = Written(reading.name, reading.number, section + reading.marks, zone)
        match, home = self._identify(written)
        return home, reading.copies, reading.name or reading.number or "", match

    def _is_known(self, reading: Reading, is_card: bool) -> bool:
        if reading.name.startswith("#") and not is_card:
            # A few real names start with "#". Any other card after one is commented out.
            names = (card["name"].lstrip('"“') for card in self._catalog.named(reading.name))
            return any(name.startswith(("#", "＃")) for name in names)
        if reading.name:
            return bool(self._catalog.named(reading.name))
        return bool(reading.number and self._catalog.numbered(reading.number))


def chosen_reading(line: Line, entry: Entry) -> Reading:
    """The reading that the resolver took, or for a card in doubt the one that drops the least."""
    counted = [reading for reading in line.readings if reading.copies == entry.copies]
    counted = counted or list(line.readings)
    if entry.match.standing != "known":
        return counted[-1]
    same = [reading for reading in counted if (reading.name or reading.number) == entry.written]
    # A number alone is first tried as a name.
    return next(
        (r for r in same if bool(r.number) == bool(entry.match.number)), (same or counted)[0]
    )
