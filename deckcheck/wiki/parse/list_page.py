"""The list page as ban lists. Its tables are read, and its prose is only kept.

A row is unsettled by what is in it or over it, and by nothing else. Its entries then carry the
row's words as their `doubt`, and `wiki.second_source` asks the cards' own pages.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import Any

from deckcheck.files.banlist_file import entry_document
from deckcheck.games.vanguard.numbers import EDITIONS
from deckcheck.model.banlist import Restriction, Selector
from deckcheck.model.causes import ANY_CARD, ROW_NOT_READ
from deckcheck.model.groups import indexed
from deckcheck.wiki.parse.list_sections import Outline, Section
from deckcheck.wiki.parse.list_table import Row, read_table
from deckcheck.wiki.parse.markup import Passage, grid_of, parse_html, passage_of
from deckcheck.wiki.parse.names import selector_for_title
from deckcheck.wiki.parse.scope import EVERY_FORMAT, FORMATS, STANDARD

Redirects = Callable[[Sequence[str]], Mapping[str, str]]

_FORMATS_BEGAN = "2018-06-01"
_STANDARD_RENAMED = "2021-05-01"


def read_list_page(html: str, written: str, follow: Redirects) -> dict[str, Any]:
    """The page as the cache keeps it, with ban-list documents under keys such as "premium/en".

    `written` is the day of the revision. `follow` gives the targets of redirects.
    """
    outline = Outline(parse_html(html))
    rows, prose = list[Row](), outline.prose
    for table, section in outline.tables:
        found = read_table(table, section)
        rows += found or ()
        if found is None and section.is_in_force:
            prose += (cell for cells in grid_of(table) for cell in cells)
    shown = [*prose, *(passage_of(table) for table, _ in outline.tables)]
    links = [link for passage in shown for link in passage.only("link")]
    targets = follow([link.title for link in links if link.redirect])
    moved = {selector_for_title(old): selector_for_title(new) for old, new in targets.items()}
    by_key = indexed(_placed(rows, outline.dated, written))
    lists = {key: _document(key, by_key[key], written, moved) for key in sorted(by_key)}
    starts = [document["effective"] for document in lists.values() if document["effective"]]
    cards = {card for row in rows for card in row.names.cards}
    linked = {selector_for_title(link.title) for link in links if not link.missing}
    mentions = [text for line in prose for text in _texts(line, targets)]
    mentions += (row.quote for row in rows if not row.names.is_plain)
    # The text outside the rows, and the names in rows that lead to no page.
    unlinked = sorted(card.name for card in cards - linked if card.name)
    page = {"mentions": list(dict.fromkeys(filter(None, mentions))), "unlinked": unlinked}
    effective = min(starts, default=None)
    return {"lists": lists, "effective": effective, "size": len(cards), "page": page}


def _texts(line: Passage, targets: Mapping[str, str]) -> list[str]:
    """A line's words, the pages that it links to, and the labels of its pictures."""
    pages = (targets.get(part.title, part.title) for part in line)
    return [line.text, *pages, *(label for part in line for label in part.labels)]


def _placed(rows: list[Row], dated: list[Section], written: str) -> Iterator[tuple[str, Row]]:
    """Each row with what stands over it, under the key of each list that it may belong to."""
    # A heading over the whole list sets no row apart from another: it is the list's title.
    headings = [{s.words for s in row.section.path} for row in rows if not row.section.is_change]
    titles = set.intersection(*headings) if headings else set()
    for over in (over for row in rows for over in row.section.path if over.words in titles):
        over.is_understood |= over.words[:1].isalpha()
    stated = {tuple(s.days.items()) for s in dated if not s.is_change}
    only_date = dict(stated.pop()) if len(stated) == 1 else {}
    for row in rows:
        section, scope = row.section, row.section.scope_of(row.scope)
        is_plain = row.is_plain and scope.is_sure and all(s.is_understood for s in section.path)
        for edition in set(scope.editions or ["en"]) & set(EDITIONS):
            day = section.day(edition)
            if not (day or section.is_change):
                day = only_date.get(edition) or only_date.get("", "")
            formats = _formats(scope.formats, day or written)
            is_sure = is_plain and bool(formats) and bool(day or not section.is_change)
            placed = row._replace(is_plain=is_sure, since=max(day, row.since), list_day=day)
            is_own = bool(formats) and EVERY_FORMAT not in scope.formats and not section.is_change
            for name in formats or set(FORMATS) - {"g"}:
                yield f"{name}/{edition}", placed._replace(is_own=is_own)


def _formats(named: Collection[str], day: str) -> Collection[str]:
    if EVERY_FORMAT in named:
        return FORMATS
    if not named and day < _FORMATS_BEGAN:
        return ["g"]
    standard = "d-standard" if day >= _STANDARD_RENAMED else "v-premium"
    return {standard if name == STANDARD else name for name in named}


def _document(
    key: str, rows: Sequence[Row], written: str, moved: Mapping[Selector, Selector]
) -> dict[str, Any]:
    start = _first_day(rows, written)
    entries, gaps = [], []
    for row in rows:
        since = row.since
        if row.section.is_coming and not row.list_day:
            since = (date.fromisoformat(written) + timedelta(1)).isoformat()
        # A table with an older date than the list's may have been replaced by it.
        is_plain = row.is_plain and (row.section.is_change or row.list_day >= start)
        for entry in row.entries:
            until = row.until or _ended(entry, since, rows)
            entry = entry.with_cards(lambda card: [moved.get(card, card)])
            entry = entry._replace(note=None, doubt=None if is_plain else _quote(row))
            entries.append(entry_document(entry, since if since > start else None, until))
        if not (row.is_read and row.names.is_whole):
            gaps.append((ROW_NOT_READ if row.names.is_whole else ANY_CARD).format(text=row.quote))
    name, edition = key.split("/")
    return {
        "format": name,
        "edition": edition,
        "effective": start or None,
        "complete": any(row.is_own for row in rows) and not gaps,
        "gaps": list(dict.fromkeys(gaps)),
        "entries": [entry for at, entry in enumerate(entries) if entry not in entries[:at]],
    }


def _first_day(rows: Sequence[Row], written: str) -> str:
    """The latest date that had come when the page was written, or else the first to come."""
    listed = [row for row in rows if not row.section.is_change]
    days = [row.list_day for row in listed if row.is_plain] or [row.list_day for row in listed]
    return max((day for day in days if day <= written), default=min(days, default=""))


def _ended(entry: Restriction, since: str, rows: Sequence[Row]) -> str | None:
    """The day on which a later row lifts the entry, or allows another number of copies."""
    days = []
    for row in (row for row in rows if row.is_plain and row.since > since):
        kinds = {entry.kind, *(other.kind for other in row.entries)}
        is_about_it = not set(entry.cards()).isdisjoint(row.names.cards)
        if is_about_it and (not row.entries or kinds <= {"banned", "limit"}):
            days.append(row.since)
    return min(days, default=None)


def _quote(row: Row) -> str:
    """The row, after the headings over it that were not understood."""
    odd = [section for section in reversed(row.section.path) if not section.is_understood]
    return ": ".join([*(section.heading.glimpse() or "struck out" for section in odd), row.quote])
