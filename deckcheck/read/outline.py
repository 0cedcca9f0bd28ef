"""Put raw lines under their headings: the last step of every reader."""

from collections.abc import Callable, Sequence

from deckcheck.files.limits import DECK_LINES, too_many
from deckcheck.model.decklist import Decklist, Header, Line, Marks, Otherwise, Part, Total
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.read.raw_line import RawLine
from deckcheck.read.vocabulary import Heading, Vocabulary, VocabularyFor


def build_decklist(
    source: str, vocabulary_for: VocabularyFor, read: Callable[[Vocabulary], Sequence[RawLine]]
) -> Decklist:
    """Build a Decklist from what `read` gives. If its Format is another game's, read it again."""
    usual = vocabulary_for(None)
    raws = read(usual)
    for raw in raws:
        if raw.header and raw.header[0] == "format":
            if (own := vocabulary_for(raw.header[1])) is not usual:
                raws = read(own)
            break
    return _assemble(source, raws)


def _assemble(source: str, raws: Sequence[RawLine]) -> Decklist:
    """The Decklist. Raises UnreadableError if no line could be a card."""
    if len(raws) > DECK_LINES:
        raise too_many("the list", DECK_LINES, "lines")
    lines: list[Line] = []
    headers: dict[str, Header] = {}
    headings: list[int] = []
    place = _Place(raws)
    zone: str | None = None
    section: Marks = ()
    for index, raw in enumerate(raws):
        kind, remark, own, parts = raw.kind, raw.remark, raw.place, raw.parts
        if raw.heading is not None:
            headings.append(index)
            before = zone
            zone, section = place.enter(raw.heading, index)
            if zone != before and raw.heading.zone and _may_be_a_comment(raws, index):
                parts = (Part(raw.text, "in doubt", (Otherwise(zone=before),)),)
        elif index == place.until:
            zone, section = place.leave()
        its_zone, its_section = (own.zone or zone, own.marks or section) if own else (zone, section)
        if raw.header:
            key, value = raw.header
            first = headers.setdefault(key, Header(value, raw.number))
            if first.value.casefold() != value.casefold():
                kind = "unread"
                remark = tr("line {line} already gives the {key}", line=first.line, key=key)
        elif (place.outside or own) and raw.readings and _is_outside(raw, place.outside):
            said = (Part(part.text, "understood") for part in parts)  # of a card that is not played
            kind, parts = "aside", (*place.doubts_about_the_outside(index), *said)
        lines.append(
            Line(
                raw.number,
                raw.text,
                kind,
                raw.readings,
                its_zone,
                its_section,
                remark,
                parts,
                raw.bare,
                None if raw.inline else raw.tally,
            )
        )
    if not any(line.readings for line in lines if line.kind != "aside" or line.doubts):
        unread = next((line for line in lines if line.kind == "unread"), None)
        if unread:
            raise UnreadableError(tr("no card found: {cause}", cause=unread.remark), unread.number)
        is_empty = not any(raw.text for raw in raws)
        raise UnreadableError(tr("it is empty") if is_empty else tr("no card found"))
    return Decklist(source, tuple(lines), headers, _totals(raws, lines, headings))


def _is_outside(raw: RawLine, is_under_such_a_heading: bool) -> bool:
    own = raw.place or Heading()
    return own.outside or (is_under_such_a_heading and not own.zone)


def _may_be_a_comment(raws: Sequence[RawLine], index: int) -> bool:
    """Whether a heading follows a comment sign, and is the list's only one to do so."""
    sign = raws[index].text.lstrip()[:2]
    if sign[:1] not in ("#", "/") or sign == "##":
        return False
    return sum(raw.text.lstrip()[:2] == sign for raw in raws if raw.heading is not None) == 1


class _Place:
    """The zone and section that the headings so far have opened."""

    def __init__(self, raws: Sequence[RawLine]) -> None:
        self._raws = raws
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
        raw = self._raws[index]
        self.outside, self.until, self._heading = heading.outside, -1, index
        before = self._zone
        if heading.zone:
            self._zone = heading.zone
            if not heading.one_card:
                self._sections = []
                self._filled = bool(heading.level == 0 and _first_card(self._raws, index))
        elif self._zone in heading.ends:
            self._zone = None
        elif self._zone in heading.ends_once_filled:
            if not raw.inline and (self._filled or self._starts_again(heading.marks)):
                self._zone = None
            self._sections.append(heading.marks)
        self._zone_after = before if heading.zone and heading.one_card else self._zone
        if raw.inline:
            self.until = index + 1 + raw.inline
            if heading.zone and not heading.one_card:
                self._zone_after = None
        elif heading.one_card and (card := _first_card(self._raws, index)):
            self.until = card + 1
        return self._zone, heading.marks

    def _starts_again(self, marks: Marks) -> bool:
        """Whether a heading repeats one of this zone, or breaks a run of them such as grades."""
        keys = [dict(section).keys() for section in self._sections]
        return marks in self._sections or (len(keys) > 2 and dict(marks).keys() not in keys)

    def doubts_about_the_outside(self, index: int) -> tuple[Part, ...]:
        """Why a card that stands outside the deck may be in it after all."""
        raw, above = self._raws[index], self._raws[self._heading]
        if not (self.outside and above.heading):
            return ()
        if above.heading.doubt:
            return (Part(above.text, "in doubt", (Otherwise(zone=above.heading.doubt),)),)
        is_open = _may_be_a_comment(self._raws, self._heading) or self._has_left_the_outside(index)
        return (Part(above.text, "in doubt", (Otherwise(),)),) if is_open and not raw.bare else ()

    def _has_left_the_outside(self, index: int) -> bool:
        """Whether a card under "Tokens" is past that heading's total, or past a blank line."""
        heading = self._raws[self._heading]
        if not self.outside or self._raws[index].kind != "card":
            return False
        copies = 0
        for raw in self._raws[self._heading + 1 : min(index, self._heading + 100)]:
            if raw.kind == "blank" and copies:
                return True
            copies += raw.readings[-1].copies if raw.readings else 0
        return heading.total is not None and copies >= heading.total

    def leave(self) -> tuple[str | None, Marks]:
        self._zone, self.outside = self._zone_after, False
        return self._zone, ()


def _first_card(raws: Sequence[RawLine], heading: int) -> int | None:
    """The index of the first card under a heading, if one comes before the next heading."""
    for index in range(heading + 1, len(raws)):
        raw = raws[index]
        if raw.heading is not None:
            break
        if raw.kind == "card":
            return index
    return None


def _totals(raws: Sequence[RawLine], lines: list[Line], headings: list[int]) -> tuple[Total, ...]:
    totals = []
    zones: set[str | None] = set()
    for position, index in enumerate(headings):
        raw = raws[index]
        if raw.total is None or raw.heading is None or raw.heading.outside:
            continue
        zones = zones or {line.zone for line in lines if line.kind == "card"}
        ends = _possible_ends(raws, lines, index, headings[position + 1 : position + 40])
        sums = {end: _copies(lines[index + 1 : end]) for end in ends}
        # "Grade 1 (14)" may or may not include the "Sentinels" after it. Either sum will do.
        end = next((end for end in ends if sums[end] == raw.total), None)
        if end is None:
            end = ends[0] if raw.heading.level and sums[ends[0]] else ends[-1]
        # With nothing under it, it sums up cards above, unless its zone is plainly missing.
        if sums[end] or (None not in zones and raw.heading.zone not in (None, *zones)):
            totals.append(Total(index, raw.total, range(index + 1, end)))
    return tuple(totals)


def _possible_ends(
    raws: Sequence[RawLine], lines: list[Line], index: int, later: list[int]
) -> list[int]:
    raw = raws[index]
    if raw.inline:
        return [index + 1 + raw.inline]
    level = raw.heading.level if raw.heading else 0
    card = raw.heading and raw.heading.one_card and _first_card(raws, index)
    ends = [card + 1] if card else []
    for end in later:
        ends.append(end)
        other = raws[end].heading
        if other is None or other.level <= level or lines[end].zone != lines[index].zone:
            return ends
    return [*ends, len(lines)]


def _copies(lines: list[Line]) -> int:
    return sum(line.readings[-1].copies for line in lines if line.kind == "card")
