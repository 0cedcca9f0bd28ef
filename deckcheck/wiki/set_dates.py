"""When cards came out, by the cached dates of their sets, and which dates are worth asking for.

A set is named by the title that a card's page links to. Without a link, it is named by its code
after a "#", which no title holds.
"""

import re
import time
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from deckcheck.files.cache import is_recent
from deckcheck.files.card_database import FetchedCards
from deckcheck.games.vanguard.numbers import EDITIONS, printings_in, set_code
from deckcheck.model.records import Record

BY_CODE = "#"
_NOTE = "set "
_CODE = re.compile(r"(?:(G|V|DZ?)-)?([A-Z]+)(\d+)")
# How the titles of set pages begin. A wrong one costs only a date: the page must state the code.
_KINDS_OF_SET = {
    "BT": "Booster Set",
    "CB": "Clan Booster",
    "CHB": "Character Booster",
    "CMB": "Comic Booster",
    "EB": "Extra Booster",
    "LBT": "Lyrical Booster",
    "LD": "Legend Deck",
    "LTD": "Lyrical Trial Deck",
    "MT": "Mega Trial Deck",
    "SD": "Start Deck",
    "SS": "Special Series",
    "TB": "Title Booster",
    "TCB": "Technical Booster",
    "TD": "Trial Deck",
    "TTD": "Title Trial Deck",
}
OLDER_SERIES_ALL_OUT = "2023-01-01"  # well after the last set that is not of the D series


class SetDates:
    def __init__(self, cards: FetchedCards) -> None:
        self._cards, self._notes = cards, cards.notes(_NOTE)

    def dated(self, record: Record) -> Record:
        """The record with `releases`, for each edition in which all its sets have a date."""
        if not self._notes:
            return record
        releases = {}
        for edition in EDITIONS:
            days = [self._notes.get(name, {}).get(edition) for name in sets_of(record, edition)]
            if days and all(days):
                releases[edition] = min(filter(None, days))
        own = {edition: day for edition, day in (record.get("releases") or {}).items() if day}
        return record | {"releases": releases | own} if releases else record

    def lacking(self, sets: Sequence[str], edition: str, day: str) -> list[str]:
        """The sets of a card whose dates are still needed to tell whether it was out on `day`."""
        unknown = []
        for name in sets:
            note = self._notes.get(name, {})
            if name.startswith(BY_CODE) and not _is_worth_finding(name, day):
                return []
            if not _is_current(note, edition):
                unknown.append(name)
            elif note.get(edition, "") <= day:
                return []
        return unknown

    def has_any(self, sets: Iterable[str], edition: str) -> bool:
        return any(edition in self._notes.get(name, {}) for name in sets)

    def outdated(self, sets: Iterable[str]) -> list[str]:
        notes = {name: self._notes.get(name, {}) for name in sets}
        return [name for name in notes if not all(_is_current(notes[name], e) for e in EDITIONS)]

    def keep(self, days: Mapping[str, Mapping[str, str]]) -> None:
        """Raises DeckcheckError."""
        notes = {name: {**days[name], "fetched": int(time.time())} for name in days}
        self._notes.update(notes)
        self._cards.keep([], {_NOTE + name: note for name, note in notes.items()})


def sets_of(record: Record, edition: str) -> list[str]:
    """The sets that may have brought a card out in an edition.

    The wiki lists a card before its English number is known, so its other sets then stand in.
    """
    numbers, linked = record.get("numbers") or (), record.get("sets") or {}
    printings = printings_in(edition, numbers) or (numbers if record.get("page") else ())
    by_code = {set_code(number): title for number, title in linked.items()}
    names = (linked.get(n) or by_code.get(set_code(n), BY_CODE + set_code(n)) for n in printings)
    return list(dict.fromkeys(names))


def title_starts(code: str) -> list[str]:
    """How the title of the set with this code may begin."""
    found = _CODE.fullmatch(code.removeprefix(BY_CODE))
    if not found or found[2] not in _KINDS_OF_SET:
        return []
    series, kind, number = found.groups("")
    start = f"{series} {_KINDS_OF_SET[kind]}".strip()
    return sorted({f"{start} {int(number)}:", f"{start} {number}:"})


def _is_worth_finding(code: str, day: str) -> bool:
    is_current = code.startswith((f"{BY_CODE}D-", f"{BY_CODE}DZ-"))
    return (is_current or day < OLDER_SERIES_ALL_OUT) and bool(title_starts(code))


def _is_current(note: Mapping[str, Any], edition: str) -> bool:
    """A date that had passed when it was read is final. Any other may be announced or put off."""
    if not note or is_recent(note["fetched"]):
        return bool(note)
    return edition in note and note[edition] < date.fromtimestamp(note["fetched"]).isoformat()
