"""Which columns of an event's table hold the players and the formats."""

import re
from collections.abc import Sequence
from functools import cache

from deckcheck.files.formats import Formats
from deckcheck.model.names import fold
from deckcheck.read.events.table import Column, one_line
from deckcheck.read.events.titles import (
    FORMAT,
    NOT_A_PLAYER,
    SURELY_THE_PLAYER,
    name_part,
    player_rank,
    subject_of,
    unnumbered,
    words_of,
)

_LONGEST_ANSWER = 100
_LONGEST_NAME = 200
_NO_NAME = re.compile(r"\S@\S+\.\w|://|\n.*\n")
_NUMBER_OR_TIME = re.compile(r"(?i)[+(#]{0,2}\d[\d /.:,()+tz-]*(?:(?:[ap]\.?m|gmt|utc|ces?t)\b.*)?")
_YES_OR_NO = {"yes", "no", "true", "false", "oui", "non", "si", "sì", "anonymous"}


def player_columns(columns: Sequence[Column]) -> list[Column]:
    """One column, or a given name and a family name. None is better than the wrong one."""
    titled = [c for c in columns if player_rank(c.title) and _holds_names(c)]
    titled = [c for c in titled if not c.filled[0].isdecimal()] or titled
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


def member_columns(columns: Sequence[Column], size: int) -> list[Column]:
    """As many columns as a team has decks, with titles that differ only in a number. Or none."""
    alike: dict[tuple[str, ...], list[Column]] = {}
    for column in columns:
        if player_rank(column.title) and _holds_names(column):
            alike.setdefault(unnumbered(column.title), []).append(column)
    teams = [team for team in alike.values() if len(team) == size > 1]
    return max(teams, key=lambda team: player_rank(team[0].title), default=[])


def players_in(columns: Sequence[Column], rows: int) -> list[str]:
    """The name in each row. It is empty where there is none."""
    return [
        one_line(" ".join(column.cells[row] for column in columns))[:_LONGEST_NAME]
        for row in range(rows)
    ]


def _holds_names(column: Column) -> bool:
    """Whatever its title, a column of e-mail addresses, times or numbers names nobody."""
    cells = [cell[:_LONGEST_NAME] for cell in column.filled]
    # Under the title "Player", a number is all the name that there is.
    may_be_numbers = player_rank(column.title) == SURELY_THE_PLAYER
    others = [
        cell
        for cell in cells
        if _NO_NAME.search(cell)
        or cell.lower() in _YES_OR_NO
        or (_NUMBER_OR_TIME.fullmatch(cell) and not (may_be_numbers and len(cell) < 5))
    ]
    return bool(cells) and 2 * len(others) <= len(cells)


def _is_like_names(column: Column) -> bool:
    """Under no title that is understood: nearly every row has a few words of its own."""
    short = {cell for cell in column.filled if len(cell) < 60 and len(cell.split()) < 6}
    return (
        NOT_A_PLAYER.isdisjoint(words_of(column.title))
        and 3 * len(short) >= 2 * len(column.cells)
        and _holds_names(column)
        and not any("@" in cell[1:] and "." in cell for cell in column.cells)
    )


def format_column(columns: Sequence[Column]) -> Column | None:
    """The column of formats. One that holds only "Online" or "In person" is not it."""
    asked = (column for column in columns if subject_of(column.title) & FORMAT)
    return next((column for column in asked if any(map(format_in, set(column.filled)))), None)


def format_answered(answer: str) -> str | None:
    """The format in an answer such as "Premium (Saturday)", or else the answer, to be refused."""
    return format_in(answer) or one_line(answer)[:_LONGEST_ANSWER] or None


def format_in(text: str) -> str | None:
    """The one format that a text names."""
    names, words = _format_names(), words_of(text[:_LONGEST_ANSWER])
    if whole := names.get("".join(word for word in words if word not in FORMAT)):
        return whole
    found = set()
    while words:
        size = next((size for size in (3, 2) if "".join(words[:size]) in names), 1)
        key, words = "".join(words[:size]), words[size:]
        if len(key) > 2 and key in names:
            found.add(names[key])
    # "Standard (V Premium)" names a format, and then the one that it stands for.
    exact = {name for name in found if not found.intersection(_stands_for(name))}
    return exact.pop() if len(exact) == 1 else None


@cache
def _formats() -> Formats:
    return Formats(lambda game: {}, cache=None)


@cache
def _format_names() -> dict[str, str]:
    return {
        fold(spelling): name
        for name, document in _formats().bundled().items()
        for spelling in (name, document["title"], *document.get("aliases", ()))
    }


def _stands_for(name: str) -> list[str]:
    return list(_formats().bundled()[name].get("stands_for", ()))
