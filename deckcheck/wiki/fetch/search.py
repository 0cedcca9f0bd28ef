"""Searching the text of the wiki's pages for a translated name, or for a card number."""

import re

from deckcheck.games.vanguard.numbers import english_twin, language_suffix
from deckcheck.model.names import fold, fold_number
from deckcheck.wiki.client import WikiClient
from deckcheck.wiki.fetch.pages import fetch_pages
from deckcheck.wiki.parse.wikitext import may_be_card
from deckcheck.wiki.titles import may_be_deck_card

_MOST_REQUESTS = 150
_MOST_MISSES_IN_A_ROW = 30
_MOST_HITS = 10


class CardSearch:
    """The searches of one look-up. They are bounded, however many names are nonsense."""

    def __init__(self, client: WikiClient) -> None:
        self._client = client
        self._hits: list[tuple[str, str]] = []  # what was sought, and a page that may hold it
        self._requests = 0
        self._misses = 0  # the requests since the last one with a hit

    def look_for(self, name: str, number: str | None) -> bool:
        """Search for whichever is given. False if that is left undone, for the bounds."""
        if self._requests >= _MOST_REQUESTS or self._misses >= _MOST_MISSES_IN_A_ROW:
            return not (name or number)
        # Plain lower-case words: nothing in them is a search operator.
        if words := re.findall(r"[^\W_]+", name.lower())[:12]:
            self._search(name, " ".join(words))
        if number:
            plain = re.sub(r"[^\w/:+-]", "", fold_number(number))[:40]
            if not self._search(number, f'"{plain}"') and language_suffix(plain) is None:
                self._search(number, f'"{english_twin(plain)}"')
        return True

    def confirmed(self, known: set[str]) -> list[str]:
        """The card pages, beyond those that are `known`, that really hold what was sought."""
        new = [title for _, title in self._hits if title not in known]
        pages = fetch_pages(self._client, new).pages
        cards = {title: page.wikitext for title, page in pages.items() if may_be_card(page)}
        return [t for sought, t in self._hits if t in cards and fold(sought) in fold(cards[t])]

    def _search(self, sought: str, terms: str) -> bool:
        found = self._client.if_it_works(_hits_in_text, terms)
        found = self._client.if_it_works(_hits, terms) if found is None else found
        hits = list(filter(may_be_deck_card, found or ()))[:_MOST_HITS]
        self._hits += [(sought, title) for title in hits]
        self._requests += 1
        self._misses = 0 if hits else self._misses + 1
        return bool(hits)


def _hits(client: WikiClient, terms: str, **options: str) -> list[str]:
    answer = client.ask("query", list="search", srsearch=terms, srlimit=50, srprop="", **options)
    return [page["title"] for page in answer["query"]["search"]]


def _hits_in_text(client: WikiClient, terms: str) -> list[str]:
    return _hits(client, terms, srwhat="text")
