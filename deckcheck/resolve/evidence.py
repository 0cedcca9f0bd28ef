"""What the card data says about a line that may or may not be a card."""

import re
from collections.abc import Iterator

from deckcheck.model.deck import Entry
from deckcheck.model.decklist import Marks, Reading
from deckcheck.model.names import fold
from deckcheck.resolve.catalog import Catalog

_LONGEST_NAME = 9  # words
_MOST_SLIPS = 2
_MOST_COUNTS = 4  # in one sentence


def fits(entry: Entry, marks: Marks, catalog: Catalog) -> bool | None:
    """Whether a card is of the kind that a heading names. None if nothing tells."""
    records = catalog.named(entry.match.name) if entry.match.standing == "known" else []
    answers = {_has(record.get(key), value) for record in records for key, value in marks[-1:]}
    return True if True in answers else False if answers == {False} else None


def _has(fact: object, value: object) -> bool | None:
    if fact is None:
        return None
    return fact not in ("none", False) if value == "unknown" else fact == value


def is_misspelt(name: str, catalog: Catalog) -> bool:
    """Whether a text is a slip or two from a whole name, and not just the end of one."""
    near = catalog.nearly(name)
    return near is not None and abs(len(fold(near)) - len(fold(name))) <= _MOST_SLIPS


def counted_in(sentence: str, catalog: Catalog) -> Iterator[Reading]:
    """The known cards that a sentence gives a count, as "I also play 2 Wingal now" does."""
    counts = re.finditer(r"(?<![\w.,:/-])x?([1-9])x? (?:more |copies of )?(?=\w)", sentence)
    for count, _ in zip(counts, range(_MOST_COUNTS), strict=False):
        words = sentence[count.end() :].split()[:_LONGEST_NAME]
        names = (" ".join(words[:size]) for size in range(len(words), 0, -1))
        if name := next(filter(catalog.named, names), None):
            yield Reading(int(count[1]), name)
