"""Registration sheets as a PDF, a page for each deck. Lengths are in points."""

import io
from collections.abc import Sequence
from itertools import accumulate
from math import ceil

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from deckcheck.model.errors import Warn
from deckcheck.report.sheet.content import Box, Sheet, SheetRow
from deckcheck.report.sheet.fonts import Lettering

PAPERS = {"a4": A4, "letter": LETTER}
CREATOR = "deckcheck"

_MARGIN, _GAP, _PADDING = 36, 10, 3
_INK, _MUTED, _RULE, _BAND, _TINT = 0.08, 0.36, 0.72, 0.88, 0.94  # greys: it is for any printer
_FIELD_HEIGHT, _REMARK_HEIGHT = 31, 11
_TALLEST_ROW, _LOWEST_SINGLE_ROW, _LOWEST_ROW = 21, 11.5, 9
# The widths of count, name, number and a game's three columns. The name takes what is left.
_WIDE_COLUMNS, _NARROW_COLUMNS = (30, 0, 88, 38, 52, 46), (15, 0, 46, 19, 26, 23)
_ALIGNMENTS = (0.5, 0, 0, 0.5, 0, 0.5)


def print_sheets(
    sheets: Sequence[Sheet], paper: str, font_files: Sequence[str], warn: Warn
) -> bytes:
    content = io.BytesIO()
    canvas = Canvas(content, pagesize=PAPERS[paper], invariant=True, lang=sheets[0].lang)
    canvas.setTitle(sheets[0].title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(CREATOR)
    lettering = Lettering(canvas, font_files)
    for sheet in sheets:
        _Page(canvas, lettering, *PAPERS[paper]).draw(sheet)
    canvas.save()
    for text in dict.fromkeys(lettering.undrawn):
        warn(
            f'some letters of "{text[:80]}" are printed as boxes; '
            "write them in by hand, or try a font that has them with --font"
        )
    return content.getvalue()


class _Page:
    def __init__(self, canvas: Canvas, lettering: Lettering, width: float, height: float) -> None:
        self._canvas, self._grey, self._write = canvas, canvas.setFillGray, lettering.write
        self._width, self._top = width - 2 * _MARGIN, height - _MARGIN

    def draw(self, sheet: Sheet) -> None:
        """One page, unless the list is far longer than any legal deck."""
        rows = sheet.rows
        while rows:
            top = self._head(sheet)
            room = top - self._foot(sheet)
            lefts, width, most = [float(_MARGIN)], self._width, len(rows)
            if len(rows) * _LOWEST_SINGLE_ROW > room:  # then two tables stand side by side
                width = (self._width - _GAP) / 2
                lefts.append(_MARGIN + width + _GAP)
                most = min(ceil(len(rows) / 2) + 1, int(room / _LOWEST_ROW))
            for left in lefts:
                shown, rows = _cut(rows, most)
                self._table(shown, left, top, width, min(_TALLEST_ROW, room / most))
            self._canvas.showPage()

    def _head(self, sheet: Sheet) -> float:
        """The title, the verdict and the fields. Gives the height at which they end."""
        half, top = self._width / 2, self._top
        self._grey(_INK)
        self._write(sheet.title, _MARGIN, top - 22, half, 22, bold=True)
        self._write(sheet.verdict, _MARGIN + half, top - 11, half, 14, bold=True, align=1)
        self._grey(_MUTED)
        self._write(sheet.banlist, _MARGIN + half, top - 23, half, 8, align=1)
        top -= 34
        for row in sheet.boxes:
            top -= _FIELD_HEIGHT
            left: float = _MARGIN
            for box in row:
                width = self._width * box.share / sum(each.share for each in row)
                self._field(box, left, top, width, bold=box is sheet.boxes[0][0])
                left += width
        return top - _GAP

    def _field(self, box: Box, left: float, bottom: float, width: float, bold: bool) -> None:
        self._pen(_MUTED, 0.6)
        self._canvas.rect(left, bottom, width, _FIELD_HEIGHT)
        self._grey(_MUTED)
        self._write(box.label, left + 5, bottom + 21.5, width - 10, 7)
        self._grey(_INK)
        self._write(box.value or "", left + 5, bottom + 7, width - 10, 11, bold=bold)

    def _foot(self, sheet: Sheet) -> float:
        """From the bottom up: signatures, findings, totals. Gives the height at which they end."""
        third, bottom = self._width / 3, _MARGIN + 10
        self._pen(_MUTED, 0.6)
        self._grey(_MUTED)
        for at, label in enumerate(sheet.signatures):
            left = _MARGIN + at * third
            self._canvas.line(left, bottom, left + third - 2 * _GAP, bottom)
            self._write(label, left, bottom - 9, third, 7)
        self._write(sheet.source, _MARGIN + 2 * third, bottom - 9, third, 7, align=1)
        bottom += 30
        self._grey(_INK)
        for remark in reversed(sheet.remarks):
            self._write(remark, _MARGIN, bottom, self._width, 8)
            bottom += _REMARK_HEIGHT
        self._write(sheet.totals, _MARGIN, bottom + 3, self._width, 9.5, bold=True)
        self._pen(_INK, 1)
        self._canvas.line(_MARGIN, bottom + 17, _MARGIN + self._width, bottom + 17)
        return bottom + 17 + _GAP

    def _table(
        self, rows: list[SheetRow], left: float, top: float, width: float, height: float
    ) -> None:
        columns = _WIDE_COLUMNS if width == self._width else _NARROW_COLUMNS
        widths = [column or width - sum(columns) for column in columns]
        lefts = list(accumulate(widths, initial=left))
        size, padding = (9.5, _PADDING) if columns is _WIDE_COLUMNS else (7.5, 1.5)
        size = min(size, height * 0.72)
        self._pen(_RULE, 0.4)
        for number, (kind, cells, _) in enumerate(rows, 1):
            bottom = top - number * height
            if kind != "card":
                self._grey(_BAND if kind == "zone" else _TINT)
                self._canvas.rect(left, bottom, width, height - 0.2, stroke=0, fill=1)
            self._canvas.line(left, bottom, left + width, bottom)
            self._grey(_INK)
            base = bottom + (height - size * 0.7) / 2
            if kind == "faulty":
                self._write("!", left - 6, base, 5, size, bold=True)
            for at, cell in enumerate(cells):
                x, room = lefts[at] + padding, widths[at] - 2 * padding
                is_a_title = kind == "zone" and at > 1
                own_size = size * 0.8 if is_a_title else size
                bold = at == 0 or (kind == "zone" and not is_a_title)
                self._write(cell, x, base, room, own_size, bold, _ALIGNMENTS[at])

    def _pen(self, grey: float, width: float) -> None:
        self._canvas.setStrokeGray(grey)
        self._canvas.setLineWidth(width)


def _cut(rows: list[SheetRow], most: int) -> tuple[list[SheetRow], list[SheetRow]]:
    """Split off one table. Each table starts with a row of titles, and never ends with one."""
    if len(rows) <= most:
        return rows, []
    at = most - (rows[most - 1].kind == "zone")
    shown, rest = rows[:at], rows[at:]
    if rest[0].kind != "zone":
        titles = next(row for row in reversed(shown) if row.kind == "zone")
        rest.insert(0, titles._replace(cells=("", titles.continued, *titles.cells[2:])))
    return shown, rest
