"""The columns of an event's table, and what each of its layouts makes of them."""

from collections.abc import Mapping, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from deckcheck.files.writing import unescaped
from deckcheck.model.envelope import Envelope
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.model.names import fold, one_line
from deckcheck.read.events.titles import role_of_title
from deckcheck.read.raw_line import Row

ROWS_ABOVE_THE_TITLES = 20
_MOST_COLUMNS = 500
_LONGEST_TITLE = 50


class SignUp(NamedTuple):
    """One list that a player handed in."""

    row: int
    place: str  # the end of its source, such as "row=5"
    player: str
    content: str | list[Row]  # a cell, or a table of its own
    envelope: Envelope = Envelope()
    headers: Mapping[str, str] = {}  # the form's answers on the format and the cards' language


class Event(NamedTuple):
    sign_ups: list[SignUp]
    description: str  # which columns were chosen


class Column(NamedTuple):
    at: int
    title: str
    cells: list[str]  # one for each row under the titles, without spaces around it

    @property
    def role(self) -> str | None:
        return role_of_title(self.title)

    @property
    def letter(self) -> str:
        letters, number = "", self.at + 1
        while number:
            number, last = divmod(number - 1, 26)
            letters = chr(ord("A") + last) + letters
        return letters

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def label(self) -> str:
        """As in: C ("Your name")."""
        title = self.title[:_LONGEST_TITLE] + ("..." if self.title[_LONGEST_TITLE:] else "")
        return f'{self.letter} ("{title}")' if title else self.letter


def columns_of(titles: Row | None, rows: Sequence[Row]) -> list[Column]:
    grid = zip_longest(titles.cells if titles else [], *(row.cells for row in rows), fillvalue="")
    return [
        Column(at, one_line(title), [unescaped(cell.strip()) for cell in cells])
        for at, (title, *cells) in enumerate(islice(grid, _MOST_COLUMNS))
    ]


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
