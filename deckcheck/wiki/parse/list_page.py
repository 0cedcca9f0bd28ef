"""The list page as ban lists: one for each format and edition that it has rows for."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from deckcheck.files.banlist_file import entry_document
from deckcheck.model.banlist import Restriction, Selector
from deckcheck.wiki.parse.list_rows import Context, Row
from deckcheck.wiki.parse.list_sections import read_rows
from deckcheck.wiki.parse.markup import inlines_of, parse_html
from deckcheck.wiki.parse.names import selector_for_title
from deckcheck.wiki.parse.scope import EDITIONS, EVERY_FORMAT, FORMATS, STANDARD

Redirects = Callable[[Sequence[str]], Mapping[str, str]]

_FORMATS_BEGAN = "2018-06-01"
_STANDARD_RENAMED = "2021-05-01"


class ListReading(NamedTuple):
    """`lists` holds ban-list documents under keys such as "premium/en"."""

    lists: dict[str, dict[str, Any]]
    effective: str | None
    size: int  # how many cards the page names, lifted ones included


class _Dated(NamedTuple):
    row: Row
    section: str | None  # the "Effective from" date above it
    own: bool  # whether it names this format, and not just all of them


def read_list_page(html: str, written: str, follow: Redirects) -> ListReading:
    """`written` is the day of the revision. `follow` gives the targets of redirects."""
    rows, first_dated = read_rows(html)
    linked = [inline.title for inline in inlines_of(parse_html(html)) if inline.redirect]
    moved = {selector_for_title(a): selector_for_title(b) for a, b in follow(linked).items()}
    names_v_premium = any("v-premium" in row.scope.formats for row in rows)
    sorted_rows: dict[tuple[str, str], list[_Dated]] = defaultdict(list)
    for row in rows:
        for edition in set(row.scope.editions or ["en"]) & set(EDITIONS):
            section = _date(row.context, edition) or _date(first_dated, edition)
            placed, formats = _placed(row, section or written, names_v_premium)
            own = bool(row.scope.formats) and EVERY_FORMAT not in row.scope.formats
            for name in formats:
                sorted_rows[name, edition].append(_Dated(placed, section, own or len(formats) == 1))
    lists = {
        f"{name}/{edition}": {"format": name, "edition": edition, **_document(dated, moved)}
        for (name, edition), dated in sorted(sorted_rows.items())
    }
    days = [document["effective"] for document in lists.values() if document["effective"]]
    cards = {card for row in rows for group in row.groups for card in group}
    return ListReading(lists, min(days, default=None), len(cards))


def _date(context: Context, edition: str) -> str | None:
    days = dict(context.effective)
    return days.get(edition) or days.get("")


def _placed(row: Row, day: str, names_v_premium: bool) -> tuple[Row, Collection[str]]:
    """Return the row and its formats. A row that names none becomes `unreadable` in all."""
    formats = set(row.scope.formats)
    if STANDARD in formats and day >= _STANDARD_RENAMED:
        formats.add("d-standard")
    elif STANDARD in formats:
        formats |= {"v-premium", "d-standard"} if names_v_premium else {"v-premium"}
    if formats:
        return row, FORMATS if EVERY_FORMAT in formats else formats - {STANDARD}
    if day < _FORMATS_BEGAN:
        return row, ["g"]
    if not row.entries:
        return row, FORMATS
    cards = tuple(card for group in row.groups for card in group)
    notes = [entry.note for entry in row.entries if entry.note] or [
        "restricted, in no named format"
    ]
    gap = row.gap or f"the row of {cards[0]} names no format"
    entry = Restriction("unreadable", (cards,), note=notes[0])
    return row._replace(entries=(entry,), gap=gap), FORMATS


def _document(rows: Sequence[_Dated], moved: Mapping[Selector, Selector]) -> dict[str, Any]:
    start = min((each.section for each in rows if each.section), default=None)
    entries: dict[tuple[Restriction, str | None], dict[str, Any]] = {}
    for each in rows:
        since = max(filter(None, (each.section, each.row.since)), default=None)
        for entry in each.row.entries:
            groups = tuple(tuple(moved.get(card, card) for card in g) for g in entry.groups)
            days = {"from": since if since != start else None, "until": _end(entry, each, rows)}
            plain = entry_document(entry._replace(groups=groups))
            entries[entry, since] = plain | {key: day for key, day in days.items() if day}
        if _lifts_later(each, rows):
            cards = tuple(moved.get(card, card) for group in each.row.groups for card in group)
            held = Restriction("unreadable", (cards,), note=f"restricted until {since}")
            entries[held, since] = entry_document(held) | {"until": since}
    gaps = list(dict.fromkeys(each.row.gap for each in rows if each.row.gap))
    return {
        "effective": start,
        "complete": not gaps and any(each.own for each in rows),
        "gaps": gaps,
        "entries": list(entries.values()),
    }


def _lifts_later(stated: _Dated, rows: Sequence[_Dated]) -> bool:
    """Whether a row lifts, after the list's own day, a restriction that the page leaves out."""
    row = stated.row
    is_later = bool(stated.section and row.since and row.since > stated.section)
    return is_later and not any(each.row.entries for each in rows if each.row.groups == row.groups)


def _end(entry: Restriction, stated: _Dated, rows: Sequence[_Dated]) -> str | None:
    """The day on which a dated row lifts an entry, or a later section takes its place.

    A later section that repeats an entry is a whole new list. Any other only makes changes.
    """
    later = [each for each in rows if (each.section or "") > (stated.section or "")]
    began = stated.row.since or stated.section
    lifted = [
        each.row.since
        for each in rows
        if not each.row.entries and each.row.groups == stated.row.groups
        if began and (each.row.since or "") > began
    ]
    before = {old for each in rows if each.section == stated.section for old in each.row.entries}
    ends = (
        each.section
        for each in later
        if before.intersection(each.row.entries) or set(entry.groups) <= set(each.row.groups)
    )
    return min(filter(None, (*ends, *lifted)), default=None)
