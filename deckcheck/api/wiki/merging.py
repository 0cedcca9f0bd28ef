"""Ban lists put together. Nothing that one of them forbids is lost."""

from collections.abc import Iterable

from deckcheck.model.banlist import BanList, Restriction, Selector
from deckcheck.model.names import fold

_ORIGINAL = " (Original)"


def additions(known: Iterable[Restriction], more: Iterable[Restriction]) -> list[Restriction]:
    """Those of `more` that forbid something new."""
    seen = {meaning(entry) for entry in known}
    new = []
    for entry in more:
        if meaning(entry) not in seen and meaning(entry, every_version=True) not in seen:
            seen.add(meaning(entry))
            new.append(entry)
    return new


def on_top_of(banlist: BanList, other: BanList) -> BanList:
    """The list with the other's entries too, each of those naming its own source."""
    taken = [entry._replace(source=entry.source or other.source) for entry in other.entries]
    return banlist._replace(entries=(*additions(taken, banlist.entries), *taken))


def meaning(entry: Restriction, every_version: bool = False) -> object:
    """The same for entries that differ only in spelling, order or source."""
    groups = (frozenset(_card(card, every_version) for card in group) for group in entry.groups)
    return entry.kind, entry.limit, entry.condition, frozenset(groups)


def _card(card: Selector, every_version: bool) -> tuple[str, str | None, bool]:
    name = card.name or ""
    is_oldest = (card.oldest or name.endswith(_ORIGINAL)) and not every_version
    return fold(name.removesuffix(_ORIGINAL)), card.trigger, is_oldest
