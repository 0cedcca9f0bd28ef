"""A table that holds the decks of many players: a form's export, or a row for each card."""

from collections.abc import Callable, Iterator, Sequence

from deckcheck.model.decklist import Decklist, Header, Unreadable
from deckcheck.model.envelope import Envelope
from deckcheck.model.errors import UnreadableError
from deckcheck.model.names import fold
from deckcheck.read.events.form import form_of
from deckcheck.read.events.long import long_table_of
from deckcheck.read.events.table import Choices, Event, SignUp
from deckcheck.read.raw_line import Row
from deckcheck.read.vocabulary import VocabularyFor

_NO_LINE = 0
_TOTALS = ("total", "totals", "totale", "grandtotal")  # in the last row, and no player
_MOST_ROWS_TO_NAME = 10


def split_event(
    rows: Sequence[Row],
    source: str,
    vocabulary_for: VocabularyFor,
    *,
    player_column: str | None = None,
    list_column: str | None = None,
    tell: Callable[[str], None] = lambda _: None,
) -> Iterator[Decklist | Unreadable] | None:
    """Each player's deck, or None if the table is no event.

    A column is given by its header, its letter or its number. `tell` hears which were chosen.
    """
    try:
        event = _event_of(rows, vocabulary_for, Choices(player_column, list_column))
    except UnreadableError as error:
        # A column that is missing is no fault of the other tables in a folder or a workbook.
        if _event_of(rows, vocabulary_for, Choices()) is None:
            return None
        return iter([Unreadable(source, str(error))])
    if event is None:
        return None
    tell(f"{source}: {event.description}")
    return _decks(event.sign_ups, source, vocabulary_for)


def _event_of(rows: Sequence[Row], vocabulary_for: VocabularyFor, choices: Choices) -> Event | None:
    vocabulary = vocabulary_for(None)
    return form_of(rows, vocabulary, choices) or long_table_of(rows, vocabulary, choices)


def _decks(
    sign_ups: Sequence[SignUp], source: str, vocabulary_for: VocabularyFor
) -> Iterator[Decklist | Unreadable]:
    rows_of: dict[str, dict[int, None]] = {}
    for sign_up in sign_ups:
        rows_of.setdefault(_person(sign_up), {})[sign_up.row] = None
    repeats = {who: _signed_up_again(list(rows)) for who, rows in rows_of.items() if len(rows) > 1}
    for sign_up in sign_ups:
        repeat = repeats.get(_person(sign_up)) if sign_up.player else None
        for deck in _read(sign_up, f"{source}#{sign_up.place}", vocabulary_for):
            if not (isinstance(deck, Unreadable) and _person(sign_up) in _TOTALS):
                yield _signed(deck, sign_up, repeat)


def _read(
    sign_up: SignUp, source: str, vocabulary_for: VocabularyFor
) -> list[Decklist | Unreadable]:
    try:
        return sign_up.read(source, lambda header: vocabulary_for(sign_up.format or header))
    except UnreadableError as error:
        return [Unreadable(source, str(error), error.line)]


def _signed(
    deck: Decklist | Unreadable, sign_up: SignUp, repeat: str | None
) -> Decklist | Unreadable:
    """Add the form's player and format, which override the pasted list's own headers."""
    if isinstance(deck, Unreadable):
        return deck._replace(
            player=sign_up.player or None, envelope=Envelope(other_sign_ups=repeat)
        )
    facts = {"player": sign_up.player, "format": sign_up.format}
    headers = {key: Header(value, _NO_LINE) for key, value in facts.items() if value}
    return deck._replace(
        headers={**deck.headers, **headers}, envelope=Envelope(other_sign_ups=repeat)
    )


def _person(sign_up: SignUp) -> str:
    return fold(sign_up.player) or sign_up.player


def _signed_up_again(rows: list[int]) -> str:
    said = "this name signed up " + ("twice" if len(rows) == 2 else f"{len(rows)} times")
    if len(rows) > _MOST_ROWS_TO_NAME:
        return f"{said}, from row {rows[0]} to row {rows[-1]}"
    return f"{said}, in rows {', '.join(map(str, rows[:-1]))} and {rows[-1]}"
