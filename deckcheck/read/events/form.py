"""A form's export: a row for each player, with the list pasted in a cell."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from deckcheck.model.names import fold
from deckcheck.model.people import team_key
from deckcheck.read.events.cells import (
    holds_a_list,
    holds_cards,
    is_a_link,
    is_surely_a_code,
    read_cell,
)
from deckcheck.read.events.columns import (
    format_answered,
    format_column,
    format_in,
    member_columns,
    player_columns,
    players_in,
)
from deckcheck.read.events.envelopes import Envelopes
from deckcheck.read.events.lists import DeckColumns, deck_columns
from deckcheck.read.events.strays import CardNames, unread_answers
from deckcheck.read.events.table import (
    ROWS_ABOVE_THE_TITLES,
    Choices,
    Column,
    Event,
    SignUp,
    as_in_a_spreadsheet,
    cell_at,
    columns_of,
    labels,
    named_column,
)
from deckcheck.read.events.times import is_a_time
from deckcheck.read.events.titles import (
    TOTALS,
    asks_for_a_code,
    asks_for_a_list,
    is_a_known_title,
    is_an_excuse,
    player_rank,
)
from deckcheck.read.raw_line import Row
from deckcheck.read.vocabulary import Vocabulary, is_header, role_of

_ADDRESS_OR_NUMBER = re.compile(r"\S+@\S+\.\w+|\d+")


def form_of(
    rows: Sequence[Row], vocabulary: Vocabulary, choices: Choices, card_names: CardNames
) -> Event | None:
    """None if no column holds pasted lists or codes."""
    first = next((at for at, row in enumerate(rows) if any(map(holds_a_list, row.cells))), None)
    if first is None and not _is_a_form_without_lists(rows, choices):
        return None
    rows = as_in_a_spreadsheet(rows)
    titles = _titles(rows, first)
    body = [r for r in rows if not titles or (r.number > titles.number and r.cells != titles.cells)]
    columns = columns_of(titles, body)
    chosen = named_column(choices.list, columns, "--list-column") if choices.list else None
    decks = deck_columns(columns, chosen, vocabulary, card_names)
    lists = [column for deck in decks for column in deck.columns]
    others = [column for column in columns if column not in lists]
    if not decks or not (others or titles or len(body) > 1):
        return None
    format = format_column(others)
    members = [] if choices.player else member_columns(others, len(decks))
    if choices.player:
        players = [named_column(choices.player, columns, "--player-column")]
    else:
        players = members or player_columns([column for column in others if column is not format])
    if members:
        names = [players_in([column], len(body)) for column in members]
    else:
        names = [players_in(players, len(body))] * len(decks)
    spare = [column for column in others if column not in players and column is not format]
    envelopes = Envelopes(columns, spare, names[0], choices)
    # Whoever names the lists' column has seen the other columns of lists.
    unread = [
        column
        for column in spare
        if column not in envelopes.used and not (chosen and _is_all_lists(column))
    ]
    form = _Form(decks, names, bool(members), format, envelopes, unread, card_names)
    sign_ups = [one for at, row in enumerate(body) for one in form.sign_ups(at, row)]
    found = [
        f"players from {labels(sorted(players))}" if players else "no column names the players",
        f"lists from {labels(sorted(lists))}",
        *([f"formats from {labels([format])}"] if format else []),
        *envelopes.description,
    ]
    description = f"{', '.join(found)}. To choose others, use --player-column and --list-column"
    return Event(sign_ups, description, envelopes.not_kept)


class _Form:
    """The columns that were chosen. `names` has, for each deck, the player in each row."""

    def __init__(
        self,
        decks: list[DeckColumns],
        names: list[list[str]],
        has_a_team_a_row: bool,
        format: Column | None,
        envelopes: Envelopes,
        unread: list[Column],
        card_names: CardNames,
    ) -> None:
        self._decks, self._names, self._has_a_team_a_row = decks, names, has_a_team_a_row
        self._format, self._envelopes = format, envelopes
        self._unread, self._card_names = unread, card_names
        self._are_named = any(names[0])

    def sign_ups(self, at: int, row: Row) -> Iterator[SignUp]:
        players = [names[at] for names in self._names]
        taken = [
            slot
            for slot, deck in enumerate(self._decks)
            if deck.is_answered(at) or (self._has_a_team_a_row and players[slot])
        ]
        is_a_note = self._are_named and not any(players) and _filled(row) < 2
        if not taken and (is_a_note or fold(row.cells[0]) in TOTALS):
            return
        texts = [deck.text(at, self._card_names) for deck in self._decks]
        listed = "\n".join(texts)
        envelope = self._envelopes.of([at])
        if holds_cards(listed):
            strays = unread_answers(self._unread, [at], listed, self._card_names)
            envelope = envelope._replace(unread_answers=strays)
        sender = envelope.sender
        if self._has_a_team_a_row:
            # The address is the captain's, and the row makes a team even if it has no name.
            sender = sender._replace(email=None, id=None)
            team = envelope.team or " / ".join(filter(None, players)) or None
            envelope = envelope._replace(team=team)
        answered = format_answered(self._format.cells[at]) if self._format else None
        for slot in taken or [0]:
            place, format, key = f"row={row.number}", answered, ""
            if len(self._decks) > 1:
                column = self._decks[slot].first
                place = f"cell={column.letter}{row.number}"
                format = format_in(column.title) or answered
                key = "" if self._has_a_team_a_row else column.title or column.letter
            is_seated = self._has_a_team_a_row and envelope.team
            seat = f"{team_key(envelope.team)}/{slot}" if is_seated else None
            own = envelope._replace(sender=sender._replace(slot=key, seat=seat))
            read = partial(read_cell, texts[slot])
            yield SignUp(row.number, place, players[slot], format, read, own)


def _is_all_lists(column: Column) -> bool:
    return asks_for_a_list(column.title) and any(map(holds_a_list, column.cells))


def _is_a_form_without_lists(rows: Sequence[Row], choices: Choices) -> bool:
    """Whether the titles alone tell, as they must if everyone sent a link or a code."""
    top = rows[:ROWS_ABOVE_THE_TITLES]
    if any(is_header(row.cells) and "count" in map(role_of, row.cells) for row in top):
        return False
    if choices.list:
        return any(_filled(row) > 1 and (choices.player or _asks(row)) for row in top)
    has_codes = any(is_surely_a_code(cell.strip()) for row in top for cell in row.cells[1:])
    return any(_asks(row) >= (1 if has_codes else 2 if choices.player else 3) for row in top)


def _asks(row: Row) -> int:
    """1 for a title that asks who the player is, and 2 more for one that asks for the deck."""
    titles = [cell.strip() for cell in row.cells]
    for_the_deck = [title for title in titles if asks_for_a_list(title) or asks_for_a_code(title)]
    return any(player_rank(t) for t in titles if t not in for_the_deck) + 2 * bool(for_the_deck)


def _titles(rows: Sequence[Row], first_list: int | None) -> Row | None:
    """The row of titles. It can stand under the event's name, and a table can lack it."""
    above = rows[:first_list][:ROWS_ABOVE_THE_TITLES]
    if first_list is not None:
        above = [row for row in above if _is_like_titles(row, rows[first_list])]
    return max(above, key=lambda row: (_filled(row) > 1, _known_titles(row)), default=None)


def _is_like_titles(row: Row, answers: Row) -> bool:
    """A row above the first list can also be that of a player who sent none."""
    pairs = [
        (cell_at(row.cells, at).strip(), cell.strip()) for at, cell in enumerate(answers.cells)
    ]
    title = pairs[[*map(holds_a_list, answers.cells)].index(True)][0]
    if is_a_link(title) or is_an_excuse(title):
        return False
    if any(_is_filled_in(mine) and _is_filled_in(answer) for mine, answer in pairs):
        return False
    is_over_data = any(mine and _is_filled_in(answer) for mine, answer in pairs)
    return is_over_data or _known_titles(row) > (not title)


def _is_filled_in(cell: str) -> bool:
    """Whether a cell is a time, an address or a number, as no title is."""
    return len(cell) < 100 and (is_a_time(cell) or bool(_ADDRESS_OR_NUMBER.fullmatch(cell)))


def _known_titles(row: Row) -> int:
    return sum(is_a_known_title(cell.strip()) for cell in row.cells)


def _filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)
