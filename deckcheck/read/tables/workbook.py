"""xlsx and ods: from a workbook to the rows of its sheets."""

import io
from typing import NamedTuple

from python_calamine import CalamineWorkbook, SheetMetadata, SheetTypeEnum, SheetVisibleEnum

from deckcheck.files.decoding import plain_lines
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.read.raw_line import Row
from deckcheck.read.tables.archive import checked_workbook

_MOST_MERGED_CELLS = 2000
_TALLEST_CELL = 100
_LONGEST = 200  # a longer merged cell is a list or a note, and is read once


class Sheet(NamedTuple):
    name: str
    rows: list[Row]
    is_hidden: bool


def workbook_sheets(content: bytes) -> list[Sheet]:
    """The worksheets, charts aside. Empty rows are left out."""
    checked = checked_workbook(content)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(checked))
        return [_sheet(book, s) for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in the library is not an Exception
        cause = tr("the workbook is damaged: {fault}", fault=str(error)[:100])
        raise UnreadableError(cause) from None


def _sheet(book: CalamineWorkbook, about: SheetMetadata) -> Sheet:
    sheet = book.get_sheet_by_name(about.name)
    grid = [list(map(_text, cells)) for cells in sheet.to_python(skip_empty_area=False)]
    rows = {at: Row(at + 1, cells) for at, cells in enumerate(grid) if any(map(str.strip, cells))}
    # A cell that is merged down a column, such as a team's, holds for each row that says more.
    for (top, column), (bottom, _) in (sheet.merged_cell_ranges or ())[:_MOST_MERGED_CELLS]:
        for at in range(top + 1, min(bottom + 1, top + _TALLEST_CELL)):
            if at in rows and column < len(grid[at]) and len(grid[top][column]) < _LONGEST:
                rows[at].cells[column] = grid[top][column]
    return Sheet(about.name, list(rows.values()), about.visible != SheetVisibleEnum.Visible)


def _text(value: object) -> str:
    """A cell as its user sees it."""
    if isinstance(value, str):
        return plain_lines(value.replace("_x000D_", "\r"))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).removesuffix(" 00:00:00")  # a date comes as its midnight
