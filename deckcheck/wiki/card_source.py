"""The cards that a check takes from the wiki: the cache first, and a request only when it must.

Every check imports this module, so `fetch/` is imported only where a request is made.
"""

import time
from collections.abc import Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from deckcheck.model.names import fold, fold_number
from deckcheck.model.records import Record
from deckcheck.wiki.access import WikiAccess, is_recent
from deckcheck.wiki.cache import Wanted, WikiCards

if TYPE_CHECKING:
    from deckcheck.wiki.client import WikiClient

ALL_FETCHED = "all-fetched"  # the note of when `update --cards` last ran to its end
_MOST_NAMES_AT_ONCE = 1500


class WikiCardSource:
    """Fills the cache of cards as a run needs them."""

    def __init__(self, cards: WikiCards, access: WikiAccess) -> None:
        self._cards = cards
        self._access = access

    def learn(self, wanted: Iterable[Wanted]) -> bool:
        """Fetch the cards that were not asked for in the last day. True if the cache changed."""
        if self._access.offline:
            return False
        due = [card for card in dict.fromkeys(wanted) if self._is_due(card)]
        fetch = partial(self._fetch_cards, due[:_MOST_NAMES_AT_ONCE])
        return bool(due and self._access.attempt("cards", fetch))

    def name_index(self) -> Mapping[str, str] | None:
        """Every spelling that the wiki knows, with its card's name. None unless it is whole."""
        return self._cards.noted("name-index")  # type: ignore[no-any-return]

    def confirmed(self, record: Record) -> int:
        """When the wiki last showed that a record is as its page says."""
        return int(max(record.get("fetched", 0), self._cards.noted(ALL_FETCHED) or 0))

    def _is_due(self, card: Wanted) -> bool:
        if not (fold(card.name) or card.number) or is_recent(self._cards.noted(_note_of(card))):
            return False
        known = self._known(card)
        return not (known and all(is_recent(self.confirmed(record)) for record in known))

    def _known(self, card: Wanted) -> list[Record]:
        cards = self._cards
        if not card.name:
            return cards.numbered(fold_number(card.number or ""))
        return cards.named(fold(card.name)) or cards.named(fold(card.name.split(" (")[0]))

    def _fetch_cards(self, due: list[Wanted], client: "WikiClient") -> bool:
        from deckcheck.wiki.fetch.cards import CardLookup

        lookup = CardLookup(client)
        records = lookup.cards(
            due, (record["page"] for card in due for record in self._known(card))
        )
        notes = dict.fromkeys(map(_note_of, lookup.settled), int(time.time()))
        self._access.save(partial(self._cards.keep, records, notes, lookup.moved))
        return bool(records)


def _note_of(card: Wanted) -> str:
    # Not folded: a title in the wrong case can miss where the right one hits.
    return f"asked {card.name[:300]!a} {card.number!a:.60} {card.is_card}"
