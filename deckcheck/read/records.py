"""A card whose count, name and number stand apart: a row of a table, or an object in JSON."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from deckcheck.files.limits import LINE_LENGTH, too_many
from deckcheck.model.decklist import Marks, Reading
from deckcheck.model.language import tr
from deckcheck.model.names import fold, one_line
from deckcheck.read.raw_line import RawLine
from deckcheck.read.text.counts import BadCountError, copies_of, lone_amount
from deckcheck.read.text.headings import read_heading
from deckcheck.read.text.line import card_line, tidy, with_own_zone
from deckcheck.read.text.marks import merge, read_marks
from deckcheck.read.vocabulary import Heading, Vocabulary, role_of

YES = ("yes", "y", "true", "x", "1", "oui", "si", "vrai", "vero")
MARK = "mark:"
CARD_FIELDS = ("name", "count", "number")
NO_ZONE = "cards"  # the key for cards whose type gives their zone


class Cell(NamedTuple):
    title: str
    field: str | None  # as `field_of` gives it
    text: str


def field_of(title: str, vocabulary: Vocabulary) -> str | None:
    """The key under which `record_line` takes a column, or None for any other column."""
    if fold(title) == "id":
        return "id"  # a card's number in some games, and some program's own id in others
    template = vocabulary.columns.get(fold(title))
    return role_of(title) or (MARK + template if template else None)


def record_of(cells: Iterable[Cell]) -> dict[str, str]:
    """The text of each field. Of two cells with one field the first counts, but marks add up."""
    record: dict[str, str] = {}
    for _, field, text in cells:
        if field and len(text) > LINE_LENGTH:
            raise too_many("characters", LINE_LENGTH)
        if field and (text := one_line(text)):
            record.setdefault(f"{field}:{len(record)}" if field.startswith(MARK) else field, text)
    return record


def record_line(record: Mapping[str, str], vocabulary: Vocabulary) -> RawLine:
    """The card of a record. Without a count, its name is read as a whole typed line."""
    name, count = tidy(record.get("name", "")), tidy(record.get("count", ""))
    number = number_in(record.get("number") or record.get("id", ""), vocabulary)
    text = " ".join(filter(None, (count, name, f"({number})" if name and number else number)))
    if (amount := lone_amount(count)) is None and count:
        remark = tr("the count {count} is not a number", count=repr(count[:20]))
        return RawLine(text, "unread", remark=remark)
    try:
        copies = copies_of(amount) if amount else None
    except BadCountError as error:
        return RawLine(text, "unread", remark=str(error))
    if name:
        raw = card_line(text, name, vocabulary, copies)
    elif number:
        raw = RawLine(text, "card", (Reading(copies or 1, ""),))
    else:
        raw = RawLine(text, "unread", remark=tr("it names no card"))
    if raw.kind == "unread":
        return raw
    place = place_in_cell(record.get("zone", ""), vocabulary)
    if place is None:
        zones = ", ".join(vocabulary.zones)
        return RawLine(text, "unread", remark=tr("its zone is not one of {zones}", zones=zones))
    marks: Marks = ()
    for field, value in record.items():
        if field.startswith(MARK):
            marks = merge(marks, marks_in_cell(field, value, vocabulary) or ())
    readings = tuple(
        Reading(r.copies, r.name, number or r.number, merge(marks, r.marks)) for r in raw.readings
    )
    remark = "; ".join(filter(None, (raw.remark, record.get("remark", "").removeprefix("# "))))
    place = place if "zone" in record else raw.place
    return with_own_zone(RawLine(text, "card", readings, remark, place=place, parts=raw.parts))


def heading_in(title: str, vocabulary: Vocabulary) -> Heading | None:
    """What a cell, a key or a sheet's name says of its cards. None if it is no heading."""
    found = read_heading(title[:100], vocabulary)
    return found.heading if found else None


def place_of(title: str, vocabulary: Vocabulary) -> Heading | None:
    """Like `heading_in`, but None for a doubtful heading. An empty title is any place."""
    heading = heading_in(title, vocabulary) if title else Heading()
    return None if heading and heading.doubt else heading


def place_of_key(key: str, vocabulary: Vocabulary) -> Heading | None:
    """Like `place_of`, for a key of a structured list."""
    return place_of("" if fold(key) == NO_ZONE else key, vocabulary) if key else None


def place_in_cell(cell: str, vocabulary: Vocabulary) -> Heading | None:
    """Like `place_of`, for a cell of the zone column, where more spellings count."""
    zone = vocabulary.zone_cells.get(fold(cell))
    return Heading(zone) if zone else place_of(cell, vocabulary)


def number_in(cell: str, vocabulary: Vocabulary) -> str | None:
    """The card number in a cell. A row number, "n/a" or a bare set code is none."""
    first = tidy(cell).strip("([]) ").partition(" ")[0]
    return next((n for n in (first, f"#{first}") if vocabulary.is_number(n)), None)


def marks_in_cell(field: str, cell: str, vocabulary: Vocabulary) -> Marks | None:
    """What a cell says under a title such as Grade or Sentinel. None if it gives no mark."""
    template = field.split(":")[1]
    if "{}" not in template and fold(cell) not in YES:
        return None
    return read_marks(template.format(cell[:200].removesuffix(".0")), vocabulary)
