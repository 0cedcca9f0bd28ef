"""A card's numbers, and the series that its page shows it to be of."""

import re
from collections.abc import Sequence

from deckcheck.games.vanguard.numbers import is_premium_product, series_of
from deckcheck.wiki.scope import STANDARD, read_scope

_NUMBER = re.compile(
    r"(?<![\w/-])[A-Z][A-Za-z0-9]*(?:-[A-Z0-9]+)*/"
    r"(?:[A-Za-z]+[:＋+]?|V-GM-)?[0-9][A-Za-z0-9]*(?:[-_][A-Z0-9]+)?(?![\w/])"
)


def numbers_in(text: str) -> list[str]:
    """The card numbers among set names, rarities and years."""
    return list(dict.fromkeys(_NUMBER.findall(text)))


def series_from(numbers: Sequence[str], formats_text: str) -> str | None:
    """A card is of the series of its first printing. `formats_text` is its Format row."""
    printed_in = {series_of(number) for number in numbers}
    if "original" in printed_in:
        return "original"
    formats = set(read_scope(formats_text)[0].formats)
    # Promos carry the prefix of the year in which they came out, whatever their format.
    in_sets = {series_of(number) for number in numbers if "PR/" not in number}
    if "v" in in_sets or ("v-premium" in formats and "d" not in in_sets):
        return "v"
    if "d" in in_sets or "d-standard" in formats:
        return "d"
    if formats == {"premium"} and any(map(is_premium_product, numbers)):
        return "premium"
    if STANDARD in formats and "Premium Standard" not in formats_text and "v" not in printed_in:
        return "d"
    return next((series for series in ("v", "d") if series in printed_in), None)
