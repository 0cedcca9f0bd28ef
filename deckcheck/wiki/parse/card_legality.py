"""What a card's page says about where it may be played: series, stand-ins and Tournament Status."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from deckcheck.files.banlist_file import entry_document
from deckcheck.games.vanguard.numbers import EDITIONS, is_premium_product, series_of
from deckcheck.model.banlist import Selector
from deckcheck.wiki.parse.markup import Passage
from deckcheck.wiki.parse.scope import EVERY_FORMAT, FORMATS, STANDARD, is_a_scope, read_scope
from deckcheck.wiki.parse.status import read_status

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


def stand_ins(note: Passage) -> list[str]:
    """The pages of the older printings that a Note row allows in place of this card."""
    lines = [line for line in note.lines() if _STAND_IN.fullmatch(line.text)]
    titles = [link.title for line in lines for link in line.only("link")]
    return [title for title in titles if not is_a_scope(title)]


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
    rows: Mapping[str, Passage], card: Selector, series: str | None
) -> dict[str, list[dict[str, Any]]]:
    """The entries under keys such as "premium/en". A status without a format holds in all.

    The keys "en" and "jp" have no entries: they say that the edition has a status at all.
    """
    # A V card's page may still use the name that its format had until 2021.
    standard = "v-premium" if series == "v" else "d-standard"
    entries: dict[str, list[dict[str, Any]]] = {}
    for language, cell in rows.items():
        editions = [name for name in read_scope(language)[0].editions if name in EDITIONS]
        says_nothing = _NO_STATUS.fullmatch(cell.text) and not cell.only("image")
        for ruling in () if says_nothing else read_status(cell, [card]):
            entries.update({edition: [] for edition in editions})
            formats = _FORMATS_OF_SERIES.get(series, FORMATS)
            named = {standard if name == STANDARD else name for name in ruling.scope.formats}
            if named and EVERY_FORMAT not in named:
                formats = tuple(name for name in formats if name in named)
            for name, edition, entry in product(formats, editions, ruling.entries):
                document = entry_document(entry, ruling.since)
                entries.setdefault(f"{name}/{edition}", []).append(document)
    return entries
