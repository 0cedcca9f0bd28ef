"""Several sources of cards as one. For each version of a card, the first source wins."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from deckcheck.model.names import fold, fold_number, symbols_clash
from deckcheck.model.records import CardSource, Record, name_keys, number_keys

if TYPE_CHECKING:
    from deckcheck.resolve.suggestions import Suggester

_NAMES_TO_REMEMBER = 2**15

Merge = Callable[[Record, Record], Record | None]
"""Given a record and one from a later source: what to keep if they are one version, else None."""


class CardList:
    """A CardSource in memory, loaded when it is first asked."""

    def __init__(self, load: Callable[[], Sequence[Record]]) -> None:
        self._load = load

    def named(self, key: str) -> Sequence[Record]:
        return self._by_name.get(key, ())

    def numbered(self, number: str) -> Sequence[Record]:
        return self._by_number.get(number, ())

    def names(self) -> Iterable[str]:
        return [record["name"] for record in self._records]

    @cached_property
    def _records(self) -> Sequence[Record]:
        return self._load()

    @cached_property
    def _by_name(self) -> dict[str, list[Record]]:
        return self._indexed(name_keys)

    @cached_property
    def _by_number(self) -> dict[str, list[Record]]:
        return self._indexed(number_keys)

    def _indexed(self, keys_of: Callable[[Record], set[str]]) -> dict[str, list[Record]]:
        index: dict[str, list[Record]] = {}
        for record in self._records:
            for key in keys_of(record):
                index.setdefault(key, []).append(record)
        return index


class Catalog:
    """Looks cards up by what a player wrote."""

    def __init__(self, sources: Sequence[CardSource], merge: Merge) -> None:
        self._sources = sources
        self._merge = merge
        self._under = lru_cache(maxsize=_NAMES_TO_REMEMBER)(self._merged)

    def named(self, name: str) -> list[Record]:
        """Every version of a name. An alias counts only where no card is really called that."""
        key = fold(name)
        records = self._under(key)
        if len(records) < 2 and name.isascii():
            return records[:]
        own = [record for record in records if fold(record["name"]) == key]
        return [record for record in own or records if not symbols_clash(record["name"], name)]

    def numbered(self, number: str) -> list[Record]:
        """Every version printed with a number, by the first source that has it."""
        key = fold_number(number)
        printed = next(filter(None, (source.numbered(key) for source in self._sources)), ())
        return [
            version
            for name in dict.fromkeys(fold(record["name"]) for record in printed)
            for version in self._under(name)
            if fold(version["name"]) == name and key in number_keys(version)
        ]

    def names(self) -> list[str]:
        return list(dict.fromkeys(name for source in self._sources for name in source.names()))

    def may_trust(self, name: str) -> bool:
        """Whether a line's marks may stand in for facts: not if the name looks like a typo."""
        return bool(self.named(name)) or not self.nearly(name)

    def nearly(self, name: str) -> str | None:
        return self.suggester.nearly(name)

    @cached_property
    def suggester(self) -> "Suggester":
        from deckcheck.resolve.suggestions import Suggester

        return Suggester(self.names)

    def _merged(self, key: str) -> list[Record]:
        kept: list[Record] = []
        for source in self._sources:
            if later := source.named(key):
                kept = self._joined(kept, later) if kept else list(later)
        return kept

    def _joined(self, earlier: list[Record], later: Sequence[Record]) -> list[Record]:
        """Both sources' versions, with those that are the same version merged."""
        merged: list[list[Record]] = [[] for _ in earlier]
        new = []
        for record in later:
            same_name = [at for at, first in enumerate(earlier) if _same_name(first, record)]
            # A shared number is the surest sign, so those are tried first.
            same_name.sort(key=lambda at: not number_keys(earlier[at]) & number_keys(record))
            for at in same_name:
                if version := self._merge(earlier[at], record):
                    merged[at].append(version)
                    break
            else:
                new.append(record)
        return [v for first, own in zip(earlier, merged, strict=True) for v in own or [first]] + new


def _same_name(one: Record, other: Record) -> bool:
    mine, theirs = one["name"], other["name"]
    return fold(mine) == fold(theirs) and not symbols_clash(mine, theirs)
