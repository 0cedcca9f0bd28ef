"""Which column of an event's table names the players."""

import re
from collections.abc import Sequence

from deckcheck.read.event_table import Column, one_line
from deckcheck.read.event_titles import NOT_A_PLAYER, name_part, player_rank, words_of

_LONGEST_NAME = 200
_NO_NAME = re.compile(r"(?i)\S@\S+\.\w|://|\n.*\n|^[\d\W_tz]*(?:[ap]m|gmt|utc|$)(?![a-z])")
_YES_OR_NO = {"yes", "no", "true", "false", "oui", "non", "si", "sì", "anonymous"}


def player_columns(columns: Sequence[Column]) -> list[Column]:
    """One column, or a given name and a family name. None is better than the wrong one."""
    titled = [c for c in columns if player_rank(c.title) and _holds_names(c)]
    if not titled:
        return [c for c in columns if _is_like_names(c)][:1]
    fullest = max(len(column.filled) for column in titled)
    usable = [column for column in titled if 2 * len(column.filled) >= fullest]
    usable.sort(key=lambda column: (-player_rank(column.title), -len(column.filled)))
    parts = {name_part(column.title): column for column in reversed(usable)}
    # Beside "Prénom", "Nom" is the family name. Beside "Cognome", "Nome" is the given one.
    given, family = (parts.get(part) or parts.get("name") for part in ("given", "family"))
    if given and family and given is not family and usable[0] in (given, family):
        return [given, family]
    return usable[:1]


def players_in(columns: Sequence[Column], rows: int) -> list[str]:
    """The name in each row. It is empty where there is none."""
    return [
        one_line(" ".join(column.cells[row] for column in columns))[:_LONGEST_NAME]
        for row in range(rows)
    ]


def _holds_names(column: Column) -> bool:
    """Whatever its title, a column of e-mail addresses, times or numbers names nobody."""
    cells = column.filled
    others = sum(
        bool(_NO_NAME.search(cell[:_LONGEST_NAME])) or cell.lower() in _YES_OR_NO for cell in cells
    )
    return 2 * others <= len(cells) > 0


def _is_like_names(column: Column) -> bool:
    """Under no title that is understood: nearly every row has a few words of its own."""
    short = {cell for cell in column.filled if len(cell) < 60 and len(cell.split()) < 6}
    return (
        NOT_A_PLAYER.isdisjoint(words_of(column.title))
        and 3 * len(short) >= 2 * len(column.cells)
        and _holds_names(column)
        and not any("@" in cell[1:] and "." in cell for cell in column.cells)
    )
