"""What a card's page says about where it may be played: series, stand-ins and Tournament Status."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from deckcheck.files.banlist_file import entry_document
from deckcheck.games.vanguard.numbers import is_premium_product, series_of
from deckcheck.model.banlist import Selector
from deckcheck.wiki.parse.markup import Inline, lines_of, text_of
from deckcheck.wiki.parse.scope import (
    EDITIONS,
    EVERY_FORMAT,
    FORMATS,
    STANDARD,
    only_scope,
    read_scope,
)
from deckcheck.wiki.parse.status import read_status, restrictions_of

_STAND_IN = re.compile(
    r"In the\W+Standard format, the [\w ]+ printings? of .+ (?:is|are) considered to be identical "
    r"to this card and may be used in place of it\.?"
)
_NO_STATUS = re.compile(r"\W*(?:n/a|(?:not (?:yet )?|un)released)\W*", re.IGNORECASE)
# A status is about its own page's card, so it must not reach a format that holds only a namesake.
_FORMATS_OF_SERIES: dict[str | None, tuple[str, ...]] = {
    "original": ("premium", "g"),
    "v": ("premium", "v-premium"),
    "d": ("premium", "d-standard"),
}


def stand_ins(note: Sequence[Inline]) -> list[str]:
    """The pages of the older printings that a Note row allows in place of this card."""
    lines = [line for line in lines_of(note) if _STAND_IN.fullmatch(text_of(line))]
    links = [inline.title for line in lines for inline in line if inline.kind == "link"]
    return [title for title in links if not only_scope(title)]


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


def status_entries(
    rows: Mapping[str, list[Inline]], card: Selector, series: str | None
) -> dict[str, list[dict[str, Any]]]:
    """The entries under keys such as "premium/en". A status without a format holds in all.

    The keys "en" and "jp" have no entries: they say that the edition has a status at all.
    """
    # A V card's page may still use the name that its format had until 2021.
    standard = "v-premium" if series == "v" else "d-standard"
    entries: dict[str, list[dict[str, Any]]] = {}
    for language, cell in rows.items():
        editions = [name for name in read_scope(language)[0].editions if name in EDITIONS]
        says_nothing = _NO_STATUS.fullmatch(text_of(cell)) and all(p.kind != "image" for p in cell)
        for ruling in () if says_nothing else read_status(cell):
            entries.update({edition: [] for edition in editions})
            named = [standard if name == STANDARD else name for name in ruling.scope.formats]
            keys = [
                f"{name}/{edition}"
                for name in (named if named and EVERY_FORMAT not in named else FORMATS)
                if name in _FORMATS_OF_SERIES.get(series, FORMATS)
                for edition in editions
            ]
            since = {"from": ruling.since} if ruling.since else {}
            for key, entry in product(keys, restrictions_of(ruling, (card,))):
                entries.setdefault(key, []).append(entry_document(entry) | since)
    return entries
