"""Put a list's entries under their headings: the last step of every reader."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from deckcheck.files.limits import DECK_LINES, LADEN_LINES, too_many
from deckcheck.model.decklist import Decklist, Header, Line, Marks, Total, Unreadable
from deckcheck.model.errors import UnreadableError
from deckcheck.read.text.entries import RawLine
from deckcheck.read.vocabulary import Heading, Vocabulary, VocabularyFor, pattern

Numbered = Sequence[tuple[int, RawLine]]
"""Entries with their line or row numbers."""

Decks = Iterator[Decklist | Unreadable]
"""What a file holds. A Unreadable stands for a deck that is unreadable."""

_MOST_USUAL_READINGS = 9
_MOST_USUAL_MARKS = 3
_MOST_USUAL_WORDS = 18
_new = tuple.__new__  # a NamedTuple's own constructor is the slowest step of reading a list


def read_in_own_words(
    source: str, vocabulary_for: VocabularyFor, read: Callable[[Vocabulary], Numbered]
) -> Decklist:
    """Read a list, and read it again if its Format header calls for another game's words."""
    usual = vocabulary_for(None)
    entries = read(usual)
    for _, entry in entries:
        if entry.header and entry.header[0] == "format":
            if (own := vocabulary_for(entry.header[1])) is not usual:
                entries = read(own)
            break
    return _assemble(source, entries)


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Give this line to a refusal that has none."""
    try:
        yield
    except UnreadableError as error:
        raise UnreadableError(str(error), error.line or number) from None


def within_limits(entries: Iterable[tuple[int, RawLine]]) -> list[tuple[int, RawLine]]:
    """All the entries. Raises UnreadableError soon after they pass a limit."""
    taken = []
    allowed = LADEN_LINES
    for entry in entries:
        taken.append(entry)
        if len(taken) > allowed:
            allowed = refuse_too_much(taken)
    return taken


def refuse_too_much(entries: Numbered) -> int:
    """Raise UnreadableError past a limit. Otherwise, how many entries to allow until next asked."""
    if len(entries) > DECK_LINES:
        raise too_many("the list", DECK_LINES, "lines")
    laden = sum(_is_laden(entry) for _, entry in entries if entry.kind in ("card", "unread"))
    if laden > LADEN_LINES:
        raise too_many("the list", LADEN_LINES, "card lines that are long or full of marks")
    return min(len(entries) + LADEN_LINES, DECK_LINES)


def _is_laden(entry: RawLine) -> bool:
    """Whether a line takes many times longer to read than a usual one."""
    if len(entry.readings) > _MOST_USUAL_READINGS:
        return True
    if any(len(reading.marks) > _MOST_USUAL_MARKS for reading in entry.readings[-2:]):
        return True
    is_long = len(entry.text) > 2 * _MOST_USUAL_WORDS
    return is_long and bool(pattern(rf"(?:\W*\w+\b){{{_MOST_USUAL_WORDS}}}\W+\w").match(entry.text))


def _assemble(source: str, entries: Numbered) -> Decklist:
    """The Decklist. Raises UnreadableError if no entry could be a card."""
    if len(entries) > DECK_LINES:
        raise too_many("the list", DECK_LINES, "lines")
    lines: list[Line] = []
    headers: dict[str, Header] = {}
    headings: list[int] = []
    place = _Place(entries)
    zone: str | None = None
    section: Marks = ()
    for index, (number, entry) in enumerate(entries):
        text, kind, readings, remark, heading, _, header, _, _, own = entry
        if heading is not None:
            headings.append(index)
            zone, section = place.enter(heading, index)
        elif index == place.until:
            zone, section = place.leave()
        if header:
            first = headers.setdefault(header[0], Header(header[1], number))
            if first.value.casefold() != header[1].casefold():
                kind, remark = "unread", f"line {first.line} already gives the {header[0]}"
        elif (place.outside or own) and heading is None and _is_outside(entry, place.outside):
            kind, readings = "comment", ()
            if place.has_left_the_outside(index):
                kind, remark = "unread", "it may be part of the deck; put a heading above it"
        if own:
            under = (own.zone or zone, own.marks or section)
            lines.append(Line(number, text, kind, readings, *under, remark))
        else:
            lines.append(_new(Line, (number, text, kind, readings, zone, section, remark)))
    if not any(line.readings for line in lines):
        unread = next((line for line in lines if line.kind == "unread"), None)
        if unread:
            raise UnreadableError(f"no card found: {unread.remark}", unread.number)
        raise UnreadableError("no card found" if any(e.text for _, e in entries) else "it is empty")
    return Decklist(source, tuple(lines), headers, _totals(entries, lines, headings))


def _is_outside(entry: RawLine, is_under_such_a_heading: bool) -> bool:
    own = entry.place or Heading()
    return entry.kind != "blank" and (own.outside or (is_under_such_a_heading and not own.zone))


class _Place:
    """The zone and section that the headings so far have opened."""

    def __init__(self, entries: Numbered) -> None:
        self._entries = entries
        self._zone: str | None = None
        self._zone_after: str | None = None
        self._filled = False
        self._sections: list[Marks] = []  # the headings so far inside this zone
        self._heading = 0
        self.outside = False
        self.until = -1  # the index at which a short-lived heading stops holding

    def enter(self, heading: Heading, index: int) -> tuple[str | None, Marks]:
        if index == self.until:
            self.leave()
        entry = self._entries[index][1]
        self.outside, self.until, self._heading = heading.outside, -1, index
        before = self._zone
        if heading.zone:
            self._zone = heading.zone
            if not heading.one_card:
                self._sections = []
                self._filled = bool(heading.level == 0 and _first_card(self._entries, index))
        elif self._zone in heading.ends:
            self._zone = None
        elif self._zone in heading.ends_once_filled:
            if not entry.inline and (self._filled or self._starts_again(heading.marks)):
                self._zone = None
            self._sections.append(heading.marks)
        self._zone_after = before if heading.zone and heading.one_card else self._zone
        if entry.inline:
            self.until = index + 1 + entry.inline
            if heading.zone and not heading.one_card:
                self._zone_after = None
        elif heading.one_card and (card := _first_card(self._entries, index)):
            self.until = card + 1
        return self._zone, heading.marks

    def _starts_again(self, marks: Marks) -> bool:
        """Whether a heading repeats one of this zone, or breaks a run of them such as grades."""
        keys = [dict(section).keys() for section in self._sections]
        return marks in self._sections or (len(keys) > 2 and dict(marks).keys() not in keys)

    def has_left_the_outside(self, index: int) -> bool:
        """Whether a card under "Tokens" is past that heading's total, or past a blank line."""
        heading = self._entries[self._heading][1]
        if not self.outside or self._entries[index][1].kind != "card":
            return False
        copies = 0
        for _, entry in self._entries[self._heading + 1 : min(index, self._heading + 100)]:
            if entry.kind == "blank" and copies:
                return True
            copies += entry.readings[-1].copies if entry.readings else 0
        return heading.total is not None and copies >= heading.total

    def leave(self) -> tuple[str | None, Marks]:
        self._zone, self.outside = self._zone_after, False
        return self._zone, ()


def _first_card(entries: Numbered, heading: int) -> int | None:
    """The index of the first card under a heading, if one comes before the next heading."""
    for index in range(heading + 1, len(entries)):
        entry = entries[index][1]
        if entry.heading is not None:
            break
        if entry.kind == "card":
            return index
    return None


def _totals(entries: Numbered, lines: list[Line], headings: list[int]) -> tuple[Total, ...]:
    totals = []
    zones: set[str | None] = set()
    for position, index in enumerate(headings):
        entry = entries[index][1]
        if entry.total is None or entry.heading is None or entry.heading.outside:
            continue
        zones = zones or {line.zone for line in lines if line.kind == "card"}
        ends = _possible_ends(entries, lines, index, headings[position + 1 : position + 40])
        sums = {end: _copies(lines[index + 1 : end]) for end in ends}
        # "Grade 1 (14)" may or may not include the "Sentinels" after it. Either sum will do.
        end = next((end for end in ends if sums[end] == entry.total), None)
        if end is None:
            end = ends[0] if entry.heading.level and sums[ends[0]] else ends[-1]
        # With nothing under it, it sums up cards above, unless its zone is plainly missing.
        if sums[end] or (None not in zones and entry.heading.zone not in (None, *zones)):
            totals.append(Total(index, entry.total, range(index + 1, end)))
    return tuple(totals)


def _possible_ends(entries: Numbered, lines: list[Line], index: int, later: list[int]) -> list[int]:
    entry = entries[index][1]
    if entry.inline:
        return [index + 1 + entry.inline]
    level = entry.heading.level if entry.heading else 0
    card = entry.heading and entry.heading.one_card and _first_card(entries, index)
    ends = [card + 1] if card else []
    for end in later:
        ends.append(end)
        other = entries[end][1].heading
        if other is None or other.level <= level or lines[end].zone != lines[index].zone:
            return ends
    return [*ends, len(lines)]


def _copies(lines: list[Line]) -> int:
    return sum(line.readings[-1].copies for line in lines if line.kind == "card")
