"""Whether a card belongs to a format on the format's day, by the options of `card-pool`."""

from functools import lru_cache
from typing import Literal, NamedTuple

from deckcheck.games.vanguard.card import SERIES, Card
from deckcheck.games.vanguard.numbers import is_premium_product
from deckcheck.model.deck import question
from deckcheck.model.format import Format
from deckcheck.model.names import fold


class Barred(NamedTuple):
    """Why a card is certain not to belong."""

    cause: Literal["token", "expired", "unreleased", "series to come", "other series"]
    day: str | None = None  # its last or its first
    series: str | None = None  # None if only its first day is known


def belongs(card: Card, format: Format) -> bool | None:
    if why_barred(card, format):
        return False
    series = _possible_series(card, format)
    return card.standing == "trusted" or _open_series(format).issuperset(series) or None


in_pool = question(belongs)


def why_barred(card: Card, format: Format) -> Barred | None:
    options = format.options("card-pool")
    if card.type == "token":
        return Barred("token")
    expires = card.expires or _last_days(format).get(fold(card.name))
    if expires and expires < format.day and not options.get("allows_expired"):
        return Barred("expired", expires)
    if card.released and card.released > format.day:
        return Barred("unreleased", card.released)
    possible = _possible_series(card, format)
    if not _open_series(format).isdisjoint(possible):
        return None
    day, series = (None, possible[0]) if len(possible) == 1 else (card.released, None)
    is_to_come = any(one in options["series"] for one in possible)
    return Barred("series to come" if is_to_come else "other series", day, series)


@lru_cache(maxsize=64)
def _open_series(format: Format) -> frozenset[str]:
    """The format's series that exist on its day."""
    allowed = format.options("card-pool").get("series", SERIES)
    return frozenset(series for series in allowed if _start(series, format) <= format.day)


@lru_cache(maxsize=64)
def _last_days(format: Format) -> dict[str, str]:
    days = format.options("card-pool").get("last_day") or {}
    return {fold(name): day for name, day in days.items()}


def _start(series: str, format: Format) -> str:
    return str((format.options("card-pool").get("series_start") or {}).get(series, ""))


def _possible_series(card: Card, format: Format) -> tuple[str, ...]:
    """The card's series if known, else every series that its release date allows."""
    if card.series:
        return (card.series,)
    if not card.released:
        return SERIES
    if card.released < _start("v", format):
        return ("original",)
    if card.released >= _start("d", format):
        return ("v", "d", "premium")
    return ("v", "premium") if any(map(is_premium_product, card.numbers)) else ("v",)
