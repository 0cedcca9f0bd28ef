"""A form's export: a row for each player, with the list pasted in a cell."""

from collections.abc import Iterator, Sequence
from functools import partial

from deckcheck.read.events.cells import holds_a_list, holds_cards, is_a_link, read_cell
from deckcheck.read.events.columns import (
    Lists,
    format_answered,
    format_column,
    format_in,
    list_columns,
    player_columns,
    players_in,
    team_columns,
)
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
from deckcheck.read.events.titles import asks_for_a_list, player_rank
from deckcheck.read.raw_line import Row
from deckcheck.read.vocabulary import Vocabulary, is_header, role_of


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
        lists = Lists([named_column(choices.list, columns, "--list-column")], [])
    else:
        lists = list_columns(columns, vocabulary)
    others = [column for column in columns if column not in lists.columns]
    if not lists.columns or not (others or titles or len(body) > 1):
        return None
    format = format_column(others)
    if choices.player:
        players = [named_column(choices.player, columns, "--player-column")]
    elif team := team_columns(others, len(lists.decks)):
        return Event(list(_team(body, team, lists, format)), _description(team, lists, format))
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


def _sign_ups(
    body: Sequence[Row], players: list[str], lists: Lists, formats: Column | None
) -> Iterator[SignUp]:
    are_named = any(players)
    for at, (row, player) in enumerate(zip(body, players, strict=True)):
        is_bare = not player and _filled(row) < 2 and not any(c.cells[at] for c in lists.columns)
        if is_bare and are_named:
            continue  # a total, or a note under the table
        answered = format_answered(formats.cells[at]) if formats else None
        if len(lists.decks) < 2:
            read = partial(read_cell, lists.text(at))
            yield SignUp(row.number, f"row={row.number}", player, answered, read)
            continue
        handed_in = [column for column in lists.decks if holds_cards(column.cells[at])]
        for column in handed_in or [max(lists.decks, key=lambda column: len(column.cells[at]))]:
            yield _in_cell(column, at, row, player, answered)


def _team(
    body: Sequence[Row], team: list[Column], lists: Lists, formats: Column | None
) -> Iterator[SignUp]:
    """A row that signs up a whole team has a name for each of its lists."""
    names = [players_in([column], len(body)) for column in team]
    for at, row in enumerate(body):
        answered = format_answered(formats.cells[at]) if formats else None
        for players, column in zip(names, lists.decks, strict=True):
            if players[at] or column.cells[at]:
                yield _in_cell(column, at, row, players[at], answered)


def _in_cell(column: Column, at: int, row: Row, player: str, answered: str | None) -> SignUp:
    format, read = format_in(column.title) or answered, partial(read_cell, column.cells[at])
    return SignUp(row.number, f"cell={column.letter}{row.number}", player, format, read)


def _description(players: list[Column], lists: Lists, format: Column | None) -> str:
    found = [
        f"players from {labels(sorted(players))}" if players else "no column names the players",
        f"lists from {labels(sorted(lists.columns))}",
        *([f"formats from {labels([format])}"] if format else []),
    ]
    return f"{', '.join(found)}. To choose others, use --player-column and --list-column"
