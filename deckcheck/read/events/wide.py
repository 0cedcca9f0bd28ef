"""A wide table: the players' names in a row, and each one's list under the name."""

import re
from collections.abc import Sequence

from deckcheck.model.decklist import FEWEST_CARDS_IN_A_DECK
from deckcheck.model.language import tr
from deckcheck.read.events.answers import Event, SignUp
from deckcheck.read.events.shapes import cards_in, has_counts
from deckcheck.read.events.table import ROWS_ABOVE_THE_TITLES, columns_of
from deckcheck.read.raw_line import Row
from deckcheck.read.records import field_of, place_of
from deckcheck.read.tables.table import cut_into_columns
from deckcheck.read.vocabulary import Vocabulary

_COUNTED = re.compile(r"(?i)^\W*\d|(?:\bx|[×*(]) ?\d|\d ?[x×]\b")  # unlike "Player 1"
_LONGEST_NAME = 100
_ROWS_TO_SAMPLE = 100


def wide_table_of(rows: Sequence[Row], vocabulary: Vocabulary) -> Event | None:
    """None unless two names each stand above a whole deck, as two zones of one deck never do."""
    top = ([c for c in columns_of(row, []) if c.title] for row in rows[:ROWS_ABOVE_THE_TITLES])
    at, heads = next(((at, heads) for at, heads in enumerate(top) if len(heads) > 1), (0, []))
    if not heads or not all(_may_be_a_name(head.title, vocabulary) for head in heads):
        return None
    starts, below = [head.at for head in heads], rows[at + 1 :]
    if sum(map(_is_a_deck, cut_into_columns(below[:_ROWS_TO_SAMPLE], starts))) < 2:
        return None
    number, sign_ups = rows[at].number, []
    for head, own in zip(heads, cut_into_columns(below, starts), strict=True):
        filled = [row for row in own if any(map(str.strip, row.cells))]
        # What stands above all the players, such as the format, holds for each.
        table = [*rows[:at], *filled] if filled else ""
        place = f"cell={head.letter}{number}"
        sign_ups.append(SignUp(number, place, head.title, table))
    return Event(sign_ups, tr("players from row {row}, each above a list", row=number))


def _may_be_a_name(title: str, vocabulary: Vocabulary) -> bool:
    if len(title) > _LONGEST_NAME or _COUNTED.search(title):
        return False
    return not (field_of(title, vocabulary) or place_of(title, vocabulary))


def _is_a_deck(rows: Sequence[Row]) -> bool:
    text = "\n".join(dict.fromkeys("\t".join(filter(str.strip, row.cells)) for row in rows))
    return has_counts(text) and cards_in(text) >= FEWEST_CARDS_IN_A_DECK
