"""What a check takes from the wiki: the cache first, and a request only when it must.

Every check imports this, so the wiki stage is imported only where a request is made.
"""

import time
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from deckcheck.files.banlist_file import banlist_from
from deckcheck.model.banlist import BanList, Restriction, additions
from deckcheck.model.names import fold, fold_number
from deckcheck.model.records import Record
from deckcheck.wiki.access import WikiAccess, is_recent
from deckcheck.wiki.card_cache import Wanted, WikiCards
from deckcheck.wiki.list_source import ListAnswer, WikiLists

if TYPE_CHECKING:
    from deckcheck.wiki.client import WikiClient

__all__ = ["ALL_FETCHED", "Wanted", "WikiData"]

ALL_FETCHED = "all-fetched"  # the note of when `update --cards` last ran to its end
_MOST_NAMES_AT_ONCE = 1500


class WikiData:
    """The wiki's cards and ban lists, for one run. No fault of network or disk is raised."""

    def __init__(self, cache: str, *, offline: bool, warn: Callable[[str], None]) -> None:
        self.cards = WikiCards(cache, warn)
        self._access = WikiAccess(cache, offline=offline, warn=warn)
        self._lists = WikiLists(cache, self._access, warn)
        self._partial: dict[int, ListAnswer] = {}  # by the identity of its list
        self._statuses: dict[tuple[int, str], list[Restriction]] = {}

    @property
    def trouble(self) -> str | None:
        """Why cards could not be fetched in this run, as a clause."""
        return self._access.trouble

    def learn(self, wanted: Iterable[Wanted]) -> bool:
        """Fetch those that were not asked for in the last day. True if `cards` changed."""
        if self._access.offline:
            return False
        due = [card for card in dict.fromkeys(wanted) if self._is_due(card)]
        fetch = partial(self._fetch, due[:_MOST_NAMES_AT_ONCE])
        return bool(due and self._access.attempt("cards", fetch))

    def banlist(self, fallback: BanList, day: str, today: str) -> BanList:
        """The list in force on a day, for the format and edition of the bundled `fallback`."""
        answer = self._lists.on(fallback, day, today)
        if answer.statuses_since is not None:
            self._partial[id(answer.banlist)] = answer
        return answer.banlist

    def lacks_list(self) -> bool:
        """Whether a list was not read whole, so that every card's own page is worth having."""
        return bool(self._partial) and self._access.obstacle("cards") is None

    def with_card_statuses(self, banlist: BanList, names: Iterable[str]) -> BanList:
        """A list that was not read whole, with what the cached pages of these cards forbid."""
        answer = self._partial.get(id(banlist))
        if answer is None or not self._has_cards:
            return banlist
        found = [entry for name in names for entry in self._status_of(name, answer)]
        new = found and additions(banlist.entries, found)
        return banlist._replace(entries=(*banlist.entries, *new)) if new else banlist

    @cached_property
    def _has_cards(self) -> bool:
        return self.cards.size() > 0

    def _status_of(self, name: str, answer: ListAnswer) -> list[Restriction]:
        banlist, key = answer.banlist, (id(answer.banlist), name)
        if key not in self._statuses:
            self._statuses[key] = [
                entry._replace(source=f"the Tournament Status on {record['credit']}")
                for record in self.cards.named(fold(name))
                if (
                    entries := record.get("statuses", {}).get(f"{banlist.format}/{banlist.edition}")
                )
                and self._confirmed(record) >= (answer.statuses_since or 0)
                for entry in banlist_from({"format": "", "entries": entries}, "wiki").entries
            ]
        return self._statuses[key]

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

    def _fetch(self, due: list[Wanted], client: "WikiClient") -> bool:
        from deckcheck.wiki.cards.lookup import CardLookup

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
