"""What a sign-up says beside its list: the team, the format, who sent it and when, and the rest."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from deckcheck.files.formats import Formats
from deckcheck.model.config import Options
from deckcheck.model.decklist import shortened
from deckcheck.model.envelope import Envelope, Sender
from deckcheck.model.errors import UnreadableError
from deckcheck.model.groups import indexed
from deckcheck.model.language import tr, translatable
from deckcheck.model.names import fold, one_line
from deckcheck.model.people import loose_key, team_key
from deckcheck.read.events.shapes import EMAIL, holds_a_zone, is_no_answer, with_line_breaks
from deckcheck.read.events.table import Column, labels, named_column
from deckcheck.read.events.times import time_columns, times_in
from deckcheck.read.raw_line import Row

_FORMATS = Formats(lambda game: {}, cache=None)
_ASKS_FOR_CARDS = ("list", "deck", "sequel", "cards")
_MAY_HOLD_CARDS = (*_ASKS_FOR_CARDS, "remark", "code", None)
_LONGEST_ANSWER = 200
_MOST_NAMES_OF_ONE_PERSON = 2
_UNREAD_TIMES = translatable(
    " ({count} cannot be read, the first in row {row}; the order of the rows decides for those)"
)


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


class Answers:
    """The columns that hold neither the lists nor the players' names."""

    def __init__(
        self, columns: Sequence[Column], used: Sequence[Column], names: list[str], options: Options
    ) -> None:
        """`used` are the columns of the lists and the players. `names` has each row's player."""
        spare = [c for c in columns if c not in used and not all(map(is_no_answer, c.cells))]
        emails = [c for c in spare if _holds_emails(c) and c.role != "not the player's"]
        ids = [c for c in spare if c.role == "id" and not _numbers_the_rows(c, columns)]
        teams = [c for c in spare if c.role == "team" and c not in emails]
        self._emails, self._ids = _hashes(emails, names), _hashes(ids, names)
        self._team = sorted(teams, key=lambda column: len(column.title))[:1]
        self._language = [c for c in spare if c.role == "language"][:1]
        # A column "Format" that holds only "Online" or "In person" is not about the decks.
        self._format = [c for c in spare if c.role == "format" and any(map(format_in, c.cells))][:1]
        self._times = time_columns(spare) if options.latest else []
        self._sent = [times_in(column) for column in self._times]
        self._others = [c for c in spare if c.role in _MAY_HOLD_CARDS]
        self._team_spellings: dict[str, str] = {}
        self._kept: dict[str, Column] = {}  # by the value of --keep-column
        self._not_kept: list[str] = []
        for name in options.keep_column:
            try:
                self._kept[name] = named_column(name, columns, "--keep-column")
            except UnreadableError as error:
                self._not_kept.append(f"; {error}")

    def headers(self, rows: Sequence[int]) -> dict[str, str]:
        format = _answer(self._format, rows)
        return {"format": format_in(format) or format, "language": _answer(self._language, rows)}

    def envelope(self, rows: Sequence[int]) -> Envelope:
        """The envelope of the list in these rows. Of each column, its first answer counts."""
        team = _answer(self._team, rows)
        sent = max(filter(None, (times[at] for times in self._sent for at in rows)), default=None)
        email, id = _first(self._emails, rows), _first(self._ids, rows)
        others = [(c, text) for c in self._others if (text := _free_text(c, rows))]
        # A lone name under "Which deck?" or "First vanguard" adds no card.
        with_cards = [c for c, text in others if c.role in _ASKS_FOR_CARDS and holds_a_zone(text)]
        kept = {c.name: _first(c.cells, rows) for c in self._kept.values()}
        return Envelope(
            team=self._team_spellings.setdefault(team_key(team), team) or None,
            kept=tuple(kept.items()),
            kept_names=tuple(self._kept),
            sender=Sender(email=email or None, id=id or None, sent=sent),
            other_answers=tuple((shortened(c.name), text) for c, text in others),
            card_questions=tuple(shortened(c.name) for c in with_cards),
        )

    def description(self, body: Sequence[Row]) -> str:
        """The end of the notice that names the columns."""
        found = [_found_in(tr("formats"), self._format), _found_in(tr("teams"), self._team)]
        found.append(_found_in(tr("languages"), self._language))
        for column, times in zip(self._times, self._sent, strict=True):
            found.append(_found_in(tr("times"), [column]))
            rows = zip(body, column.cells, times, strict=True)
            if unread := [row.number for row, cell, sent in rows if cell and not sent]:
                found.append(tr(_UNREAD_TIMES, count=len(unread), row=unread[0]))
        return "".join(found + self._not_kept)


def _found_in(what: str, columns: Sequence[Column]) -> str:
    return tr(", {what} from {columns}", what=what, columns=labels(columns)) if columns else ""


def format_in(text: str) -> str | None:
    """The one format that a title or an answer names."""
    names = _FORMATS.named_in(text)
    return names[0] if len(names) == 1 else None


def _first(cells: Sequence[str], rows: Sequence[int]) -> str:
    return next((cells[at] for at in rows if cells[at]), "")


def _answer(columns: Sequence[Column], rows: Sequence[int]) -> str:
    answer = one_line(_first(columns[0].cells, rows))[:_LONGEST_ANSWER] if columns else ""
    return "" if is_no_answer(answer) else answer


def _free_text(column: Column, rows: Sequence[int]) -> str:
    cells = dict.fromkeys(with_line_breaks(column.cells[at]) for at in rows)
    text = EMAIL.sub("", "\n".join(cells)).strip()
    return text if any(map(str.isalpha, text)) and not is_no_answer(text) else ""


def _holds_emails(column: Column) -> bool:
    return 2 * sum(bool(EMAIL.fullmatch(cell)) for cell in column.filled) > len(column.filled)


def _numbers_the_rows(column: Column, columns: Sequence[Column]) -> bool:
    """Whether it is like the "ID" that Microsoft Forms puts before the time of each answer."""
    is_before_a_time = any(c.at == column.at + 1 and c.role == "time" for c in columns)
    return fold(column.title) == "id" and (is_before_a_time or column.filled[0] == "1")


def _hashes(columns: Sequence[Column], names: list[str]) -> list[str]:
    """A hash of each row's address or id, in the first column. Empty where it tells nothing."""
    values = list(map(_plain_address_or_id, columns[0].cells)) if columns else [""] * len(names)
    hashes = {}
    for value, users in indexed(zip(values, map(loose_key, names), strict=True)).items():
        # A shop or a captain may send many players' lists from one address, and "forgot" is no id.
        if value and len(set(users)) <= (1 if value.isalpha() else _MOST_NAMES_OF_ONE_PERSON):
            hashes[value] = sha256(value.encode(errors="replace")).hexdigest()
    return [hashes.get(value, "") for value in values]


def _plain_address_or_id(cell: str) -> str:
    """A spreadsheet drops zeros in front of a number, and may add ".0"."""
    if is_no_answer(cell.removeprefix("@").partition("@")[0]):  # "no@example.com" too
        return ""
    return cell.casefold() if "@" in cell else fold(cell.removesuffix(".0")).lstrip("0")
