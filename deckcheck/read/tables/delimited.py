"""CSV, TSV and Markdown tables."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from deckcheck.files.limits import TABLE_CELLS, TABLE_ROWS, too_many
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.read.raw_line import Decks, Input, Row
from deckcheck.read.tables.table import is_a_table, read_tables, under_headings
from deckcheck.read.vocabulary import is_header

_DELIMITERS = "\t;,|"
_DECLARED = re.compile(rf"(?i)\Asep=([{_DELIMITERS}]).*")  # Excel's own first line
_SAMPLE_ROWS = 60
_END = "\x1f"  # a row of its own, unless a quote was left open


def read_delimited(text: str, source: Input, is_named: bool) -> Decks | None:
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
    if may_split and (decks := source.split_table(rows, source)):
        return decks
    if is_named or is_a_table(rows) or under_headings(rows, source.vocabulary):
        return iter([read_tables(source, rows)])
    return None


def delimited_rows(text: str) -> list[Row]:
    """The rows of a text, cut at the delimiter that fits it best. Empty rows are left out."""
    if text.count("\n") > TABLE_ROWS:
        raise too_many("lines", TABLE_ROWS)
    delimiter = delimiter_of(text)
    if text.count(delimiter) > TABLE_CELLS:
        raise too_many("cells", TABLE_CELLS)
    return list(_rows(_DECLARED.sub("", text).split("\n"), delimiter))


def delimiter_of(text: str) -> str:
    if declared := _DECLARED.match(text):
        return declared[1]
    lines = [line[:2_000] for line in text.split("\n", 2_000)[:2_000]]
    return max(_DELIMITERS, key=lambda d: _fit(lines, d))


def _fit(lines: list[str], delimiter: str) -> tuple[int, bool, int]:
    """A delimiter's score: its cells of several lines, its titles, and its rows of one width."""
    sample: list[Row] = []
    with suppress(UnreadableError):
        sample.extend(islice(_rows(lines, delimiter), _SAMPLE_ROWS))
    # A comma with a space after it is more often part of a name.
    widths = [
        1 + sum(not (row.cut_at_commas and cell[:1] == " ") for cell in row.cells[1:])
        for row in sample
    ]
    alike = max((widths.count(width) for width in set(widths) - {1}), default=0)
    # Only the right delimiter keeps a pasted list in its quotes, and the list may hold any other.
    tall = sum("\n" in cell for row in sample for cell in row.cells)
    return tall, any(is_header(row.cells) for row in sample), alike


def _rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    # Spreadsheets quote as CSV does, but in a Markdown table a quote is part of the name.
    quote = "\x1e" if delimiter == "|" else '"'
    ended = (f"{line}\n" for line in [*lines, _END])
    reader = csv.reader(ended, delimiter=delimiter, quotechar=quote)
    number = 1
    try:
        for cells in reader:
            if cells and cells[-1].endswith(f"{_END}\n") and reader.line_num > len(lines):
                raise UnreadableError(tr("a quote opens here and never closes"), number)
            if any(map(str.strip, cells)):
                yield Row(number, cells, delimiter == ",")
            number = reader.line_num + 1
    except csv.Error:
        raise too_many("characters", csv.field_size_limit(), number) from None
