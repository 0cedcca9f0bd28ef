"""Whether a card belongs to a format on the format's day, by the options of `card-pool`."""

from functools import lru_cache

from deckcheck.games.vanguard.card import SERIES, SERIES_TITLES, Card
from deckcheck.games.vanguard.numbers import is_premium_product
from deckcheck.model.deck import question
from deckcheck.model.format import Format
from deckcheck.model.names import fold


def belongs(card: Card, format: Format) -> bool | None:
    if why_barred(card, format):
        return False
    is_sure = card.standing == "trusted" or _open_series(format).issuperset(
        _possible_series(card, format)
    )
    return is_sure or None


in_pool = question(belongs)


def why_barred(card: Card, format: Format) -> str | None:
    """The end of a sentence about the card, if it is certain not to belong."""
    if card.type == "token":
        return "is a token, not a deck card"
    expires = card.expires or _last_days(format).get(fold(card.name))
    if expires and expires < format.day:
        return f"cannot be used after {expires}"
    if card.released and card.released > format.day:
        return f"is not released until {card.released}"
    possible = _possible_series(card, format)
    if not _open_series(format).isdisjoint(possible):
        return None
    what = f"from the {SERIES_TITLES[possible[0]]}" if len(possible) == 1 else f"of {card.released}"
    if possible == ("premium",):
        what = "for Premium only"
    if any(series in format.options("card-pool")["series"] for series in possible):
        return f"is {what}, which did not exist on {format.day}"
    return f"is {what}, and not in {format.title}"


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
