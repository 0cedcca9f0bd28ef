"""Decks in CSV, TSV and workbooks."""

from deckcheck.model.decklist import Unreadable
from deckcheck.model.errors import UnreadableError
from deckcheck.read.raw_line import Decks, Row, SplitTable
from deckcheck.read.records import place_of
from deckcheck.read.tables.delimited import delimited_rows
from deckcheck.read.tables.table import is_a_table, read_table, under_headings
from deckcheck.read.vocabulary import VocabularyFor, is_header


def read_delimited(
    text: str, source: str, vocabulary_for: VocabularyFor, split: SplitTable | None, is_named: bool
) -> Decks | None:
    """The decks of a text table. None for a typed list, unless the file `is_named` as a table."""
    try:
        rows = delimited_rows(text)
    except UnreadableError:
        if is_named or is_header(text[:1000].partition("\n")[0].replace(";", ",").split(",")):
            raise
        return None
    # In a typed list, two stray quotes must not make a player's cell of the lines between them.
    lone_lines = sum(len(row.cells) == 1 and "\n" not in row.cells[0] for row in rows[:100])
    may_split = is_named or lone_lines * 2 < len(rows[:100])
    if split and may_split and (decks := split(rows, source, vocabulary_for)) is not None:
        return decks
    if is_named or is_a_table(rows) or under_headings(rows, vocabulary_for(None)):
        return iter([read_table(rows, source, vocabulary_for)])
    return None


def read_workbook(
    content: bytes, source: str, vocabulary_for: VocabularyFor, split: SplitTable | None
) -> Decks:
    """A deck for each sheet with a list, or one deck if the sheets are named after its zones."""
    from deckcheck.read.tables.workbook import workbook_sheets

    sheets = workbook_sheets(content)
    if not sheets:
        raise UnreadableError("the workbook is empty")
    events = {
        name: decks
        for name, rows in sheets
        if split
        and (decks := split(rows, _source(source, name, len(sheets)), vocabulary_for)) is not None
    }
    lists = [s for s in sheets if s.name in events or _holds_a_list(s.rows)] or sheets[:1]
    places = [place_of(sheet.name, vocabulary_for(None)) for sheet in lists]
    if (
        not events
        and len(lists) > 1
        and any(place and place.zone for place in places)
        and all(places)
    ):
        rows = [row for name, rows in lists for row in (Row(rows[0].number, [name]), *rows)]
        yield read_table(rows, source, vocabulary_for)
        return
    for name, rows in lists:
        own = _source(source, name, len(lists))
        try:
            yield from events[name] if name in events else [read_table(rows, own, vocabulary_for)]
        except UnreadableError as error:
            yield Unreadable(own, str(error), error.line)


def _holds_a_list(rows: list[Row]) -> bool:
    """Whether a sheet is a table or has typed lines, unlike a sheet of notes."""
    texts = ["".join(row.cells).strip() for row in rows[:100]]
    counted = sum(text[0].isdecimal() or text[-1].isdecimal() for text in texts)
    return is_a_table(rows) or counted * 2 > len(texts)


def _source(source: str, sheet: str, sheets: int) -> str:
    return f"{source}#{sheet}" if sheets > 1 else source
