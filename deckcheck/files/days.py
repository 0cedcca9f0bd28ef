"""Dates as people write them: a player in a list's header, or an editor in the wiki's prose."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import reduce

from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.model.names import fold

# How each month begins in English, then in French and Italian where that differs.
_MONTHS = (
    *("jan gen", "feb fev", "mar", "apr avr", "may mai mag", "jun juin giu"),
    *("jul juil lug", "aug aou ago", "sep set", "oct ott", "nov", "dec dic"),
)
_ENGLISH_MONTH = rf"(?:{'|'.join(starts[:3] for starts in _MONTHS)})[a-z]*\.?"
_DAY = r"\d{1,2}(?: ?(?:st|nd|rd|th))?"
DATE = re.compile(
    rf"\b(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|(?:{_DAY} (?:of )?)?{_ENGLISH_MONTH}(?: {_DAY})?"
    r"(?:, ?| )\d{4})\b",
    re.IGNORECASE,
)


def day_written(text: str, line: int) -> str:
    """Return a header's date as ISO. Raises UnreadableError unless it can mean just one day."""
    days = set(_real_days(_header_readings(re.sub(r"[T ]\d\d?:\d\d.*", "", text))))
    if len(days) == 1:
        return days.pop()
    written = repr(text[:40])
    cause = tr("the date {text} is not understood; write it YYYY-MM-DD", text=written)
    if days:
        either = reduce(lambda a, b: tr("{first} or {last}", first=a, last=b), sorted(days))
        cause = tr("the date {text} can be {days}; write it YYYY-MM-DD", text=written, days=either)
    raise UnreadableError(cause, line)


def dates_in(text: str) -> list[str]:
    """Return each date in English prose as ISO. A month with no day means its first day."""
    return list(_real_days(map(_prose_reading, DATE.findall(text))))


def _header_readings(text: str) -> list[tuple[int, int, int]]:
    """Each (year, month, day) that the text may mean."""
    numbers = [int(digits) for digits in re.findall(r"[0-9]{1,4}", text)]
    years = [number for number in numbers if number > 1000]
    others = [number for number in numbers if number <= 1000]
    months = _months_in(text)
    if len(years) != 1 or len(months + others) != 2:
        return []
    first, second = months + others
    if months or numbers[0] in years:
        return [(years[0], first, second)]
    return [(years[0], first, second), (years[0], second, first)]


def _prose_reading(written: str) -> list[int]:
    """The year, month and day of a match of DATE."""
    numbers, months = [int(digits) for digits in re.findall(r"\d+", written)], _months_in(written)
    return [numbers[-1], months[0], numbers[0] if len(numbers) > 1 else 1] if months else numbers


def _months_in(text: str) -> list[int]:
    words = [fold(word) for word in re.findall(r"[^\W\d]+", text)]
    return [
        number
        for number, starts in enumerate(_MONTHS, 1)
        if any(word.startswith(tuple(starts.split())) for word in words)
    ]


def _real_days(readings: Iterable[Sequence[int]]) -> Iterator[str]:
    """The readings that the calendar has, as ISO dates."""
    for year, month, day in readings:
        with suppress(ValueError):
            yield date(year, month, day).isoformat()
