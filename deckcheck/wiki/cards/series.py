"""A card's numbers, and the series that its page shows it to be of."""

import re
from collections.abc import Sequence

from deckcheck.games.vanguard.numbers import is_premium_product, series_of
from deckcheck.wiki.markup import Piece, lines_of, text_of
from deckcheck.wiki.scope import STANDARD, only_scope, read_scope

_NUMBER = re.compile(
    r"(?<![\w/-])[A-Z][A-Za-z0-9]*(?:-[A-Z0-9]+)*/"
    r"(?:[A-Za-z]+[:＋+]?|V-GM-)?[0-9][A-Za-z0-9]*(?:[-_][A-Z0-9]+)?(?![\w/])"
)
_STAND_IN = re.compile(
    r"In the\W+Standard format, the [\w ]+ printings? of .+ (?:is|are) considered to be identical "
    r"to this card and may be used in place of it\.?"
)


def stand_ins(note: Sequence[Piece]) -> list[str]:
    """The pages of the older printings that a Note row allows in place of this card."""
    lines = [line for line in lines_of(note) if _STAND_IN.fullmatch(text_of(line))]
    links = [piece.title for line in lines for piece in line if piece.kind == "link"]
    return [title for title in links if not only_scope(title)]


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
