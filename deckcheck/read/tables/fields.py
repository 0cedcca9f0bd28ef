"""What each column of a titled table really holds."""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce

from deckcheck.files.days import day_written
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.read.cells import IN_THE_DECK, LAYOUT
from deckcheck.read.raw_line import Row
from deckcheck.read.records import MARK, field_of, place_in_cell
from deckcheck.read.text.counts import lone_amount
from deckcheck.read.text.marks import read_marks
from deckcheck.read.vocabulary import Vocabulary, pattern, role_of

HEADER = "header:"
"""Starts the field of a column that is about the whole deck."""

_MOST_COMMAS = 8
_MOST_KINDS = 20


def fitted(
    titles: Row, rows: Sequence[Row], vocabulary: Vocabulary
) -> tuple[list[str | None], list[Row]]:
    """The field of each column, and the rows with each cell in its column."""
    fields = [_header_field(t, vocabulary) or field_of(t, vocabulary) for t in titles.cells]
    rows = [row._replace(cells=_mended(row, titles, fields, vocabulary)) for row in rows]
    fields = _checked_fields(fields, rows, vocabulary)
    if "count" not in fields and (index := _count_column(titles, fields, rows)) is not None:
        fields[index] = "count"
    for index, title in enumerate(titles.cells):
        if not fields[index] and (cells := _cells(rows, index)):
            found = _field_of_no_card(title, cells, vocabulary) or _by_content_alone(
                cells, vocabulary
            )
            fields[index] = None if found == "zone" and found in fields else found
    return fields, _filled_down(rows, fields.index("zone")) if "zone" in fields else rows


def header_value(key: str, cell: str) -> str:
    """What a header's cell says, whatever its case or form. Accents tell two players apart."""
    text = " ".join(unicodedata.normalize("NFKC", cell).casefold().split())
    if key == "date":
        with suppress(UnreadableError):
            return day_written(text, 0)
    if key == "player":
        return text
    return fold(pattern(r"[.,]0+$").sub("", lone_amount(text) or text))


def _field_of_no_card(title: str, cells: list[str], vocabulary: Vocabulary) -> str | None:
    """Row numbers, or a header on each row. A plain "Date" may be the day a card was added."""
    numbers = [str(n) for n in range(len(cells) + 1)]
    if len(cells) > 2 and cells in (numbers[1:], numbers[:-1]):
        return LAYOUT
    key = vocabulary.headers.get(fold(title), "name")
    if key not in ("name", "date") and len({header_value(key, cell) for cell in cells}) == 1:
        return HEADER + key
    return None


def _by_content_alone(cells: list[str], vocabulary: Vocabulary) -> str | None:
    """Whatever its title, a column of nothing but zones, languages or series is one."""
    values = set(cells)
    if len(cells) < 2 or len(values) > _MOST_KINDS or max(map(len, values)) < 2:
        return None
    places = [place_in_cell(value, vocabulary) for value in values]
    if all(places) and any(place and place.zone and not place.level for place in places):
        return "zone"
    marks = [dict(read_marks(value[:100], vocabulary) or ()) for value in values]
    is_a_mark = all("language" in said or "series" in said for said in marks)
    return f"{MARK}{{}}" if is_a_mark else None


def _filled_down(rows: list[Row], index: int) -> list[Row]:
    """Where each zone is written once, as in merged cells, it holds for the rows below."""
    zones = _cells(rows, index)
    if not _cells(rows[:1], index) or len(set(zones)) < max(len(zones), 2):
        return rows
    filled, zone = [], ""
    for row in rows:
        zone = (_cells([row], index) or [zone])[0]
        cells = row.cells + [""] * (index + 1 - len(row.cells))
        has_card = sum(bool(cell.strip()) for cell in cells) > 1
        filled.append(
            row._replace(cells=[*cells[:index], zone, *cells[index + 1 :]]) if has_card else row
        )
    return filled


def _count_column(titles: Row, fields: list[str | None], rows: Sequence[Row]) -> int | None:
    """The column of counts under an unknown title. None if a row can be taken for one copy."""
    names = _cells(rows, fields.index("name")) if "name" in fields else []
    if len(set(names)) < max(len(names), 2):
        return None
    unknown = [at for at, field in enumerate(fields[:100]) if not field]
    found = [at for at in unknown if _could_be_counts(_cells(rows, at))]
    said = [at for at in found if "count" in map(role_of, titles.cells[at].split()[:9])]
    # "In deck" is plain beside "Owned". One word, such as "Played", may count something else.
    phrases = [at for at in found if " " in titles.cells[at].strip()]
    said = said or [at for at in phrases if fold(titles.cells[at]) in IN_THE_DECK]
    if not found or len(said) == 1:
        return said[0] if found else None
    which = [f'"{titles.cells[at].strip()[:30]}"' for at in found[:3]]
    cause = tr(
        "{titles} may be the number of copies; give that column the title Quantity",
        titles=reduce(lambda a, b: tr("{one} or {other}", one=a, other=b), which),
    )
    raise UnreadableError(cause, titles.number)


def _could_be_counts(cells: list[str]) -> bool:
    """Small numbers, some of them alike, and not all 1."""
    is_small = all(cell.isdecimal() and len(cell) < 3 for cell in cells)
    return is_small and len(set(cells)) < len(cells) and set(cells) != {"1"}


def _cells(rows: Sequence[Row], index: int) -> list[str]:
    return [cell for row in rows if index < len(row.cells) and (cell := row.cells[index].strip())]


def _checked_fields(
    titled: list[str | None], rows: Sequence[Row], vocabulary: Vocabulary
) -> list[str | None]:
    """What each column holds, once its title is compared with its cells."""
    fields = list(titled)
    for index, field in enumerate(fields):
        if field not in ("number", "count", "zone"):
            continue
        fields[index] = _by_content(field, _cells(rows, index), "count" in fields, vocabulary)
    # "Card" can be the title of the numbers, beside "Name".
    names = [index for index, field in enumerate(fields) if field == "name"]
    for index in names if len(names) > 1 else ():
        if any(
            vocabulary.is_number(c.strip()) for row in rows for c in row.cells[index : index + 1]
        ):
            fields[index] = "number"
    return fields


def _by_content(
    field: str, cells: list[str], has_count: bool, vocabulary: Vocabulary
) -> str | None:
    """Some titles are used for two things: "No.", "Num" and "Deck"."""
    if not cells:
        return None
    if field == "zone":
        is_deck_name = len(set(cells)) == 1 and not place_in_cell(cells[0], vocabulary)
        return f"{HEADER}name" if is_deck_name and len(cells) > 4 else field
    if field == "count":
        return "number" if all(map(vocabulary.is_number, cells)) else field
    if not all(map(is_count, cells)) or vocabulary.is_number(f"#{cells[0]}"):
        return field
    is_row_number = len(cells) > 1 and cells == [str(n + 1) for n in range(len(cells))]
    return None if has_count or is_row_number else "count"


def _header_field(title: str, vocabulary: Vocabulary) -> str | None:
    """A column about the whole deck. A plain "Date" or "Clan" could be about the card instead."""
    key = fold(title)
    header = vocabulary.headers.get(key.removeprefix("deck"))
    is_the_decks = header in ("format", "player") or key.startswith("deck")
    return HEADER + header if header and is_the_decks else None


def _mended(row: Row, titles: Row, fields: list[str | None], vocabulary: Vocabulary) -> list[str]:
    """The cells, with a name put together again that was cut at its commas."""
    if not row.cut_at_commas or "name" not in fields:
        return row.cells
    cells, at = list(row.cells), fields.index("name")
    all_spaced = all(title.startswith(" ") for title in titles.cells[1:]) and len(fields) > 1
    all_spaced = all_spaced or (0 < at < len(cells) and cells[at].startswith(" "))
    for following in row.cells[at + 1 : at + 1 + _MOST_COMMAS]:
        is_surplus = len(cells) > len(fields)
        spaced = following.startswith(" ") and not all_spaced
        is_own_cell = at + 1 < len(fields) and _fits(
            fields[at + 1], following, cells[at + 2 :], vocabulary
        )
        if is_own_cell or not following.strip() or not (is_surplus or spaced):
            break
        cells[at : at + 2] = [f"{cells[at]},{following}"]
    return cells


def _fits(field: str | None, cell: str, later: list[str], vocabulary: Vocabulary) -> bool:
    """Whether a cell is surely the count, the zone or the number that its column should hold."""
    if field == "zone":
        place = place_in_cell(cell.strip(), vocabulary)
        return bool(place and place.zone)
    if field == "count":
        return is_count(cell) and not (later and is_count(later[0]) and cell.startswith(" "))
    return field == "number" and "/" in cell


def is_count(cell: str) -> bool:
    return lone_amount(cell.strip()[:40]) is not None
