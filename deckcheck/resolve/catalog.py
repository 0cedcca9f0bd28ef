"""Several sources of cards as one. For each version of a card, the first source wins."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache

from deckcheck.model.groups import indexed
from deckcheck.model.names import Alike, fold, fold_number, symbols_clash
from deckcheck.model.records import CardSource, Record, name_keys, number_keys

_NAMES_TO_REMEMBER = 2**15
_SURELY_ALIKE = 0.9
_MOST_SLIPS = 2

Merge = Callable[[Record, Record], Record | None]
"""Given a record and one from a later source: what to keep if they are one version, else None."""


class CardList:
    """A CardSource in memory, loaded when it is first asked."""

    def __init__(self, load: Callable[[], Sequence[Record]]) -> None:
        self._records, self._by = cache(load), cache(self._index)

    def named(self, key: str) -> Sequence[Record]:
        return self._by(name_keys).get(key, ())

    def numbered(self, number: str) -> Sequence[Record]:
        return self._by(number_keys).get(number, ())

    def names(self) -> Iterable[str]:
        return [record["name"] for record in self._records()]

    def _index(self, keys_of: Callable[[Record], set[str]]) -> dict[str, list[Record]]:
        return indexed((key, record) for record in self._records() for key in keys_of(record))


class Catalog:
    """Looks cards up by what a player wrote.

    `rulings` give the card that a spelling means. `other_names` gives a whole index of spellings,
    if there is one; without it, the sources are whole if they have `fewest_names`.
    `complete` adds to a version what no source has by itself.

    `compared` keeps each text that was held against the names, with those that were alike. A lock
    file stores it and gives it back as `locked_alike`, since a lock has too few names to compare.
    """

    def __init__(
        self,
        sources: Sequence[CardSource],
        merge: Merge,
        complete: Callable[[Record], Record] | None = None,
        *,
        rulings: Iterable[tuple[str, str]] = (),
        other_names: Callable[[], Mapping[str, str] | None] = lambda: None,
        fewest_names: int = 0,
        was_searched: Callable[[str], bool] = lambda _: False,
        locked_alike: Mapping[str, tuple[Alike, ...]] | None = None,
    ) -> None:
        self.rulings = {fold(written): name for written, name in rulings}
        self._sources, self._merge, self._complete = sources, merge, complete
        self._wider_index, self._fewest_names = cache(other_names), fewest_names
        self.compared: dict[str, tuple[Alike, ...]] = {}
        self._locked_alike, self._was_searched = locked_alike, was_searched
        self.searched: set[str] = set()  # the texts for which `was_searched` was true
        self.names = cache(lambda: list({name: None for one in sources for name in one.names()}))
        self._under = lru_cache(maxsize=_NAMES_TO_REMEMBER)(self._merged)

    def named(self, name: str) -> list[Record]:
        """Every version of a name. An alias counts only where no card is really called that."""
        key = fold(name)
        records = self._under(key)
        if not records and key in self.rulings:
            name, key = self.rulings[key], fold(self.rulings[key])
            records = self._under(key)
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

    def versions(self, written: str) -> list[Record]:
        """Those of a name, or else of a number."""
        return self.named(written) or self.numbered(written)

    def knows(self, written: str) -> bool:
        """Whether a text is a card's number or name, even one whose facts are not at hand."""
        return bool(self.numbered(written)) if "/" in written else fold(written) in self._keys

    def is_ruled(self, written: str) -> bool:
        return fold(written) in self.rulings and not self._under(fold(written))

    @cached_property
    def is_whole(self) -> bool:
        """Whether nearly all names are at hand. The nearest of a few names is no guide."""
        if self._locked_alike is not None:
            return False  # however many decks were locked
        return self._wider_index() is not None or len(self.names()) >= self._fewest_names

    def is_whole_for(self, written: str) -> bool:
        """Whether this text was held against nearly all names, now or when a lock was written."""
        return self.is_whole or written in (self._locked_alike or ())

    def was_searched(self, written: str) -> bool:
        """Whether a site has given every name that holds this text. It finds no slip that way."""
        if self._was_searched(written):
            self.searched.add(written)
        return written in self.searched

    def alike(self, written: str) -> tuple[Alike, ...]:
        """The names that are spelt like this one, the nearest first. None from a few names."""
        return self._alike(written) if self.is_whole_for(written) else ()

    def nearly(self, written: str) -> str | None:
        """A known name, even among a few, that this is a slip or a short form of."""
        near = (one for one in self._alike(written) if one.how != "longer")
        return next((one.name for one in near if one.score >= _SURELY_ALIKE), None)

    def is_misspelt(self, written: str) -> bool:
        """Whether a text is a slip or two from a whole name, and not just the end of one."""
        near = self.nearly(written)
        return near is not None and abs(len(fold(near)) - len(fold(written))) <= _MOST_SLIPS

    def may_trust(self, name: str) -> bool:
        """Whether a line's marks may stand in for facts: not if it may be a known card."""
        if self.named(name):
            return True
        is_a_part = any(one.how in ("longer", "short") for one in self._alike(name))
        return not (is_a_part or self.nearly(name))

    @cached_property
    def _keys(self) -> frozenset[str]:
        return frozenset(map(fold, (*self.names(), *(self._wider_index() or ()))))

    @cached_property
    def _search(self) -> Callable[[str], tuple[Alike, ...]]:
        from deckcheck.resolve.name_index import NameIndex

        own = {name: name for name in self.names()}
        return NameIndex({**(self._wider_index() or {}), **own}).alike

    def _alike(self, written: str) -> tuple[Alike, ...]:
        found = self.compared.get(written, (self._locked_alike or {}).get(written))
        if found is None:
            found = self._search(written) if self.names() or self._wider_index() else ()
        if len(self.compared) < _NAMES_TO_REMEMBER:
            self.compared[written] = found
        return found

    def _merged(self, key: str) -> list[Record]:
        kept: list[Record] = []
        for source in self._sources:
            if later := source.named(key):
                kept = self._joined(kept, later) if kept else list(later)
        return [*map(self._complete, kept)] if self._complete else kept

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
