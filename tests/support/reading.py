"""Runs the read stage alone, with no card data."""

import io

from deckcheck.files.decoding import encoded
from deckcheck.games.vanguard.vocabulary import VOCABULARY
from deckcheck.read.decks import read_stream
from deckcheck.read.raw_line import Input


def read_all(content, source="-", **options):
    stream = io.BytesIO(encoded(content) if isinstance(content, str) else content)
    return list(read_stream(stream, Input(source, lambda _: VOCABULARY, **options)))


def read(content, source="-"):
    (deck,) = read_all(content, source)
    assert not deck.fault, deck.fault
    return deck


def cards(content, source="-"):
    """(line, zone, copies, name) of each card, as it is taken when no name is known."""
    lines = [line for line in read(content, source).lines if line.kind == "card"]
    return [(line.number, line.zone, *line.readings[-1][:2]) for line in lines]


def kinds(content, source="-"):
    return [line.kind for line in read(content, source).lines]


def unread(content, source="-"):
    lines = read(content, source).lines
    return [(line.number, line.remark) for line in lines if line.kind == "unread"]


def refusal(content, source="-"):
    """The message and the lines of an unreadable file."""
    (failure,) = read_all(content, source)
    assert failure.source == source
    return str(failure.fault), (failure.fault.line,) if failure.fault.line else ()
