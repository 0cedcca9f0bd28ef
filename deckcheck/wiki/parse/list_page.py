"""The list page as ban lists. Its tables are read, and its prose is only kept.

A row is unsettled by what is in it or over it, and by nothing else. Its entries then carry the
row's words as their `doubt`, and `wiki.second_source` asks the cards' own pages.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from deckcheck.files.banlist_file import entry_document
from deckcheck.model.banlist import Restriction, Selector
from deckcheck.model.causes import ANY_CARD, ROW_NOT_READ
from deckcheck.wiki.parse.list_sections import Outline, Section, scope_under
from deckcheck.wiki.parse.list_table import Row, read_table
from deckcheck.wiki.parse.markup import Line, glimpse, grid_of, inlines_of, parse_html, text_of
from deckcheck.wiki.parse.names import selector_for_title
from deckcheck.wiki.parse.scope import EDITIONS, EVERY_FORMAT, FORMATS, STANDARD

Redirects = Callable[[Sequence[str]], Mapping[str, str]]

_FORMATS_BEGAN = "2018-06-01"
_STANDARD_RENAMED = "2021-05-01"


class ListReading(NamedTuple):
    """`lists` holds ban-list documents under keys such as "premium/en".

    `page` has `mentions`, the text outside the rows, and `unlinked`, the names in rows that lead
    to no page.
    """

    lists: dict[str, dict[str, Any]]
    effective: str | None
    size: int  # how many cards the rows name
    page: dict[str, list[str]]


class _Placed(NamedTuple):
    """A row in one list."""

    row: Row
    day: str  # the date over it, or "" if there is none
    is_plain: bool  # whether all that is in it and over it was understood
    names_the_format: bool


def read_list_page(html: str, written: str, follow: Redirects) -> ListReading:
    """`written` is the day of the revision. `follow` gives the targets of redirects."""
    outline = Outline(parse_html(html, without="rt, rp"))
    rows, prose = list[Row](), outline.prose
    for table, section in outline.tables:
        found = read_table(table, section)
        rows += (row for row in found or () if row.section.is_in_force)
        if found is None and section.is_in_force:
            prose += (cell.inlines for cells in grid_of(table) for cell in cells)
    shown = [*prose, *(inlines_of(table) for table, _ in outline.tables)]
    links = [part for line in shown for part in line if part.kind == "link"]
    targets = follow([link.title for link in links if link.redirect])
    moved = {selector_for_title(old): selector_for_title(new) for old, new in targets.items()}
    by_key = defaultdict(list)
    for key, placed in _placed(rows, outline.dated, written):
        by_key[key].append(placed)
    lists = {key: _document(key, by_key[key], written, moved) for key in sorted(by_key)}
    cards = {card for row in rows for card in row.names.cards}
    linked = {selector_for_title(link.title) for link in links if not link.missing}
    mentions = [text for line in prose for text in _texts(line, targets)]
    mentions += (row.quote for row in rows if not row.names.is_plain)
    page = {
        "mentions": list(dict.fromkeys(filter(None, mentions))),
        "unlinked": sorted(card.name for card in cards - linked if card.name),
    }
    starts = [document["effective"] for document in lists.values() if document["effective"]]
    return ListReading(lists, min(starts, default=None), len(cards), page)


def _texts(line: Line, targets: Mapping[str, str]) -> list[str]:
    """A line's words, the pages that it links to, and the labels of its pictures."""
    pages = (targets.get(part.title, part.title) for part in line)
    return [text_of(line), *pages, *(label for part in line for label in part.labels)]


def _placed(
    rows: Sequence[Row], dated: Sequence[Section], written: str
) -> Iterator[tuple[str, _Placed]]:
    """Each row, under the key of each list that it may belong to."""
    # A heading over the whole list sets no row apart from another: it is the list's title.
    headings = [{s.words for s in row.section.path} for row in rows if not row.section.is_change]
    titles = set.intersection(*headings) if headings else set()
    for over in (over for row in rows for over in row.section.path if over.words in titles):
        over.is_understood |= over.words[:1].isalpha()
    stated = {tuple(s.days.items()) for s in dated if not s.is_change}
    only_date = dict(stated.pop()) if len(stated) == 1 else {}
    for row in rows:
        section = row.section
        scope, agrees = scope_under(section.path, row.scope)
        is_plain = row.is_plain and agrees and all(over.is_understood for over in section.path)
        for edition in set(scope.editions or ["en"]) & set(EDITIONS):
            day = section.day(edition) or ""
            if not (day or section.is_change):
                day = only_date.get(edition) or only_date.get("", "")
            formats = _formats(scope.formats, day or written)
            is_sure = is_plain and bool(formats) and bool(day or not section.is_change)
            is_own = bool(formats) and EVERY_FORMAT not in scope.formats
            for name in formats or set(FORMATS) - {"g"}:
                yield f"{name}/{edition}", _Placed(row, day, is_sure, is_own)


def _formats(named: Collection[str], day: str) -> Collection[str]:
    if EVERY_FORMAT in named:
        return FORMATS
    if not named and day < _FORMATS_BEGAN:
        return ["g"]
    standard = "d-standard" if day >= _STANDARD_RENAMED else "v-premium"
    return {standard if name == STANDARD else name for name in named}


def _document(
    key: str, rows: Sequence[_Placed], written: str, moved: Mapping[Selector, Selector]
) -> dict[str, Any]:
    start = _first_day(rows, written)
    entries = []
    for placed in rows:
        row, since = placed.row, max(placed.day, placed.row.since or "")
        if row.section.is_coming and not placed.day:
            since = (date.fromisoformat(written) + timedelta(1)).isoformat()
        # A table with an older date than the list's may have been replaced by it.
        is_plain = placed.is_plain and (row.section.is_change or placed.day >= start)
        doubt = None if is_plain else _quote(row)
        for entry in row.entries:
            until = row.until or _ended(entry, since, rows)
            groups = tuple(tuple(moved.get(card, card) for card in group) for group in entry.groups)
            entry = entry._replace(groups=groups, note=None, doubt=doubt)
            days = {"from": since if since > start else None, "until": until}
            entries.append(entry_document(entry) | {k: day for k, day in days.items() if day})
    gaps = [
        (ROW_NOT_READ if row.names.is_whole else ANY_CARD).format(text=row.quote)
        for row, *_ in rows
        if not (row.is_read and row.names.is_whole)
    ]
    name, edition = key.split("/")
    has_own_rows = any(one.names_the_format and not one.row.section.is_change for one in rows)
    return {
        "format": name,
        "edition": edition,
        "effective": start or None,
        "complete": has_own_rows and not gaps,
        "gaps": list(dict.fromkeys(gaps)),
        "entries": [entry for at, entry in enumerate(entries) if entry not in entries[:at]],
    }


def _first_day(rows: Sequence[_Placed], written: str) -> str:
    """The latest date that had come when the page was written, or else the first to come."""
    listed = [one for one in rows if not one.row.section.is_change]
    days = [one.day for one in listed if one.is_plain] or [one.day for one in listed]
    return max((day for day in days if day <= written), default=min(days, default=""))


def _ended(entry: Restriction, since: str, rows: Sequence[_Placed]) -> str | None:
    """The day on which a later row lifts the entry, or allows another number of copies."""
    cards = {card for group in entry.groups for card in group}

    def replaces(row: Row) -> bool:
        kinds = {entry.kind, *(other.kind for other in row.entries)}
        is_about_it = not cards.isdisjoint(row.names.cards)
        return is_about_it and (not row.entries or kinds <= {"banned", "limit"})

    later = ((max(one.day, one.row.since or ""), one.row) for one in rows if one.is_plain)
    return min((day for day, row in later if day > since and replaces(row)), default=None)


def _quote(row: Row) -> str:
    """The row, after the headings over it that were not understood."""
    odd = [section for section in reversed(row.section.path) if not section.is_understood]
    return ": ".join([*(glimpse(section.heading) or "struck out" for section in odd), row.quote])
