"""The list page as ban lists of its plain rows, and the rest of its text as mentions.

Nothing outside a plain row is interpreted: `wiki.second_source` asks the cards' own pages.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from typing import Any, NamedTuple

from deckcheck.files.banlist_file import entry_document
from deckcheck.files.days import dates_in
from deckcheck.model.banlist import Selector
from deckcheck.wiki.parse.list_prose import Line
from deckcheck.wiki.parse.list_sections import Section, sections_of
from deckcheck.wiki.parse.list_table import Row, bullet_row, is_list_table, table_rows
from deckcheck.wiki.parse.markup import (
    Inline,
    all_text,
    distinct,
    glimpse,
    grid_of,
    inlines_of,
    lines_of,
    text_of,
    whole_html,
)
from deckcheck.wiki.parse.names import is_blank, selector_for_title
from deckcheck.wiki.parse.scope import EDITIONS, EVERY_FORMAT, FORMATS, STANDARD
from deckcheck.wiki.parse.status import is_card_link, read_status

Redirects = Callable[[Sequence[str]], Mapping[str, str]]

_BROKEN = re.compile(r"\|\||\{\||\bTemplate:|\b(?:Lua|Script) error\b")
_FORMATS_BEGAN = "2018-06-01"
_STANDARD_RENAMED = "2021-05-01"


class ListReading(NamedTuple):
    """`lists` holds ban-list documents under keys such as "premium/en".

    `page` has `mentions`, the text outside plain rows; `unlinked`, the names in them that lead to
    no page; `days`, every date; and `hidden`, the places that may restrict cards they do not name.
    """

    lists: dict[str, dict[str, Any]]
    effective: str | None
    size: int  # how many cards the rows name, plain or not
    page: dict[str, list[str]]


def read_list_page(html: str, written: str, follow: Redirects) -> ListReading:
    """`written` is the day of the revision. `follow` gives the targets of redirects."""
    page = whole_html(html)
    links = [part for part in inlines_of(page) if part.kind == "link"]
    targets = follow([link.title for link in links if link.redirect])
    moved = {selector_for_title(a): selector_for_title(b) for a, b in targets.items()}
    sections = sections_of(page)
    _understand(sections)
    parents = {id(section.parent) for section in sections}
    rows = [row for section in sections for row in _rows(section, id(section) in parents)]
    days = sorted(set(dates_in(text_of(inlines_of(page)))))
    by_key = _by_key(rows, sections, days, written)
    doubted = [row for row in rows if not row.is_plain]
    doubted += [row for dated in by_key.values() for row, day in dated if day is None]
    lists = {key: _document(key, dated, moved) for key, dated in sorted(by_key.items())}
    read = _ids(rows) - _ids(doubted)
    mentions = list(all_text(page, skip=read))
    mentions += [new for old, new in targets.items() if any(old in line for line in mentions)]
    cards = {card for row in rows for card in _cards(row) if not row.section.is_aside}
    linked = {selector_for_title(link.title) for link in links if not link.missing}
    facts = {
        "mentions": list(dict.fromkeys(mentions)),
        "unlinked": sorted(card.name for card in cards - linked if card.name),
        "days": days,
        "hidden": list(dict.fromkeys(r.quoted for r in doubted if _may_hide_cards(r))),
    }
    starts = [document["effective"] for document in lists.values() if document["effective"]]
    return ListReading(lists, min(starts, default=None), len(cards), facts)


def _understand(sections: Sequence[Section]) -> None:
    """Read every section. A note with no rows, format or card of its own may be about any row."""
    for section in sections:
        for table in section.tables:
            for cells in () if is_list_table(table) else grid_of(table):
                parts = [p for cell in distinct(cells) for p in (*cell.inlines, Inline("break"))]
                line = [Inline("text", " ") if p.kind == "break" else p for p in parts]
                section.boxed += lines_of(line)
        section.understand()
    loose = (
        glimpse(line)
        for section in sections
        if not (section.is_aside or section.is_coming or any(section.scope) or _has_rows(section))
        for line in section.notes
        if not _linked_cards(line)
    )
    # An edition's heading over nothing may be meant for the headings after it.
    editions = (
        glimpse(section.heading)
        for section, following in pairwise(sections)
        if section.scope.editions and _is_empty(section) and following.parent is not section
        if not following.scope.editions
    )
    odd = next(chain(loose, editions), None)
    for section in sections:
        section.odd = section.odd or odd


def _is_empty(section: Section) -> bool:
    return not (section.lines or section.tables or section.bullets)


def _has_rows(section: Section) -> bool:
    return bool(section.bullets) or any(map(is_list_table, section.tables))


def _rows(section: Section, has_subsections: bool) -> Iterator[Row]:
    """The section's rows. A note is a row that is not plain, and so is a heading over nothing."""
    for table in filter(is_list_table, section.tables):
        yield from table_rows(table, section)
    yield from (bullet_row(line, node, section) for line, node in section.bullets)
    notes = [line for line in section.notes if _has_rows(section) or not is_blank(line)]
    if _is_empty(section) and not has_subsections and section.heading and not section.is_coming:
        notes = [section.heading]
    for line in notes:
        groups = [(card,) for card in _linked_cards(line) if _may_restrict(line, section)]
        yield Row(section, section.scope, [*groups], (), (), glimpse(line), is_plain=False)


def _linked_cards(line: Line) -> list[Selector]:
    links = (part for part in line if part.kind == "link" and is_card_link(part))
    return [selector_for_title(link.title) for link in links if not _BROKEN.search(link.title)]


def _may_restrict(line: Line, section: Section) -> bool:
    has_term = any(ruling.terms for ruling in read_status(line))
    return has_term or any(section.scope) or section.status is not None


def _may_hide_cards(row: Row) -> bool:
    is_open = not row.names_its_cards or bool(_BROKEN.search(row.quoted))
    return is_open and not row.section.is_aside


def _by_key(
    rows: Sequence[Row], sections: Sequence[Section], days: Sequence[str], written: str
) -> dict[str, list[tuple[Row, str | None]]]:
    """Each list's rows, with the day from which each holds: "" if none is given, None in doubt."""
    stated = [section for section in sections if section.days and not section.is_coming]
    only_date = stated[0].days if stated and len(days) == 1 else {}
    names_v_premium = any("v-premium" in row.scope.formats for row in rows)
    by_key = defaultdict(list)
    for row in rows:
        dates = row.section.days or only_date
        for edition in set(row.scope.editions or ["en"]) & set(EDITIONS):
            day = dates.get(edition) or dates.get("") or (None if days else "")
            formats = _formats(row, day or written, names_v_premium)
            if not (row.is_plain and formats) or (row.section.is_coming and (day or "") <= written):
                day = None
            for name in () if row.section.is_aside else formats or set(FORMATS) - {"g"}:
                by_key[f"{name}/{edition}"].append((row, day))
    return {key: _in_one_list(dated, written) for key, dated in by_key.items()}


def _in_one_list(
    dated: Sequence[tuple[Row, str | None]], written: str
) -> list[tuple[Row, str | None]]:
    """Doubt the rows that another date may have replaced, and cards with rows that disagree."""
    begun = max((day for _, day in dated if day and day <= written), default="")
    lifted = {card for row, _ in dated if not row.entries for card in _cards(row)}
    held = {card for row, _ in dated if row.entries for card in _cards(row)}
    first = min((day for _, day in dated if day), default="")

    def is_doubted(row: Row, day: str) -> bool:
        lifts_later = not row.entries and day > (begun or first)
        return day < begun or lifts_later or not (lifted & held).isdisjoint(_cards(row))

    return [(row, None if day is None or is_doubted(row, day) else day) for row, day in dated]


def _formats(row: Row, day: str, names_v_premium: bool) -> Collection[str]:
    formats = set(row.scope.formats)
    if STANDARD in formats and day >= _STANDARD_RENAMED:
        formats.add("d-standard")
    elif STANDARD in formats:
        formats |= {"v-premium", "d-standard"} if names_v_premium else {"v-premium"}
    if not formats and day < _FORMATS_BEGAN:
        return ["g"]
    return FORMATS if EVERY_FORMAT in formats else formats - {STANDARD}


def _document(
    key: str, dated: Sequence[tuple[Row, str | None]], moved: Mapping[Selector, Selector]
) -> dict[str, Any]:
    name, edition = key.split("/")
    plain = [(row, day) for row, day in dated if day is not None]
    current = [day for row, day in plain if day and not row.section.is_coming]
    doubted = [row for row, day in dated if day is None]
    # Rows in doubt keep their own date, or their revision would seem to begin later than it does.
    stated = [day for row in doubted for day in row.section.days.values()]
    start = min(current or stated, default=None) if current or not plain else None
    entries: dict[object, dict[str, Any]] = {}
    for row, day in plain:
        for entry in row.entries:
            groups = tuple(tuple(moved.get(card, card) for card in g) for g in entry.groups)
            since = {"from": day} if day and day != start else {}
            entries.setdefault(entry, entry_document(entry._replace(groups=groups)) | since)
    gaps = dict.fromkeys(
        f'the rows by "{odd}" were not understood'
        if (odd := row.section.odd) and row.nodes
        else f'the row "{row.quoted}" was not understood'
        for row in doubted
    )
    has_own = any(day == (start or "") and EVERY_FORMAT not in r.scope.formats for r, day in plain)
    return {
        "format": name,
        "edition": edition,
        "effective": start,
        "complete": has_own and not gaps,
        "gaps": list(gaps),
        "entries": list(entries.values()),
    }


def _cards(row: Row) -> list[Selector]:
    partners = (card for entry in row.entries for group in entry.groups for card in group)
    return [*(card for group in row.groups for card in group), *partners]


def _ids(rows: Sequence[Row]) -> set[int]:
    return {node.mem_id for row in rows for node in row.nodes}
