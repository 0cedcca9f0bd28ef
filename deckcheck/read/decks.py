"""The way into the read stage: a path, a stream or a text, and out come its decks."""

from collections.abc import Iterator
from typing import BinaryIO

from deckcheck.data.decoding import decode, plain_lines, read_bytes, read_rest
from deckcheck.model.decklist import Decklist
from deckcheck.model.errors import UnreadableError
from deckcheck.model.report import Report, unreadable
from deckcheck.read.typed import read_typed
from deckcheck.read.vocabulary import VocabularyFor

__all__ = ["VocabularyFor", "read_path", "read_stream", "read_text"]


def read_path(path: str, vocabulary_for: VocabularyFor) -> Iterator[Decklist | Report]:
    try:
        yield from read_text(decode(read_bytes(path)), path, vocabulary_for)
    except UnreadableError as error:
        yield unreadable(path, str(error), error.line)


def read_stream(
    stream: BinaryIO, source: str, vocabulary_for: VocabularyFor
) -> Iterator[Decklist | Report]:
    try:
        yield from read_text(decode(read_rest(stream, b"")), source, vocabulary_for)
    except UnreadableError as error:
        yield unreadable(source, str(error), error.line)


def read_text(text: str, source: str, vocabulary_for: VocabularyFor) -> Iterator[Decklist | Report]:
    try:
        yield read_typed(plain_lines(text), source, vocabulary_for)
    except UnreadableError as error:
        yield unreadable(source, str(error), error.line)
