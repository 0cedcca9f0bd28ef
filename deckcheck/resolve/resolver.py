"""From a Decklist to a Deck: choose each line's reading, and look each distinct line up once."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from deckcheck.model.deck import Deck, Entry, LanguagesIn, Match, Objections
from deckcheck.model.decklist import MOST_WORDS_IN_A_TAG, Decklist, Line, Marks, Reading
from deckcheck.resolve.catalog import Catalog

_LINES_TO_REMEMBER = 2**16
_LAYOUT = ("blank", "heading", "header", "comment")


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

    def __init__(
        self,
        catalog: Catalog,
        identify: Identify,
        objections: Objections,
        languages_in: LanguagesIn,
    ) -> None:
        self._catalog, self._objections, self._languages_in = catalog, objections, languages_in
        self._identify = lru_cache(maxsize=_LINES_TO_REMEMBER)(identify)
        self._resolved = lru_cache(maxsize=_LINES_TO_REMEMBER)(self._resolve_line)

    def resolve(self, decklist: Decklist) -> Deck:
        if not decklist.envelope.other_answers and all(map(_is_plain, decklist.lines)):
            entries = self._entries(decklist)
            if all(entry.match.standing == "known" for entry in entries):
                return Deck(decklist, entries)
        from deckcheck.resolve import draft, leftovers, open_lines, sections

        decklist = sections.with_names_apart(decklist, self._catalog)
        cards = {entry.position: entry for entry in self._entries(decklist)}
        unsettled = draft.Draft(decklist, cards, self._catalog, self._entry, self._known)
        open_lines.settle_open_lines(unsettled)
        sections.settle_sections(unsettled)
        leftovers.settle_leftovers(unsettled, self._objections, self._languages_in)
        return unsettled.deck()

    def renamed(self, decklist: Decklist, entry: Entry, name: str) -> Entry:
        """The entry as it would be if its line had this name."""
        line = decklist.lines[entry.position]
        reading = chosen_reading(line, entry)._replace(name=name)
        other = self._entry(entry.position, line._replace(readings=(reading,)))
        return entry._replace(zone=other.zone, match=other.match)

    def _entries(self, decklist: Decklist) -> list[Entry]:
        lines = enumerate(decklist.lines)
        return [self._entry(position, line) for position, line in lines if line.kind == "card"]

    def _entry(self, position: int, line: Line) -> Entry:
        """A line as a card, whatever its kind."""
        zone, copies, written, match = self._resolved(line.readings, line.zone, line.section)
        return Entry(position, line.number, zone, copies, written, match, line.zone is None)

    def _resolve_line(
        self, readings: tuple[Reading, ...], zone: str | None, section: Marks
    ) -> tuple[str, int, str, Match]:
        reading = self._known(readings) or self._misspelt(readings)
        number = reading.number and _with_a_slash(reading.number)
        match, home = self._identify(Written(reading.name, number, section + reading.marks, zone))
        return home, reading.copies, reading.name or reading.number or "", match

    def _known(self, readings: tuple[Reading, ...]) -> Reading | None:
        """The first reading that names a known card."""
        catalog = self._catalog
        for reading in readings:
            name, number = reading.name, reading.number
            if catalog.named(name) if name else number and catalog.numbered(_with_a_slash(number)):
                return None if self._may_cut_a_name(reading, readings[-1]) else reading
        return None

    def _may_cut_a_name(self, known: Reading, whole: Reading) -> bool:
        """Whether a tag without brackets may end a longer name, as in "Overlord - The Edn"."""
        tag = whole.name.removeprefix(known.name)
        if tag == whole.name or known.marks != whole.marks or tag.lstrip()[:1] in "([{<【*_^|#":
            return False
        words = [word for word in tag.split() if any(map(str.isalpha, word))]
        is_after_a_dash = tag.startswith((" - ", " – "))
        is_a_remark = is_after_a_dash and tag[3].islower() and not whole.name.islower()
        if is_a_remark or not 0 < len(words) <= MOST_WORDS_IN_A_TAG or "\t" in tag:
            return False
        return not self._catalog.is_whole_for(whole.name) or bool(self._catalog.nearly(whole.name))

    def _misspelt(self, readings: tuple[Reading, ...]) -> Reading:
        """The last reading, unless its name is a mark beside a near name: "Wingall FV"."""
        last = readings[-1]
        for reading in readings:
            is_marked = reading.copies == last.copies and len(reading.marks) > len(last.marks)
            is_inside = reading.name and f" {reading.name} " in f" {last.name} "
            if is_marked and is_inside and self._is_near(reading) and not self._is_near(last):
                return reading
        return last

    def _is_near(self, reading: Reading) -> bool:
        return any(one.how in ("slip", "short") for one in self._catalog.alike(reading.name)[:1])


def _is_plain(line: Line) -> bool:
    """Whether a line is a count and a card, or layout, with nothing left over."""
    if line.kind == "card":
        return not (line.parts or line.bare)
    return line.kind in _LAYOUT and not (line.readings or line.tally)


def _with_a_slash(number: str) -> str:
    """V-BT01/008EN for V-BT01-008EN."""
    if "/" in number:
        return number
    start, dash, end = number.replace("_", "-").rpartition("-")
    return f"{start}/{end}" if dash else number


def chosen_reading(line: Line, entry: Entry) -> Reading:
    """The reading that the resolver took, or for a card in doubt the one that drops the least."""
    counted = [reading for reading in line.readings if reading.copies == entry.copies]
    counted = counted or list(line.readings)
    same = [reading for reading in counted if (reading.name or reading.number) == entry.written]
    if entry.match.standing != "known":
        return (same or counted)[-1]
    # A number alone is first tried as a name.
    numbered_alike = [one for one in same if bool(one.number) == bool(entry.match.number)]
    return (numbered_alike or same or counted)[0]
