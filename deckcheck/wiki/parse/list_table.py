"""One table of the list page. Columns are known by their headers, in any order."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from deckcheck.files.days import dates_in
from deckcheck.wiki.parse.list_columns import Column, Role, columns_of, is_header
from deckcheck.wiki.parse.list_rows import Context, Row, rows_for, scopes_in, unread_rows
from deckcheck.wiki.parse.markup import Cell, Inline, distinct, glimpse, lines_of, text_of
from deckcheck.wiki.parse.names import Groups, is_blank, read_names
from deckcheck.wiki.parse.scope import Scope, only_scope, read_scope
from deckcheck.wiki.parse.status import Ruling, is_term, read_status

_TICK = re.compile(r"[✓✔☑✅●○◯]\W*|yes", re.IGNORECASE)
_LONGEST_LABEL = 5  # words, as in a clan's name or an "Effective from" line
_BREAK = Inline("break")


class _Line(NamedTuple):
    cells: Sequence[Cell]
    columns: Sequence[Column]
    context: Context

    def under(self, *roles: Role) -> list[tuple[Cell, Column]]:
        pairs = zip(self.cells, self.columns, strict=False)
        return [(cell, column) for cell, column in pairs if column.role in roles]

    def cut(self, part: slice) -> "_Line":
        return _Line(self.cells[part], self.columns[part], self.context)

    def inlines(self, role: Role) -> list[Inline]:
        cells = distinct([cell for cell, _ in self.under(role)])
        return [inline for cell in cells for inline in cell.inlines]


def read_table(grid: Sequence[Sequence[Cell]], context: Context) -> list[Row] | None:
    """None if no header says where the cards are."""
    lines: list[_Line] = []
    columns: list[Column] = []
    headers: list[Sequence[Cell]] = []
    inner = context
    width = max(map(len, grid), default=0)
    for index, cells in enumerate(grid):
        if _is_banner(cells, width):
            inner = inner._replace(aside=False).under(cells[0].inlines)
        elif is_header(cells, first=not columns):
            headers.append(cells)
            columns = columns_of(headers, grid[index + 1 :])
        elif not inner.aside:
            headers = []
            lines.append(_Line([*cells, *[Cell([])] * width][:width], columns, inner))
    if not any(column.role in ("name", "term") for column in columns):
        return None
    return [
        row
        for part in _side_by_side(columns)
        for _, same in groupby((line.cut(part) for line in lines), _choice_cell)
        for row in _read_lines(list(same))
    ]


def _side_by_side(columns: Sequence[Column]) -> list[slice]:
    """A table whose columns repeat, as in Name, Status, Name, Status, is several tables."""
    roles = [column.role for column in columns]
    count = roles.count("name")
    width = len(roles) // max(count, 1)
    if count > 1 and "status" in roles and roles == roles[:width] * count:
        return [slice(start, start + width) for start in range(0, len(roles), width)]
    return [slice(None)]


def _is_banner(cells: Sequence[Cell], width: int) -> bool:
    """A heading inside the table: one cell for the whole row."""
    if width == 1 or len(distinct(cells)) > 1:
        return False
    has_link = any(inline.kind == "link" for inline in cells[0].inlines)
    is_label = len(cells) == width and not has_link and len(cells[0].text.split()) <= _LONGEST_LABEL
    is_known = only_scope(cells[0].text) or is_term(cells[0].text) or is_blank(cells[0].inlines)
    return cells[0].is_header or bool(is_known) or is_label


def _choice_cell(line: _Line) -> object:
    """Lines that share one Choice Restriction cell, and their format, are one choice."""
    for cell, _ in line.under("status"):
        if any("choice" in r.terms and not r.partners for r in read_status(cell.inlines)):
            return id(cell), [scope.text for scope, _ in line.under("scope")]
    return id(line)


def _read_lines(lines: Sequence[_Line]) -> list[Row]:
    names = distinct([cell for line in lines for cell, _ in line.under("name")])
    read = [read_names(cell.inlines) for cell in names if not is_blank(cell.inlines)]
    if len(lines) > 1 and all(len(groups) > 1 for groups, _ in read):
        return [row for line in lines for row in _read_lines([line])]  # each is a whole choice
    groups = [group for some, _ in read for group in some]
    if len(read) > 1:
        groups = [tuple(card for group in some for card in group) for some, _ in read if some]
    rows = [row for line in lines for row in _read_line(line, groups)]
    if rows and not all(understood for _, understood in read):
        # What was not understood may name another version, so every version is in doubt.
        doubted = [tuple(card._replace(oldest=False) for card in group) for group in groups]
        rows += unread_rows(
            doubted, rows[0].context._replace(scope=rows[0].scope), _quoted(lines[0])
        )
    return rows


def _read_line(line: _Line, groups: Groups) -> Iterator[Row]:
    if _is_legend(line) or all(
        is_blank(c.inlines) for c, _ in line.under("name", "status", "term")
    ):
        return
    quoted, since = _quoted(line), min(dates_in(glimpse(line.inlines("date"))), default=None)
    scope = scopes_in(line.inlines("scope"))
    noted = Scope(editions=(only_scope(text_of(line.inlines("note"))) or Scope()).editions)
    stated = (scope or Scope()).within(noted)
    context = line.context._replace(scope=stated.within(line.context.scope))
    if scope is None:
        yield from rows_for(groups, [Ruling(unclear=quoted)], context, quoted, since)
        return
    for cards, rulings, scope in _statements(line, groups):
        around = context._replace(scope=scope.within(context.scope))
        yield from rows_for(cards, rulings, around, quoted, since)


def _statements(line: _Line, groups: Groups) -> Iterator[tuple[Groups, list[Ruling], Scope]]:
    """Each thing that a line says: of which cards, what, and where."""
    general = [c for c, column in line.under("status") if not any(column.context.scope)]
    rulings = _status([inline for cell in distinct(general) for inline in cell.inlines], line)
    special = [
        pair for pair in line.under("status", "term") if all(pair[0] is not c for c in general)
    ]
    said = False
    for cell, column in special:
        scope, term = column.context.scope, column.context.status
        ticked = bool(_TICK.fullmatch(cell.text))
        if is_blank(cell.inlines) or (cell.text.lower() == "no" and (rulings or term)):
            if column.role == "status" and not rulings:
                yield groups, [Ruling(("free",))], scope
            continue
        said = True
        if term and not line.under("name"):
            yield read_names(cell.inlines)[0], [term], scope
        elif term and (ticked or only_scope(cell.text)):
            yield groups, [term], read_scope(cell.text)[0].within(scope)
        else:
            yield groups, rulings if ticked else _status(cell.inlines, line), scope
    if not said and (rulings or not special):
        yield groups, rulings, Scope()


def _status(inlines: list[Inline], line: _Line) -> list[Ruling]:
    """A note can hold a choice's partner, or the two halves of a double restriction."""
    rulings = read_status(inlines)
    if any(r.unclear or ("choice" in r.terms and not r.partners) for r in rulings):
        with_note = read_status([*inlines, _BREAK, *line.inlines("note")])
        if not any(ruling.unclear for ruling in with_note):
            return with_note
    return _reconciled(rulings, line)


def _reconciled(rulings: list[Ruling], line: _Line) -> list[Ruling]:
    """Statuses that exclude each other go with the Format cell's lines, or are not understood."""
    rivals = {r for r in rulings if not any(r.scope) and {"banned", "limit"} & set(r.terms)}
    lifts = any(r.terms == ("free",) and not any(r.scope) for r in rulings)
    scopes = [scope for part in lines_of(line.inlines("scope")) if (scope := scopes_in(part))]
    if (len(rivals) > 1 or lifts) and len(scopes) == len(rulings):
        return [ruling._replace(scope=scope) for ruling, scope in zip(rulings, scopes, strict=True)]
    if len(rivals) < 2:
        return rulings
    return [Ruling(unclear=glimpse(line.inlines("status")))]


def _is_legend(line: _Line) -> bool:
    names = line.under("name")
    return bool(names) and all(
        is_term(cell.text) or (not cell.text and any(r.terms for r in read_status(cell.inlines)))
        for cell, _ in names
    )


def _quoted(line: _Line) -> str:
    cells = distinct(line.cells)
    return glimpse(
        [inline for cell in cells for inline in (Inline("text", "|"), *cell.inlines)][1:]
    )
