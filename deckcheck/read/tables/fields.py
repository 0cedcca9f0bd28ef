"""What each column of a titled table holds, by its title and its cells."""

from collections.abc import Sequence
from itertools import zip_longest

from deckcheck.files.writing import unescaped
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.model.people import person_key
from deckcheck.read.cells import IN_THE_DECK, ROW_NUMBER, words_of
from deckcheck.read.raw_line import Row
from deckcheck.read.records import MARK, Cell, field_of, place_in_cell
from deckcheck.read.text.counts import lone_amount
from deckcheck.read.text.marks import read_marks
from deckcheck.read.vocabulary import Vocabulary, role_of

HEADER = "header:"
"""Starts the field of a column that is about the whole deck."""

Fields = list[str | None]

_MOST_COMMAS_IN_A_NAME = 8


def cells_under(titles: Row, rows: Sequence[Row], vocabulary: Vocabulary) -> list[list[Cell]]:
    """The filled cells of each row, each with the field of its column."""
    fields = [_field_by_title(title, vocabulary) for title in titles.cells]
    if "name" in fields:
        rows = [with_name_joined(row, titles, fields.index("name"), vocabulary) for row in rows]
    for at, title in enumerate(titles.cells):
        cells = _column(rows, at)
        fields[at] = _corrected_field(fields[at], cells, fields, vocabulary) if cells else None
        if cells and not fields[at]:
            fields[at] = _field_by_content(title, cells, "zone" in fields, vocabulary)
    if "count" not in fields and (counts := _count_column(titles, fields, rows)) is not None:
        fields[counts] = "count"
    table = [_cells_of(row, titles, fields) for row in rows]
    _fill_down_zones(table)
    return table


def _cells_of(row: Row, titles: Row, fields: Fields) -> list[Cell]:
    cells = zip_longest(titles.cells, fields, map(unescaped, row.cells), fillvalue="")
    return [Cell(title, field or None, text) for title, field, text in cells if text.strip()]


def header_value(key: str, cell: str) -> object:
    """What a header's cell says, whatever its case or spacing. Accents tell two players apart."""
    return person_key(cell) if key == "player" else fold(cell)


def is_count(cell: str) -> bool:
    return lone_amount(cell.strip()[:40]) is not None


def _field_by_title(title: str, vocabulary: Vocabulary) -> str | None:
    """A plain "Date" or "Clan" could be about the card, so most headers need "Deck" in front."""
    key = fold(title)
    header = vocabulary.headers.get(key.removeprefix("deck"))
    if header and (header in ("format", "player") or key.startswith("deck")):
        return HEADER + header
    return field_of(title, vocabulary)


def _corrected_field(
    field: str | None, cells: list[str], fields: Fields, vocabulary: Vocabulary
) -> str | None:
    """The titles "Card", "Num", "No." and "Deck" are each used for two things."""
    may_be_numbers = field == "count" or (field == "name" and fields.count("name") > 1)
    if may_be_numbers and 2 * sum(map(vocabulary.is_number, cells)) > len(cells):
        return "number"
    if field == "number" and all(map(is_count, cells)) and not vocabulary.is_number(f"#{cells[0]}"):
        return None if "count" in fields or _are_row_numbers(cells) else "count"
    if field == "zone" and len(cells) > 4 and len(set(cells)) == 1:
        return field if place_in_cell(cells[0], vocabulary) else f"{HEADER}name"
    return field


def _field_by_content(
    title: str, cells: list[str], has_zones: bool, vocabulary: Vocabulary
) -> str | None:
    """Row numbers, a header on each row, or nothing but zones, languages or series."""
    if _are_row_numbers(cells):
        return ROW_NUMBER
    values = {cell[:100] for cell in cells}
    key = vocabulary.headers.get(fold(title), "name")
    if key not in ("name", "date") and len({header_value(key, value) for value in values}) == 1:
        return HEADER + key
    if len(cells) < 2 or max(map(len, values)) < 2:  # "R" and "V" are rarities too
        return None
    places = [place_in_cell(value, vocabulary) for value in values]
    if not has_zones and all(places) and any(p and p.zone and not p.level for p in places):
        return "zone"
    marks = (dict(read_marks(value, vocabulary) or ()) for value in values)
    return f"{MARK}{{}}" if all("language" in said or "series" in said for said in marks) else None


def _are_row_numbers(cells: list[str]) -> bool:
    numbers = [str(n) for n in range(len(cells) + 1)]
    return len(cells) > 1 and cells in (numbers[1:], numbers[:-1])


def _count_column(titles: Row, fields: Fields, rows: Sequence[Row]) -> int | None:
    """The column of counts under an unknown title. None if a row can be taken for one copy."""
    names = _column(rows, fields.index("name")) if "name" in fields else []
    if len(set(names)) < max(len(names), 2):
        return None
    unknown = [at for at, field in enumerate(fields[:100]) if not field]
    found = [at for at in unknown if _could_be_counts(_column(rows, at))]
    titled = [at for at in found if "count" in map(role_of, words_of(titles.cells[at]))]
    titled = titled or [at for at in found if fold(titles.cells[at]) in IN_THE_DECK]
    if not found or len(titled) == 1:
        return titled[0] if found else None
    which = " / ".join(f'"{titles.cells[at].strip()[:30]}"' for at in found[:3])
    cause = tr(
        "{titles} may be the number of copies; give that column the title Quantity", titles=which
    )
    raise UnreadableError(cause, titles.number)


def _could_be_counts(cells: list[str]) -> bool:
    """Small numbers, some of them alike, and not all 1."""
    is_small = all(cell.isdecimal() and len(cell) < 3 for cell in cells)
    return is_small and len(set(cells)) < len(cells) and set(cells) != {"1"}


def _column(rows: Sequence[Row], index: int) -> list[str]:
    """The filled cells of a column."""
    return [cell for row in rows if index < len(row.cells) and (cell := row.cells[index].strip())]


def _fill_down_zones(table: list[list[Cell]]) -> None:
    """Where each zone is written once, as in merged cells, it holds for the rows below."""
    zones = [next((cell for cell in cells if cell.field == "zone"), None) for cells in table]
    written = [zone.text.strip() for zone in zones if zone]
    if len(set(written)) >= max(len(written), 2) and (above := zones[0]):
        for cells, zone in zip(table, zones, strict=True):
            above = zone or above
            if not zone and len(cells) > 1:
                cells.append(above)


def with_name_joined(row: Row, titles: Row, at: int, vocabulary: Vocabulary) -> Row:
    """The row, with the name in column `at` put together again if it was cut at its commas."""
    cells, width = list(row.cells), len(titles.cells)
    if not row.cut_at_commas or at + 1 >= len(cells):
        return row
    next_role = role_of(titles.cells[at + 1]) if at + 1 < width else None
    # In a file with a space after every comma, only a surplus cell shows that a name has spilt.
    is_spaced = width > 1 and all(title.startswith(" ") for title in titles.cells[1:])
    is_spaced = is_spaced or (at > 0 and cells[at].startswith(" "))
    for cell in row.cells[at + 1 : at + 1 + _MOST_COMMAS_IN_A_NAME]:
        is_spilt = cell.startswith(" ") and cell.strip() and (len(cells) > width or not is_spaced)
        if not is_spilt or _fits(next_role, cell.strip(), vocabulary):
            break
        cells[at : at + 2] = [f"{cells[at]},{cell}"]
    return row._replace(cells=cells)


def _fits(role: str | None, cell: str, vocabulary: Vocabulary) -> bool:
    """Whether a cell is surely the count, zone or number that its column should hold."""
    if role == "zone":
        return bool((place := place_in_cell(cell, vocabulary)) and place.zone)
    return is_count(cell) if role == "count" else role == "number" and "/" in cell
