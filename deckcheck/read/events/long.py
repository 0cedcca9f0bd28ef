"""A long table: a column for the player, and a row for each card."""

from collections.abc import Iterator, Sequence

from deckcheck.model.config import Options
from deckcheck.model.errors import UnreadableError
from deckcheck.model.groups import grouped, indexed
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.model.people import person_key
from deckcheck.read.events.answers import Answers, Event, SignUp
from deckcheck.read.events.players import player_columns, players_in
from deckcheck.read.events.table import ROWS_ABOVE_THE_TITLES, Column, columns_of, labels
from deckcheck.read.events.titles import NAME_ROLES, role_of_title
from deckcheck.read.raw_line import Row
from deckcheck.read.records import field_of
from deckcheck.read.tables.fields import with_name_joined
from deckcheck.read.vocabulary import Vocabulary, is_header, role_of

_CARD_ROLES = ("name", "number")
_FEWEST_ROWS = 4  # of one player
_NEARLY_A_DECK = 0.7

Block = list[int]
"""The rows of one list, as indexes into a column's cells."""


def long_table_of(rows: Sequence[Row], vocabulary: Vocabulary, options: Options) -> Event | None:
    """None unless a table of cards has a column that names several players."""
    titles = next((row for row in rows[:ROWS_ABOVE_THE_TITLES] if _are_titles(row, options)), None)
    if titles is None:
        _refuse_counts_of_no_card(rows)
        return None
    body = [row for row in rows if row.number > titles.number and row.cells != titles.cells]
    if named := [at for at, title in enumerate(titles.cells) if role_of(title) == "name"]:
        body = [with_name_joined(row, titles, named[-1], vocabulary) for row in body]
    columns, chosen = list(columns_of(titles, body)), options.player_column
    players = player_columns(columns, list(filter(_may_name_players, columns)), chosen)
    names = _filled_down(players_in(players, len(body)))
    blocks = list(grouped(range(len(body)), lambda at: person_key(names[at])).values())
    others = [column for column in columns if column not in players]
    cards = _card_columns(others, players, blocks, vocabulary)
    naming = [column for column in cards if role_of(column.title) in _CARD_ROLES]
    if not naming or len(set(map(person_key, filter(None, names)))) < (1 if chosen else 2):
        return None
    answers, sign_ups = Answers(columns, [*players, *cards], names, options), []
    people = [own for block in blocks for own in _namesakes(block, others)]
    for block in sorted(_lists(people, others)):
        if not names[block[0]] and all(c.cells[at][:1] in "([" for c in naming for at in block):
            continue  # a hint in brackets under the titles
        first, last = body[block[0]].number, body[block[-1]].number
        own = [Row(body[at].number, [column.cells[at] for column in cards]) for at in block]
        own = [row for row in own if any(row.cells)]
        table = [Row(titles.number, [column.title for column in cards]), *own]
        said = answers.envelope(block), answers.headers(block)
        sign_ups.append(SignUp(first, f"row={first}-{last}", names[block[0]], table, *said))
    found = tr("players from {who}, cards from {cards}", who=labels(players), cards=labels(cards))
    advice = tr("To choose another, use --player-column")
    return Event(sign_ups, f"{found}{answers.description(body)}. {advice}")


def _asks_who(title: str) -> bool:
    """Whether a title asks for the player. "Name" and "Set name" may be about the cards."""
    return (role := role_of_title(title.strip())) in NAME_ROLES and role != "name"


def _refuse_counts_of_no_card(rows: Sequence[Row]) -> None:
    """Under "Player | Qty", the players' names must not be taken for the cards of one deck."""
    titles = rows[0].cells[:100] if rows else []
    if any(map(_asks_who, titles)) and "count" in map(role_of, titles):
        cause = tr("no column is titled as that of the cards; give it the title Card")
        raise UnreadableError(cause, rows[0].number)


def _namesakes(block: Block, columns: Sequence[Column]) -> list[Block]:
    """The rows of one name, parted by team or by id, however the table is sorted."""
    cuts = (_parted_by(column, block) for column in columns if column.role in ("team", "id"))
    return next((cut for cut in cuts if cut[1:] and min(map(len, cut)) >= _FEWEST_ROWS), [block])


def _parted_by(column: Column, block: Block) -> list[Block]:
    keys = _filled_down([fold(column.cells[at]) for at in block])
    first = next(filter(None, keys), "")
    return list(indexed((key or first, at) for key, at in zip(keys, block, strict=True)).values())


def _are_titles(row: Row, options: Options) -> bool:
    """Whether a row has column titles. "Player | Card" will do: a cell can hold a count too."""
    titles = [cell.strip() for cell in row.cells]
    asks_who = options.player_column or any(map(_asks_who, titles))
    return is_header(titles) or bool(asks_who and "name" in map(role_of, titles))


def _may_name_players(column: Column) -> bool:
    """A bare "Name" is the card's, unless each of its values has many rows."""
    has_many_rows = len(set(column.filled)) * _FEWEST_ROWS <= len(column.cells)
    return _asks_who(column.title) or (role_of(column.title) == "name" and has_many_rows)


def _filled_down(cells: list[str]) -> list[str]:
    """Give an empty cell the text above it: a name is often written once, or merged."""
    above = ""
    return [(above := cell or above) for cell in cells]


def _card_columns(
    columns: list[Column], players: list[Column], blocks: list[Block], vocabulary: Vocabulary
) -> list[Column]:
    """The columns about the cards. No other is read, so none can leak into a report."""
    players_may_be_cards = any(role_of(column.title) for column in players)  # under "Name"

    def is_about_the_cards(column: Column) -> bool:
        field = field_of(column.title, vocabulary)
        if field in _CARD_ROLES:
            # A player's real name can stand beside the nickname. It never changes in a list.
            kinds = [len({column.cells[at] for at in block} - {""}) for block in blocks]
            varies = sum(n > 1 for n in kinds) > kinds.count(1)
            return varies or not (players_may_be_cards or column.role in NAME_ROLES)
        is_the_decks_name = vocabulary.headers.get(fold(column.title)) == "name"
        return field != "remark" if field else is_the_decks_name and "deck" in fold(column.title)

    return [column for column in columns if is_about_the_cards(column)]


def _lists(blocks: list[Block], columns: Sequence[Column]) -> Iterator[Block]:
    """A player's rows are one list, unless they fall into parts that are each a whole deck.

    So a table may be sorted by card or by zone, and a player may still sign up twice.
    """
    counts = next((column for column in columns if role_of(column.title) == "count"), None)
    dividers = [column for column in columns if role_of(column.title) in (None, "zone")]

    def copies(block: Block) -> int:
        cells = [counts.cells[at][:3] if counts else "" for at in block]
        return sum(int(cell) if cell.isdecimal() else 1 for cell in cells)

    whole = _NEARLY_A_DECK * sorted(map(copies, blocks))[(len(blocks) - 1) // 2]
    for block in blocks:
        # The rows may part at other players' rows, or by a column such as the time.
        runs = indexed((at - position, at) for position, at in enumerate(block))
        cuts = [list(runs.values()), *(_parted_by(column, block) for column in dividers)]
        into_decks = (cut for cut in cuts if len(cut) > 1 and min(map(copies, cut)) >= whole)
        yield from next(into_decks, [block])
