"""A table that holds the decks of many players: a row or a column each, or a row for each card."""

from collections.abc import Iterator, Sequence

from deckcheck.model.config import Options
from deckcheck.model.decklist import Decklist, Header, Unreadable
from deckcheck.model.envelope import Envelope
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.model.people import namesake_keys
from deckcheck.read.events.cells import EMAIL, TOTALS, read_cell
from deckcheck.read.events.form import form_of
from deckcheck.read.events.long import long_table_of
from deckcheck.read.events.table import ROWS_ABOVE_THE_TITLES, Event, SignUp
from deckcheck.read.events.wide import wide_table_of
from deckcheck.read.raw_line import Row
from deckcheck.read.tables.table import read_tables
from deckcheck.read.vocabulary import Vocabulary, VocabularyFor


def split_event(
    rows: Sequence[Row], source: str, vocabulary_for: VocabularyFor, options: Options
) -> tuple[list[Decklist | Unreadable], str]:
    """Each player's deck, and which columns were chosen. No decks if the table is no event."""
    vocabulary = vocabulary_for(None)

    def event_by(options: Options) -> Event | None:
        return (
            form_of(rows, vocabulary, options)
            or wide_table_of(rows, vocabulary)
            or long_table_of(rows, vocabulary, options)
        )

    try:
        event = event_by(options)
    except UnreadableError as error:
        # A column that is missing is no fault of the other tables in a folder or a workbook.
        return [Unreadable(source, str(error))] if event_by(Options()) else [], ""
    if event is None:
        cause = "no column of these sign-ups holds lists; name it with --list-column"
        return [Unreadable(source, cause)] if _are_sign_ups(rows) else [], ""
    return list(_decks(event.sign_ups, source, vocabulary_for)), event.description


def _are_sign_ups(rows: Sequence[Row]) -> bool:
    """Whether most rows have an e-mail address of their own, as no table of cards does."""
    top = rows[:ROWS_ABOVE_THE_TITLES]
    addresses = {cell for row in top for cell in row.cells if EMAIL.fullmatch(cell)}
    return 2 * len(addresses) > len(top) > 1


def _decks(
    sign_ups: Sequence[SignUp], source: str, vocabulary_for: VocabularyFor
) -> Iterator[Decklist | Unreadable]:
    people = namesake_keys([one.player for one in sign_ups], [one.envelope for one in sign_ups])
    rows_of: dict[object, set[int]] = {}
    for person, sign_up in zip(people, sign_ups, strict=True):
        rows_of.setdefault(person, set()).add(sign_up.row)
    repeats = {who: _signed_up_again(rows) for who, rows in rows_of.items() if len(rows) > 1}
    for person, sign_up in zip(people, sign_ups, strict=True):
        decks = _read(sign_up, f"{source}#{sign_up.place}", vocabulary_for)
        envelope = sign_up.envelope._replace(
            decks_in_cell=len(decks),
            other_sign_ups=repeats.get(person) if sign_up.player else None,
            sender=sign_up.envelope.sender._replace(sign_up=f"{source}#{sign_up.row}"),
        )
        is_a_total = sign_up is sign_ups[-1] and fold(sign_up.player) in TOTALS
        for deck in decks:
            if not (is_a_total and isinstance(deck, Unreadable)):
                yield _signed(deck, sign_up, envelope)


def _read(sign_up: SignUp, source: str, usual: VocabularyFor) -> list[Decklist | Unreadable]:
    def vocabulary_for(header: str | None) -> Vocabulary:
        return usual(sign_up.format or header)

    try:
        if isinstance(sign_up.content, str):
            return read_cell(sign_up.content, source, vocabulary_for)
        return [read_tables([sign_up.content], source, vocabulary_for)]
    except UnreadableError as error:
        return [Unreadable(source, str(error), error.line)]


def _signed(
    deck: Decklist | Unreadable, sign_up: SignUp, envelope: Envelope
) -> Decklist | Unreadable:
    """Add the form's answers to a deck. They override the headers of the pasted list."""
    answers = {"player": sign_up.player, "format": sign_up.format, "team": envelope.team}
    facts = {key: value for key, value in answers.items() if value} | dict(envelope.headers)
    if isinstance(deck, Unreadable):
        if code := deck.envelope.deck_log:
            envelope = envelope._replace(deck_log=code, headers=tuple(facts.items()))
        if isinstance(sign_up.content, str):
            envelope = envelope._replace(handed_in=sign_up.content)
        return deck._replace(player=sign_up.player or None, envelope=envelope)
    headers = {key: Header(value) for key, value in facts.items()}
    return deck._replace(headers={**deck.headers, **headers}, envelope=envelope)


def _signed_up_again(rows: set[int]) -> str:
    a, b, n = min(rows), max(rows), len(rows)
    if n == 2:
        return tr("this name signed up twice, in rows {first} and {last}", first=a, last=b)
    return tr("this name signed up {n} times, from row {first} to row {last}", n=n, first=a, last=b)
