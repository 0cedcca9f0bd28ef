"""Which columns of an event's table hold the players, the lists and the formats."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from deckcheck.files.formats import Formats
from deckcheck.model.names import fold
from deckcheck.read.events.cells import holds_a_list, holds_cards, says_none
from deckcheck.read.events.table import Column, one_line
from deckcheck.read.events.titles import (
    FORMAT,
    NOT_A_PLAYER,
    SURELY_THE_PLAYER,
    asks_for_a_list,
    may_ask_for_a_list,
    name_part,
    player_rank,
    subject_of,
    words_of,
)
from deckcheck.read.records import place_of
from deckcheck.read.vocabulary import Vocabulary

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


def team_columns(columns: Sequence[Column], size: int) -> list[Column]:
    """As many columns as a team has decks, with titles that differ only in a number. Or none."""
    alike: dict[tuple[str, ...], list[Column]] = {}
    for column in columns:
        if player_rank(column.title) and _holds_names(column):
            alike.setdefault(tuple(w for w in words_of(column.title) if len(w) > 1), []).append(
                column
            )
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


class Lists(NamedTuple):
    """Where the cards are. A form can ask for several decks, or for each zone on its own."""

    decks: list[Column]
    parts: list[tuple[str, Column]]  # each with the heading that its title stands for

    @property
    def columns(self) -> list[Column]:
        return self.decks + [column for _, column in self.parts]

    def text(self, at: int) -> str:
        """The cards of one row with one deck, as a typed list."""
        whole = [column.cells[at] for column in self.decks]
        if whole and not holds_cards(whole[0]):
            return whole[0]
        parts = [f"{name}\n{c.cells[at]}" for name, c in self.parts if not says_none(c.cells[at])]
        return "\n".join(whole + parts)


def list_columns(columns: Sequence[Column], vocabulary: Vocabulary) -> Lists:
    held = [sum(map(holds_a_list, column.cells)) for column in columns]
    if not any(held):
        asked = [column for column in columns if asks_for_a_list(column.title)]
        asked.sort(key=lambda column: -sum(map(holds_cards, column.cells)))
        return Lists(asked[:1], [])
    main = max(columns, key=lambda column: sum(map(len, filter(holds_a_list, column.cells))))
    if not may_ask_for_a_list(main.title) and 2 * held[main.at] < len(main.filled):
        return Lists([], [])
    headings = {
        column.at: heading
        for column in columns
        if (heading := _heading(column.title, vocabulary))
        and any(holds_cards(cell, bare_lines=2) for cell in column.cells)
    }
    parts = [(headings[c.at], c) for c in columns if c.at in headings and c is not main]
    if parts:
        # "Your list, without the G deck" is not the G deck.
        place = place_of(headings.get(main.at, ""), vocabulary)
        is_a_section = place is not None and place.level > 0
        if is_a_section:
            return Lists([], [(headings[c.at], c) for c in columns if c.at in headings])
        return Lists([main], parts)
    decks = [c for c in columns if c is main or _is_another_deck(c, held[c.at])]
    return Lists(decks, [])


def _is_another_deck(column: Column, lists: int) -> bool:
    """Unlike "Comments on your deck", into which one player pasted the list again."""
    answers = sum(not says_none(cell) for cell in column.cells)
    return may_ask_for_a_list(column.title) and 0 < answers <= 2 * lists


def _heading(title: str, vocabulary: Vocabulary) -> str | None:
    """The first heading among a title's words, as in "Paste your G deck (if any)"."""
    words = title[:200].replace("-", " ").replace("(", " ").replace(")", " ").split()
    # One word among others is too little: "Extra notes", "Address for your order".
    fewest = 1 if len(words) == 1 or may_ask_for_a_list(title) else 2
    for start in range(len(words)):
        for size in range(min(3, len(words) - start), fewest - 1, -1):
            run = " ".join(words[start : start + size]).strip(".,:;?*")
            place = place_of(run, vocabulary)
            if place and (place.zone or place.marks) and not place.one_card:
                return run
    return None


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
