"""A form's export: a row for each player, with the list pasted in a cell."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deckcheck.read.event_cells import holds_a_list, holds_cards, is_a_link, read_cell
from deckcheck.read.event_formats import format_answered, format_column, format_in
from deckcheck.read.event_players import player_columns, players_in
from deckcheck.read.event_table import (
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
from deckcheck.read.event_titles import asks_for_a_list, may_ask_for_a_list, player_rank
from deckcheck.read.records import place_of
from deckcheck.read.tables.columns import Row, is_header, role_of
from deckcheck.read.vocabulary import Vocabulary


class _Lists(NamedTuple):
    """Where the cards are. A form can ask for several decks, or for each zone on its own."""

    decks: list[Column]
    parts: list[tuple[str, Column]]  # each with the heading that its title stands for

    @property
    def columns(self) -> list[Column]:
        return self.decks + [column for _, column in self.parts]


def form_of(rows: Sequence[Row], vocabulary: Vocabulary, choices: Choices) -> Event | None:
    """None if no column holds pasted lists."""
    first = next((at for at, row in enumerate(rows) if any(map(holds_a_list, row.cells))), None)
    if first is None and not _is_a_form_without_lists(rows, choices):
        return None
    rows = as_in_a_spreadsheet(rows)
    titles = _titles(rows, first)
    body = [r for r in rows if not titles or (r.number > titles.number and r.cells != titles.cells)]
    columns = columns_of(titles, body)
    if choices.list:
        lists = _Lists([named_column(choices.list, columns, "--list-column")], [])
    else:
        lists = _lists(columns, vocabulary)
    others = [column for column in columns if column not in lists.columns]
    if not lists.columns or not (others or titles or len(body) > 1):
        return None
    format = format_column(others)
    if choices.player:
        players = [named_column(choices.player, columns, "--player-column")]
    else:
        players = player_columns([column for column in others if column is not format])
    sign_ups = list(_sign_ups(body, players_in(players, len(body)), lists, format))
    return Event(sign_ups, _description(players, lists, format))


def _is_a_form_without_lists(rows: Sequence[Row], choices: Choices) -> bool:
    """Whether the titles alone tell, as they must if everyone sent a link."""
    top = rows[:ROWS_ABOVE_THE_TITLES]
    if any(is_header(row.cells) and "count" in map(role_of, row.cells) for row in top):
        return False
    if choices.list:
        return any(_filled(row) > 1 and (choices.player or _title_score(row)) for row in top)
    return any(_title_score(row) >= (2 if choices.player else 3) for row in top)


def _title_score(row: Row) -> int:
    titles = [cell.strip() for cell in row.cells]
    asks_who = any(player_rank(title) for title in titles if not asks_for_a_list(title))
    return asks_who + 2 * any(map(asks_for_a_list, titles))


def _titles(rows: Sequence[Row], first_list: int | None) -> Row | None:
    """The row of titles. It can stand under the event's name, and a table can lack it."""
    above = rows[:first_list][:ROWS_ABOVE_THE_TITLES]
    if first_list is not None:
        # A row without a list can also be the first player's.
        at = [holds_a_list(cell) for cell in rows[first_list].cells].index(True)
        above = [
            r for r in above if (title := cell_at(r.cells, at).strip()) and not is_a_link(title)
        ]
    return max(
        above, key=lambda row: (_filled(row) > 1, _title_score(row), _filled(row)), default=None
    )


def _filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def _lists(columns: Sequence[Column], vocabulary: Vocabulary) -> _Lists:
    held = [sum(map(holds_a_list, column.cells)) for column in columns]
    if not any(held):
        asked = [column for column in columns if asks_for_a_list(column.title)]
        asked.sort(key=lambda column: -sum(map(holds_cards, column.cells)))
        return _Lists(asked[:1], [])
    main = max(columns, key=lambda column: sum(map(len, filter(holds_a_list, column.cells))))
    if not may_ask_for_a_list(main.title) and 2 * held[main.at] < len(main.filled):
        return _Lists([], [])
    headings = {
        column.at: heading
        for column in columns
        if (heading := _heading(column.title, vocabulary)) and any(map(holds_cards, column.cells))
    }
    parts = [(headings[c.at], c) for c in columns if c.at in headings and c is not main]
    if parts:
        # "Your list, without the G deck" is not the G deck.
        place = place_of(headings.get(main.at, ""), vocabulary)
        is_a_section = place is not None and place.level > 0
        if is_a_section:
            return _Lists([], [(headings[c.at], c) for c in columns if c.at in headings])
        return _Lists([main], parts)
    decks = [c for c in columns if c is main or (held[c.at] and may_ask_for_a_list(c.title))]
    return _Lists(decks, [])


def _heading(title: str, vocabulary: Vocabulary) -> str | None:
    """The first heading among a title's words, as in "Paste your G deck (if any)"."""
    words = title[:200].replace("-", " ").replace("(", " ").replace(")", " ").split()
    for start in range(len(words)):
        for size in (3, 2, 1):
            run = " ".join(words[start : start + size]).strip(".,:;?*")
            place = place_of(run, vocabulary)
            if place and (place.zone or place.marks) and not place.one_card:
                return run
    return None


def _sign_ups(
    body: Sequence[Row], players: list[str], lists: _Lists, formats: Column | None
) -> Iterator[SignUp]:
    for at, (row, player) in enumerate(zip(body, players, strict=True)):
        if not player and _filled(row) < 2 and not any(c.cells[at] for c in lists.columns):
            continue  # a total, or a note under the table
        answered = format_answered(formats.cells[at]) if formats else None
        place = f"row={row.number}"
        if len(lists.decks) < 2:
            yield SignUp(row.number, place, player, answered, partial(read_cell, _text(lists, at)))
            continue
        handed_in = [column for column in lists.decks if holds_cards(column.cells[at])]
        for column in handed_in or [max(lists.decks, key=lambda column: len(column.cells[at]))]:
            place = f"cell={column.letter}{row.number}"
            format, read = format_in(column.title) or answered, partial(read_cell, column.cells[at])
            yield SignUp(row.number, place, player, format, read)


def _text(lists: _Lists, at: int) -> str:
    """One row's cards, as one typed list."""
    whole = [column.cells[at] for column in lists.decks]
    if whole and not holds_cards(whole[0]):
        return whole[0]
    parts = [f"{name}\n{c.cells[at]}" for name, c in lists.parts if holds_cards(c.cells[at])]
    return "\n".join(whole + parts)


def _description(players: list[Column], lists: _Lists, format: Column | None) -> str:
    found = [
        f"players from {labels(players)}" if players else "no column names the players",
        f"lists from {labels(sorted(lists.columns))}",
        *([f"formats from {labels([format])}"] if format else []),
    ]
    return f"{', '.join(found)}. To choose others, use --player-column and --list-column"
