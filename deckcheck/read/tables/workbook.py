"""xlsx and ods: from a workbook to the rows of its sheets."""

import datetime
import io
from typing import Any, NamedTuple

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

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
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(checked))
        sheets = [s for s in workbook.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
        grids = [_grid(workbook.get_sheet_by_name(s.name)) for s in sheets]
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in the library is not an Exception
        cause = tr("the workbook is damaged: {fault}", fault=str(error)[:100])
        raise UnreadableError(cause) from None
    return [
        Sheet(sheet.name, _rows(grid), sheet.visible != SheetVisibleEnum.Visible)
        for sheet, grid in zip(sheets, grids, strict=True)
    ]


def _grid(sheet: CalamineSheet) -> list[list[Any]]:
    """A cell that is merged down a column, such as a team's, holds for each row that says more."""
    grid: list[list[Any]] = sheet.to_python(skip_empty_area=False)
    is_filled = [any(row) for row in grid]
    for (top, column), (bottom, _) in (sheet.merged_cell_ranges or ())[:_MOST_MERGED_CELLS]:
        for at in range(top + 1, min(bottom + 1, top + _TALLEST_CELL, len(grid))):
            if is_filled[at] and column < len(grid[at]) and len(str(grid[top][column])) < _LONGEST:
                grid[at][column] = grid[top][column]
    return grid


def _rows(grid: list[list[Any]]) -> list[Row]:
    rows = (Row(number, list(map(_text, cells))) for number, cells in enumerate(grid, 1))
    return [row for row in rows if any(map(str.strip, row.cells))]


def _text(value: object) -> str:
    """A cell as its user sees it."""
    if isinstance(value, str):
        return plain_lines(value.replace("_x000D_", "\r"))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value)
