"""Revisions of the list page: the current one, and the one that was in force on a past day."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from deckcheck.wiki.client import WikiClient, batches, pages_of, titles_parameter
from deckcheck.wiki.errors import RefusedError, WikiError, expecting_api_shape
from deckcheck.wiki.list_cache import Revision
from deckcheck.wiki.lists.reading import read_list_page

_TITLES = ("Card Restrictions", "List of Banned, Restricted and Limited Cards")
_MOST_HISTORY_REQUESTS = 10
_MOST_REVISIONS_READ = 24


class Edit(NamedTuple):
    revision: int
    day: str


def current_revision(client: WikiClient, today: str) -> Revision:
    try:
        return _read(client, today, page=_TITLES[0], redirects=1)
    except RefusedError as error:
        if error.code != "missingtitle":
            raise
        return _read(client, today, page=_TITLES[1], redirects=1)


def old_revision(client: WikiClient, edit: Edit) -> Revision:
    return _read(client, edit.day, oldid=edit.revision)


def history(client: WikiClient, title: str | None) -> list[Edit]:
    """The page's edits, oldest first."""
    results = client.query(
        titles=titles_parameter([title or _TITLES[0]]),
        redirects=1,
        prop="revisions",
        rvprop="ids|timestamp",
        rvlimit="max",
    )
    with expecting_api_shape():
        edits = [
            Edit(int(revision["revid"]), revision["timestamp"][:10])
            for result in islice(results, _MOST_HISTORY_REQUESTS)
            for page in pages_of(result)
            for revision in page.get("revisions", ())
        ]
    return edits[::-1]


def in_force(
    edits: Sequence[Edit], day: str, start_of: Callable[[Edit], str | None]
) -> tuple[Edit | None, Edit | None]:
    """The last edit whose list began by `day`, and the edit that brought the next list.

    `start_of` reads a revision, so this asks for as few as it can: first those around the day,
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
        start, index = start_of(edit), left.index(edit)
        if start is None:
            del left[index]
        elif start <= day:
            found, left = edit, left[index + 1 :]
        else:
            following, left = edit, left[:index]
    raise WikiError("too many old revisions of the list page could not be read")


def _read(client: WikiClient, written: str, **which: str | int) -> Revision:
    html, result = client.parse(**which)
    with expecting_api_shape():
        number, title = int(result.get("revid") or 0), str(result.get("title") or _TITLES[0])
    try:
        reading = read_list_page(html, written, partial(_targets, client))
    except RecursionError:
        raise WikiError("the list page is nested too deeply to read") from None
    credit = client.credit(title, number)
    return {"id": number, "title": title, "credit": credit, "written": written, **reading._asdict()}


def _targets(client: WikiClient, redirects: Sequence[str]) -> dict[str, str]:
    with expecting_api_shape():
        return {
            step["from"]: step["to"]
            for batch in batches(sorted(set(redirects)))
            for result in client.query(titles=titles_parameter(batch), redirects=1)
            for step in result.get("redirects", ())
        }
