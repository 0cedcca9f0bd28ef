"""The wiki's cards as the cache has them, and which of them are worth asking for."""

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from deckcheck.files.cache import is_recent
from deckcheck.files.card_database import ALL_FETCHED, WIKI_CARDS, FetchedCards
from deckcheck.games.vanguard.card import holes_in
from deckcheck.games.vanguard.numbers import english_twin, printings_in
from deckcheck.model.errors import Warn
from deckcheck.model.groups import grouped
from deckcheck.model.names import fold, fold_number
from deckcheck.model.records import Record, Wanted
from deckcheck.wiki.set_dates import OLDER_SERIES_ALL_OUT, SetDates, sets_of
from deckcheck.wiki.titles import split_title

READER = 2  # goes up when more is read from a card's page, so that cached ones are read again
_INDEX_SECONDS = 7 * 86400

# The keys of the notes.
INDEX = "index"  # every card page's title, with the redirects to it
INDEX_FETCHED = "index-fetched"
INDEX_REFUSED = "index-refused"


class WikiCards(FetchedCards):
    """The wiki's cards, by page title."""

    id_key = "page"

    def __init__(self, cache: str, warn: Warn) -> None:
        super().__init__(os.path.join(cache, WIKI_CARDS), warn)
        self.dates = SetDates(self)
        self.dated = self.dates.dated

    def keep(
        self, records: Iterable[Record], notes: Mapping[str, Any], gone: Iterable[str] = ()
    ) -> None:
        vars(self).pop("name_index", None)
        super().keep(self._completed(records), notes, gone)

    def pages_of(self, name: str) -> list[Record]:
        """The cached versions of a name, less the cards that only have it as an alias."""
        return [page for page in self.named(fold(name)) if fold(page["name"]) == fold(name)]

    def confirmed(self, record: Record) -> int:
        """When the wiki last showed that a record is as its page says."""
        return int(max(record.get("fetched", 0), self.noted(ALL_FETCHED) or 0))

    def fetched(self, name: str) -> int:
        """When the wiki last showed a card of this name, or else 0."""
        return max(map(self.confirmed, self.pages_of(name)), default=0)

    @cached_property
    def name_index(self) -> dict[str, str] | None:
        """Every spelling that the wiki knows, with its card's name. None unless it is whole."""
        index = self.noted(INDEX)
        if not index and not self.noted(ALL_FETCHED):
            return None
        cards = {
            title: (split_title(title).name, [split_title(other).name for other in redirects])
            for title, redirects in (index or {}).items()
        }
        for title, record in self.records().items():
            _, redirects = cards.get(title, ("", []))
            cards[title] = (record["name"], [*redirects, *record.get("aliases", ())])
        aliases = {alias: name for name, others in cards.values() for alias in others}
        return aliases | {name: name for name, _ in cards.values()}

    def known(self, card: Wanted) -> list[Record]:
        if not card.name:
            return self.numbered(fold_number(card.number or ""))
        return self.named(fold(card.name)) or self.named(fold(card.name.split(" (")[0]))

    def is_due(self, card: Wanted) -> bool:
        """Whether a card is half-read, or was neither asked for nor seen in the last day."""
        if not (fold(card.name) or card.number):
            return False
        known = self.known(card)
        if not all(map(is_read_whole, known)):
            return True
        is_fresh = known and all(is_recent(self.confirmed(record)) for record in known)
        return not (is_fresh or is_recent(self.noted(asked_note(card))))

    @property
    def is_index_due(self) -> bool:
        moments = map(self.noted, (INDEX_FETCHED, ALL_FETCHED))
        is_fresh = any(is_recent(moment, _INDEX_SECONDS) for moment in moments)
        return not (is_fresh or is_recent(self.noted(INDEX_REFUSED)))

    def gaps(self, record: Record, editions: Iterable[str], day: str) -> Iterator[Wanted]:
        """What to ask about a known card: its page if that is half-read, and its sets' dates."""
        cached = self.named(fold(record["name"])) if "fetched" in record else []
        if not all(map(is_read_whole, cached)):
            yield Wanted(record["name"])
        for edition in editions:
            sets = tuple(sets_of(record, edition))
            if self.dates.lacking(sets, edition, day):
                is_out = record.get("series") != "d" and day >= OLDER_SERIES_ALL_OUT
                wiki_only = is_out or edition != "en"
                yield Wanted("", wiki_only=wiki_only, sets=sets, edition=edition, day=day)

    def leaves_open(self, card: Wanted) -> bool:
        """Whether the wiki could not be asked for a card, or lacks it or a fact of it."""
        if card.sets:
            return not self.dates.has_any(card.sets, card.edition)
        readings = (card._replace(name=name) for name in (card.name, *card.other_names))
        known = [record for reading in readings for record in self.known(reading)]
        if not (known and card.is_card):
            return card.is_card or self.is_due(card)
        numbers = {english_twin(n) for record in known for n in record.get("numbers") or ()}
        lacks_number = card.number and english_twin(card.number) not in numbers
        return bool(lacks_number) or self.is_due(card) or any(map(_lacks_a_fact, known))

    def _completed(self, records: Iterable[Record]) -> Iterator[Record]:
        """Every version of these cards' names, each with the aliases of all.

        An Italian name or a redirect leads to one page, which must not pass for the only version.
        """
        for new in grouped(records, lambda record: fold(record["name"])).values():
            old = {record["page"]: record for record in self.pages_of(new[0]["name"])}
            versions = old | {r["page"]: r for r in new if not _is_poorer(r, old.get(r["page"]))}
            aliases = sorted({a for record in versions.values() for a in record.get("aliases", ())})
            for record in versions.values():
                yield record | {"aliases": aliases} if aliases else record


def is_read_whole(record: Record) -> bool:
    """False if the page was not rendered, or if an earlier release took less from it."""
    return record.get("reader", 1) >= READER and "rendered" not in record


def _is_poorer(record: Record, stored: Record | None) -> bool:
    """Whether a record is from the same revision as the stored one, but without its rendering."""
    is_same = stored is not None and stored.get("credit") == record.get("credit")
    return is_same and record.get("rendered") is False and "rendered" not in (stored or {})


def _lacks_a_fact(record: Record) -> bool:
    is_english = printings_in("en", record.get("numbers") or ())
    return bool(holes_in(record)) or record.get("trigger") == "unknown" or not is_english


def asked_note(card: Wanted) -> str:
    # Not folded: a title in the wrong case can miss where the right one hits.
    return f"asked {card.name[:300]!a} {card.number!a:.60} {card.is_card}"
