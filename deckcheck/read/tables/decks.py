"""Decks in CSV, TSV and workbooks."""

from deckcheck.files.decoding import decoded
from deckcheck.model.errors import UnreadableError
from deckcheck.read.raw_line import Decks, SplitTable, with_note
from deckcheck.read.tables.delimited import delimited_rows
from deckcheck.read.tables.table import is_a_table, read_table, under_headings
from deckcheck.read.vocabulary import VocabularyFor, is_header


def read_delimited(
    text: str, source: str, vocabulary_for: VocabularyFor, split: SplitTable | None, is_named: bool
) -> Decks | None:
    """The decks of a text table. None for a typed list, unless the file `is_named` as a table."""
    if "\n" not in text.strip():
        text = "\n".join(text.splitlines())  # its rows may end in another of Unicode's breaks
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
    """The decks of a zip: a workbook, or an archive that holds one CSV."""
    from deckcheck.read.tables.archive import lone_table

    if (table := lone_table(content)) is not None:
        found = decoded(table)
        decks = read_delimited(found.text, source, vocabulary_for, split, True)
        yield from with_note(decks or iter(()), found.notice)
        return
    from deckcheck.read.tables.sheets import read_sheets
    from deckcheck.read.tables.workbook import workbook_sheets

    yield from read_sheets(workbook_sheets(content), source, vocabulary_for, split)
