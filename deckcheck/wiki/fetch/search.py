"""Searching the text of the wiki's pages for a translated name, or for a card number."""

import re

from deckcheck.games.vanguard.numbers import english_twin, language_suffix
from deckcheck.model.names import fold_number
from deckcheck.wiki.client import WikiClient
from deckcheck.wiki.titles import may_be_deck_card

_MOST_REQUESTS = 150
_MOST_MISSES_IN_A_ROW = 30
_MOST_HITS = 10


class CardSearch:
    """The searches of one run. They are bounded, however many names are nonsense."""

    def __init__(self, client: WikiClient) -> None:
        self._client = client
        self._requests = 0
        self._misses = 0  # the requests since the last one with a hit

    @property
    def is_spent(self) -> bool:
        return self._requests >= _MOST_REQUESTS or self._misses >= _MOST_MISSES_IN_A_ROW

    def titles_for_name(self, name: str) -> list[str]:
        """Pages that may hold the name."""
        # Plain lower-case words: nothing in them is a search operator.
        words = re.findall(r"[^\W_]+", name.lower())[:12]
        return self._search(" ".join(words)) if words else []

    def titles_for_number(self, number: str) -> list[str]:
        """Pages that may hold the number. Set lists are among them."""
        number = re.sub(r"[^\w/:+-]", "", fold_number(number))[:40]
        hits = self._search(f'"{number}"')
        if not hits and language_suffix(number) is None:
            hits = self._search(f'"{english_twin(number)}"')
        return hits

    def _search(self, terms: str) -> list[str]:
        found = self._client.if_it_works(_hits_in_text, terms)
        found = self._client.if_it_works(_hits, terms) if found is None else found
        hits = list(filter(may_be_deck_card, found or ()))[:_MOST_HITS]
        self._requests += 1
        self._misses = 0 if hits else self._misses + 1
        return hits


def _hits(client: WikiClient, terms: str, **options: str) -> list[str]:
    answer = client.ask("query", list="search", srsearch=terms, srlimit=50, srprop="", **options)
    return [page["title"] for page in answer["query"]["search"]]


def _hits_in_text(client: WikiClient, terms: str) -> list[str]:
    return _hits(client, terms, srwhat="text")
