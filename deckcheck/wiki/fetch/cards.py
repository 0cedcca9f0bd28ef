"""Fetching the cards that a deck names, each with all its versions, and the dates of their sets."""

import time
from collections.abc import Iterable, Sequence
from functools import partial

from deckcheck.games.vanguard.numbers import english_twin
from deckcheck.model.names import fold
from deckcheck.model.records import Record, Wanted
from deckcheck.net.access import Access
from deckcheck.wiki.cards import INDEX, INDEX_FETCHED, INDEX_REFUSED, READER, WikiCards, asked_note
from deckcheck.wiki.client import WikiClient
from deckcheck.wiki.fetch.pages import expand, fetch_pages, render_pages
from deckcheck.wiki.fetch.search import CardSearch
from deckcheck.wiki.fetch.titles import card_titles, titles_beginning, version_titles
from deckcheck.wiki.parse.card_page import read_card
from deckcheck.wiki.parse.names import numbers_in
from deckcheck.wiki.parse.set_page import code_of_set, release_days
from deckcheck.wiki.parse.wikitext import Page, may_be_card
from deckcheck.wiki.set_dates import BY_CODE, title_starts
from deckcheck.wiki.titles import likely_titles, stem


class CardLookup:
    """Gathers pages by title, by the index of names and by search, then reads them all at once."""

    def __init__(self, cards: WikiCards, client: WikiClient, access: Access) -> None:
        self._cards, self._client, self._access = cards, client, access
        self._pages: dict[str, Page] = {}
        self._gone: set[str] = set()  # the titles that turned out to be redirects, or deleted
        self._asked: set[str] = set()
        self._stems: set[str] = set()
        self._names: set[str] = set()
        self._numbers: set[str] = set()

    def fetch(self, wanted: Sequence[Wanted]) -> None:
        """Put the cards in the cache."""
        known = [record["page"] for card in wanted for record in self._cards.known(card)]
        self._gather([*known, *(title for card in wanted for title in likely_titles(card.name))])
        others = [name for card in wanted if not self._has_name(card) for name in card.other_names]
        self._gather([title for name in others for title in likely_titles(name)])
        self._gather(self._indexed([c for c in wanted if c.is_card and not self._has_name(c)]))
        search, notes = CardSearch(self._client), {}
        for card in wanted:
            name = stem(card.name) if card.is_card and not self._has_name(card) else ""
            number = card.number if card.is_card and self._lacks_number(card) else None
            if search.look_for(name, number):
                notes[asked_note(card)] = int(time.time())
        self._gather(search.confirmed(known=self._asked))
        records = cards_of(self._client, self._pages.values())
        self._access.save(partial(self._cards.keep, records, notes, self._gone))

    def _indexed(self, wanted: Sequence[Wanted]) -> list[str]:
        """The pages whose title, or a redirect's, is one of these names in another spelling."""
        keys = {fold(stem(name)) for card in wanted for name in (card.name, *card.other_names)}
        keys.discard("")
        if keys and self._cards.is_index_due and not self._access.obstacle("names"):
            self._access.attempt("names", self._fetch_index)
        index = self._cards.noted(INDEX) if keys else None
        return [
            title
            for title, redirects in (index or {}).items()
            if any(fold(stem(spelling)) in keys for spelling in (title, *redirects))
        ]

    def _fetch_index(self) -> None:
        titles, now = self._client.if_it_works(card_titles), int(time.time())
        notes = {INDEX: titles, INDEX_FETCHED: now} if titles else {INDEX_REFUSED: now}
        self._access.save(partial(self._cards.keep, [], notes))

    def _gather(self, titles: Sequence[str]) -> None:
        """Fetch these pages and every other version of their names."""
        stems = [s for s in dict.fromkeys(map(stem, self._fetch(titles))) if s not in self._stems]
        self._stems.update(stems)
        versions = version_titles(self._client, stems, next(iter(self._pages), None))
        self._fetch([*stems, *versions])

    def _fetch(self, titles: Sequence[str]) -> list[str]:
        """Keep the cards among these pages. Gives the titles that may have other versions."""
        new = [title for title in titles if title not in self._asked]
        fetched = fetch_pages(self._client, new)
        self._asked.update(new, fetched.pages, fetched.missing)
        self._gone.update(fetched.moved, fetched.missing)
        for page in filter(may_be_card, fetched.pages.values()):
            self._pages[page.title] = page
            self._names.update(fold(stem(title)) for title in (page.title, *page.redirects))
            self._numbers.update(map(english_twin, numbers_in(page.wikitext)))
        return [*fetched.pages, *fetched.missing, *fetched.moved]

    def _has_name(self, card: Wanted) -> bool:
        return any(fold(stem(name)) in self._names for name in (card.name, *card.other_names))

    def _lacks_number(self, card: Wanted) -> bool:
        """Whether to search for the number: not if a page of that name lists no numbers."""
        if not card.number or english_twin(card.number) in self._numbers:
            return False
        key = fold(stem(card.name))
        named = (page for page in self._pages.values() if fold(stem(page.title)) == key)
        return all(numbers_in(page.wikitext) for page in named)


def cards_of(client: WikiClient, pages: Iterable[Page]) -> list[Record]:
    """A record for each page that is a card. `rendered` is false if only wikitext was read."""
    pages = [page for page in pages if may_be_card(page)]
    titles = [page.title for page in pages]
    html = render_pages(client, titles)
    records = []
    for page in pages:
        record = read_card(page, html[page.title], partial(client.if_it_works, expand, page))
        if record:
            if record["series"] is None and f"{page.title} (V Series)" in titles:
                record["series"] = "original"  # the bare title is the oldest card of its name
            record["credit"] = client.credit(page.title, page.revision)
            record["reader"] = READER
            record["fetched"] = int(time.time())
            records.append(record if html[page.title] else record | {"rendered": False})
    return records


def set_days(client: WikiClient, sets: Sequence[str]) -> dict[str, dict[str, str]]:
    """Each set's first day by edition. It is empty for a set with no page, or no date on it."""
    titles = [name for name in sets if not name.startswith(BY_CODE)]
    codes = [name for name in sets if name.startswith(BY_CODE)]
    found = titles_beginning(client, [start for code in codes for start in title_starts(code)])
    # The infobox is above the first heading, and the rest of a set's page is long.
    openings, _, moved = fetch_pages(client, [*titles, *found], rvsection=0)
    texts = {title: page.wikitext for title, page in openings.items()}
    texts |= {title: texts.get(target, "") for title, target in moved.items()}
    days = {name: release_days(texts.get(name, "")) for name in sets}
    for code in codes:
        pages = {texts.get(t, "") for t in found if t.startswith(tuple(title_starts(code)))}
        stating = [text for text in pages if code_of_set(text) == code.removeprefix(BY_CODE)]
        # The editions sometimes give one code to two products.
        if len(stating) == 1:
            days[code] = release_days(stating[0])
    return days
