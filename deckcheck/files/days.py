"""Dates and times as people write them: in a list's header, a form's export or the wiki's prose."""

import re
import unicodedata
from contextlib import suppress
from datetime import datetime

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d{1,2}(?: ?(?:st|nd|rd|th))?"
DATE = re.compile(
    rf"\b(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|(?:{_DAY} (?:of )?)?{_MONTH}(?: {_DAY})?"
    r"(?:, ?| )\d{4})\b",
    re.IGNORECASE,
)
# What dateutil refuses or misreads, and how to write it instead.
_RESPELLINGS = (
    (r"(\d+) ?[年년] ?(\d+) ?[月월] ?(\d+) ?[日일]", r"\1/\2/\3 "),
    (r"(?:上午|午前|오전) ?([\d:]+)", r" \1 am"),
    (r"(?:下午|晚上|午後|오후) ?([\d:]+)", r" \1 pm"),
    (r"(?i)\b([ap])\. m\.", r"\1m"),
    (r"(\d,? \d\d?)\.(\d\d)\.(\d\d)\b", r"\1:\2:\3"),  # an Italian time, 15.04.05
    (r"(?:GMT|UTC)(?=[+-])", ""),  # it takes GMT+1 for an hour behind, as POSIX does
)
# dateutil fills in what a text lacks from a default. Two defaults show what that was.
_DEFAULTS = (datetime(1904, 1, 1), datetime(1908, 12, 31))
_LONGEST_DATE = 100


def moments_in(text: str, day_first: bool, words_around: bool = False) -> list[datetime]:
    """The moment that a text names, or the first and last day of a month. Empty for neither."""
    with suppress(ValueError):
        return [datetime.fromisoformat(text)]
    from deckcheck.files.date_parser import PARSER

    text = unicodedata.normalize("NFKC", text[:_LONGEST_DATE])
    for written, plain in _RESPELLINGS:
        text = re.sub(written, plain, text)
    if re.search(r"\d{4}[-/.] ?\d\d?[-/.]", text):
        day_first = False  # after a year comes the month
    elif re.search(r"\d\.\d\d?\.\d", text):
        day_first = True  # nobody writes the month first with dots
    with suppress(ValueError, ArithmeticError):
        first, last = (
            PARSER.parse(
                text,
                default,
                dayfirst=day_first,
                fuzzy=words_around,
                tzinfos=lambda name, offset: offset,
            )
            for default in _DEFAULTS
        )
        if (first.year, first.month) == (last.year, last.month):
            return sorted({first, last})
    return []


def days_written(text: str) -> tuple[str, ...]:
    """Each day that a header may mean, as ISO. There is none for "Saturday"."""
    moments = (m for day_first in (True, False) for m in moments_in(text, day_first, True))
    return tuple(sorted({moment.date().isoformat() for moment in moments}))


def dates_in(text: str) -> list[str]:
    """Return each date in English prose as ISO. A month with no day means its first day."""
    # Three letters of a month are enough, and spare us a slip such as "Febuary".
    dates = (re.sub(r"(?i)([a-z]{3})[a-z]+", r"\1", written) for written in DATE.findall(text))
    readings = (moments_in(written, day_first=False) for written in dates)
    return [moments[0].date().isoformat() for moments in readings if moments]
