"""The rows of the list page's tables and bullets, and whether each is plain."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from deckcheck.model.banlist import Restriction
from deckcheck.wiki.parse.list_prose import Line, has_unknown_image
from deckcheck.wiki.parse.list_sections import Section
from deckcheck.wiki.parse.markup import (
    Cell,
    Inline,
    Node,
    distinct,
    glimpse,
    grid_of,
    inlines_of,
    is_unstyled,
)
from deckcheck.wiki.parse.names import Groups, is_blank, read_names
from deckcheck.wiki.parse.scope import Scope, only_scope, read_scope, scope_words
from deckcheck.wiki.parse.status import Ruling, is_term, read_status, restrictions_of

_COLUMNS = {
    "name": r"(?:card )?names?|cards?|units?",
    "scope": r"formats?|editions?|languages?|regions?",
    "status": r"status|descriptions?|restrictions?(?: type)?",
    "other": r"clans?|nations?|clan ?/ ?nation|nation ?/ ?clan|grade|image",
}
_SIGN = re.compile("[*†‡?🇦-🇿]")


class Row(NamedTuple):
    """One statement about some cards. If it is not plain, `entries` means nothing."""

    section: Section
    scope: Scope
    groups: Groups
    entries: Sequence[Restriction]
    nodes: Sequence[Node]  # the cells that were read
    quoted: str
    is_plain: bool
    names_its_cards: bool = False  # whether it can be about no card but those in `groups`


class _Column(NamedTuple):
    role: str  # a key of _COLUMNS, or "unknown"
    scope: Scope


def is_list_table(table: Node) -> bool:
    """Whether a header says where the cards are. Any other table is read as a note."""
    grid = [row for row in grid_of(table) if not _is_banner(row)]
    names = [at for at, cell in enumerate(grid[0] if grid else ()) if _role(cell) == "name"]
    return bool(names) and not any(
        is_term(cell.text) for row in grid[1:] for cell in row[names[0] :][:1]
    )


def table_rows(table: Node, section: Section) -> Iterator[Row]:
    for caption in table.css("caption"):
        section = _under(section, inlines_of(caption))
    inner = section
    columns: list[_Column] = []
    for kind, run in groupby(grid_of(table), _kind):
        rows = list(run)
        if kind == "banner":
            inner = _under(section, [part for row in rows for part in row[0].inlines])
        elif kind == "header" or not columns:
            headers, rows = (rows, []) if kind == "header" else (rows[:1], rows[1:])
            columns = [_column(distinct(stack)) for stack in zip(*headers, strict=False)]
        for cells in rows if kind != "banner" else ():
            yield from _rows(cells, columns, inner)


def bullet_row(line: Line, node: Node, section: Section) -> Row:
    groups, is_named = _names(line)
    is_plain = is_named and is_unstyled(node) and len(groups) == 1 and not node.css("ul, ol, dl")
    row = _row(section, section.scope, groups, [], [node], glimpse(line), is_plain)
    # With no status above it, a link may as well lead to the rest of the list.
    return row._replace(names_its_cards=is_named and section.status is not None)


def _names(inlines: Line) -> tuple[Groups, bool]:
    """The cards, and whether that is all. Decks are searched for English names only."""
    groups, is_plain = read_names(inlines)
    names = (str(card) for group in groups for card in group)
    return groups, is_plain and all(re.search("[A-Za-z]", name) for name in names)


def _kind(cells: Sequence[Cell]) -> str:
    if _is_banner(cells):
        return "banner"
    is_header = all(cell.is_header for cell in cells)
    return "header" if is_header and any(_role(cell) != "unknown" for cell in cells) else "body"


def _is_banner(cells: Sequence[Cell]) -> bool:
    """A heading inside the table: one cell for the whole row."""
    return len(cells) > 1 and len(distinct(cells)) == 1


def _under(section: Section, heading: Line) -> Section:
    inner = Section(section, heading=heading)
    inner.understand()
    return inner


def _role(header: Cell) -> str:
    if header.node is None or header.node.css_first("s, del, strike"):
        return "unknown"
    words = scope_words(header.inlines).strip()
    roles = (role for role, known in _COLUMNS.items() if re.fullmatch(known, words, re.IGNORECASE))
    return next(roles, "status" if only_scope(words) else "unknown")


def _column(headers: Sequence[Cell]) -> _Column:
    roles = {_role(cell) for cell in headers}
    scope = read_scope(" ".join(scope_words(cell.inlines) for cell in headers))[0]
    return _Column(roles.pop() if len(roles) == 1 else "unknown", scope)


def _rows(cells: Sequence[Cell], columns: Sequence[_Column], section: Section) -> Iterator[Row]:
    pairs = list(zip(cells, columns, strict=False))

    def under(role: str) -> list[Cell]:
        return distinct([cell for cell, column in pairs if column.role == role])

    names, scopes = under("name"), under("scope")
    if len(cells) >= len(columns) and all(is_blank(cell.inlines) for cell in cells):
        return
    groups, is_named = _names([part for cell in names for part in cell.inlines])
    named = [part for cell in scopes for part in (*cell.inlines, Inline("break"))]
    stated = only_scope(scope_words(named)) if not has_unknown_image(named) else None
    scope = (stated or Scope()).within(section.scope)
    nodes = [cell.node for cell in (*names, *scopes, *under("status")) if cell.node]
    is_plain = is_named and (
        len(cells) == len(columns)
        and len(names) == 1
        and bool(stated or not scopes)
        and not scope.clashes_with(section.scope)
        and all(is_blank(cell.inlines) for cell in under("unknown"))
        and all(map(is_unstyled, nodes))
        and not any(_has_a_sign(cell) for cell in (*names, *scopes, *under("status")))
        and not any(_may_be_one_a_line(cell, groups) for cell in scopes)
    )
    quoted = glimpse(
        [p for cell in distinct(cells) for p in (Inline("text", "|"), *cell.inlines)][1:]
    )
    statuses = [(cell, column) for cell, column in pairs if column.role == "status"]
    if len({column.scope for _, column in statuses}) < len(under("status")):
        is_plain = False
    if not statuses:
        yield _row(section, scope, groups, [], nodes, quoted, is_plain)._replace(
            names_its_cards=is_named
        )
    for cell, column in statuses:
        is_free = any(column.scope) and is_blank(cell.inlines)
        rulings = [Ruling(("free",))] if is_free else read_status(cell.inlines)
        around, is_clear = column.scope.within(scope), not column.scope.clashes_with(scope)
        for own in dict.fromkeys(ruling.scope for ruling in rulings) or [Scope()]:
            same = [ruling for ruling in rulings if ruling.scope == own]
            fits = is_plain and is_clear and not own.clashes_with(around)
            row = _row(section, own.within(around), groups, same, nodes, quoted, fits)
            yield row._replace(names_its_cards=is_named)


def _has_a_sign(cell: Cell) -> bool:
    """A footnote's mark, a doubt or a flag, which the readers of words would pass over."""
    return bool(_SIGN.search("".join(part.text for part in cell.inlines if part.kind == "text")))


def _may_be_one_a_line(scope: Cell, groups: Groups) -> bool:
    """Whether a format's lines may pair with the names', or be one format cut in two."""
    lines = scope.text.split("\n")
    return len(lines) > 1 and (len(groups) > 1 or min(map(len, lines)) < 2)


def _row(
    section: Section,
    scope: Scope,
    groups: Groups,
    rulings: Sequence[Ruling],
    nodes: Sequence[Node],
    quoted: str,
    is_plain: bool,
) -> Row:
    rulings = rulings or [section.status or Ruling(unclear="no status")]
    entries = [entry for ruling in rulings for entry in restrictions_of(ruling, groups)]
    rivals = [term for r in rulings for term in r.terms if term in ("free", "banned", "limit")]
    is_plain &= (
        bool(groups)
        and section.odd is None
        and len(rivals) < 2
        and not any(ruling.since for ruling in rulings)
        and not any(entry.kind == "unreadable" for entry in entries)
        and (section.status is None or rulings[0].terms == section.status.terms)
    )
    return Row(section, scope, groups, entries, nodes, quoted, is_plain)
