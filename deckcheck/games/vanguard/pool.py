"""Whether a card belongs to a format on the format's day, by the options of `card-pool`."""

from deckcheck.games.vanguard.card import SERIES, SERIES_TITLES, Card
from deckcheck.games.vanguard.numbers import is_premium_product
from deckcheck.model.deck import question
from deckcheck.model.format import Format
from deckcheck.model.names import fold


def belongs(card: Card, format: Format) -> bool | None:
    if why_barred(card, format):
        return False
    if card.standing == "trusted":
        return True
    return all(_is_open(series, format) for series in _possible_series(card, format)) or None


in_pool = question(belongs)


def why_barred(card: Card, format: Format) -> str | None:
    """The end of a sentence about the card, if it is certain not to belong."""
    if card.type == "token":
        return "is a token, not a deck card"
    last_days = format.options("card-pool").get("last_day") or {}
    expires = card.expires or next(
        (day for name, day in last_days.items() if fold(name) == fold(card.name)), None
    )
    if expires and expires < format.day:
        return f"cannot be used after {expires}"
    if card.released and card.released > format.day:
        return f"is not released until {card.released}"
    possible = _possible_series(card, format)
    if any(_is_open(series, format) for series in possible):
        return None
    what = f"from the {SERIES_TITLES[possible[0]]}" if len(possible) == 1 else f"of {card.released}"
    if possible == ("premium",):
        what = "for Premium only"
    if any(series in format.options("card-pool")["series"] for series in possible):
        return f"is {what}, which did not exist on {format.day}"
    return f"is {what}, and not in {format.title}"


def _is_open(series: str, format: Format) -> bool:
    options = format.options("card-pool")
    return series in options.get("series", SERIES) and _start(series, format) <= format.day


def _start(series: str, format: Format) -> str:
    return str((format.options("card-pool").get("series_start") or {}).get(series, ""))


def _possible_series(card: Card, format: Format) -> tuple[str, ...]:
    """Its series or, where that is unknown, those that its release date leaves."""
    if card.series:
        return (card.series,)
    if not card.released:
        return SERIES
    if card.released < _start("v", format):
        return ("original",)
    if card.released >= _start("d", format):
        return ("v", "d", "premium")
    return ("v", "premium") if any(map(is_premium_product, card.numbers)) else ("v",)
