"""What is kept of the card list between runs: its printings, and the days of its products."""

import os
import time
from collections.abc import Iterable, Mapping

from deckcheck.files.card_database import ALL_FETCHED, PUBLISHER_CARDS, FetchedCards
from deckcheck.games.vanguard.numbers import printings_in, set_code
from deckcheck.model.errors import Warn
from deckcheck.model.names import fold, symbols_clash
from deckcheck.model.records import Record

CREDIT = "the publisher's card list (en.cf-vanguard.com); names and text are Bushiroad's"

# The keys of the notes.
PRODUCTS = "products"  # when they were fetched, and their days
WHOLE = "whole "  # before a folded name: a search has shown all its printings
SEARCHED = "searched "  # before a folded keyword: whether its search ran to its end


class PublisherCards(FetchedCards):
    """Printings are stored one by one, and become versions when they are looked up by name."""

    def __init__(self, cache: str, warn: Warn) -> None:
        super().__init__(os.path.join(cache, PUBLISHER_CARDS), warn)
        self.printings = super().named
        self._days: dict[str, str] = (self.noted(PRODUCTS) or {}).get("days", {})

    @property
    def is_whole(self) -> bool:
        return bool(self.noted(ALL_FETCHED))

    @property
    def name_index(self) -> dict[str, str] | None:
        """The list has no other spellings. None unless it is whole."""
        return {} if self.is_whole else None

    def named(self, key: str) -> list[Record]:
        """A printing that leaves a fact out joins a version that agrees with it on the others."""
        printings = sorted(self.printings(key), key=lambda p: (-len(p["facts"]), p["id"]))
        by_series: dict[str | None, list[list[Record]]] = {}
        for one in printings:
            for series in one["series"] or [None]:
                versions = by_series.setdefault(series, [])
                if same := next((v for v in versions if _is_reprint(one, v[0])), None):
                    same.append(one)
                else:
                    versions.append([one])
        return [self._version(key, series, v) for series in by_series for v in by_series[series]]

    def names(self) -> Iterable[str]:
        """Without those of a download that has not ended, which would pass for a whole index."""
        names = list(super().names())
        whole = self.notes(WHOLE)
        return names if self.is_whole else [name for name in names if fold(name) in whole]

    def was_searched(self, text: str) -> bool:
        """Whether every name that holds this text is at hand."""
        return bool(self.noted(SEARCHED + fold(text)))

    def fetched(self, name: str) -> int:
        """When the list last showed this card, in seconds since 1970, or else 0."""
        return max((int(one["fetched"]) for one in self.printings(fold(name))), default=0)

    def dated(self, record: Record) -> Record:
        """A card of any source, with an English date if it has none and all its products do."""
        releases, days = record.get("releases") or {}, self._days
        if releases.get("en") or record.get("partial") or not days:
            return record
        listed = self.printings(fold(record["name"]))
        products = {one["numbers"][0]: one["product"] for one in listed}
        numbers = printings_in("en", record.get("numbers") or ())
        first = min((days.get(products.get(n) or set_code(n), "") for n in numbers), default="")
        return record | {"releases": releases | {"en": first}} if first else record

    def keep_printings(self, printings: Iterable[Record], notes: Mapping[str, object]) -> None:
        """Raises DeckcheckError, as `keep_days` does."""
        self.keep((one | {"fetched": int(time.time())} for one in printings), notes)

    def keep_days(self, days: dict[str, str]) -> None:
        self._days = days
        self.keep([], {PRODUCTS: {"fetched": int(time.time()), "days": days}})

    def _version(self, key: str, series: str | None, printings: list[Record]) -> Record:
        first, numbers = printings[0], [one["numbers"][0] for one in printings]
        extras = {
            "name": first["name"],
            "series": series,
            "in_series": first["series"] if len(first["series"]) > 1 else None,
            "partial": not (self.is_whole or self.noted(WHOLE + key)),
        }
        stated = {name: value for name, value in extras.items() if value}
        return {**stated, **first["facts"], "numbers": numbers, "credit": CREDIT}


def _is_reprint(printing: Record, fuller: Record) -> bool:
    agrees = all(fuller["facts"].get(key) == fact for key, fact in printing["facts"].items())
    return agrees and not symbols_clash(printing["name"], fuller["name"])
