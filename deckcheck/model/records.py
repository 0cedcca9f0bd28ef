"""A card of any game as plain values, like one line of a card file."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from deckcheck.model.names import fold, fold_number

Record = dict[str, Any]
"""The keys `name`, `numbers` and `aliases` find a card. All others are the game's own facts."""


class CardSource(Protocol):
    """Somewhere to look cards up. Keys and numbers arrive folded."""

    def named(self, key: str) -> Sequence[Record]:
        """Every version with this name or alias."""

    def numbered(self, number: str) -> Sequence[Record]:
        """Every version printed with this number."""

    def names(self) -> Iterable[str]:
        """Every name, as printed."""


def name_keys(record: Record) -> set[str]:
    """The keys under which `CardSource.named` finds a record."""
    aliases = record.get("aliases")
    return {fold(record["name"]), *filter(None, map(fold, aliases or ()))}


def number_keys(record: Record) -> set[str]:
    """The keys under which `CardSource.numbered` finds a record."""
    return {fold_number(number) for number in record.get("numbers") or ()} - {""}
