"""Fetching the list page: its current revision, or the one in force on a past day."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckcheck.net.replies import FetchError
from deckcheck.wiki.cache import LIST_READER, ListCache, Revision, Span, is_read_well, start_of
from deckcheck.wiki.client import WikiClient, expecting_api_shape, pages_of
from deckcheck.wiki.fetch.pages import fetch_pages
from deckcheck.wiki.parse.list_page import read_list_page

_ENTRIES_NOT_LIFTED_AT_ONCE = 4
_TITLES = ("Card Restrictions", "List of Banned, Restricted and Limited Cards")
_HISTORY = {"prop": "revisions", "rvprop": "ids|timestamp|sha1", "rvlimit": "max"}
_HIDDEN = ("permissiondenied", "nosuchrevid", "missingcontent")
_MOST_REVISIONS_READ = 24


class Edit(NamedTuple):
    revision: int
    day: str


def refresh(client: WikiClient, cache: ListCache, today: str, force: bool = False) -> Revision:
    """Put the page's current revision in the cache, unsaved. Raises FetchError."""
    new, old = current_revision(client, today), cache.latest
    if not new["size"]:
        raise FetchError("no restriction could be read from the wiki's list page")
    if old and not force and (loss := _loss(cache, old, new)):
        raise FetchError(
            f"the wiki's list page {loss}; if that is right, `deckcheck update --force` accepts it"
        )
    if old and old["id"] == new["id"]:
        new["written"] = old["written"]
    elif old:
        _keep_for_its_days(cache, old, new)
    cache.latest, cache.fetched = new, int(time.time())
    return new


def find_span(client: WikiClient, cache: ListCache, key: str, day: str, today: str) -> Span:
    """Work out from the page's history which revision held on a day, and cache it, unsaved."""
    latest = cache.latest
    edits = _history(client, (latest and latest["title"]) or _TITLES[0])
    if not edits:
        raise FetchError("the wiki gave no history of its list page")

    def start(edit: Edit) -> str | None:
        """None for a hidden or blanked revision, and for one that `refresh` has refused."""
        revision = cache.revision(edit.revision)
        if revision is None or not is_read_well(revision):
            try:
                revision = _read(client, edit.day, oldid=edit.revision)
            except FetchError as error:
                if error.code in _HIDDEN:
                    return None
                raise
            cache.keep_revision(revision)
        revision["written"] = min(revision["written"], edit.day)
        is_refused = latest and edit.revision > latest["id"] > 0
        return start_of(revision, key) if revision["size"] and not is_refused else None

    found, following = _edits_around(edits, day, start)
    until = (following and start(following)) or edits[-1].day
    span = Span(
        key,
        start=(found and start(found)) or "",
        until=until,
        revision=found.revision if found else None,
        following=following.revision if following else None,
        checked_against=latest["id"] if latest else None,
        final=following is not None and until <= today,
    )
    cache.keep_span(span)
    return span


def _loss(cache: ListCache, old: Revision, new: Revision) -> str | None:
    """Describe a loss of entries too large to be lifted bans: vandalism, or a new layout."""
    if new["id"] == old["id"] > 0 and not is_read_well(old):
        return None  # the page is the same, and only read better
    if new["size"] * 2 < old["size"]:
        return f"has lost most of its entries ({new['size']} of {old['size']} cards are left)"
    for key in sorted(old["lists"].keys() - new["lists"].keys()):
        document = cache.document(old, key)
        if document and len(document["entries"]) >= _ENTRIES_NOT_LIFTED_AT_ONCE:
            return f"has lost every row of the list {key}"
    return None


def _keep_for_its_days(cache: ListCache, old: Revision, new: Revision) -> None:
    """Keep the old revision for the days until the new list begins, in case the history fails."""
    cache.keep_revision(old)
    for key in old["lists"]:
        start, until = start_of(old, key), start_of(new, key)
        if start < until:
            cache.keep_span(Span(key, start, until, old["id"], new["id"], old["id"]))


def current_revision(client: WikiClient, today: str) -> Revision:
    try:
        return _read(client, today, page=_TITLES[0], redirects=1)
    except FetchError as error:
        if error.code != "missingtitle":
            raise
        return _read(client, today, page=_TITLES[1], redirects=1)


@expecting_api_shape()
def _history(client: WikiClient, title: str) -> list[Edit]:
    """The page's edits, oldest first, less those that the history itself shows to be hidden."""
    edits = [
        Edit(int(revision["revid"]), revision["timestamp"][:10])
        for result in client.query_titles([title], redirects=1, **_HISTORY)
        for page in pages_of(result)
        for revision in page.get("revisions", ())
        if "sha1hidden" not in revision
    ]
    return edits[::-1]


def _edits_around(
    edits: Sequence[Edit], day: str, start_day: Callable[[Edit], str | None]
) -> tuple[Edit | None, Edit | None]:
    """The last edit whose list began by `day`, and the edit that brought the next list.

    `start_day` reads a revision, so this asks for as few as it can: first those around the day,
    then by halves. It gives None for a revision that holds no list, which is passed over.
    """
    left = list(edits)
    around = sum(edit.day <= day for edit in edits)
    hints = list(edits[max(0, around - 1) : around + 1])
    found, following = None, None
    for _ in range(_MOST_REVISIONS_READ):
        if not left:
            return found, following
        edit = next((hint for hint in hints if hint in left), left[len(left) // 2])
        start, index = start_day(edit), left.index(edit)
        if start is None:
            del left[index]
        elif start <= day:
            found, left = edit, left[index + 1 :]
        else:
            following, left = edit, left[:index]
    raise FetchError("too many old revisions of the list page could not be read")


def _read(client: WikiClient, written: str, **which: str | int) -> Revision:
    html, result = client.parse(**which)
    with expecting_api_shape():
        number, title = int(result.get("revid") or 0), str(result.get("title") or _TITLES[0])
    try:
        reading = read_list_page(html, written, lambda titles: fetch_pages(client, titles).moved)
    except RecursionError:
        raise FetchError("the list page is nested too deeply to read") from None
    facts = {"id": number, "title": title, "credit": client.credit(title, number)}
    return {**facts, "written": written, "reader": LIST_READER, **reading}
