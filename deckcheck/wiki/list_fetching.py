"""Bringing the cached list page up to date, and finding the revision of a past day."""

import time
from typing import Any

from deckcheck.files.banlist_file import banlist_from, entry_document
from deckcheck.model.banlist import additions
from deckcheck.wiki.client import WikiClient
from deckcheck.wiki.errors import WikiError
from deckcheck.wiki.list_cache import ListCache, Revision, Span, start_of
from deckcheck.wiki.lists.revisions import Edit, current_revision, history, in_force, old_revision

_ENTRIES_NOT_LIFTED_AT_ONCE = 4


def refresh(client: WikiClient, cache: ListCache, today: str, force: bool = False) -> Revision:
    """Put the page's current revision in the cache, unsaved. Raises WikiError."""
    new, old = current_revision(client, today), cache.latest
    if not new["size"]:
        raise WikiError("no restriction could be read from the wiki's list page")
    if old and not force:
        _carry_over(cache, old, new, today)
        if loss := _loss(cache, old, new):
            raise WikiError(
                f"the wiki's list page {loss}; if that is right, `deckcheck update --force` "
                "accepts it"
            )
    if old and old["id"] == new["id"]:
        new["written"] = old["written"]
    elif old:
        _keep_for_its_days(cache, old, new)
    cache.keep_latest(new, int(time.time()))
    return new


def find_span(client: WikiClient, cache: ListCache, key: str, day: str, today: str) -> Span:
    """Work out from the page's history which revision held on a day, and cache it, unsaved."""
    latest = cache.latest
    edits = history(client, (latest and latest["title"]) or None)
    if not edits:
        raise WikiError("the wiki gave no history of its list page")

    def start(edit: Edit) -> str | None:
        revision = cache.revision(edit.revision)
        if revision is None:
            revision = old_revision(client, edit)
            cache.keep_revision(revision)
        revision["written"] = min(revision["written"], edit.day)
        return start_of(revision, key) if holds_a_list(revision, edit) else None

    def holds_a_list(revision: Revision, edit: Edit) -> bool:
        """Not if it was blanked, nor if it is an edit that the cache has refused."""
        return bool(revision["size"]) and not (latest and edit.revision > latest["id"] > 0)

    found, following = in_force(edits, day, start)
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
    """What looks more like vandalism or a new layout than like lifted bans."""
    if new["size"] * 2 < old["size"]:
        return f"has lost most of its entries ({new['size']} of {old['size']} cards are left)"
    for key in sorted(old["lists"].keys() - new["lists"].keys()):
        document = cache.document(old, key)
        if document and len(document["entries"]) >= _ENTRIES_NOT_LIFTED_AT_ONCE:
            return f"has lost every row of the list {key}"
    return None


def _carry_over(cache: ListCache, old: Revision, new: Revision, today: str) -> None:
    """What a partly read page leaves out may be in the part that was not understood."""
    gaps = [gap for document in new["lists"].values() for gap in document["gaps"]]
    for key in list(old["lists"]) if gaps else ():
        before = cache.document(old, key)
        if before is None:
            continue
        lost: dict[str, Any] = before | {"complete": False, "gaps": gaps[:1], "entries": []}
        document = new["lists"].setdefault(key, lost)
        if document["gaps"]:
            read = banlist_from(document, "wiki", today).entries
            document["entries"] += [
                entry_document(entry._replace(source=entry.source or old["credit"]))
                for entry in additions(read, banlist_from(before, "cache", today).entries)
                if entry.kind != "unreadable"
            ]


def _keep_for_its_days(cache: ListCache, old: Revision, new: Revision) -> None:
    """If the history cannot be had, the old revision still serves until the new list begins."""
    cache.keep_revision(old)
    for key in old["lists"]:
        start, until = start_of(old, key), start_of(new, key)
        if start < until:
            cache.keep_span(Span(key, start, until, old["id"], new["id"], old["id"]))
