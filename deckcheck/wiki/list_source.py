"""The ban list of a day: from the wiki's list page, its history, the cache, or the package."""

import time
from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.files.banlist_file import banlist_from
from deckcheck.model.banlist import BanList, Origin, on_top_of
from deckcheck.rules.problem import counted
from deckcheck.wiki.access import WikiAccess, is_recent
from deckcheck.wiki.list_cache import ListCache, Revision, Span, start_of

if TYPE_CHECKING:
    from deckcheck.wiki.client import WikiClient

_DAYS_NEAR_TODAY = 30


class ListAnswer(NamedTuple):
    """If the list may lack something, card pages fetched since `statuses_since` add to it."""

    banlist: BanList
    statuses_since: int | None = None


class WikiLists:
    def __init__(self, cache: str, access: WikiAccess, warn: Callable[[str], None]) -> None:
        self._cache = ListCache(cache, warn)
        self._access = access
        self._read_now: set[int | None] = set()  # the revisions that this run asked the wiki for

    def on(self, fallback: BanList, day: str, today: str) -> ListAnswer:
        key = f"{fallback.format}/{fallback.edition}"
        span = self._cache.span(key, day)
        if span and span.final and self._is_kept(span):
            return ListAnswer(self._of_span(span, fallback, day, today))
        stale = self._refresh(key, today)
        latest = self._cache.latest
        if latest and start_of(latest, key) <= day:
            return self._answer(self._of_revision(latest, fallback, day), fallback, stale)
        if latest is None and day >= today:
            return ListAnswer(fallback, statuses_since=0)
        span, is_sure = self._span(key, day, today)
        banlist = self._of_span(span, fallback, day, today)
        if not is_sure and latest and (banlist.origin != "bundled" or day >= today):
            gap = f"the list page's history was not read: {self._access.obstacle('history')}"
            banlist = banlist._replace(complete=False, gaps=(*banlist.gaps, gap))
        if day >= today:
            return self._answer(banlist, fallback, stale)
        # Card pages show today's status. A past day takes it if the page was blank by then.
        was_blank = is_sure and span is not None and span.following is None and span.until <= day
        was_blank &= not (span and latest and span.revision == latest["id"])
        # With no list at all to go by, it also speaks for the last few weeks.
        has_no_list = latest is None and not (span and (span.revision or span.following))
        is_near = (date.fromisoformat(today) - date.fromisoformat(day)).days <= _DAYS_NEAR_TODAY
        return ListAnswer(banlist, 0 if was_blank or (has_no_list and is_near) else None)

    def _refresh(self, key: str, today: str) -> str | None:
        """Fetch the page unless the cache is fresh. Gives the reason if it stays stale."""

        def fetch(client: "WikiClient") -> None:
            from deckcheck.wiki.list_fetching import refresh

            self._read_now.add(refresh(client, self._cache, today)["id"])
            self._access.save(self._cache.save)

        if self._cache.latest:
            self._cache.document(self._cache.latest, key)  # a damaged one makes the cache stale
        if not is_recent(self._cache.fetched):
            self._access.attempt("list", fetch)
        return None if is_recent(self._cache.fetched) else self._access.obstacle("list")

    def _span(self, key: str, day: str, today: str) -> tuple[Span | None, bool]:
        """The span of a day, and whether the page's history confirms it."""
        latest, span = self._cache.latest, self._cache.span(key, day)
        if span and latest and span.checked_against == latest["id"] and self._is_kept(span):
            return span, True

        def fetch(client: "WikiClient") -> Span:
            from deckcheck.wiki.list_fetching import find_span

            try:
                found = find_span(client, self._cache, key, day, today)
            finally:
                self._access.save(self._cache.save)
            self._read_now.add(found.revision)
            return found

        found = self._access.attempt("history", fetch)
        return found or span, found is not None

    def _is_kept(self, span: Span) -> bool:
        return span.revision is None or self._cache.revision(span.revision) is not None

    def _of_span(self, span: Span | None, fallback: BanList, day: str, today: str) -> BanList:
        key = f"{fallback.format}/{fallback.edition}"
        held = self._cache.revision(span.revision) if span and span.revision else None
        banlist = self._of_revision(held, fallback, day) if held else fallback
        coming = self._cache.latest
        if day < today:
            coming = self._cache.revision(span.following) if span and span.following else None
        if coming and key in coming["lists"] and (day >= today or coming["written"] <= day):
            announced = self._of_revision(coming, fallback, start_of(coming, key))
            return banlist._replace(announced=announced)
        return banlist

    def _of_revision(self, revision: Revision, fallback: BanList, day: str) -> BanList:
        document = self._cache.document(revision, f"{fallback.format}/{fallback.edition}")
        if document is None:
            return fallback
        origin: Origin = "wiki" if revision["id"] in self._read_now else "cache"
        banlist = banlist_from(document, origin, day)._replace(source=revision["credit"])
        later = [entry["from"] for entry in document["entries"] if entry.get("from", day) > day]
        if later:
            banlist = banlist._replace(announced=self._of_revision(revision, fallback, min(later)))
        banlist = banlist._replace(effective=banlist.effective or revision["written"])
        if banlist.complete:
            return banlist
        # With no gap, the page has only rows for all formats, which add to the bundled list.
        return on_top_of(banlist, fallback) if banlist.gaps else on_top_of(fallback, banlist)

    def _answer(self, banlist: BanList, fallback: BanList, stale: str | None) -> ListAnswer:
        """The list of a day to which today's card pages apply."""
        if stale is None:
            is_partial = banlist.gaps and banlist.gaps != fallback.gaps
            return ListAnswer(banlist, 0 if is_partial else None)
        fetched = self._cache.fetched
        if banlist.origin != "bundled":
            days = max(1, int(time.time() - fetched) // 86400)
            age = f"{counted(days, 'day')} ago"
            banlist = banlist._replace(stale=f"it was fetched {age}, and {stale}")
            if (fallback.effective or "") > date.fromtimestamp(fetched).isoformat():
                banlist = on_top_of(banlist, fallback)
        return ListAnswer(banlist, fetched if banlist.complete else 0)
