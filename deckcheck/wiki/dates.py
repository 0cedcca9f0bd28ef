"""Days as editors write them."""

import re
from contextlib import suppress
from datetime import date

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]*\.?"
_DAY = r"\d{1,2}(?: ?(?:st|nd|rd|th))?"
DATE = re.compile(
    rf"\b(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|(?:{_DAY} (?:of )?)?{_MONTH}(?: {_DAY})?"
    r"(?:, ?| )\d{4})\b",
    re.IGNORECASE,
)


def dates_in(text: str) -> list[str]:
    """Each day in the text, as an ISO date. A month alone means its first day."""
    days = []
    for written in DATE.findall(text):
        numbers = [int(digits) for digits in re.findall(r"\d+", written)]
        named = re.search("|".join(_MONTHS), written.lower())
        if named:
            day = numbers[0] if len(numbers) > 1 else 1
            numbers = [numbers[-1], _MONTHS.index(named[0]) + 1, day]
        with suppress(ValueError):
            days.append(date(*numbers).isoformat())
    return days
