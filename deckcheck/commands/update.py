"""`deckcheck update`: fetch now, whatever the cache holds and whatever failed before."""

import time
from collections.abc import Callable, Iterator
from datetime import date
from typing import NamedTuple

from deckcheck.files.banlist_file import banlist_from, bundled_banlist
from deckcheck.files.cache import cache_folder
from deckcheck.files.card_database import ALL_FETCHED
from deckcheck.games.vanguard.numbers import EDITIONS
from deckcheck.model.banlist import BanList, Restriction, additions
from deckcheck.model.errors import DeckcheckError, Warn
from deckcheck.net.access import forget_failures
from deckcheck.net.addresses import WIKI_ALONE, offline_by_environment, publisher_url, wiki_url
from deckcheck.net.replies import FetchError, UnreachableError
from deckcheck.publisher.cache import CREDIT, PublisherCards
from deckcheck.publisher.client import PublisherClient
from deckcheck.publisher.download import download
from deckcheck.wiki.cache import ListCache, Revision, WikiCards, is_read_whole, start_of
from deckcheck.wiki.client import WikiClient, batches
from deckcheck.wiki.fetch.cards import cards_of
from deckcheck.wiki.fetch.lists import find_span, refresh
from deckcheck.wiki.fetch.pages import fetch_pages
from deckcheck.wiki.fetch.sets import set_days
from deckcheck.wiki.fetch.titles import batches_by_name, card_stamps
from deckcheck.wiki.parse.wikitext import may_be_card
from deckcheck.wiki.set_dates import sets_of

_STAMP = "stamp "

Advance = Callable[[int, int | None], None]


class ListChange(NamedTuple):
    """A list on the page, against the cached one, or the bundled one if none was cached."""

    banlist: BanList
    against: str
    added: list[Restriction]
    removed: list[Restriction]


class Updater:
    """A method that fails raises DeckcheckError, and the cache loses nothing."""

    def __init__(self, warn: Warn) -> None:
        if offline_by_environment():
            raise DeckcheckError("cannot update while DECKCHECK_OFFLINE is set")
        self._folder = cache_folder()
        self._today = date.today().isoformat()
        self._warn = warn
        forget_failures(self._folder)
        self._client = WikiClient(wiki_url(), updating=True)
        self._unreachable: UnreachableError | None = None  # so the wiki is not waited for twice

    def update_lists(self, force: bool = False) -> list[ListChange]:
        """`force` accepts a page that has lost most of its entries."""
        cache, today = ListCache(self._folder, self._warn), self._today
        old = cache.latest
        try:
            new = refresh(self._client, cache, today, force)
        except UnreachableError as error:
            self._unreachable = error
            raise
        for key in new["lists"]:
            # A list that is only announced: the one in force must be at hand offline too.
            span = cache.span(key, today)
            if start_of(new, key) > today and not (span and span.checked_against == new["id"]):
                try:
                    find_span(self._client, cache, key, today, today)
                except DeckcheckError as error:
                    cause = f"the list in force before {start_of(new, key)} was not read: {error}"
                    raise DeckcheckError(cause) from error
        cache.save()
        return list(self._changes(cache, old, new))

    def update_cards(self, source: str | None, advance: Advance) -> str:
        """Fetch every card, from the wiki or else the publisher. Returns what was done."""
        url = publisher_url()
        if source != "publisher":
            try:
                return self._from_the_wiki(advance)
            except FetchError as error:
                if source or not url:
                    raise
                self._warn(f"{error}; taking the cards from the publisher")
        if not url:
            raise DeckcheckError(f"the publisher is not asked: {WIKI_ALONE}")
        cards = PublisherCards(self._folder, self._warn)
        fetched, dropped = download(PublisherClient(url, updating=True), cards, advance)
        return (
            f"Cards: {fetched} printings fetched, {dropped} dropped, "
            f"{cards.printings.size()} in the cache\nSource: {CREDIT}"
        )

    def _from_the_wiki(self, advance: Advance) -> str:
        """Fetch the pages that changed. Each batch is stored at once, so a new run resumes."""
        if self._unreachable:
            raise self._unreachable
        cards = WikiCards(self._folder, self._warn)
        self._client.in_bulk = True
        started = int(time.time())
        stamps, known, stored = card_stamps(self._client), cards.notes(_STAMP), cards.records()
        half_read = {title for title, record in stored.items() if not is_read_whole(record)}
        changed = [
            title
            for title, stamp in stamps.items()
            if not stamp or known.get(title) != stamp or title in half_read
        ]
        # An unlisted page is dropped only once the wiki has shown it to be gone.
        titles = [*changed, *(stored.keys() - stamps.keys())]
        done = fetched = dropped = 0
        for batch in batches_by_name(titles):
            advance(done, len(titles))
            found = fetch_pages(self._client, batch)
            pages = [found.pages[title] for title in batch if title in found.pages]
            records = cards_of(self._client, pages)
            rewritten = [p.title for p in pages if p.wikitext.strip() and not may_be_card(p)]
            gone = stored.keys() & {*found.missing, *found.moved, *rewritten}
            notes = {_STAMP + page.title: stamps.get(page.title) for page in pages}
            cards.keep(records, notes | {_STAMP + title: None for title in gone}, gone)
            done, fetched, dropped = done + len(batch), fetched + len(records), dropped + len(gone)
        cards.keep([], {ALL_FETCHED: started})
        sets = {name for r in cards.records().values() for e in EDITIONS for name in sets_of(r, e)}
        for some in batches(cards.dates.outdated(sorted(sets))):
            cards.dates.keep(set_days(self._client, some))
        return f"Cards: {fetched} fetched, {dropped} dropped, {cards.size()} in the cache"

    def _changes(
        self, cache: ListCache, old: Revision | None, new: Revision
    ) -> Iterator[ListChange]:
        today = self._today
        for key in sorted({*new["lists"], *(old["lists"] if old else ())}):
            name, edition = key.split("/")
            bundled = bundled_banlist(name, edition, today, self._folder)
            cached, read = old and cache.document(old, key), new["lists"].get(key)
            before = banlist_from(cached, "cache") if cached else bundled
            now = banlist_from(read, "wiki")._replace(source=new["credit"]) if read else bundled
            added = additions(before.entries, now.entries)
            # A list that was not read whole lifts nothing.
            removed = additions(now.entries, before.entries) if now.complete or not read else []
            yield ListChange(now, "cached" if cached else "bundled", added, removed)
