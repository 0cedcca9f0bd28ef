"""xlsx and ods: from a workbook to the rows of its sheets."""

import datetime
import io
from typing import Any, NamedTuple

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from deckcheck.files.decoding import plain_lines
from deckcheck.model.errors import UnreadableError
from deckcheck.read.raw_line import Row
from deckcheck.read.tables.workbook_limits import checked_workbook


class Sheet(NamedTuple):
    name: str
    rows: list[Row]


def workbook_sheets(content: bytes) -> list[Sheet]:
    """The visible sheets that hold anything. Empty rows are left out."""
    checked = checked_workbook(content)
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(checked))
        grids = {
            sheet.name: workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            for sheet in workbook.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        }
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in the library is not an Exception
        raise UnreadableError(f"the workbook is damaged: {str(error)[:100]}") from None
    sheets = [Sheet(name, _rows(grid)) for name, grid in grids.items()]
    return [sheet for sheet in sheets if sheet.rows]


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
