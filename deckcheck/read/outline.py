"""Put raw lines under their headings: the last step of every reader."""

from collections.abc import Callable, Sequence

from deckcheck.files.limits import DECK_LINES, too_many
from deckcheck.model.decklist import Decklist, Header, Line, Marks, Otherwise, Part, Total
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.read.raw_line import Input, RawLine
from deckcheck.read.vocabulary import Heading, Vocabulary, role_of

_NEVER_JUDGED = ("name", "player", "team", "clan", "nation")


def build_decklist(source: Input, read: Callable[[Vocabulary], Sequence[RawLine]]) -> Decklist:
    """Build a Decklist from what `read` gives. If its Format is another game's, read it again."""
    try:
        raws = read(usual := source.vocabulary)
        formats = (raw.header[1] for raw in raws if raw.header and raw.header[0] == "format")
        own = source.vocabulary_for(next(formats, None))
        return _assemble(source.name, raws if own is usual else read(own), own)
    except UnreadableError as error:
        return Decklist(source.name, fault=error)


def _assemble(source: str, raws: Sequence[RawLine], vocabulary: Vocabulary) -> Decklist:
    """The Decklist. Raises UnreadableError if no line could be a card."""
    if len(raws) > DECK_LINES:
        raise too_many("lines", DECK_LINES)
    lines: list[Line] = []
    headers: dict[str, Header] = {}
    headings: list[int] = []
    place = _Place(raws)
    zone: str | None = None
    section: Marks = ()
    for index, raw in enumerate(raws):
        kind, remark, own, parts = raw.kind, raw.remark, raw.place, raw.parts
        if (heading := raw.heading) is not None:
            headings.append(index)
            if heading.zone in vocabulary.zones_by_type and _may_be_a_comment(raws, index):
                heading = Heading(ends=vocabulary.zones)  # the cards' own types are surer
            zone, section = place.enter(heading, index)
        elif index == place.until:
            zone, section = place.leave()
        under = (own.zone or zone, own.marks or section) if own else (zone, section)
        if raw.header:
            remark = _add_header(headers, raw, *raw.header)
            kind = "unread" if remark else kind
        elif (place.outside or own) and raw.readings and _is_outside(raw, place.outside):
            said = (Part(part.text, "understood") for part in parts)  # of a card that is not played
            kind, parts = "aside", (*place.doubts_about_the_outside(index), *said)
        tally = None if raw.inline else raw.tally
        lines.append(
            Line(raw.number, raw.text, kind, raw.readings, *under, remark, parts, raw.bare, tally)
        )
    if not any(line.readings for line in lines if line.kind != "aside" or line.doubts):
        unread = next((line for line in lines if line.kind == "unread"), None)
        if unread:
            raise UnreadableError(tr("no card found: {cause}", cause=unread.remark), unread.number)
        if "player" not in headers:  # else the check refuses it, in a report that names the player
            is_empty = not any(raw.text for raw in raws)
            raise UnreadableError(tr("it is empty") if is_empty else tr("no card found"))
    return Decklist(source, tuple(lines), headers, _totals(raws, lines, headings))


def _add_header(headers: dict[str, Header], raw: RawLine, key: str, value: str) -> str:
    """Keep the first value of each key. Returns why this line is unread, if it is."""
    header = Header(value, raw.number)
    first = headers.setdefault(key, header)
    if first.value.casefold() == value.casefold():
        return ""
    if key == "name" and "player" not in headers:  # beside "Deck:", "Name:" is the player's
        is_the_players = role_of(raw.text.partition(":")[0]) == "name"
        headers["player"], headers[key] = (header, first) if is_the_players else (first, header)
    if key in _NEVER_JUDGED:
        return ""
    return tr("line {line} already gives the {key}", line=first.line, key=key)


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
        if heading.zone:
            self._zone, self._sections = heading.zone, []
            self._filled = bool(heading.level == 0 and _first_card(self._raws, index))
        elif self._zone in heading.ends:
            self._zone = None
        elif self._zone in heading.ends_once_filled:
            if not raw.inline and (self._filled or self._starts_again(heading.marks)):
                self._zone = None
            self._sections.append(heading.marks)
        self._zone_after = None if raw.inline and heading.zone else self._zone
        if raw.inline:
            self.until = index + 1 + raw.inline
        elif (heading.one_card or heading.one_paragraph) and (
            card := _first_card(self._raws, index)
        ):
            blanks = (at for at in range(card, len(self._raws)) if self._raws[at].kind == "blank")
            self.until = card + 1 if heading.one_card else next(blanks, -1)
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
        # A blank line may part the card from the first ones under "Maybeboard".
        first = _first_card(self._raws, self._heading) or index
        has_gap = any(one.kind == "blank" for one in self._raws[first : min(index, first + 100)])
        is_open = has_gap or _may_be_a_comment(self._raws, self._heading)
        return (Part(above.text, "in doubt", (Otherwise(),)),) if is_open and not raw.bare else ()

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
    for position, index in enumerate(headings):
        raw = raws[index]
        if raw.total is None or raw.heading is None or raw.heading.outside:
            continue
        ends = (
            at
            for at in headings[position + 1 :]
            if (raws[at].heading or raw.heading).level <= raw.heading.level
            or lines[at].zone != lines[index].zone
        )
        end = index + 1 + raw.inline if raw.inline else next(ends, len(lines))
        totals.append(Total(index, raw.total, range(index + 1, end)))
    return tuple(totals)
