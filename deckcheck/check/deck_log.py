"""Put the deck that a Deck Log code names in the place of the code."""

from deckcheck.check.run import Run
from deckcheck.games.registry import DEFAULT_GAME, game_named
from deckcheck.model.decklist import Decklist, Header, Unreadable
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.read.deck_log_code import DeckCode, deck_code
from deckcheck.read.decks import read_text


def named_deck(path: str, run: Run) -> Decklist | Unreadable:
    """The deck of a PATH such as decklog:AB12C."""
    failure = Unreadable(path, tr("this is no Deck Log code: one has only letters and digits"))
    code = deck_code(path)
    return _deck(code, failure, run) if code else failure


def from_deck_log(failure: Unreadable, run: Run) -> Decklist | Unreadable:
    """The deck of a cell or a request that holds only a code, if --deck-log allows a request."""
    code = deck_code(failure.envelope.deck_log or "", bare=True)
    if code is None:
        return failure
    if run.options.deck_log:
        return _deck(code, failure, run)
    cause = tr("the list is only the Deck Log code {code}, which was not opened", code=code.code)
    return failure._replace(cause=cause, line=None)


def _deck(code: DeckCode, failure: Unreadable, run: Run) -> Decklist | Unreadable:
    try:
        text = _json_of(code, run)
    except UnreadableError as error:
        return failure._replace(cause=str(error), line=None)
    vocabulary = game_named(DEFAULT_GAME).vocabulary
    deck, *_ = read_text(text, "deck.json", lambda header: vocabulary)
    if isinstance(deck, Unreadable):
        return failure._replace(cause=deck.cause, line=None)
    # The reply is all on one line. A line for each card lets a finding point at one.
    lines = tuple(line._replace(number=number) for number, line in enumerate(deck.lines, 1))
    envelope = failure.envelope
    said = {**{key: header.value for key, header in deck.headers.items()}, **dict(envelope.headers)}
    headers = {key: Header(value) for key, value in said.items() if value}
    return deck._replace(source=failure.source, lines=lines, headers=headers, envelope=envelope)


def _json_of(code: DeckCode, run: Run) -> str:
    decks, fetch = run.sources.deck_log_decks, run.sources.fetch_deck_log
    if str(code) not in decks:
        if fetch is None:
            raise UnreadableError(tr("the Deck Log deck {code} is not locked", code=code.code))
        decks[str(code)] = fetch(code)
    return decks[str(code)]
