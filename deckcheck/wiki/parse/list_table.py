"""The rows of one table of the list page, and whether anything in each is odd."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.files.days import dates_in
from deckcheck.model.banlist import Restriction
from deckcheck.wiki.parse.list_sections import Section
from deckcheck.wiki.parse.markup import (
    Cell,
    Inline,
    Line,
    Node,
    distinct,
    glimpse,
    grid_of,
    has_struck,
    inlines_of,
    is_struck,
    lines_of,
    text_of,
)
from deckcheck.wiki.parse.names import Names, is_blank, read_names
from deckcheck.wiki.parse.scope import Scope, read_scope, says_nothing, scope_words
from deckcheck.wiki.parse.status import Ruling, read_status, restrictions_of, without_terms

# Any other column is a note on its row.
_COLUMNS = {
    "name": r"(?:card |english )?(?:name|title)s?|(?:restricted )?cards?|units?",
    "scope": r"formats?|editions?|languages?|regions?",
    "status": r"(?:\w+ )?(?:status|descriptions?|restrictions?(?: \w+)?)|limits?|rulings?",
    "fact": r"(?:(?:clans?|nations?)\W*)+|grade|image|picture|(?:card )?(?:sets?|no\.?|number)",
}
_NOTE_HEADER = re.compile(r"(?i)\b(?:dates?|notes?|added)\b")  # these words add nothing to a note
_FOOTNOTE_SIGN = re.compile("[*†‡?]")
_END = re.compile(r"(?i)\b(?:until|lifted|removed|expire[sd]|end(?:s|ed)?)\b")


class Row(NamedTuple):
    """What one row says for one scope. A row that lifts a restriction has no entries."""

    section: Section
    scope: Scope  # as far as the row itself states it
    names: Names
    entries: Sequence[Restriction]
    quote: str
    is_plain: bool  # whether its cells were understood; its headings are judged elsewhere
    is_read: bool  # whether its status has a term of the legend
    since: str | None  # a first day of its own
    until: str | None


def read_table(table: Node, section: Section) -> list[Row] | None:
    """None unless its headers say where the cards and their statuses are."""
    for caption in table.css("caption"):
        section = Section(section, inlines_of(caption))
    inner, rows = section, list[Row]()
    headers: list[str] = []
    for cells in grid_of(table):
        words = [scope_words(cell.inlines).strip() for cell in cells]
        if len(cells) > 1 and len(distinct(cells)) == 1:
            inner = Section(section, cells[0].inlines)  # one cell across the table is a heading
        elif {"name", "status"} <= set(map(_role, words)):
            headers = words
        elif headers and not is_struck(table):
            rows += _rows(cells, headers, inner)
    return rows if headers else None


def _role(header: str) -> str:
    roles = (role for role, words in _COLUMNS.items() if re.fullmatch(words, header, re.IGNORECASE))
    return next(roles, "note")


def _rows(cells: Sequence[Cell], headers: Sequence[str], section: Section) -> Iterator[Row]:
    def under(role: str) -> Line:
        own = [cell for cell, header in zip(cells, headers, strict=False) if _role(header) == role]
        return [part for cell in distinct(own) for part in (*cell.inlines, Inline("break"))]

    named, where, status = under("name"), under("scope"), under("status")
    if _is_struck_out(cells, named, where, status) or _is_no_card(named, status):
        return
    names, (scope, rest) = read_names(named), read_scope(scope_words(where))
    notes = [
        f"{_NOTE_HEADER.sub('', header)} {cell.text}"
        for cell, header in zip(cells, headers, strict=False)
        if _role(header) == "note" and not is_blank(cell.inlines)
    ]
    is_plain = (
        names.is_plain
        and len(cells) == len(headers)
        and says_nothing(rest)
        and not has_struck([*named, *where, *status])
        and not _FOOTNOTE_SIGN.search(text_of(p for p in named + status if p.kind == "text"))
        and all(map(says_nothing, notes))
        # Several lines of formats beside several names may be one format for each name.
        and not (len(names.cards) > 1 and len(lines_of(where)) > 1)
    )
    noted_days = [day for note in notes if says_nothing(note) for day in dates_in(note)]
    until = next(filter(None, map(_last_day, [text_of(status), *notes])), None)
    quote = " | ".join(filter(None, (glimpse(cell.inlines) for cell in distinct(cells))))
    for ruling in read_status(status) or [Ruling(unclear="no status")]:
        entries = restrictions_of(ruling, tuple(names.cards))
        is_clear = is_plain and not ruling.scope.clashes_with(scope)
        is_clear &= all(entry.kind != "unreadable" for entry in entries)
        since = ruling.since or max(noted_days, default=None)
        where_it_holds, is_read = ruling.scope.within(scope), bool(ruling.terms)
        yield Row(section, where_it_holds, names, entries, quote, is_clear, is_read, since, until)


def _is_struck_out(cells: Sequence[Cell], *columns: Line) -> bool:
    """Whether the whole row is, or all that one of these columns has."""
    row = cells[-1].node.parent if cells[-1].node else None
    is_whole = row is not None and is_struck(row)
    return is_whole or any(has_struck(column) and not lines_of(column) for column in columns)


def _is_no_card(named: Line, status: Line) -> bool:
    """Whether the row is empty, or a term of the legend with its explanation."""
    if is_blank(named) and is_blank(status) and all(part.kind != "image" for part in status):
        return True
    is_term = any(ruling.terms for ruling in read_status(named))
    return is_term and says_nothing(without_terms(text_of(named)))


def _last_day(text: str) -> str | None:
    """The day of a text that says no more than "Cannot be used until" or "Lifted on" that day."""
    rest, ends = _END.subn("", text)
    is_all = ends and says_nothing(without_terms(rest))
    return max(dates_in(text), default=None) if is_all else None
