"""What is kept of the wiki between runs: its cards, and revisions of its list page."""

import os
import time
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from deckcheck.files.banlist_file import check_banlist
from deckcheck.files.cache import WIKI_LISTS, read_json, write_json
from deckcheck.files.card_database import ALL_FETCHED, WIKI_CARDS, FetchedCards
from deckcheck.model.errors import DeckcheckError, Warn
from deckcheck.model.names import fold
from deckcheck.model.records import Record
from deckcheck.wiki.set_dates import SetDates
from deckcheck.wiki.titles import split_title

Revision = dict[str, Any]

INDEX = "index"  # the note of every card page's title, with the redirects to it
READER = 2  # goes up when more is read from a card's page, so that cached ones are read again
LIST_READER = 2  # the same for the list page

_REVISION = {
    "id": int,
    "title": str,
    "credit": str,
    "written": date,  # for the latest revision, the day on which it was first seen
    "effective?": date,
    "size": int,
    "lists": {str: object},  # ban-list documents, checked when they are used
    # Earlier releases wrote no `reader`, and the first no `page`. Only the second wrote `days`
    # and `hidden`.
    "reader?": int,
    "page?": {"mentions": [str], "unlinked": [str], "days?": [str], "hidden?": [str]},
}
_SPAN = {
    "key": str,
    "start": str,
    "until": str,
    "revision?": int,
    "following?": int,
    "checked_against?": int,
    "final": bool,
}
_STATE = {"fetched": int, "latest?": _REVISION, "spans": [_SPAN]}


def is_read_whole(record: Record) -> bool:
    """False if the page was not rendered, or if an earlier release took less from it."""
    return record.get("reader", 1) >= READER and "rendered" not in record


class WikiCards(FetchedCards):
    """The wiki's cards, by page title."""

    id_key = "page"

    def __init__(self, cache: str, warn: Warn) -> None:
        super().__init__(os.path.join(cache, WIKI_CARDS), warn)
        self.dates = SetDates(self)
        self.dated = self.dates.dated

    def keep(
        self, records: Iterable[Record], notes: Mapping[str, Any], gone: Iterable[str] = ()
    ) -> None:
        vars(self).pop("name_index", None)
        super().keep(self._completed(records).values(), notes, gone)

    def pages_of(self, name: str) -> list[Record]:
        """The cached versions of a name, less the cards that only have it as an alias."""
        return [page for page in self.named(fold(name)) if fold(page["name"]) == fold(name)]

    def confirmed(self, record: Record) -> int:
        """When the wiki last showed that a record is as its page says."""
        return int(max(record.get("fetched", 0), self.noted(ALL_FETCHED) or 0))

    def fetched(self, name: str) -> int:
        """When the wiki last showed a card of this name, or else 0."""
        return max(map(self.confirmed, self.pages_of(name)), default=0)

    @cached_property
    def name_index(self) -> dict[str, str] | None:
        """Every spelling that the wiki knows, with its card's name. None unless it is whole."""
        index = self.noted(INDEX)
        if not index and not self.noted(ALL_FETCHED):
            return None
        cards = {
            title: (split_title(title).name, [split_title(other).name for other in redirects])
            for title, redirects in (index or {}).items()
        }
        for title, record in self.records().items():
            _, redirects = cards.get(title, ("", []))
            cards[title] = (record["name"], [*redirects, *record.get("aliases", ())])
        aliases = {alias: name for name, others in cards.values() for alias in others}
        return aliases | {name: name for name, _ in cards.values()}

    def _completed(self, records: Iterable[Record]) -> dict[str, Record]:
        """The records by title, each with the aliases of all its name's versions.

        An Italian name or a redirect leads to one page, which must not pass for the only version.
        """
        completed = {}
        by_name: dict[str, dict[str, Record]] = {}
        for record in records:
            by_name.setdefault(fold(record["name"]), {})[record["page"]] = record
        for key, new in by_name.items():
            old = {r["page"]: r for r in self.named(key) if fold(r["name"]) == key}
            versions = old | {t: r for t, r in new.items() if not _is_poorer(r, old.get(t))}
            aliases = sorted({a for record in versions.values() for a in record.get("aliases", ())})
            for title, record in versions.items():
                completed[title] = record | {"aliases": aliases} if aliases else record
        return completed


def _is_poorer(record: Record, stored: Record | None) -> bool:
    """Whether a record is from the same revision as the stored one, but without its rendering."""
    is_same = stored is not None and stored.get("credit") == record.get("credit")
    return is_same and record.get("rendered") is False and "rendered" not in (stored or {})


class Span(NamedTuple):
    """The days from `start` to before `until` on which a revision gave one list."""

    key: str  # such as "premium/en"
    start: str
    until: str
    revision: int | None = None  # None for the days before the page had a list
    following: int | None = None  # the revision that brought the next list
    checked_against: int | None = None  # the page's latest revision when this was worked out
    final: bool = False  # whether the span had ended by then, so that no later edit matters


def start_of(revision: Revision, key: str) -> str:
    """The day on which a revision's list began: the one it states, else the day it was written."""
    document = revision["lists"].get(key)
    stated = document.get("effective") if isinstance(document, dict) else revision.get("effective")
    return str(stated or revision["written"])


def is_read_well(revision: Revision, key: str | None = None) -> bool:
    """False if an earlier release may have lost rows of the list `key`, or else of any list.

    The first release passed over rows in silence. The second dropped them, and noted a gap.
    """
    if revision.get("reader", 1) >= LIST_READER:
        return True
    lists = [one for name, one in revision["lists"].items() if key in (name, None)]
    has_gaps = any(isinstance(one, dict) and one.get("gaps") for one in lists)
    return "page" in revision and not has_gaps


class ListCache:
    """Revisions of the list page, and the days each was in force. `save` writes them to disk."""

    def __init__(self, folder: str, warn: Warn) -> None:
        self._folder = folder
        self._path = os.path.join(folder, WIKI_LISTS)
        self._warn = warn
        self._revisions: dict[int, Revision | None] = {}
        self._unsaved: set[int] = set()

    @property
    def latest(self) -> Revision | None:
        return self._state.get("latest")

    @property
    def fetched(self) -> int:
        """When the latest revision was last confirmed, in seconds since 1970."""
        return int(self._state["fetched"])

    def span(self, key: str, day: str) -> Span | None:
        spans = (s for s in reversed(self._state["spans"]) if s["key"] == key)
        return next((Span(**s) for s in spans if s["start"] <= day < s["until"]), None)

    def revision(self, number: int) -> Revision | None:
        if self.latest and self.latest["id"] == number:
            return self.latest
        if number not in self._revisions:
            self._revisions[number] = read_json(self._path_of(number), _REVISION, self._warn)
        return self._revisions[number]

    def document(self, revision: Revision | None, key: str) -> dict[str, Any] | None:
        """A revision's list for a format and edition. A damaged one is dropped with a warning."""
        lists: dict[str, dict[str, Any]] = revision["lists"] if revision else {}
        try:
            if lists.get(key) is not None:
                check_banlist(lists[key], self._path)
        except DeckcheckError as error:
            self._warn(f"{error}; going on without this cached list")
            del lists[key]
            self._state["fetched"] = 0
        return lists.get(key)

    def keep_latest(self, revision: Revision, fetched: int) -> None:
        self._state.update(latest=revision, fetched=fetched)

    def keep_revision(self, revision: Revision) -> None:
        self._revisions[revision["id"]] = revision
        self._unsaved.add(revision["id"])

    def keep_span(self, span: Span) -> None:
        others = [s for s in self._state["spans"] if (s["key"], s["start"]) != span[:2]]
        self._state["spans"] = [*others, span._asdict()]

    def save(self) -> None:
        """Raises DeckcheckError. The revisions go first, so that no span leads to nothing."""
        while self._unsaved:
            number = self._unsaved.pop()
            write_json(self._path_of(number), self._revisions[number] or {})
        meanwhile = read_json(self._path, _STATE, warn=lambda _: None)
        if meanwhile and self.fetched < meanwhile["fetched"] <= time.time():
            return  # another run has fetched the page since this one did
        write_json(self._path, self._state)

    @cached_property
    def _state(self) -> dict[str, Any]:
        return read_json(self._path, _STATE, self._warn) or {"fetched": 0, "spans": []}

    def _path_of(self, number: int) -> str:
        return os.path.join(self._folder, "wiki-revisions", f"{number}.json")
