"""Which columns of an event's table name the players."""

import re
from collections.abc import Sequence

from deckcheck.model.groups import grouped
from deckcheck.model.names import one_line
from deckcheck.read.events.shapes import EMAIL, is_no_answer
from deckcheck.read.events.table import Column, named_column
from deckcheck.read.events.titles import NAME_ROLES, words_of

_LONGEST_NAME = 200
_WITH_AN_EMAIL = re.compile(rf"[ ,(<-]*{EMAIL.pattern}[)>]?")
_NO_NAME = re.compile(rf"{EMAIL.pattern}|://|\n.*\n|\d[:/.-]\d|^[\W\d]+$|(?i:^(?:true|false|sì)$)")


def player_columns(columns: list[Column], free: list[Column], chosen: str | None) -> list[Column]:
    """The one that the user has chosen, or else a free column, or a given and a family name."""
    if chosen:
        return [named_column(chosen, columns, "--player-column")]
    if not (titled := _titled_as_names(free)):
        alike = [column for column in free if column.role is None and _is_like_names(column)]
        # Of two questions that are not understood, the first may be private. Then take neither.
        return [] if len(alike) > 1 and alike[0].title else alike[:1]
    fullest = max(len(column.filled) for column in titled)
    usable = sorted((c for c in titled if 2 * len(c.filled) >= fullest), key=_preference)
    best = {column.role: column for column in reversed(usable)}
    # Beside "Prénom", "Nom" is the family name. Beside "Cognome", "Nome" is the given one.
    other = best.get("own name") or best.get("name")
    given, family = best.get("given name", other), best.get("family name", other)
    if given and family and given is not family and usable[0] in (given, family):
        return [given, family]
    return usable[:1]


def member_columns(columns: Sequence[Column], size: int) -> list[Column]:
    """As many columns as a team has decks, with titles that differ only in a number. Or none."""
    alike = grouped(_titled_as_names(columns), lambda column: words_of(column.title))
    teams = [team for team in alike.values() if len(team) == size > 1]
    return min(teams, key=lambda team: _preference(team[0]), default=[])


def players_in(columns: Sequence[Column], rows: int) -> list[str]:
    """The name in each row, without any e-mail address. It is empty where there is none."""
    names = (" ".join(column.cells[row] for column in columns) for row in range(rows))
    return [one_line(_WITH_AN_EMAIL.sub("", name[:_LONGEST_NAME])) for name in names]


def _titled_as_names(columns: Sequence[Column]) -> list[Column]:
    return [column for column in columns if column.role in NAME_ROLES and _holds_names(column)]


def _preference(column: Column) -> tuple[bool, int, int]:
    """The longer title wins a tie: Microsoft Forms has its own "Name", and calls yours "Name2"."""
    return column.filled[0].isdecimal(), NAME_ROLES.index(column.role), -len(column.title)


def _holds_names(column: Column) -> bool:
    """Whatever its title, a column of e-mail addresses, times or numbers names nobody."""

    def is_a_name(cell: str) -> bool:
        if cell.isdecimal():  # under "Player", a short number may be all the name that there is
            return column.role == "own name" and len(cell) < 5
        return not (is_no_answer(cell) or _NO_NAME.search(cell[:_LONGEST_NAME]))

    return 2 * sum(map(is_a_name, column.filled)) >= len(column.filled) > 0


def _is_like_names(column: Column) -> bool:
    """Whether most rows have a few words that no other row has."""
    short = {cell for cell in column.filled if len(cell) < 60 and len(cell.split()) < 6}
    return 3 * len(short) >= 2 * len(column.cells) and _holds_names(column)
