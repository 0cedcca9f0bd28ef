"""A card page's Tournament Status as ban-list entries: the second source for bans."""

from collections.abc import Mapping
from typing import Any

from deckcheck.files.banlist_file import entry_document
from deckcheck.model.banlist import Selector
from deckcheck.wiki.markup import Piece
from deckcheck.wiki.scope import EDITIONS, EVERY_FORMAT, FORMATS, STANDARD, read_scope
from deckcheck.wiki.status import read_status, restrictions_of

# A status is about its own page's card, so it must not reach a format that holds only a namesake.
_FORMATS_OF_SERIES: dict[str | None, tuple[str, ...]] = {
    "original": ("premium", "g"),
    "v": ("premium", "v-premium"),
    "d": ("premium", "d-standard"),
}


def status_entries(
    rows: Mapping[str, list[Piece]], card: Selector, series: str | None
) -> dict[str, list[dict[str, Any]]]:
    """The entries under keys such as "premium/en". A status without a format holds in all."""
    # A V card's page may still use the name that its format had until 2021.
    standard = "v-premium" if series == "v" else "d-standard"
    entries: dict[str, list[dict[str, Any]]] = {}
    for language, cell in rows.items():
        editions = read_scope(language)[0].editions
        for ruling in read_status(cell):
            named = [standard if name == STANDARD else name for name in ruling.scope.formats]
            keys = [
                f"{name}/{edition}"
                for name in (named if named and EVERY_FORMAT not in named else FORMATS)
                if name in _FORMATS_OF_SERIES.get(series, FORMATS)
                for edition in editions
                if edition in EDITIONS
            ]
            for entry in restrictions_of(ruling, [(card,)]):
                for key in keys:
                    entries.setdefault(key, []).append(entry_document(entry))
    return entries
