"""`deckcheck update`: fetch now, whatever the cache holds and whatever failed before."""

import time
from collections.abc import Iterator
from datetime import date

from deckcheck.files.banlist_file import banlist_from, bundled_banlist
from deckcheck.files.cache import cache_folder
from deckcheck.files.card_database import ALL_FETCHED
from deckcheck.games.vanguard.numbers import EDITIONS
from deckcheck.model.banlist import additions
from deckcheck.model.errors import Advance, DeckcheckError, Warn, errors_at
from deckcheck.net.access import forget_failures
from deckcheck.net.addresses import WIKI_ALONE, offline_by_environment, publisher_url, wiki_url
from deckcheck.net.client import Json
from deckcheck.net.replies import FetchError, UnreachableError
from deckcheck.publisher.cache import CREDIT, PublisherCards
from deckcheck.publisher.client import PublisherClient
from deckcheck.publisher.download import download
from deckcheck.report.wording import entry_phrase
from deckcheck.wiki.cache import ListCache, start_of
from deckcheck.wiki.cards import WikiCards, is_read_whole
from deckcheck.wiki.client import WikiClient, batches
from deckcheck.wiki.fetch.cards import cards_of, set_days
from deckcheck.wiki.fetch.lists import find_span, refresh
from deckcheck.wiki.fetch.pages import fetch_pages
from deckcheck.wiki.fetch.titles import batches_by_name, card_stamps
from deckcheck.wiki.parse.wikitext import may_be_card
from deckcheck.wiki.set_dates import sets_of

_STAMP = "stamp "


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

    def update_lists(self, force: bool) -> Iterator[str]:
        """Yield what changed. `force` accepts a page that has lost most of its entries."""
        cache, today = ListCache(self._folder, self._warn), self._today
        old = cache.latest
        try:
            new = refresh(self._client, cache, today, force)
        except UnreachableError as error:
            self._unreachable = error
            raise
        for key in new["lists"]:
            # A list that is only announced: the one in force must be at hand offline too.
            start, span = start_of(new, key), cache.span(key, today)
            if start > today and not (span and span.checked_against == new["id"]):
                with errors_at(f"the list in force before {start} was not read"):
                    find_span(self._client, cache, key, today, today)
        cache.save()
        for key in sorted({*new["lists"], *(old["lists"] if old else ())}):
            yield from self._changes(key, cache.document(old, key), new["lists"].get(key))
        yield f"Source: {new['credit']}"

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
        done = f"Cards: {fetched} printings fetched, {dropped} dropped, {cards.size()} in the cache"
        return f"{done}\nSource: {CREDIT}"

    def _from_the_wiki(self, advance: Advance) -> str:
        """Fetch the pages that changed. Each batch is stored at once, so a new run resumes."""
        if self._unreachable:
            raise self._unreachable
        cards = WikiCards(self._folder, self._warn)
        self._client.in_bulk = True
        started = int(time.time())
        stamps, known, stored = card_stamps(self._client), cards.notes(_STAMP), cards.records()
        half_read = {title for title, record in stored.items() if not is_read_whole(record)}
        up_to_date = {title for title, stamp in known.items() if stamps.get(title) == stamp}
        changed = stamps.keys() - (up_to_date - half_read)
        # An unlisted page is dropped only once the wiki has shown it to be gone.
        titles = sorted(changed | (stored.keys() - stamps.keys()))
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

    def _changes(self, key: str, cached: Json | None, read: Json | None) -> Iterator[str]:
        """A list on the page against the cached one. The bundled list stands in for either."""
        name, edition = key.split("/")
        bundled = bundled_banlist(name, edition, self._today, self._folder)
        before = banlist_from(cached, "cache") if cached else bundled
        now = banlist_from(read, "wiki") if read else bundled
        added = additions(before.entries, now.entries)
        # A list that was not read whole lifts nothing.
        removed = additions(now.entries, before.entries) if now.complete or not read else []
        day = f", effective {now.effective}" if now.effective else ""
        news = "changes" if added or removed else "no change"
        against = "cached" if cached else "bundled"
        yield f"{name} ({edition}){day}: {news} against the {against} list"
        yield from (f"  + {entry_phrase(entry)}" for entry in added)
        yield from (f"  - {entry_phrase(entry)}" for entry in removed)
        if not read:
            yield "  the page has no row for it any more, so the bundled list applies"
        yield from (f"  incomplete: {gap}" for gap in now.gaps)
