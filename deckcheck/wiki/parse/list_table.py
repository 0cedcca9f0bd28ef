"""The rows of one table of the list page, and whether anything in each is odd."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.files.days import dates_in
from deckcheck.model.banlist import Restriction
from deckcheck.wiki.parse.list_sections import Section
from deckcheck.wiki.parse.markup import Inline, Node, Passage, distinct, grid_of, passage_of
from deckcheck.wiki.parse.names import Names, is_blank, read_names
from deckcheck.wiki.parse.scope import Scope, read_scope, says_nothing, scope_words
from deckcheck.wiki.parse.status import Ruling, read_status, unreadable, without_terms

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
    is_plain: bool  # whether its cells were understood, and once it is in a list, its headings too
    is_read: bool  # whether its status has a term of the legend
    since: str  # its first day, or ""
    until: str | None
    list_day: str = ""  # the date over it, once it is in a list
    is_own: bool = False  # whether it makes up that list, unlike a change or a row for all formats


def read_table(table: Node, section: Section) -> list[Row] | None:
    """None unless its headers say where the cards and their statuses are."""
    for caption in table.css("caption"):
        section = Section(section, passage_of(caption))
    inner, rows = section, list[Row]()
    headers: list[str] = []
    for cells in grid_of(table):
        words = list(map(scope_words, cells))
        if len(cells) > 1 and len(distinct(cells)) == 1:
            inner = Section(section, cells[0])  # one cell across the table is a heading
        elif {"name", "status"} <= set(map(_role, words)):
            headers = words
        elif headers and inner.is_in_force:
            rows += _rows(cells, headers, inner)
    return rows if headers else None


def _role(header: str) -> str:
    roles = (role for role, words in _COLUMNS.items() if re.fullmatch(words, header, re.IGNORECASE))
    return next(roles, "note")


def _rows(cells: Sequence[Passage], headers: Sequence[str], section: Section) -> Iterator[Row]:
    def under(role: str) -> Passage:
        own = [cell for cell, header in zip(cells, headers, strict=False) if _role(header) == role]
        return Passage(part for cell in distinct(own) for part in (*cell, Inline("break")))

    named, where, status = under("name"), under("scope"), under("status")
    struck = [column for column in (named, where, status) if column.only("struck")]
    if any(not column.lines() for column in struck) or _is_no_card(named, status):
        return
    names, (scope, rest) = read_names(named), read_scope(scope_words(where))
    notes = [
        f"{_NOTE_HEADER.sub('', header)} {cell.text}"
        for cell, header in zip(cells, headers, strict=False)
        if _role(header) == "note" and not is_blank(cell)
    ]
    is_plain = (
        names.is_plain
        and not struck
        and len(cells) == len(headers)
        and all(map(says_nothing, [rest, *notes]))
        and not _FOOTNOTE_SIGN.search(named.only("text").text + status.only("text").text)
        # Several lines of formats beside several names may be one format for each name.
        and not (len(names.cards) > 1 and len(where.lines()) > 1)
    )
    noted_days = [day for note in notes if says_nothing(note) for day in dates_in(note)]
    until = next(filter(None, map(_last_day, [status.text, *notes])), None)
    quote = " | ".join(filter(None, (cell.glimpse() for cell in distinct(cells))))
    for ruling in read_status(status, names.cards) or [Ruling(unreadable(names.cards))]:
        entries, own = ruling.entries, ruling.scope.within(scope)
        is_clear = is_plain and all(entry.kind != "unreadable" for entry in entries)
        since = ruling.since or max(noted_days, default="")
        yield Row(section, own, names, entries, quote, is_clear, ruling.has_term, since, until)


def _is_no_card(named: Passage, status: Passage) -> bool:
    """Whether the row is empty, or a term of the legend with its explanation."""
    if is_blank(named) and is_blank(status) and not status.only("image"):
        return True
    is_term = any(ruling.has_term for ruling in read_status(named, cards=()))
    return is_term and says_nothing(without_terms(named.text))


def _last_day(text: str) -> str | None:
    """The day of a text that says no more than "Cannot be used until" or "Lifted on" that day."""
    rest, ends = _END.subn("", text)
    is_all = ends and says_nothing(without_terms(rest))
    return max(dates_in(text), default=None) if is_all else None
