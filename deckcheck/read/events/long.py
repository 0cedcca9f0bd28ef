"""A long table: a column for the player, and a row for each card."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from deckcheck.model.decklist import Decklist, Unreadable
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.model.people import person_key
from deckcheck.read.events.columns import format_answered, format_column, player_columns, players_in
from deckcheck.read.events.envelopes import Envelopes
from deckcheck.read.events.strays import CardNames, unread_answers
from deckcheck.read.events.table import (
    ROWS_ABOVE_THE_TITLES,
    Choices,
    Column,
    Event,
    SignUp,
    columns_of,
    labels,
    named_column,
)
from deckcheck.read.events.titles import asks_for_the_players_id, player_rank, team_rank
from deckcheck.read.raw_line import Row
from deckcheck.read.records import field_of
from deckcheck.read.tables.table import read_table
from deckcheck.read.vocabulary import Vocabulary, VocabularyFor, is_header, role_of

_CARD_ROLES = ("name", "number")
_FEWEST_ROWS_A_PLAYER = 4
_NEARLY_A_DECK = 0.7

Block = list[int]
"""The rows of one list, as indexes into a column's cells."""


def long_table_of(
    rows: Sequence[Row], vocabulary: Vocabulary, choices: Choices, card_names: CardNames
) -> Event | None:
    """None unless a table of cards has a column that names several players."""
    top = rows[:ROWS_ABOVE_THE_TITLES]
    start = next((at for at, row in enumerate(top) if _are_titles(row, choices)), None)
    if start is None:
        _refuse_counts_of_no_card(rows)
        return None
    titles = rows[start]
    body = [_mended(row, titles) for row in rows[start + 1 :] if row.cells != titles.cells]
    columns = columns_of(titles, body)
    if choices.player:
        players = [named_column(choices.player, columns, "--player-column")]
    else:
        players = player_columns([column for column in columns if _may_name_players(column)])
    names = _filled_down(players_in(players, len(body)))
    blocks: dict[str, Block] = {}
    for at, name in enumerate(names):
        blocks.setdefault(person_key(name), []).append(at)
    others = [column for column in columns if column not in players]
    in_doubt = any(role_of(column.title) for column in players)
    cards = _card_columns(others, list(blocks.values()), in_doubt, vocabulary)
    is_one_deck = len(blocks.keys() - {""}) < (1 if choices.player else 2)
    if is_one_deck or not any(role_of(column.title) in _CARD_ROLES for column in cards):
        return None
    format, sign_ups = format_column(others), []
    spare = [column for column in others if column not in cards and column is not format]
    envelopes = Envelopes(columns, spare, names, choices)
    unread = [column for column in spare if column not in envelopes.used]
    people = [own for block in blocks.values() for own in _namesakes(block, spare)]
    for block in sorted(_lists(people, others)):
        if not names[block[0]] and not any(_holds_a_card(column, block) for column in cards):
            continue  # a hint under the titles
        first, last = body[block[0]].number, body[block[-1]].number
        own = [Row(body[at].number, [column.cells[at] for column in cards]) for at in block]
        table = [Row(titles.number, [column.title for column in cards]), *own]
        answer = next((format.cells[at] for at in block if format.cells[at]), "") if format else ""
        place, read = f"row={first}-{last}", partial(_read, table)
        listed = "\n".join(" ".join(row.cells) for row in own)
        strays = unread_answers(unread, block, listed, card_names)
        envelope = envelopes.of(block)._replace(unread_answers=strays)
        player = names[block[0]]
        sign_ups.append(SignUp(first, place, player, format_answered(answer), read, envelope))
    found = [
        f"players from {labels(players)}",
        f"cards from {labels(cards)}",
        *([f"formats from {labels([format])}"] if format else []),
        *envelopes.description,
    ]
    description = f"{', '.join(found)}. To choose another, use --player-column"
    return Event(sign_ups, description, envelopes.not_kept)


def _refuse_counts_of_no_card(rows: Sequence[Row]) -> None:
    """Under "Player | Qty", the players' names must not be taken for the cards of one deck."""
    titles = [cell.strip() for cell in rows[0].cells[:100]] if rows else []
    is_players = any(player_rank(t) and not role_of(t) for t in titles)
    if is_players and "count" in map(role_of, titles):
        cause = tr("no column is titled as that of the cards; give it the title Card")
        raise UnreadableError(cause, rows[0].number)


def _holds_a_card(column: Column, block: Block) -> bool:
    cells = (column.cells[at] for at in block)
    return role_of(column.title) in _CARD_ROLES and any(c and c[0] not in "([" for c in cells)


def _namesakes(block: Block, columns: Sequence[Column]) -> list[Block]:
    """The rows of one name, parted by team or by id, however the table is sorted."""
    for column in columns:
        if team_rank(column.title) or asks_for_the_players_id(column.title):
            parts: dict[str, Block] = {}
            keys = _filled_down([fold(column.cells[at]) for at in block])
            for at, key in zip(block, keys, strict=True):
                parts.setdefault(key or next(filter(None, keys), ""), []).append(at)
            if len(parts) > 1 and min(map(len, parts.values())) >= _FEWEST_ROWS_A_PLAYER:
                return list(parts.values())
    return [block]


def _read(
    table: list[Row], source: str, vocabulary_for: VocabularyFor
) -> list[Decklist | Unreadable]:
    rows = [row for row in table if any(row.cells)]
    return [read_table(rows, source, vocabulary_for)]


def _are_titles(row: Row, choices: Choices) -> bool:
    """Whether a row has column titles. "Player | Card" will do: a cell can hold a count too."""
    titles = [cell.strip() for cell in row.cells]
    asks_who = choices.player or any(player_rank(t) and not role_of(t) for t in titles)
    return is_header(titles) or bool(asks_who and "name" in map(role_of, titles))


def _may_name_players(column: Column) -> bool:
    """A bare "Name" is the card's, unless each of its values has many rows."""
    has_many_rows = len(set(column.filled)) * _FEWEST_ROWS_A_PLAYER <= len(column.cells)
    return bool(player_rank(column.title)) and (has_many_rows or not role_of(column.title))


def _filled_down(cells: list[str]) -> list[str]:
    """A name is often written once, or in a merged cell."""
    above = ""
    return [(above := cell or above) for cell in cells]


def _mended(row: Row, titles: Row) -> Row:
    """The row, with a card's name put together again that was cut at its commas."""
    surplus = len(row.cells) - len(titles.cells)
    names = (
        [at for at, title in enumerate(titles.cells) if role_of(title) == "name"]
        if surplus > 0
        else []
    )
    if not (row.cut_at_commas and names and row.cells[names[-1] + 1].startswith(" ")):
        return row
    cells, at = list(row.cells), names[-1]
    cells[at : at + surplus + 1] = [",".join(cells[at : at + surplus + 1])]
    return row._replace(cells=cells)


def _card_columns(
    columns: Sequence[Column], blocks: list[Block], in_doubt: bool, vocabulary: Vocabulary
) -> list[Column]:
    """The columns about the cards. No other is read, so none can leak into a report.

    `in_doubt` says that the players' column may be the cards' own, by its title.
    """

    def is_about_the_cards(column: Column) -> bool:
        field = field_of(column.title, vocabulary)
        if field in _CARD_ROLES:
            # A player's real name can stand beside the nickname. It never changes in a list.
            kinds = [len({column.cells[at] for at in block} - {""}) for block in blocks]
            return sum(n > 1 for n in kinds) > kinds.count(1) or not (
                in_doubt or player_rank(column.title)
            )
        is_the_decks_name = vocabulary.headers.get(fold(column.title)) == "name"
        return field != "remark" if field else is_the_decks_name and "deck" in fold(column.title)

    return [column for column in columns if is_about_the_cards(column)]


def _lists(blocks: list[Block], columns: Sequence[Column]) -> Iterator[Block]:
    """A player's rows are one list, unless they fall into parts that are each a whole deck.

    So a table may be sorted by card or by zone, and a player may still sign up twice.
    """
    counts = next((column for column in columns if role_of(column.title) == "count"), None)

    def copies(block: Block) -> int:
        cells = [counts.cells[at][:3] if counts else "" for at in block]
        return sum(int(cell) if cell.isdecimal() else 1 for cell in cells)

    whole = _NEARLY_A_DECK * sorted(map(copies, blocks))[(len(blocks) - 1) // 2]
    for block in blocks:
        cuts = _cuts(block, columns) if copies(block) >= 2 * whole else iter(())
        parts = (cut for cut in cuts if len(cut) > 1 and min(map(copies, cut)) >= whole)
        yield from next(parts, [block])


def _cuts(block: Block, columns: Sequence[Column]) -> Iterator[list[Block]]:
    """At other players' rows, or where a column such as the time of sending changes."""
    gaps = [str(at - position) for position, at in enumerate(block)]
    others = (column for column in columns if role_of(column.title) in (None, "zone"))
    for keys in (gaps, *(_filled_down([column.cells[at] for at in block]) for column in others)):
        runs = groupby(zip(keys, block, strict=True), key=lambda pair: pair[0])
        yield [[at for _, at in run] for _, run in runs]
