"""A table that holds the decks of many players: a row or a column each, or a row for each card."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from deckcheck.model.decklist import Decklist, Header, Unreadable
from deckcheck.model.envelope import Envelope
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.model.people import namesake_keys
from deckcheck.read.events.cells import EMAIL, TOTALS
from deckcheck.read.events.form import form_of
from deckcheck.read.events.long import long_table_of
from deckcheck.read.events.table import ROWS_ABOVE_THE_TITLES, Choices, Event, SignUp
from deckcheck.read.events.wide import wide_table_of
from deckcheck.read.raw_line import Row
from deckcheck.read.vocabulary import VocabularyFor


class Split(NamedTuple):
    decks: list[Decklist | Unreadable]
    description: str = ""  # which columns were chosen
    not_kept: Mapping[str, str] = {}


def split_event(
    rows: Sequence[Row], source: str, vocabulary_for: VocabularyFor, choices: Choices
) -> Split | None:
    """Each player's deck, or None if the table is no event."""
    vocabulary = vocabulary_for(None)

    def event_by(choices: Choices) -> Event | None:
        return (
            form_of(rows, vocabulary, choices)
            or wide_table_of(rows, vocabulary, choices)
            or long_table_of(rows, vocabulary, choices)
        )

    try:
        event = event_by(choices)
    except UnreadableError as error:
        # A column that is missing is no fault of the other tables in a folder or a workbook.
        return Split([Unreadable(source, str(error))]) if event_by(Choices()) else None
    if event is None:
        cause = "no column of these sign-ups holds lists; name it with --list-column"
        return Split([Unreadable(source, cause)]) if _are_sign_ups(rows) else None
    decks = list(_decks(event.sign_ups, source, vocabulary_for))
    return Split(decks, event.description, event.not_kept)


def _are_sign_ups(rows: Sequence[Row]) -> bool:
    """Whether most rows have an e-mail address of their own, as no table of cards does."""
    top = rows[:ROWS_ABOVE_THE_TITLES]
    addresses = {cell for row in top for cell in row.cells if EMAIL.fullmatch(cell)}
    return 2 * len(addresses) > len(top) > 1


def _decks(
    sign_ups: Sequence[SignUp], source: str, vocabulary_for: VocabularyFor
) -> Iterator[Decklist | Unreadable]:
    people = namesake_keys([one.player for one in sign_ups], [one.envelope for one in sign_ups])
    rows_of: dict[object, dict[int, None]] = {}
    for person, sign_up in zip(people, sign_ups, strict=True):
        rows_of.setdefault(person, {})[sign_up.row] = None
    repeats = {who: _signed_up_again(list(rows)) for who, rows in rows_of.items() if len(rows) > 1}
    for person, sign_up in zip(people, sign_ups, strict=True):
        decks = sign_up.decks(f"{source}#{sign_up.place}", vocabulary_for)
        envelope = sign_up.envelope._replace(
            decks_in_cell=len(decks),
            other_sign_ups=repeats.get(person) if sign_up.player else None,
            sender=sign_up.envelope.sender._replace(sign_up=f"{source}#{sign_up.row}"),
        )
        is_a_total = sign_up is sign_ups[-1] and fold(sign_up.player) in TOTALS
        for deck in decks:
            if not (is_a_total and isinstance(deck, Unreadable)):
                yield _signed(deck, sign_up, envelope)


def _signed(
    deck: Decklist | Unreadable, sign_up: SignUp, envelope: Envelope
) -> Decklist | Unreadable:
    """Add the form's answers to a deck. They override the headers of the pasted list."""
    answers = {"player": sign_up.player, "format": sign_up.format, "team": envelope.team}
    facts = {key: value for key, value in answers.items() if value} | dict(envelope.headers)
    if isinstance(deck, Unreadable):
        if code := deck.envelope.deck_log:
            envelope = envelope._replace(deck_log=code, headers=tuple(facts.items()))
        return deck._replace(player=sign_up.player or None, envelope=envelope)
    headers = {key: Header(value) for key, value in facts.items()}
    envelope = envelope._replace(handed_in="")
    return deck._replace(headers={**deck.headers, **headers}, envelope=envelope)


def _signed_up_again(rows: list[int]) -> str:
    a, b, n = rows[0], rows[-1], len(rows)
    if n == 2:
        return tr("this name signed up twice, in rows {first} and {last}", first=a, last=b)
    return tr("this name signed up {n} times, from row {first} to row {last}", n=n, first=a, last=b)
