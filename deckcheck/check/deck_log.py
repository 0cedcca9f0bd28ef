"""Put the deck that a Deck Log code names in the place of the code."""

from deckcheck.check.run import Run
from deckcheck.games.registry import DEFAULT_GAME, game_named
from deckcheck.model.decklist import Decklist, Header, Unreadable
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.read.deck_log_code import DeckCode, deck_code
from deckcheck.read.decks import read_text


def from_deck_log(written: str, failure: Unreadable, run: Run) -> Decklist | Unreadable:
    """The deck of a code or an address, with the source and the envelope of `failure`."""
    code = deck_code(written, bare=True)
    if code is None:
        return failure
    try:
        text = _json_of(code, run)
    except UnreadableError as error:
        return failure._replace(cause=str(error))
    vocabulary = game_named(DEFAULT_GAME).vocabulary
    deck, *_ = read_text(text, "deck.json", lambda header: vocabulary)
    if isinstance(deck, Unreadable):
        return failure._replace(cause=deck.cause)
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
