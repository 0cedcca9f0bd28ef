"""The cards that came from the wiki, by page title."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from deckcheck.files.card_database import CardDatabase
from deckcheck.model.names import fold
from deckcheck.model.records import Record, name_keys, number_keys


class Wanted(NamedTuple):
    """A card as a player wrote it. The name is empty when the line has only a number."""

    name: str
    number: str | None = None
    other_names: tuple[str, ...] = ()  # less likely readings of the same line
    is_card: bool = True  # False for what is more likely a deck's title: no search is made for it


class WikiCards(CardDatabase):
    """What could not be written to the file still serves this run."""

    def __init__(self, cache: str, warn: Callable[[str], None]) -> None:
        super().__init__(os.path.join(cache, "vanguard-wiki.sqlite"), warn)
        self._unsaved: dict[str, Record] = {}
        self._unsaved_notes: dict[str, Any] = {}

    def named(self, key: str) -> list[Record]:
        return self._with_unsaved(super().named(key), key, name_keys)

    def numbered(self, number: str) -> list[Record]:
        return self._with_unsaved(super().numbered(number), number, number_keys)

    def names(self) -> Iterable[str]:
        return list(dict.fromkeys([*super().names(), *(r["name"] for r in self._unsaved.values())]))

    def records(self) -> dict[str, Record]:
        return super().records() | self._unsaved

    def size(self) -> int:
        return len(self.records()) if self._unsaved else super().size()

    def noted(self, key: str) -> Any:
        return self._unsaved_notes.get(key) or super().noted(key)

    def keep(
        self, records: Sequence[Record], notes: Mapping[str, Any], gone: Iterable[str] = ()
    ) -> None:
        """Store cards and notes, and drop pages, in one step. Raises DeckcheckError."""
        self._unsaved.update(self._completed(records))
        self._unsaved_notes.update(notes)
        with self.changing() as changes:
            for title in gone:
                changes.remove(title)
            for title, record in self._unsaved.items():
                changes.put(title, record)
            for key, value in self._unsaved_notes.items():
                changes.note(key, value)
        self._unsaved, self._unsaved_notes = {}, {}

    def _completed(self, records: Sequence[Record]) -> dict[str, Record]:
        """The records by title, each with the aliases of all its name's versions.

        An Italian name or a redirect leads to one page, which must not pass for the only version.
        """
        completed = {}
        by_name: dict[str, dict[str, Record]] = {}
        for record in records:
            by_name.setdefault(fold(record["name"]), {})[record["page"]] = record
        for key, new in by_name.items():
            old = {r["page"]: r for r in self.named(key) if fold(r["name"]) == key}
            versions = old | {t: r for t, r in new.items() if not _is_poorer(r, old.get(t))}
            aliases = sorted({a for record in versions.values() for a in record.get("aliases", ())})
            for title, record in versions.items():
                completed[title] = record | {"aliases": aliases} if aliases else record
        return completed

    def _with_unsaved(
        self, saved: list[Record], key: str, keys_of: Callable[[Record], set[str]]
    ) -> list[Record]:
        if not self._unsaved:
            return saved
        newer = [record for record in self._unsaved.values() if key in keys_of(record)]
        return [record for record in saved if record["page"] not in self._unsaved] + newer


def _is_poorer(record: Record, stored: Record | None) -> bool:
    """Whether a record is from the same revision as the stored one, but without its rendering."""
    is_same = stored is not None and stored.get("credit") == record.get("credit")
    return is_same and record.get("rendered") is False and "rendered" not in (stored or {})
