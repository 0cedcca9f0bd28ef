"""When each row of an event's table was sent, as forms and spreadsheets write it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from deckcheck.files.days import day_written
from deckcheck.model.errors import UnreadableError
from deckcheck.read.events.table import Column
from deckcheck.read.events.titles import NOT_WHEN_SENT, WHEN_SENT, words_of

Sent = tuple[float, float]
"""In seconds: if the day stands before the month, and if after it. Mostly the two are equal."""

_DAY = re.compile(r"(\d{4}|\d\d?)[-/.年] ?(\d\d?)[-/.月] ?(\d{4}|\d\d?)(?!\d)")
_DAY_IN_WORDS = re.compile(
    r"(?:\d\d?[a-z]{0,2}[ -])?[^\W\d]{3,10}\.?[ -](?:\d\d?[a-z]{0,2},? )?\d{4}"
)
_CLOCK = re.compile(r"(\d\d?)[:.h](\d\d)(?:[:.](\d\d(?:\.\d+)?))?")
_HALF = re.compile(r"(?i)(?<![a-z])([ap])\.? ?m\b|午([前後])")
_OFFSET = re.compile(r"([+-])(\d\d?):?(\d\d)?$")
_SERIAL = re.compile(r"[45]\d{4}[.,]\d+")  # a spreadsheet's days since 1899
_EPOCH = datetime(1899, 12, 30)
_SECONDS_A_DAY = 86_400


def time_columns(columns: Sequence[Column]) -> list[Column]:
    """Microsoft Forms has three: of the start, the completion and the last change."""
    dated = [
        column
        for column in columns
        if NOT_WHEN_SENT.isdisjoint(words := words_of(column.title))
        and (column.at == 0 or not WHEN_SENT.isdisjoint(words))
        and 2 * sum(map(is_a_time, sample := column.filled[:20])) > len(sample)
    ]
    # A day alone may be the event's, so it counts only where no column has the hour.
    return [c for c in dated if any(_seconds(cell) for cell in c.filled[:20])] or dated


def is_a_time(cell: str) -> bool:
    return _moment(cell, True) is not None or _moment(cell, False) is not None


def times_in(columns: Sequence[Column], rows: int) -> list[Sent | None]:
    each = [_times(column.cells) for column in columns]
    return [max(filter(None, (times[at] for times in each)), default=None) for at in range(rows)]


def _times(cells: Sequence[str]) -> list[Sent | None]:
    """One day past the 12th settles the order for the whole column."""
    both = [(_moment(cell, True), _moment(cell, False)) for cell in cells]
    only_day_first = any(day and not month for day, month in both)
    only_month_first = any(month and not day for day, month in both)
    if only_day_first != only_month_first:
        both = [(day, day) if only_day_first else (month, month) for day, month in both]
    return [(day or any_, month or any_) if (any_ := day or month) else None for day, month in both]


def _seconds(cell: str) -> float:
    return (_moment(cell, True) or _moment(cell, False) or 0) % _SECONDS_A_DAY


def _moment(cell: str, is_day_first: bool) -> float | None:
    if len(cell) > 60:
        return None
    if _SERIAL.fullmatch(cell):
        return float(cell.replace(",", ".")) * _SECONDS_A_DAY
    with suppress(ValueError, UnreadableError):
        if found := _DAY.search(cell):
            first, second, third = map(int, found.groups())
            if len(found[1]) == 4:
                start = datetime(first, second, third)
            else:
                is_day_first |= "." in found[0]  # nobody writes the month first with dots
                day, month = (first, second) if is_day_first else (second, first)
                start = datetime(third + 2000 * (third < 100), month, day)
        elif found := _DAY_IN_WORDS.search(cell):
            start = datetime.fromisoformat(day_written(found[0], 0))
        else:
            return None
        return (start - _EPOCH + _time_of_day(cell[found.end() :])).total_seconds()
    return None


def _time_of_day(text: str) -> timedelta:
    clock = _CLOCK.search(text)
    if not clock:
        return timedelta()
    hours, minutes = int(clock[1]), int(clock[2])
    if half := _HALF.search(text):
        hours = hours % 12 + 12 * (half[half.lastindex or 0] in "pP後")
    if offset := _OFFSET.search(text, clock.end()):
        minutes -= int(f"{offset[1]}1") * (60 * int(offset[2]) + int(offset[3] or 0))
    return timedelta(hours=hours, minutes=minutes, seconds=float(clock[3] or 0))
