"""What is kept of the wiki's list page between runs: its revisions, and the days of each."""

import os
import time
from datetime import date
from typing import Any, NamedTuple

from deckcheck.files.banlist_file import check_banlist
from deckcheck.files.cache import WIKI_LISTS, read_json, write_json
from deckcheck.model.errors import DeckcheckError, Warn

Revision = dict[str, Any]

LIST_READER = 2  # goes up when more is read from the page, so that cached revisions are read again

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
        self._folder, self._warn = folder, warn
        self._path = os.path.join(folder, WIKI_LISTS)
        state = read_json(self._path, _STATE, warn) or {"fetched": 0, "spans": []}
        self.latest: Revision | None = state.get("latest")
        self.fetched: int = state["fetched"]  # when the wiki last confirmed `latest`
        self._spans = [Span(**span) for span in state["spans"]]
        self._revisions: dict[int, Revision | None] = {}
        self._unsaved: set[int] = set()

    def span(self, key: str, day: str) -> Span | None:
        spans = (span for span in reversed(self._spans) if span.key == key)
        return next((span for span in spans if span.start <= day < span.until), None)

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
            self.fetched = 0
        return lists.get(key)

    def keep_revision(self, revision: Revision) -> None:
        self._revisions[revision["id"]] = revision
        self._unsaved.add(revision["id"])

    def keep_span(self, span: Span) -> None:
        others = [old for old in self._spans if (old.key, old.start) != (span.key, span.start)]
        self._spans = [*others, span]

    def save(self) -> None:
        """Raises DeckcheckError. The revisions go first, so that no span leads to nothing."""
        while self._unsaved:
            number = self._unsaved.pop()
            write_json(self._path_of(number), self._revisions[number] or {})
        meanwhile = read_json(self._path, _STATE, warn=lambda _: None)
        if meanwhile and self.fetched < meanwhile["fetched"] <= time.time():
            return  # another run has fetched the page since this one did
        spans = [span._asdict() for span in self._spans]
        write_json(self._path, {"fetched": self.fetched, "latest": self.latest, "spans": spans})

    def _path_of(self, number: int) -> str:
        return os.path.join(self._folder, "wiki-revisions", f"{number}.json")
