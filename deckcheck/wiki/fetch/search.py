"""Searching the wiki for a misspelt or translated name, or for a card number."""

import re
from collections.abc import Callable, Iterable

from rapidfuzz import fuzz, process

from deckcheck.games.vanguard.numbers import english_twin, language_suffix
from deckcheck.model.names import fold, fold_number
from deckcheck.wiki.client import WikiClient
from deckcheck.wiki.parse.titles import capitalised, may_be_deck_card, split_title

_MOST_REQUESTS = 150
_MOST_REQUESTS_IN_VAIN = 30
_MOST_HITS = 10
_MOST_NEAR_TITLES = 3
_NEAR = 80


class CardSearch:
    """The searches of one run. They are bounded, however many names are nonsense."""

    def __init__(self, client: WikiClient) -> None:
        self._client = client
        self._requests = 0
        self._in_vain = 0  # the requests since the last one that found its card
        self._seen: dict[str, list[str]] = {}  # every title met so far, by its folded name
        self._listed: set[str] = set()

    @property
    def is_spent(self) -> bool:
        return self._requests >= _MOST_REQUESTS or self._in_vain >= _MOST_REQUESTS_IN_VAIN

    def titles_for_name(self, name: str) -> tuple[list[str], list[str]]:
        """The titles that are this name or near it, and other pages that may hold it."""
        key, words = fold(name), re.findall(r"[^\W_]+(?:['’-][^\W_]+)*", name)[:12]
        hits: list[str] = []
        # The first word's pages serve the deck's other names too, and need no search index.
        for prefix in _prefixes(words[0], name) if words else ():
            if key not in self._seen and prefix not in self._listed:
                self._listed.add(prefix)
                self._ask(_beginning_with, prefix)
        if words and key not in self._seen:
            # Plain lower-case words: nothing in them is a search operator.
            terms = " ".join(re.findall(r"[^\W_]+", " ".join(words).lower()))
            hits = self._search(terms)
            if key not in self._seen:
                # MediaWiki's own engine searches either the text or, by default, the titles.
                self._ask(_as_the_wiki_likes, terms)
        if key in self._seen:
            self._in_vain = 0
            return self._seen[key], []
        if not hits and len(words) > 1:
            # A slip in the first word leaves the last one, often the card's own name, to go by.
            self._ask(_as_the_wiki_likes, words[-1].lower())
        near = process.extract(
            key, list(self._seen), scorer=fuzz.ratio, limit=_MOST_NEAR_TITLES, score_cutoff=_NEAR
        )
        return [title for found, _, _ in near for title in self._seen[found]], hits

    def titles_for_number(self, number: str) -> list[str]:
        """Pages that may hold the number. Set lists are among them."""
        number = re.sub(r"[^\w/:+-]", "", fold_number(number))[:40]
        hits = self._search(f'"{number}"')
        if not hits and language_suffix(number) is None:
            hits = self._search(f'"{english_twin(number)}"')
        if hits:
            self._in_vain = 0
        return hits

    def _search(self, terms: str) -> list[str]:
        hits = self._ask(_in_text, terms)
        if hits is None:
            hits = self._ask(_as_the_wiki_likes, terms)
        return (hits or [])[:_MOST_HITS]

    def _ask(self, way: Callable[[WikiClient, str], Iterable[str]], text: str) -> list[str] | None:
        self._requests += 1
        self._in_vain += 1
        found = self._client.if_it_works(way, text)
        if found is None:
            return None
        titles = list(filter(may_be_deck_card, found))
        for title in titles:
            self._seen.setdefault(fold(split_title(title).name), []).append(title)
        return titles


def _prefixes(word: str, name: str) -> list[str]:
    """Titles are case-sensitive, so a spelling such as "ReVaMP" is tried as it was typed."""
    usual = capitalised(word)[:6]
    return [usual] if name.isupper() else [word[0].upper() + word[1:6], usual]


def _beginning_with(client: WikiClient, prefix: str) -> list[str]:
    answer = client.ask("query", list="allpages", apprefix=prefix, aplimit="max")
    return [page["title"] for page in answer["query"]["allpages"]]


def _in_text(client: WikiClient, terms: str) -> list[str]:
    return _as_the_wiki_likes(client, terms, srwhat="text")


def _as_the_wiki_likes(client: WikiClient, terms: str, **options: str) -> list[str]:
    answer = client.ask("query", list="search", srsearch=terms, srlimit=50, srprop="", **options)
    return [page["title"] for page in answer["query"]["search"]]
