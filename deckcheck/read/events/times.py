"""When each row of an event's table was sent."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

from deckcheck.files.days import moments_in
from deckcheck.read.events.table import Column

Sent = tuple[float, float]
"""In seconds: if the day stands before the month, and if after it. Mostly the two are equal."""

LIKE_A_TIME = re.compile(r"\d[:/.-] ?\d+[:/.,-]? ?\d|[\s,]20\d\d\b|^\d{5}[.,]\d")
_HOUR = re.compile(r"\d[:h]\d\d| \d\d?\.\d\d\.\d\d$|^\d{5}[.,]")
_SERIAL = re.compile(r"[45]\d{4}[.,]\d+")  # a spreadsheet's days since its epoch
_EPOCH = datetime(1899, 12, 30)


def time_columns(columns: Sequence[Column]) -> list[Column]:
    """Microsoft Forms has three: of the start, the completion and the last change."""
    titled = [c for c in columns if c.role == "time" or (c.at == 0 and c.role is None)]
    dated = [column for column in titled if any(map(LIKE_A_TIME.search, column.filled[:20]))]
    # A day alone may be the event's, so it counts only where no column has the hour.
    return [column for column in dated if any(map(_HOUR.search, column.filled[:20]))] or dated


def times_in(column: Column) -> list[Sent | None]:
    """One day past the 12th settles the order of day and month for the whole column."""
    both = [(_seconds(cell, True), _seconds(cell, False)) for cell in column.cells]
    starts = filter(None, (re.match(r"(\d\d?)[-/](\d\d?)[-/]", cell) for cell in column.cells))
    # 0 stands for the day first, and 1 for the month first.
    orders = {at for start in starts for at in (0, 1) if int(start[at + 1]) > 12}
    first, second = (min(orders), max(orders)) if orders else (0, 1)
    return [(pair[first], pair[second]) if all(pair) else None for pair in both]


def _seconds(cell: str, day_first: bool) -> float:
    """Since the spreadsheet's epoch, or 0 if the cell is no time."""
    if _SERIAL.fullmatch(cell):
        return timedelta(days=float(cell.replace(",", "."))).total_seconds()
    moments = moments_in(cell, day_first)
    if len(moments) != 1:
        return 0
    offset = moments[0].utcoffset() or timedelta()
    return (moments[0].replace(tzinfo=None) - _EPOCH - offset).total_seconds()
