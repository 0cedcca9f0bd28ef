"""A form's export: a row for each player, with the list pasted in a cell."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, zip_longest

from deckcheck.model.config import Options
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.model.people import team_key
from deckcheck.read.events.answers import Answers, Event, SignUp, format_in
from deckcheck.read.events.lists import Slot, deck_columns
from deckcheck.read.events.players import member_columns, player_columns, players_in
from deckcheck.read.events.shapes import EMAIL, TOTALS, holds_a_list, is_a_link, is_surely_a_code
from deckcheck.read.events.table import ROWS_ABOVE_THE_TITLES, columns_of, labels
from deckcheck.read.events.times import LIKE_A_TIME
from deckcheck.read.events.titles import NAME_ROLES, mentions_the_deck, role_of_title, words_of
from deckcheck.read.raw_line import Row
from deckcheck.read.vocabulary import Vocabulary, is_header, role_of


def form_of(rows: Sequence[Row], vocabulary: Vocabulary, options: Options) -> Event | None:
    """None if no column holds pasted lists or codes."""
    first = next((at for at, row in enumerate(rows) if any(map(holds_a_list, row.cells))), None)
    if first is None and not _is_a_form_without_lists(rows[:ROWS_ABOVE_THE_TITLES], options):
        return None
    rows = _numbered_as_in_a_spreadsheet(rows)
    titles = _titles(rows, first)
    body = [r for r in rows if not titles or (r.number > titles.number and r.cells != titles.cells)]
    columns = list(columns_of(titles, body))
    decks = deck_columns(columns, options.list_column, vocabulary)
    lists = sorted(column for deck in decks for column in deck.columns)
    others = [column for column in columns if column not in lists]
    if not decks or not (others or titles or len(body) > 1):
        return None
    members = [] if options.player_column else member_columns(others, len(decks))
    players = members or player_columns(columns, others, options.player_column)
    names = [players_in([c], len(body)) for c in members] or [players_in(players, len(body))]
    used = [*lists, *players]
    if options.list_column:  # whoever names the column of lists has seen the other such columns
        used += [c for c in others if c.role == "list" and any(map(holds_a_list, c.cells))]
    answers = Answers(columns, used, names[0], options)
    sign_ups: list[SignUp] = []
    for at, row in enumerate(body):
        own = [column[at] for column in names]
        is_a_note = players and not any(own) and _filled(row) < 2  # such as "12 players"
        is_a_footer = is_a_note or fold(row.cells[0]) in TOTALS
        if not is_a_footer or any(deck.is_answered(at) for deck in decks):
            sign_ups += _sign_ups(at, row, decks, own, answers)
    who = tr("no column names the players")
    advice = tr("Name the players' column with --player-column")
    if players:
        who = tr("players from {columns}", columns=labels(sorted(players)))
        advice = tr("To choose others, use --player-column and --list-column")
    found = tr("{who}, lists from {columns}", who=who, columns=labels(lists))
    return Event(sign_ups, f"{found}{answers.description(body)}. {advice}")


def _sign_ups(
    at: int, row: Row, decks: list[Slot], players: list[str], answers: Answers
) -> Iterator[SignUp]:
    """The lists in one row. `players` has one name, or one for each deck if the row is a team."""
    envelope, is_a_team = answers.envelope([at]), len(players) > 1
    if is_a_team:
        # The address is the captain's, and the row makes a team even if it has no name.
        team = envelope.team or " / ".join(filter(None, players)) or None
        sender = envelope.sender._replace(email=None, id=None)
        envelope = envelope._replace(team=team, sender=sender)
    taken = [n for n, one in enumerate(decks) if one.is_answered(at) or (is_a_team and players[n])]
    for slot in taken or [0]:
        column, sender = decks[slot].first, envelope.sender
        place, headers = f"row={row.number}", answers.headers([at])
        if len(decks) > 1:
            place = f"cell={column.letter}{row.number}"
            headers["format"] = format_in(column.title) or headers["format"]
        if is_a_team and envelope.team:
            sender = sender._replace(seat=f"{team_key(envelope.team)}/{slot}")
        elif len(decks) > 1:
            sender = sender._replace(slot=column.name)
        player = players[slot if is_a_team else 0]
        own = envelope._replace(sender=sender)
        yield SignUp(row.number, place, player, decks[slot].text(at), own, headers)


def _is_a_form_without_lists(top: Sequence[Row], options: Options) -> bool:
    """Whether the titles alone tell, as they must if everyone sent a link or a code."""
    if any(is_header(row.cells) and "count" in map(role_of, row.cells) for row in top):
        return False
    has_codes = any(is_surely_a_code(cell.strip()) for row in top for cell in row.cells[1:])
    for row in top:
        roles = set(_roles(row))
        asks_who = options.player_column or roles.intersection(NAME_ROLES)
        asks_for_a_list = options.list_column or roles.intersection(("list", "code"))
        if _filled(row) > 1 and asks_who and (asks_for_a_list or has_codes):
            return True
    return False


def _titles(rows: Sequence[Row], first_list: int | None) -> Row | None:
    """The row of titles. It can stand under the event's name, and a table can lack it."""
    above = rows[:first_list][:ROWS_ABOVE_THE_TITLES]
    if first_list is not None:
        above = [row for row in above if _is_like_titles(row, rows[first_list])]
    return max(above, key=lambda row: (_filled(row) > 1, len(_roles(row))), default=None)


def _is_like_titles(row: Row, answers: Row) -> bool:
    """Whether a row above the first list holds titles, and is no player who sent nothing."""
    pairs = list(zip_longest(row.cells, answers.cells, fillvalue=""))
    over_data = [own for own, answer in pairs if own.strip() and _is_data(answer)]
    over_the_list = next(own for own, answer in pairs if holds_a_list(answer))
    if any(map(_is_data, over_data)) or is_a_link(over_the_list):
        return False
    words = words_of(over_the_list)
    only_says_list = bool(words) and all(map(mentions_the_deck, words))
    cells = set(filter(None, row.cells))
    are_numbered = len(cells) > 1 == len({cell.rstrip("0123456789") for cell in cells})  # Q1, Q2
    return bool(over_data) or only_says_list or are_numbered or len(_roles(row)) > 1


def _is_data(cell: str) -> bool:
    """Whether a cell is a time, an address or a number, as no title is."""
    cell = cell.strip()
    is_shaped = cell.isdecimal() or EMAIL.fullmatch(cell) or LIKE_A_TIME.search(cell[:12])
    return len(cell) < 100 and bool(is_shaped)


def _roles(row: Row) -> list[str]:
    """The role of each title that is understood."""
    return [role for cell in row.cells if (role := role_of_title(cell.strip()))]


def _filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def _numbered_as_in_a_spreadsheet(rows: Sequence[Row]) -> list[Row]:
    """A CSV's rows come numbered by line, but a cell of many lines is still one row."""
    breaks = [sum(cell.count("\n") for cell in row.cells) for row in rows]
    gaps = [below.number - above.number for above, below in pairwise(rows)]
    if any(gap <= inside for gap, inside in zip(gaps, breaks, strict=False)):
        return list(rows)
    surplus = accumulate(breaks, initial=0)
    return [row._replace(number=row.number - n) for row, n in zip(rows, surplus, strict=False)]
