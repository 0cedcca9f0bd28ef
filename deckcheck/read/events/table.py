"""The columns of an event's table."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from string import ascii_uppercase
from typing import NamedTuple

from deckcheck.files.writing import unescaped
from deckcheck.model.decklist import shortened
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.model.names import fold, one_line
from deckcheck.read.events.titles import role_of_title
from deckcheck.read.raw_line import Row

ROWS_ABOVE_THE_TITLES = 20
# No column past ZZ is read.
_LETTERS = [first + last for first in ("", *ascii_uppercase) for last in ascii_uppercase]


class Column(NamedTuple):
    at: int
    letter: str
    title: str
    role: str | None  # what the title asks for
    cells: list[str]  # one for each row under the titles, without spaces around it
    filled: list[str]  # the cells that are not empty

    @property
    def name(self) -> str:
        return self.title or self.letter

    @property
    def label(self) -> str:
        """As in: C ("Your name")."""
        return f'{self.letter} ("{shortened(self.title)}")' if self.title else self.letter


def columns_of(titles: Row | None, rows: Sequence[Row]) -> Iterator[Column]:
    grid = zip_longest(titles.cells if titles else [], *(row.cells for row in rows), fillvalue="")
    for at, (letter, (top, *below)) in enumerate(zip(_LETTERS, grid, strict=False)):
        title, cells = one_line(top), [unescaped(cell.strip()) for cell in below]
        yield Column(at, letter, title, role_of_title(title), cells, list(filter(None, cells)))


def named_column(name: str, columns: Sequence[Column], option: str) -> Column:
    """The column with this title, letter or number, or else with these words in its title."""
    key, code = fold(name), name.strip().upper()
    for found in (
        [c for c in columns if c.title == name.strip() != ""],
        [c for c in columns if key and fold(c.title) == key],
        [c for c in columns if code in (c.letter, str(c.at + 1))],
        [c for c in columns if len(key) > 2 and key in fold(c.title)],
    ):
        if len(found) == 1:
            return found[0]
        if found:
            raise UnreadableError(f"{option} {name!r} can be {labels(found)}; give its letter")
    raise UnreadableError(f"{option} {name!r} is none of the {labels(columns)}")


def labels(columns: Sequence[Column]) -> str:
    """As in: columns B ("First name") and C ("Last name")."""
    *first, last = [column.label for column in columns]
    if first:
        return tr("columns {first} and {last}", first=", ".join(first), last=last)
    return tr("column {label}", label=last)
