"""A table that holds the decks of many players: a row or a column each, or a row for each card."""

from collections.abc import Sequence

from deckcheck.model.config import Options
from deckcheck.model.deck_code import deck_code
from deckcheck.model.decklist import Decklist
from deckcheck.model.errors import UnreadableError
from deckcheck.model.groups import indexed
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.model.people import namesake_keys
from deckcheck.read.decks import read_text
from deckcheck.read.events import shapes
from deckcheck.read.events.answers import Event, SignUp
from deckcheck.read.events.form import form_of
from deckcheck.read.events.long import long_table_of
from deckcheck.read.events.table import ROWS_ABOVE_THE_TITLES
from deckcheck.read.events.wide import wide_table_of
from deckcheck.read.raw_line import Decks, Input, Row
from deckcheck.read.tables.table import read_tables
from deckcheck.read.vocabulary import Vocabulary


def split_event(rows: Sequence[Row], source: Input, options: Options) -> tuple[list[Decklist], str]:
    """Each player's deck, and which columns were chosen. No decks if the table is no event."""
    try:
        event = _event_in(rows, source.vocabulary, options)
    except UnreadableError as error:
        # A column that is missing is no fault of the other tables in a folder or a workbook.
        is_an_event = _event_in(rows, source.vocabulary, Options())
        return [source.unreadable(str(error))] if is_an_event else [], ""
    if event is None:
        cause = "no column of these sign-ups holds lists; name it with --list-column"
        return [source.unreadable(cause)] if _are_sign_ups(rows) else [], ""
    return list(_decks(event.sign_ups, source)), event.description


def _event_in(rows: Sequence[Row], vocabulary: Vocabulary, options: Options) -> Event | None:
    event = form_of(rows, vocabulary, options) or wide_table_of(rows, vocabulary)
    return event or long_table_of(rows, vocabulary, options)


def _are_sign_ups(rows: Sequence[Row]) -> bool:
    """Whether most rows have an e-mail address of their own, as no table of cards does."""
    top = rows[:ROWS_ABOVE_THE_TITLES]
    addresses = {cell for row in top for cell in row.cells if shapes.EMAIL.fullmatch(cell)}
    return 2 * len(addresses) > len(top) > 1


def _decks(sign_ups: Sequence[SignUp], source: Input) -> Decks:
    """Each list, told where else its player signed up."""
    found = [(sign_up.row, deck) for sign_up in sign_ups for deck in _read(sign_up, source)]
    if found and found[-1][1].fault and fold(sign_ups[-1].player) in shapes.TOTALS:
        found.pop()
    people = namesake_keys([deck for _, deck in found])
    rows_of = indexed(zip(people, (row for row, _ in found), strict=True))
    repeats = {who: _signed_up_again({*rows}) for who, rows in rows_of.items() if len({*rows}) > 1}
    for person, (_, deck) in zip(people, found, strict=True):
        yield deck.with_envelope(other_sign_ups=repeats.get(person)) if deck.player else deck


def _read(sign_up: SignUp, event: Input) -> Decks:
    """Its lists with the form's answers, which override the headers that were pasted."""
    format, content = sign_up.headers.get("format"), sign_up.content
    source = Input(event.part(sign_up.place).name, lambda own: event.vocabulary_for(format or own))
    decks = _pasted(content, source) if isinstance(content, str) else [read_tables(source, content)]
    sender = sign_up.envelope.sender._replace(sign_up=event.part(sign_up.row).name)
    envelope = sign_up.envelope._replace(sender=sender, decks_in_cell=len(decks))
    answers = {"player": sign_up.player, **sign_up.headers, "team": envelope.team}
    for deck in decks:
        cell = content if deck.fault and isinstance(content, str) else ""
        own = envelope._replace(deck_log=deck.envelope.deck_log, handed_in=cell)
        yield deck.with_headers(answers)._replace(envelope=own)


def _pasted(cell: str, source: Input) -> list[Decklist]:
    """The decks in a cell. A note such as "see my e-mail" is unreadable, and not one card."""
    text = shapes.with_line_breaks(cell)
    if not cell:
        cause = tr("no list was handed in")
    elif code := deck_code(cell, bare=True):
        return [source.unreadable(code.not_opened()).with_envelope(deck_log=code)]
    elif text.startswith("{") or shapes.holds_cards(text):
        decks = list(read_text(text, source))
        is_run_together = "\n" not in text and text[0] != "{" and shapes.holds_a_list(text)
        if not is_run_together or len(decks[0].lines) >= shapes.FEWEST_COUNTS:
            return decks
        cause = tr("the list has lost its line breaks; it needs a card on each line")
    elif shapes.is_a_link(text):
        cause = tr(
            "only a link was handed in, which is never opened; the cards must be pasted as text"
        )
    else:
        cause = tr("what was handed in is no list of cards; the cards must be pasted as text")
    return [source.unreadable(cause)]


def _signed_up_again(rows: set[int]) -> str:
    a, b, n = min(rows), max(rows), len(rows)
    if n == 2:
        return tr("this name signed up twice, in rows {first} and {last}", first=a, last=b)
    return tr("this name signed up {n} times, from row {first} to row {last}", n=n, first=a, last=b)
