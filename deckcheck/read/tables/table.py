"""From the rows of a table to one deck."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from deckcheck.files.limits import DECK_LINES, too_many
from deckcheck.model.decklist import Decklist, Part
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.model.names import is_like_a_name, one_line
from deckcheck.read.cells import describing_titles, is_counted_card, with_cells
from deckcheck.read.outline import build_decklist
from deckcheck.read.raw_line import Input, RawLine, Row, at_line, within_limits
from deckcheck.read.records import CARD_FIELDS, Cell, number_in, place_of, record_line, record_of
from deckcheck.read.tables.fields import HEADER, cells_under, header_value, is_count
from deckcheck.read.text.counts import is_quoted
from deckcheck.read.text.line import header_line, read_line, split_lines
from deckcheck.read.text.passes import run_passes
from deckcheck.read.vocabulary import Vocabulary, is_header, role_of

_MOST_ROWS_ABOVE = 10
_NOT_A_CARD = ("heading", "header", "summary", "comment", "blank")


def read_tables(source: Input, *tables: Sequence[Row], notes: Sequence[RawLine] = ()) -> Decklist:
    """One deck, from a table or one for each zone. `notes` are a workbook's other text."""

    def read(vocabulary: Vocabulary) -> list[RawLine]:
        if sum(map(len, tables)) > DECK_LINES:
            raise too_many("lines", DECK_LINES)
        blocks = (b for t in tables for b in under_headings(t, vocabulary) or _side_by_side(t))
        raws = within_limits(raw for block in blocks for raw in _block(block, vocabulary))
        return [*notes, *run_passes(raws, vocabulary)]

    return build_decklist(source, read)


def is_a_table(rows: Sequence[Row]) -> bool:
    """Whether the rows have column titles, or most of them a cell for the count."""
    sample = rows[:DECK_LINES]
    counted = sum(len(row.cells) > 1 and any(map(is_count, row.cells[:20])) for row in sample)
    return counted * 2 > len(sample) or any(is_header(row.cells) for row in sample)


def under_headings(rows: Sequence[Row], vocabulary: Vocabulary) -> list[Sequence[Row]]:
    """The lists of a sheet with no column titles, and a column or two for each grade or zone."""
    for at, row in enumerate(rows[:_MOST_ROWS_ABOVE]):
        starts = [index for index, cell in enumerate(row.cells[:100]) if cell.strip()]
        places = (place_of(row.cells[index], vocabulary) for index in starts)
        if len(starts) < 2 or not all(place and (place.zone or place.marks) for place in places):
            continue
        lists = cut_into_columns(rows[at : at + DECK_LINES + 1], starts)
        has_cards = sum(_is_a_card(row, vocabulary) for own in lists for row in own[1:2]) > 1
        if has_cards and not any(is_header(row.cells) for row in rows[:DECK_LINES]):
            return [rows[:at], *lists]
        break
    return []


def _is_a_card(row: Row, vocabulary: Vocabulary) -> bool:
    """Whether a row is a card, and not the end of a typed line that was cut at a comma."""
    raw = read_line(_joined(row)[:200], vocabulary)[0]
    return raw.kind == "card" and not (raw.bare and row.cells[0].startswith(" "))


def cut_into_columns(rows: Sequence[Row], starts: list[int]) -> list[Sequence[Row]]:
    """A table for each start, up to the next. The first also takes what is on its left."""
    edges = pairwise([0, *starts[1:], None])
    return [[row._replace(cells=row.cells[a:b]) for row in rows] for a, b in edges]


def _side_by_side(rows: Sequence[Row]) -> list[Sequence[Row]]:
    """The tables of a sheet that, like a registration form, has several next to each other."""
    titles = next((row.cells for row in rows if is_header(row.cells)), [])
    roles = [role_of(title) for title in titles[:100]]
    if roles.count("name") < 2 or roles.count("count") != roles.count("name"):
        return [rows]
    first = next(role for role in roles if role in CARD_FIELDS)
    return cut_into_columns(rows, [index for index, role in enumerate(roles) if role == first])


def _block(rows: Sequence[Row], vocabulary: Vocabulary) -> Iterator[RawLine]:
    """The lines of one table: any rows above its column titles, then the rows under each."""
    titled = [index for index, row in enumerate(rows) if is_header(row.cells)]
    if not titled and rows and role_of(_joined(rows[0])) == "name":
        titled = [0]
    above = 0
    for row in rows[: titled[0] if titled else None]:
        if above and row.number > above + 1:
            yield RawLine("", "blank", number=above + 1)  # it sets a title apart
        above = row.number
        with at_line(row.number):
            raws = _untitled(row, vocabulary)
        for raw in raws:
            # Above the column titles, "Table | 12" is no card, though "4 | Wingal" is.
            is_a_card = raws[0].inline or is_counted_card(_joined(row))
            is_prose = titled and raw.kind not in _NOT_A_CARD and not is_a_card
            yield (raw.as_kind("prose") if is_prose else raw).at(row.number)
    for start, end in pairwise([*titled, len(rows)]):
        yield RawLine(_joined(rows[start]), "heading", number=rows[start].number)
        yield from _titled(rows[start], rows[start + 1 : end], vocabulary)


def _untitled(row: Row, vocabulary: Vocabulary) -> tuple[RawLine, ...]:
    """A row without column titles reads as a typed line, once its zone is taken out."""
    cells = [cell for cell in row.cells if cell.strip()]
    if len(cells) == 1:
        return tuple(raw for line in split_lines(cells[0]) for raw in read_line(line, vocabulary))
    whole = read_line(_joined(row), vocabulary)
    if len(cells) > 2 and whole[0].kind not in _NOT_A_CARD:
        for index, cell in enumerate(cells):
            place = place_of(cell, vocabulary)
            if place and place.zone:
                rest = _joined(row._replace(cells=cells[:index] + cells[index + 1 :]))
                zone = Part(cell.strip(), "understood")
                raws = read_line(rest, vocabulary)
                return tuple(raw._replace(place=place, parts=(*raw.parts, zone)) for raw in raws)
    return whole


def _titled(titles: Row, rows: Sequence[Row], vocabulary: Vocabulary) -> Iterator[RawLine]:
    table = cells_under(titles, rows, vocabulary)
    has_counts = any(cell.field == "count" for cells in table for cell in cells)
    describing = describing_titles([[cell.title for cell in cells] for cells in table])
    headers: dict[str, set[object]] = {}
    copies = 0
    for row, cells in zip(rows, table, strict=True):
        with at_line(row.number):
            lines = list(_header_lines(cells, headers))
            cells = [cell for cell in cells if not (cell.field or "").startswith(HEADER)]
            raw = _read_row(row, cells, has_counts, copies, vocabulary)
            lines += _with_other_cells(raw, row, cells, describing, vocabulary)
        copies += raw.readings[-1].copies if raw.readings else 0
        yield from (line.at(row.number) for line in lines)


def _header_lines(cells: list[Cell], seen: dict[str, set[object]]) -> Iterator[RawLine]:
    """The headers of a row that no row above has given."""
    for _, field, text in cells:
        if field and field.startswith(HEADER) and (value := one_line(text)):
            key = field.removeprefix(HEADER)
            values = seen.setdefault(key, set())
            if (said := header_value(key, value)) not in values:
                if values and key == "player":
                    raise UnreadableError(tr("the table holds the cards of several players"))
                values.add(said)
                yield header_line(f"{key}: {value}", key, value)


def _with_other_cells(
    raw: RawLine, row: Row, cells: list[Cell], describing: set[str], vocabulary: Vocabulary
) -> list[RawLine]:
    """The row's line, and one more if a count and a name stand in columns with no title."""
    strays = []
    untitled = " ".join(cell.text.strip() for cell in cells if not cell.title.strip())
    if raw.kind in ("card", "summary") and is_counted_card(untitled):
        strays = [_outside_the_columns(untitled)]
        cells = [cell for cell in cells if cell.title.strip()]
    if raw.kind == "card":
        raw = with_cells(raw, cells, describing, vocabulary)
    elif raw.text != _joined(row):
        raw = raw._replace(parts=tuple(Part(cell.text, "understood") for cell in cells))
    return [raw, *strays]


def _with_its_set(cell: Cell, row: list[Cell], vocabulary: Vocabulary) -> Cell:
    """A card's number may stand in two columns: "BT01" and "011EN"."""
    if cell.field != "number":
        return cell
    joined = (f"{other.text.strip()[:20]}/{cell.text.strip()}" for other in row)
    return cell._replace(text=next(filter(vocabulary.is_number, joined), cell.text))


def _read_row(
    row: Row, cells: list[Cell], has_counts: bool, copies_above: int, vocabulary: Vocabulary
) -> RawLine:
    if not cells:
        return RawLine("", "blank")
    record = record_of(_with_its_set(cell, cells, vocabulary) for cell in cells)
    name, count, text = record.get("name", ""), record.get("count", ""), _joined(row)
    is_nameless = not (name or "number" in record or number_in(record.get("id", ""), vocabulary))
    if is_nameless and not count and (remark := record.get("remark")):
        return RawLine(f"# {remark}", "comment")
    if is_nameless and count.isdecimal() and len(count) in (2, 3) and int(count) <= copies_above:
        return RawLine(text, "summary")  # the sum of the column
    if other := _no_card(text, name, count, vocabulary):
        return other
    raw = record_line(record, vocabulary)
    lacks_its_count = has_counts and not count and raw.readings
    is_a_sentence = lacks_its_count and len(cells) == 1 and name and not is_like_a_name(name)
    if is_a_sentence or (is_nameless and not is_count(count)):
        return _outside_the_columns(text) if is_counted_card(text) else RawLine(text, "prose")
    if lacks_its_count:
        return RawLine(raw.text, "unread", remark=tr("its count is empty"))
    return raw._replace(text=raw.text or text)


def _no_card(line: str, name: str, count: str, vocabulary: Vocabulary) -> RawLine | None:
    """The heading, total, header or comment that a row is, in whichever columns it was typed."""
    if not is_count(count):
        # A spreadsheet's "#REF!" in place of a count is no comment.
        kinds: tuple[str, ...] = () if count[:1] == "#" and count[1:2].isupper() else _NOT_A_CARD
    else:
        kinds = ("heading", "summary") if name and not is_quoted(name) else ()
        line = f"{name}\t{count}"
    first, *others = read_line(line, vocabulary)
    return first if first.kind in kinds and not others else None


def _outside_the_columns(text: str) -> RawLine:
    return RawLine(text, "unread", remark=tr("it is not in the table's columns"))


def _joined(row: Row) -> str:
    """The row as one typed line."""
    cells = list(filter(str.strip, row.cells))
    parts = [one_line(cell) for cell in cells]
    for index in range(1, len(cells)):
        is_spilt = row.cut_at_commas and cells[index][0] == " " and not is_count(cells[index - 1])
        parts[index] = (", " if is_spilt else "\t") + parts[index]
    return "".join(parts)
