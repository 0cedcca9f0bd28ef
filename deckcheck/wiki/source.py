"""What a check takes from the wiki: the cache first, and a request only when it must.

Every check imports this module, so `fetch/` is imported only where a request is made.
"""

import os
import time
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from deckcheck.files.banlist_file import banlist_from, bundled_banlist
from deckcheck.model.banlist import BanList, Restriction, additions
from deckcheck.model.format import Format
from deckcheck.model.names import fold, fold_number
from deckcheck.model.records import Record
from deckcheck.wiki.access import WikiAccess, is_recent
from deckcheck.wiki.cache import ListCache, Revision, Span, Wanted, WikiCards
from deckcheck.wiki.in_force import Evidence, State, list_in_force, state_of

if TYPE_CHECKING:
    from deckcheck.wiki.client import WikiClient

__all__ = ["ALL_FETCHED", "Wanted", "Wiki", "offline_by_environment"]

ALL_FETCHED = "all-fetched"  # the note of when `update --cards` last ran to its end
_MOST_NAMES_AT_ONCE = 1500


def offline_by_environment() -> bool:
    return os.environ.get("DECKCHECK_OFFLINE", "").lower() not in ("", "0", "false", "no")


class Wiki:
    """The wiki's cards and ban lists, for one run. A fault of network or disk only warns."""

    def __init__(
        self, cache: str, *, today: str, offline: bool, warn: Callable[[str], None]
    ) -> None:
        self.cards = WikiCards(cache, warn)
        self._folder = cache
        self._today = today
        self._access = WikiAccess(cache, offline=offline, warn=warn)
        self._lists = ListCache(cache, warn)
        self._just_fetched: frozenset[int | None] = frozenset()
        self._statuses: dict[tuple[str, str, int], list[Restriction]] = {}

    # Ban lists

    def banlist(self, format: Format, edition: str) -> BanList:
        """Return the list in force on the format's day, fetching only what the choice needs."""
        assert format.banlist is not None
        day = format.day
        bundled = bundled_banlist(format.banlist, edition, day, self._folder)
        known = Evidence(bundled, day, self._today)
        span = self._lists.span(known.key, day)
        if span and span.final and self._has_revision(span):
            known = known._replace(span=span)
        else:
            stale = self._refresh(known.key)
            known = known._replace(latest=self._lists.latest, stale=stale)
        state = state_of(known)
        if state in (State.BEFORE_ANNOUNCED, State.PAST):
            span, unconfirmed = self._find_span(known.key, day)
            known = known._replace(span=span, unconfirmed=unconfirmed)
        return list_in_force(state, self._with_revisions(known))

    def _refresh(self, key: str) -> str | None:
        """Fetch the list page unless the cache is fresh. Return the reason if it stays stale."""

        def fetch(client: "WikiClient") -> None:
            from deckcheck.wiki.fetch.lists import refresh

            self._just_fetched |= {refresh(client, self._lists, self._today)["id"]}
            self._access.save(self._lists.save)

        self._checked(self._lists.latest, key)
        if not is_recent(self._lists.fetched):
            self._access.attempt("list", fetch)
        return None if is_recent(self._lists.fetched) else self._access.obstacle("list")

    def _find_span(self, key: str, day: str) -> tuple[Span | None, str | None]:
        """Return the span of a day, and the reason if the page's history did not confirm it."""
        latest, span = self._lists.latest, self._lists.span(key, day)
        if span and latest and span.checked_against == latest["id"] and self._has_revision(span):
            return span, None

        def fetch(client: "WikiClient") -> Span:
            from deckcheck.wiki.fetch.lists import find_span

            try:
                found = find_span(client, self._lists, key, day, self._today)
            finally:
                self._access.save(self._lists.save)
            self._just_fetched |= {found.revision}
            return found

        found = self._access.attempt("history", fetch)
        return (found, None) if found else (span, self._access.obstacle("history"))

    def _with_revisions(self, known: Evidence) -> Evidence:
        """Add the cached revisions that the span names, and the cache's age."""
        span, lists = known.span, self._lists
        held = lists.revision(span.revision) if span and span.revision else None
        following = lists.latest
        if known.day < known.today:
            following = lists.revision(span.following) if span and span.following else None
        return known._replace(
            held=self._checked(held, known.key),
            following=self._checked(following, known.key),
            fetched=lists.fetched,
            age_in_days=int(time.time() - lists.fetched) // 86400,
            just_fetched=self._just_fetched,
        )

    def _checked(self, revision: Revision | None, key: str) -> Revision | None:
        """Drop the revision's list if it is damaged, which also makes the cache stale."""
        if revision:
            self._lists.document(revision, key)
        return revision

    def _has_revision(self, span: Span) -> bool:
        return span.revision is None or self._lists.revision(span.revision) is not None

    # Card pages as a second source of bans

    def needs_card_pages(self, banlist: BanList) -> bool:
        """Whether to fetch the page of every card in a deck, because the list may lack a ban."""
        return banlist.card_pages != "none" and self._access.obstacle("cards") is None

    def for_cards(self, banlist: BanList, names: Iterable[str]) -> BanList:
        """Add what these cards' cached pages forbid. With nothing to add, return `banlist`."""
        if banlist.card_pages == "none" or not self._has_cards:
            return banlist
        key = f"{banlist.format}/{banlist.edition}"
        since = banlist.fetched if banlist.card_pages == "newer" else 0
        found = [entry for name in names for entry in self._status_of(name, key, since)]
        new = found and additions(banlist.entries, found)
        return banlist._replace(entries=(*banlist.entries, *new)) if new else banlist

    def _status_of(self, name: str, key: str, since: int) -> list[Restriction]:
        if (name, key, since) not in self._statuses:
            self._statuses[name, key, since] = [
                entry._replace(source=f"the Tournament Status on {record['credit']}")
                for record in self.cards.named(fold(name))
                if (entries := record.get("statuses", {}).get(key))
                and self._confirmed(record) >= since
                for entry in banlist_from({"format": "", "entries": entries}, "wiki").entries
            ]
        return self._statuses[name, key, since]

    @cached_property
    def _has_cards(self) -> bool:
        return self.cards.size() > 0

    # Cards

    @property
    def trouble(self) -> str | None:
        """Why cards could not be fetched in this run, as a clause."""
        return self._access.trouble

    def learn(self, wanted: Iterable[Wanted]) -> bool:
        """Fetch the cards that were not asked for in the last day. True if `cards` changed."""
        if self._access.offline:
            return False
        due = [card for card in dict.fromkeys(wanted) if self._is_due(card)]
        fetch = partial(self._fetch_cards, due[:_MOST_NAMES_AT_ONCE])
        return bool(due and self._access.attempt("cards", fetch))

    def _is_due(self, card: Wanted) -> bool:
        if not (fold(card.name) or card.number) or is_recent(self.cards.noted(_note_of(card))):
            return False
        known = self._known(card)
        return not (known and all(is_recent(self._confirmed(record)) for record in known))

    def _known(self, card: Wanted) -> list[Record]:
        if not card.name:
            return self.cards.numbered(fold_number(card.number or ""))
        return self.cards.named(fold(card.name)) or self.cards.named(fold(card.name.split(" (")[0]))

    def _confirmed(self, record: Record) -> int:
        """When the wiki last showed that a record is as its page says."""
        return int(max(record.get("fetched", 0), self.cards.noted(ALL_FETCHED) or 0))

    def _fetch_cards(self, due: list[Wanted], client: "WikiClient") -> bool:
        from deckcheck.wiki.fetch.cards import CardLookup

        lookup = CardLookup(client)
        records = lookup.cards(
            due, (record["page"] for card in due for record in self._known(card))
        )
        notes = dict.fromkeys(map(_note_of, lookup.settled), int(time.time()))
        self._access.save(partial(self.cards.keep, records, notes, lookup.moved))
        self._statuses.clear()
        self._has_cards = self._has_cards or bool(records)
        return bool(records)


def _note_of(card: Wanted) -> str:
    # Not folded: a title in the wrong case can miss where the right one hits.
    return f"asked {card.name[:300]!a} {card.number!a:.60} {card.is_card}"
