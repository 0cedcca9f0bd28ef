"""The cards that a check takes from the wiki: the cache first, and a request only when it must.

`fetch/` is imported only where a request is made.
"""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, zip_longest

from deckcheck.files.cache import is_recent
from deckcheck.files.card_database import ALL_FETCHED
from deckcheck.games.vanguard.card import holes_in
from deckcheck.games.vanguard.numbers import english_twin, printings_in
from deckcheck.model.names import fold, fold_number
from deckcheck.model.records import Record, Wanted
from deckcheck.net.access import Access
from deckcheck.wiki.cache import INDEX, WikiCards, is_read_whole
from deckcheck.wiki.client import MOST_TITLES, WikiClient
from deckcheck.wiki.set_dates import OLDER_SERIES_ALL_OUT, sets_of

_INDEX_FETCHED = "index-fetched"
_INDEX_REFUSED = "index-refused"
_INDEX_SECONDS = 7 * 86400
_MOST_NAMES_AT_ONCE = 1500


class WikiCardSource:
    """Fills the cache with cards, their sets' dates and the index of names, as a run needs them."""

    def __init__(self, cards: WikiCards, client: WikiClient, access: Access) -> None:
        self._cards, self._client, self._access = cards, client, access
        self._asked: set[Wanted] = set()

    def learn(self, wanted: Iterable[Wanted]) -> bool:
        """Fetch what was not asked for in the last day. True if the cache changed."""
        new = [card for card in dict.fromkeys(wanted) if card not in self._asked]
        due = [card for card in new if not card.sets and self._is_due(card)][:_MOST_NAMES_AT_ONCE]
        self._asked.update(due)
        index_before = self._cards.noted(_INDEX_FETCHED)
        has_cards = self._access.attempt("cards", partial(self._fetch_cards, due)) if due else False
        has_dates = self._learn_dates([card for card in new if card.sets])
        return has_cards or has_dates or self._cards.noted(_INDEX_FETCHED) != index_before

    def gaps(self, record: Record, editions: Iterable[str], day: str) -> Iterator[Wanted]:
        """What to ask about a known card: its page if that is half-read, and its sets' dates."""
        cached = self._cards.named(fold(record["name"])) if "fetched" in record else []
        if not all(map(is_read_whole, cached)):
            yield Wanted(record["name"])
        for edition in editions:
            sets = tuple(sets_of(record, edition))
            if self._cards.dates.lacking(sets, edition, day):
                is_out = record.get("series") != "d" and day >= OLDER_SERIES_ALL_OUT
                wiki_only = is_out or edition != "en"
                yield Wanted("", wiki_only=wiki_only, sets=sets, edition=edition, day=day)

    def leaves_open(self, card: Wanted) -> bool:
        """After `learn`: whether the wiki could not be asked, or lacks the card or a fact of it."""
        if card.wiki_only:
            return False
        if card.sets:
            return not self._cards.dates.has_any(card.sets, card.edition)
        readings = (card._replace(name=name) for name in (card.name, *card.other_names))
        known = [record for reading in readings for record in self._known(reading)]
        if not (known and card.is_card):
            return card.is_card or self._is_due(card)
        numbers = {english_twin(n) for record in known for n in record.get("numbers") or ()}
        lacks_number = card.number and english_twin(card.number) not in numbers
        return bool(lacks_number) or self._is_due(card) or any(map(_lacks_a_fact, known))

    # Cards

    def _is_due(self, card: Wanted) -> bool:
        if not (fold(card.name) or card.number):
            return False
        known = self._known(card)
        if not all(map(is_read_whole, known)):
            return True
        if not known and card.name and card.is_card and self._needs_index():
            return True
        if is_recent(self._cards.noted(_note_of(card))):
            return False
        return not (known and all(is_recent(self._cards.confirmed(record)) for record in known))

    def _known(self, card: Wanted) -> list[Record]:
        cards = self._cards
        if not card.name:
            return cards.numbered(fold_number(card.number or ""))
        return cards.named(fold(card.name)) or cards.named(fold(card.name.split(" (")[0]))

    def _fetch_cards(self, due: list[Wanted]) -> bool:
        from deckcheck.wiki.fetch.cards import CardLookup

        lookup = CardLookup(self._client, self._index)
        known = [record["page"] for card in due for record in self._known(card)]
        records = lookup.cards(due, known)
        notes = dict.fromkeys(map(_note_of, lookup.settled), int(time.time()))
        self._access.save(partial(self._cards.keep, records, notes, lookup.gone))
        return bool(records)

    # Set dates

    def _learn_dates(self, wanted: Sequence[Wanted]) -> bool:
        def lacking() -> list[str]:
            each = [self._cards.dates.lacking(card.sets, card.edition, card.day) for card in wanted]
            return list(dict.fromkeys(filter(None, chain(*zip_longest(*each)))))

        def fetch() -> None:
            from deckcheck.wiki.fetch.sets import set_days

            # Each card's first set comes first, and mostly makes its reprints needless.
            while sets := lacking()[:MOST_TITLES]:
                fetched.extend(sets)
                days = set_days(self._client, sets)
                self._access.save(partial(self._cards.dates.keep, days))

        fetched: list[str] = []
        if lacking():
            self._access.attempt("sets", fetch)
        return bool(fetched)

    # The index of names

    def _needs_index(self) -> bool:
        moments = (self._cards.noted(key) for key in (_INDEX_FETCHED, ALL_FETCHED))
        is_fresh = any(is_recent(moment, _INDEX_SECONDS) for moment in moments)
        is_refused = is_recent(self._cards.noted(_INDEX_REFUSED))
        return not (is_fresh or is_refused or self._access.obstacle("names"))

    def _index(self) -> Mapping[str, Sequence[str]]:
        """The redirects to each card page, fetched first if they are old."""

        def fetch() -> None:
            from deckcheck.wiki.fetch.titles import card_titles

            titles, now = self._client.if_it_works(card_titles), int(time.time())
            notes = {INDEX: titles, _INDEX_FETCHED: now} if titles else {_INDEX_REFUSED: now}
            self._access.save(partial(self._cards.keep, [], notes))

        if self._needs_index():
            self._access.attempt("names", fetch)
        return self._cards.noted(INDEX) or {}


def _lacks_a_fact(record: Record) -> bool:
    is_english = printings_in("en", record.get("numbers") or ())
    return bool(holes_in(record)) or record.get("trigger") == "unknown" or not is_english


def _note_of(card: Wanted) -> str:
    # Not folded: a title in the wrong case can miss where the right one hits.
    return f"asked {card.name[:300]!a} {card.number!a:.60} {card.is_card}"
