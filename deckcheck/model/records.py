"""A card of any game as plain values, like one line of a card file."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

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


class Wanted(NamedTuple):
    """A card as a player wrote it. The name is empty when the line has only a number."""

    name: str
    number: str | None = None
    other_names: tuple[str, ...] = ()  # less likely readings of the same line
    is_card: bool = True  # False for what is more likely a deck's title: no search is made for it
    wiki_only: bool = False  # the publisher cannot help, as with a Tournament Status
    # In place of the card: the dates of its sets, as far as they tell whether it was out on a day.
    sets: tuple[str, ...] = ()
    edition: str = ""
    day: str = ""


def name_keys(record: Record) -> set[str]:
    """The keys under which `CardSource.named` finds a record."""
    aliases = record.get("aliases")
    return {fold(record["name"]), *filter(None, map(fold, aliases or ()))}


def number_keys(record: Record) -> set[str]:
    """The keys under which `CardSource.numbered` finds a record."""
    return {fold_number(number) for number in record.get("numbers") or ()} - {""}
