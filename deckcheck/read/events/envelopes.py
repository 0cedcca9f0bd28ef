"""What a row says beside its list: the team, who sent it and when, and the columns to keep."""

import re
from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from itertools import pairwise

from deckcheck.model.envelope import Envelope, Sender
from deckcheck.model.errors import UnreadableError
from deckcheck.model.names import fold
from deckcheck.read.events.cells import is_no_answer
from deckcheck.read.events.table import Choices, Column, labels, named_column, one_line
from deckcheck.read.events.times import time_columns, times_in
from deckcheck.read.events.titles import (
    asks_for_the_cards_language,
    asks_for_the_players_id,
    is_about_another,
    team_rank,
)

_EMAIL = re.compile(r"[^\s@]+@[^\s@]+\.\w+")
_LONGEST_TEAM = 200
_MOST_NAMES_OF_ONE_PERSON = 2


class Envelopes:
    """Reads the columns that hold no cards. Only the team and the kept ones leave it as text."""

    def __init__(
        self, columns: Sequence[Column], spare: Sequence[Column], names: list[str], choices: Choices
    ) -> None:
        """`spare` are the columns with no other job, and `names` has each row's player."""
        self._team = team_column(spare)
        self._languages = [c for c in spare if asks_for_the_cards_language(c.title)][:1]
        self._times = time_columns(spare)
        self._sent = times_in(self._times, len(names))
        self._emails = _hashes([c for c in spare if _holds_emails(c)], names)
        ids = [c for c in spare if asks_for_the_players_id(c.title) and not self._counts_rows(c)]
        self._ids = _hashes(ids, names)
        self._spellings: dict[str, str] = {}
        self._kept: list[Column] = []
        self.not_kept: dict[str, str] = {}  # why, for each --keep-column that this table lacks
        for name in choices.keep:
            try:
                self._kept.append(named_column(name, columns, "--keep-column"))
            except UnreadableError as error:
                self.not_kept[name] = str(error)
        self.used = [*self._times, *([self._team] if self._team else [])]
        self.description = [
            *([f"teams from {labels([self._team])}"] if self._team else []),
            *([f"languages from {labels(self._languages)}"] if self._languages else []),
            *([f"times from {labels(self._times)}"] if self._times and choices.latest else []),
        ]

    def of(self, rows: Sequence[int]) -> Envelope:
        """The envelope of the list in these rows. Of each column, its first answer counts."""

        def first(cells: Sequence[str]) -> str:
            return next((cells[at] for at in rows if cells[at]), "")

        team = one_line(first(self._team.cells))[:_LONGEST_TEAM] if self._team else ""
        team = self._spellings.setdefault(fold(team) or team, team)
        sent = max(filter(None, (self._sent[at] for at in rows)), default=None)
        languages = (one_line(first(column.cells))[:_LONGEST_TEAM] for column in self._languages)
        return Envelope(
            headers=tuple(("language", one) for one in languages if not is_no_answer(one)),
            team=None if is_no_answer(team) else team,
            kept=tuple({c.title or c.letter: first(c.cells) for c in self._kept}.items()),
            sender=Sender(
                email=first(self._emails) or None, id=first(self._ids) or None, sent=sent
            ),
        )

    def _counts_rows(self, column: Column) -> bool:
        """Whether it is like the "ID" of Microsoft Forms, which numbers the answers."""
        if fold(column.title) != "id" or not all(
            c.isdecimal() and len(c) < 9 for c in column.filled
        ):
            return False
        numbers = list(map(int, column.filled))
        is_before_the_time = column.at + 1 in (time.at for time in self._times)
        rises = all(one < other for one, other in pairwise(numbers))
        return is_before_the_time or (rises and numbers[:1] == [1])


def team_column(columns: Sequence[Column]) -> Column | None:
    def holds_teams(column: Column) -> bool:
        return not _holds_emails(column) and not all(map(is_no_answer, column.cells))

    titled = [column for column in columns if team_rank(column.title) and holds_teams(column)]
    return max(titled, key=lambda column: team_rank(column.title), default=None)


def _holds_emails(column: Column) -> bool:
    addresses = sum(len(cell) < 300 and bool(_EMAIL.fullmatch(cell)) for cell in column.filled)
    return 2 * addresses > len(column.filled)


def _hashes(columns: Sequence[Column], names: list[str]) -> list[str]:
    """For each row, of the first column that is the player's own. Empty where it tells nothing."""
    own = [column for column in columns if column.filled and not is_about_another(column.title)]
    if not own:
        return [""] * len(names)
    values = list(map(_plain_address_or_id, own[0].cells))
    # A shop or a captain may send many players' lists from one address, and "forgot" is no id.
    users = defaultdict(set)
    for value, name in zip(values, names, strict=True):
        users[value].add("".join(sorted(map(fold, name.split()))))
    return [
        sha256(value.encode(errors="replace")).hexdigest()
        if value and len(users[value]) <= (1 if value.isalpha() else _MOST_NAMES_OF_ONE_PERSON)
        else ""
        for value in values
    ]


def _plain_address_or_id(cell: str) -> str:
    """A spreadsheet drops zeros in front of a number, and may add ".0"."""
    if is_no_answer(cell.removeprefix("@").partition("@")[0]):  # "no@example.com" too
        return ""
    return cell.casefold() if "@" in cell else fold(cell.removesuffix(".0")).lstrip("0")
