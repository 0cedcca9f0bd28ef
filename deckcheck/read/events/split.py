"""A table that holds the decks of many players: a row or a column each, or a row for each card."""

from collections.abc import Sequence

from deckcheck.model.config import Options
from deckcheck.model.decklist import Decklist
from deckcheck.model.errors import UnreadableError
from deckcheck.model.groups import indexed
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.model.people import namesake_keys
from deckcheck.read.events.cells import EMAIL, TOTALS, read_cell
from deckcheck.read.events.form import form_of
from deckcheck.read.events.long import long_table_of
from deckcheck.read.events.table import ROWS_ABOVE_THE_TITLES, Event, SignUp
from deckcheck.read.events.wide import wide_table_of
from deckcheck.read.raw_line import Decks, Input, Row
from deckcheck.read.tables.table import read_tables


def split_event(rows: Sequence[Row], source: Input, options: Options) -> tuple[list[Decklist], str]:
    """Each player's deck, and which columns were chosen. No decks if the table is no event."""

    def event_by(options: Options) -> Event | None:
        return (
            form_of(rows, source.vocabulary, options)
            or wide_table_of(rows, source.vocabulary)
            or long_table_of(rows, source.vocabulary, options)
        )

    try:
        event = event_by(options)
    except UnreadableError as error:
        # A column that is missing is no fault of the other tables in a folder or a workbook.
        return [source.unreadable(str(error))] if event_by(Options()) else [], ""
    if event is None:
        cause = "no column of these sign-ups holds lists; name it with --list-column"
        return [source.unreadable(cause)] if _are_sign_ups(rows) else [], ""
    return list(_decks(event.sign_ups, source)), event.description


def _are_sign_ups(rows: Sequence[Row]) -> bool:
    """Whether most rows have an e-mail address of their own, as no table of cards does."""
    top = rows[:ROWS_ABOVE_THE_TITLES]
    addresses = {cell for row in top for cell in row.cells if EMAIL.fullmatch(cell)}
    return 2 * len(addresses) > len(top) > 1


def _decks(sign_ups: Sequence[SignUp], source: Input) -> Decks:
    """Each list with the form's answers, which override the headers that were pasted."""
    people = namesake_keys([one.player for one in sign_ups], [one.envelope for one in sign_ups])
    rows_of = indexed(zip(people, (sign_up.row for sign_up in sign_ups), strict=True))
    repeats = {who: _signed_up_again({*rows}) for who, rows in rows_of.items() if len({*rows}) > 1}
    for person, sign_up in zip(people, sign_ups, strict=True):
        decks = _read(sign_up, source)
        envelope = sign_up.envelope._replace(
            decks_in_cell=len(decks),
            other_sign_ups=repeats.get(person) if sign_up.player else None,
            sender=sign_up.envelope.sender._replace(sign_up=source.part(sign_up.row).name),
        )
        answers = {"player": sign_up.player, **sign_up.headers, "team": envelope.team}
        is_a_total = sign_up is sign_ups[-1] and fold(sign_up.player) in TOTALS
        for deck in decks:
            cell = sign_up.content if deck.fault and isinstance(sign_up.content, str) else ""
            own = envelope._replace(deck_log=deck.envelope.deck_log, handed_in=cell)
            if not (is_a_total and deck.fault):
                yield deck.with_headers(answers)._replace(envelope=own)


def _read(sign_up: SignUp, event: Input) -> list[Decklist]:
    format, content = sign_up.headers.get("format"), sign_up.content
    source = Input(event.part(sign_up.place).name, lambda own: event.vocabulary_for(format or own))
    return (
        read_cell(content, source) if isinstance(content, str) else [read_tables(source, content)]
    )


def _signed_up_again(rows: set[int]) -> str:
    a, b, n = min(rows), max(rows), len(rows)
    if n == 2:
        return tr("this name signed up twice, in rows {first} and {last}", first=a, last=b)
    return tr("this name signed up {n} times, from row {first} to row {last}", n=n, first=a, last=b)
