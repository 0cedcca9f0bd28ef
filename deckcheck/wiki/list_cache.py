"""The list page in the cache: its latest revision, and old ones with the days they held for."""

import os
import time
from collections.abc import Callable
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from deckcheck.files.banlist_file import check_banlist
from deckcheck.files.cache import read_json, write_json
from deckcheck.model.errors import DeckcheckError

Revision = dict[str, Any]

_REVISION = {
    "id": int,
    "title": str,
    "credit": str,
    "written": date,  # for the latest revision, the day on which it was first seen
    "effective?": date,
    "size": int,
    "lists": {str: object},  # ban-list documents, checked when they are used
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


class ListCache:
    """What is kept serves this run, even if it cannot be saved."""

    def __init__(self, folder: str, warn: Callable[[str], None]) -> None:
        self._folder = folder
        self._path = os.path.join(folder, "wiki-lists.json")
        self._warn = warn
        self._revisions: dict[int, Revision | None] = {}
        self._unsaved: set[int] = set()

    @property
    def latest(self) -> Revision | None:
        latest: Revision | None = self._state.get("latest")
        return latest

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

    def document(self, revision: Revision, key: str) -> dict[str, Any] | None:
        """A revision's list for a format and edition, if it has one."""
        document: dict[str, Any] | None = revision["lists"].get(key)
        try:
            if document is not None:
                check_banlist(document, self._path)
        except DeckcheckError as error:
            self._warn(f"{error}; going on without this cached list")
            revision["lists"].pop(key)
            self._state["fetched"] = 0
            return None
        return document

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
