"""Fetching the cards that a deck names, each with all its versions."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from deckcheck.games.vanguard.numbers import english_twin
from deckcheck.model.names import fold
from deckcheck.model.records import Record, Wanted
from deckcheck.wiki.cache import READER
from deckcheck.wiki.client import WikiClient
from deckcheck.wiki.fetch.pages import expand, fetch_pages, render_pages
from deckcheck.wiki.fetch.search import CardSearch
from deckcheck.wiki.fetch.titles import version_titles
from deckcheck.wiki.parse.card_page import read_card
from deckcheck.wiki.parse.names import numbers_in
from deckcheck.wiki.parse.wikitext import Page, may_be_card
from deckcheck.wiki.titles import likely_titles, stem

Index = Mapping[str, Sequence[str]]  # the redirects to each card page


class CardLookup:
    """Gathers pages by title, by the index of names and by search, then reads them all at once."""

    def __init__(self, client: WikiClient, index: Callable[[], Index]) -> None:
        """`index` is called only for a name that is not found by its title."""
        self.settled: list[Wanted] = []  # those that were looked for to the end
        self.gone: set[str] = set()  # the titles that turned out to be redirects, or deleted
        self._client, self._index, self._search = client, index, CardSearch(client)
        self._pages: dict[str, Page] = {}
        self._asked: set[str] = set()
        self._stems: set[str] = set()
        self._names: set[str] = set()
        self._numbers: set[str] = set()

    def cards(self, wanted: Sequence[Wanted], titles: Iterable[str]) -> list[Record]:
        """`titles` are pages that are known to be among the wanted cards."""
        self._gather([*titles, *(title for card in wanted for title in likely_titles(card.name))])
        others = [name for card in wanted if not self._has_name(card) for name in card.other_names]
        self._gather([title for name in others for title in likely_titles(name)])
        self._gather(self._indexed([c for c in wanted if c.is_card and not self._has_name(c)]))
        possible: dict[str, list[str]] = {}
        for card in wanted:
            seek_name = card.is_card and card.name and not self._has_name(card)
            number = card.number if card.is_card and self._lacks_number(card) else None
            if (seek_name or number) and self._search.is_spent:
                continue
            if seek_name:
                possible[stem(card.name)] = self._search.titles_for_name(stem(card.name))
            if number:
                possible[number] = self._search.titles_for_number(number)
            self.settled.append(card)
        self._gather(self._confirmed(possible))
        return cards_of(self._client, self._pages.values())

    def _indexed(self, wanted: Sequence[Wanted]) -> list[str]:
        """The pages whose title, or a redirect's, is one of these names in another spelling."""
        keys = {fold(stem(name)) for card in wanted for name in (card.name, *card.other_names)}
        keys.discard("")
        return [
            title
            for title, redirects in (self._index() if keys else {}).items()
            if any(fold(stem(spelling)) in keys for spelling in (title, *redirects))
        ]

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
        self.gone.update(fetched.moved, fetched.missing)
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

    def _confirmed(self, possible: dict[str, list[str]]) -> list[str]:
        """The search hits that really hold the translated name or the number that was sought."""
        titles = [title for hits in possible.values() for title in hits if title not in self._asked]
        pages = fetch_pages(self._client, titles).pages
        return [
            title
            for sought, hits in possible.items()
            for title in hits
            if title in pages
            and fold(sought) in fold(pages[title].wikitext)
            and may_be_card(pages[title])
        ]


def cards_of(client: WikiClient, pages: Iterable[Page]) -> list[Record]:
    """A record for each page that is a card. `rendered` is false if only wikitext was read."""
    pages = [page for page in pages if may_be_card(page)]
    titles = [page.title for page in pages]
    html = render_pages(client, titles)
    records = []
    for page in pages:
        record = read_card(page, html[page.title], partial(expand, client, page))
        if record:
            if record["series"] is None and f"{page.title} (V Series)" in titles:
                record["series"] = "original"  # the bare title is the oldest card of its name
            record["credit"] = client.credit(page.title, page.revision)
            record["reader"] = READER
            record["fetched"] = int(time.time())
            records.append(record if html[page.title] else record | {"rendered": False})
    return records
