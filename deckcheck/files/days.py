"""A date as a player writes it in a list's header."""

import re
from contextlib import suppress
from datetime import date

from deckcheck.model.errors import UnreadableError
from deckcheck.model.names import fold

# How each month begins in English, French and Italian.
_MONTHS = (
    *("jan gen", "feb fev", "mar", "apr avr", "may mai mag", "jun juin giu"),
    *("jul juil lug", "aug aou ago", "sep set", "oct ott", "nov", "dec dic"),
)


def day_written(text: str, line: int) -> str:
    """The ISO date. Raises UnreadableError unless the text can mean just one day."""
    days = set()
    for year, month, day in _readings(re.sub(r"[T ]\d\d?:\d\d.*", "", text)):
        with suppress(ValueError):
            days.add(date(year, month, day).isoformat())
    if len(days) == 1:
        return days.pop()
    cause = f"can be {' or '.join(sorted(days))}" if days else "is not understood"
    raise UnreadableError(f"the date {text[:40]!r} {cause}; write it YYYY-MM-DD", line)


def _readings(text: str) -> list[tuple[int, int, int]]:
    numbers = [int(digits) for digits in re.findall(r"[0-9]{1,4}", text)]
    years = [number for number in numbers if number > 1000]
    others = [number for number in numbers if number <= 1000]
    words = [fold(word) for word in re.findall(r"[^\W\d]+", text)]
    months = [
        number
        for number, starts in enumerate(_MONTHS, 1)
        if any(word.startswith(tuple(starts.split())) for word in words)
    ]
    if len(years) != 1 or len(months + others) != 2:
        return []
    first, second = months + others
    if months or numbers[0] in years:
        return [(years[0], first, second)]
    return [(years[0], first, second), (years[0], second, first)]
