"""Asking the card list for the cards and dates that a check lacks."""

import re
import time
from collections.abc import Sequence
from functools import partial

from deckcheck.files.cache import is_recent
from deckcheck.files.card_database import ALL_FETCHED
from deckcheck.games.vanguard.numbers import english_twin
from deckcheck.model.errors import Warn
from deckcheck.model.names import fold, fold_number, split_suffix
from deckcheck.model.records import Record, Wanted
from deckcheck.net.access import Access
from deckcheck.publisher.cache import PRODUCTS, SEARCHED, WHOLE, PublisherCards
from deckcheck.publisher.client import PublisherClient

_ASKED = "asked "  # the note of when a keyword or a number was last asked for
_MOST_REQUESTS = 600
_MOST_MISSES_IN_A_ROW = 20
_LONGEST_KEYWORD = 100
_SHORTEST_WORD = 3
_TOO_MANY = "too many names to ask the publisher for; `deckcheck update --cards` brings all cards"


class Lookup:
    """The requests of one run. They are bounded, however many names are nonsense."""

    def __init__(self, cards: PublisherCards, cache: str, url: str, warn: Warn) -> None:
        self._client = PublisherClient(url)
        self.access = Access(cache, "publisher", self._client, offline=False, warn=warn)
        self._cards = cards
        self._misses = 0  # the cards in a row that were asked for in vain

    def learn(self, wanted: Sequence[Wanted]) -> bool:
        """Ask for what was not asked for in the last day. True if the site answered anything."""
        answers = self._client.answers
        due = [card for card in wanted if self._keywords(card) or self._numbers(card)]
        if due and not is_recent(self._cards.noted(ALL_FETCHED)):
            self.access.attempt("cards", partial(self._fetch_cards, due))
        needs_dates = any(card.sets for card in wanted) or any(map(self._has, due))
        if needs_dates and not is_recent((self._cards.noted(PRODUCTS) or {}).get("fetched")):
            self.access.attempt("sets", self._fetch_dates)
        return self._client.answers > answers

    def _fetch_cards(self, due: list[Wanted]) -> None:
        for card, before in [(card, self._known(card)) for card in due]:
            if self._client.answers >= _MOST_REQUESTS or self._misses >= _MOST_MISSES_IN_A_ROW:
                self.access.warn_once(_TOO_MANY)
                return
            self._fetch_card(card, before)
            if self._has(card):
                self._misses = 0
            elif card.is_card:
                self._misses += 1

    def _fetch_card(self, card: Wanted, before: set[str]) -> None:
        """Search until more is known of it than `before`."""
        for keyword in self._keywords(card):
            if self._known(card) == before:
                self._search(keyword)
        for number in self._numbers(card):
            found = self._client.printing(number)
            self._keep([found] if found else [], {_ASKED + number: int(time.time())})
            if found:
                self._search(found["name"][:_LONGEST_KEYWORD])
                break

    def _has(self, card: Wanted) -> bool:
        return bool(self._known(card)) or self._has_number(card)

    def _search(self, keyword: str) -> None:
        """Keep the hits whose name holds the keyword. Of those, the search has every printing."""
        if self._is_due(keyword):
            found = self._client.search(keyword)
            hits = [one for one in found or () if keyword.lower() in one["name"].lower()]
            notes: dict[str, object] = {WHOLE + fold(one["name"]): 1 for one in hits}
            notes[SEARCHED + fold(keyword)] = found is not None
            self._keep(hits, notes | {_ASKED + keyword: int(time.time())})

    def _fetch_dates(self) -> None:
        self.access.save(partial(self._cards.keep_days, self._client.release_days()))

    def _keep(self, printings: list[Record], notes: dict[str, object]) -> None:
        self.access.save(partial(self._cards.keep_printings, printings, notes))

    def _known(self, card: Wanted) -> set[str]:
        """The ids of the printings of its name, once a search has shown them to be all."""
        names = (card.name, split_suffix(card.name)[0], *card.other_names)
        keys = (key for key in map(fold, names) if self._cards.noted(WHOLE + key))
        return {one["id"] for key in keys for one in self._cards.printings(key)}

    def _keywords(self, card: Wanted) -> list[str]:
        """The name, then single words: the list may punctuate it otherwise.

        The line's other readings hold this name, so its search finds them too.
        """
        name = " ".join(split_suffix(card.name)[0].split())
        words = re.findall(rf"[^\W_]{{{_SHORTEST_WORD},}}", name)
        likeliest = [words[-1], max(words, key=len)] if words and card.is_card else []
        return list(filter(self._is_due, dict.fromkeys([name, *likeliest] if fold(name) else ())))

    def _numbers(self, card: Wanted) -> list[str]:
        if not (card.number and card.is_card) or self._has_number(card):
            return []
        # Beside a known name, a number with no suffix is Japanese, and is not in the list.
        is_english = fold_number(card.number) == english_twin(card.number)
        numbers = [english_twin(card.number), card.number] if not is_english else [card.number]
        return list(filter(self._is_due, numbers if is_english or not self._known(card) else ()))

    def _has_number(self, card: Wanted) -> bool:
        numbers = (fold_number(card.number), english_twin(card.number)) if card.number else ()
        return any(map(self._cards.numbered, numbers))

    def _is_due(self, asked: str) -> bool:
        can_be_sent = asked.isprintable() and len(asked) <= _LONGEST_KEYWORD
        return can_be_sent and not is_recent(self._cards.noted(_ASKED + asked))
