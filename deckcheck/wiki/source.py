"""What a check takes from the wiki: the cache first, and a request only when it must.

`fetch/` is imported only where a request is made.
"""

import time
from collections.abc import Iterable
from functools import cached_property, partial
from itertools import chain, zip_longest

from deckcheck.files.banlist_file import bundled_banlist
from deckcheck.files.cache import is_recent
from deckcheck.model.banlist import Published
from deckcheck.model.errors import Warn
from deckcheck.model.format import Format
from deckcheck.model.names import fold
from deckcheck.model.records import Wanted
from deckcheck.net.access import Access
from deckcheck.net.addresses import wiki_url
from deckcheck.wiki.cache import ListCache, Revision, Span, is_read_well
from deckcheck.wiki.cards import WikiCards
from deckcheck.wiki.client import MOST_TITLES, WikiClient
from deckcheck.wiki.in_force import Evidence, State, list_in_force, state_of

_MOST_NAMES_AT_ONCE = 1500


class Wiki:
    """The wiki's cards and ban lists, for one run. A fault of network or disk only warns."""

    def __init__(self, cache: str, *, today: str, offline: bool, warn: Warn) -> None:
        self.cards, self._client = WikiCards(cache, warn), WikiClient(wiki_url())
        self.access = Access(cache, "wiki", self._client, offline, warn)
        self._folder, self._today, self._warn = cache, today, warn
        self._asked: set[Wanted] = set()
        self._just_fetched: frozenset[int | None] = frozenset()  # revisions of the list page

    # Cards

    def learn(self, wanted: Iterable[Wanted]) -> bool:
        """Fetch what was not asked for in the last day. True if the wiki answered anything."""
        answers = self._client.answers
        new = [card for card in dict.fromkeys(wanted) if card not in self._asked]
        if due := [card for card in new if self._is_due(card)][:_MOST_NAMES_AT_ONCE]:
            self._asked.update(due)
            self.access.attempt("cards", partial(self._fetch_cards, due))
        if self._lacking_dates(new):
            self.access.attempt("sets", partial(self._fetch_dates, new))
        return self._client.answers > answers

    def _is_due(self, card: Wanted) -> bool:
        if self.cards.is_due(card):
            return True
        is_unknown = card.is_card and bool(fold(card.name)) and not self.cards.known(card)
        return is_unknown and self.cards.is_index_due and not self.access.obstacle("names")

    def _lacking_dates(self, wanted: list[Wanted]) -> list[str]:
        """Each card's first set comes first, and mostly makes its reprints needless."""
        each = [self.cards.dates.lacking(one.sets, one.edition, one.day) for one in wanted]
        return list(dict.fromkeys(filter(None, chain(*zip_longest(*each)))))

    def _fetch_cards(self, due: list[Wanted]) -> None:
        from deckcheck.wiki.fetch.cards import CardLookup

        CardLookup(self.cards, self._client, self.access).fetch(due)

    def _fetch_dates(self, wanted: list[Wanted]) -> None:
        from deckcheck.wiki.fetch.cards import set_days

        while sets := self._lacking_dates(wanted)[:MOST_TITLES]:
            self.access.save(partial(self.cards.dates.keep, set_days(self._client, sets)))

    # Ban lists

    @cached_property
    def lists(self) -> ListCache:
        return ListCache(self._folder, self._warn)

    def banlist(self, format: Format, edition: str) -> Published:
        """Return the list in force on the format's day, fetching only what the choice needs."""
        assert format.banlist is not None
        day = format.day
        bundled = bundled_banlist(format.banlist, edition, day, self._folder)
        known = Evidence(bundled, day, self._today, offline=self.access.offline)
        span = self.lists.span(known.key, day)
        if span and span.final and self._has_revision(span):
            known = known._replace(span=span)
        else:
            stale = self._refresh(known.key)
            known = known._replace(latest=self.lists.latest, stale=stale)
        state = state_of(known)
        if state in (State.BEFORE_ANNOUNCED, State.PAST):
            span, unconfirmed = self._find_span(known.key, day)
            known = known._replace(span=span, unconfirmed=unconfirmed)
        return list_in_force(state, self._with_revisions(known))

    def _refresh(self, key: str) -> str | None:
        """Fetch the list page unless the cache is fresh. Return the reason if it stays stale."""

        def fetch() -> None:
            from deckcheck.wiki.fetch.lists import refresh

            self._just_fetched |= {refresh(self._client, self.lists, self._today)["id"]}
            self.access.save(self.lists.save)

        self.lists.document(self.lists.latest, key)  # a damaged list makes the cache stale
        if not (is_recent(self.lists.fetched) and self._is_read_well(self.lists.latest)):
            self.access.attempt("list", fetch)
        return None if is_recent(self.lists.fetched) else self.access.obstacle("list")

    def _find_span(self, key: str, day: str) -> tuple[Span | None, str | None]:
        """Return the span of a day, and the reason if the page's history did not confirm it."""
        latest, span = self.lists.latest, self.lists.span(key, day)
        if span and latest and span.checked_against == latest["id"] and self._has_revision(span):
            return span, None

        def fetch() -> Span:
            from deckcheck.wiki.fetch.lists import find_span

            try:
                found = find_span(self._client, self.lists, key, day, self._today)
            finally:
                self.access.save(self.lists.save)
            self._just_fetched |= {found.revision}
            return found

        found = self.access.attempt("history", fetch)
        return (found, None) if found else (span, self.access.obstacle("history"))

    def _with_revisions(self, known: Evidence) -> Evidence:
        """Add the cached revisions that the span names, and the cache's age."""
        span, lists = known.span, self.lists
        held = lists.revision(span.revision) if span and span.revision else None
        following = lists.latest
        if known.day < known.today:
            following = lists.revision(span.following) if span and span.following else None
        for revision in (held, following):
            lists.document(revision, known.key)  # drops a damaged list
        return known._replace(
            held=held,
            following=following,
            fetched=lists.fetched,
            age_in_days=int(time.time() - lists.fetched) // 86400,
            just_fetched=self._just_fetched,
        )

    def _has_revision(self, span: Span) -> bool:
        return span.revision is None or self._is_read_well(self.lists.revision(span.revision))

    def _is_read_well(self, revision: Revision | None) -> bool:
        """What an earlier release read is read again, and serves only if that cannot be done."""
        return revision is not None and (is_read_well(revision) or self.access.offline)
