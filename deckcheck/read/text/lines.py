"""Read a typed list: each line alone first, then the lines that only their neighbours explain."""

from collections.abc import Iterable

from deckcheck.files.limits import DECK_LINES, DECK_SIZE, LADEN_LINES, too_large, too_many
from deckcheck.model.decklist import Decklist
from deckcheck.model.errors import UnreadableError
from deckcheck.read.outline import read_in_own_words, refuse_too_much
from deckcheck.read.text.context import settle
from deckcheck.read.text.entries import RawLine, read_line
from deckcheck.read.vocabulary import Vocabulary, VocabularyFor


def read_typed(text: str, source: str, vocabulary_for: VocabularyFor) -> Decklist:
    """The one deck of a text. Raises UnreadableError if it has none or is past a limit."""
    lines = split_lines(text)
    return read_in_own_words(
        source, vocabulary_for, lambda words: typed_entries(enumerate(lines, 1), words)
    )


def split_lines(text: str) -> list[str]:
    if len(text) > DECK_SIZE:
        raise too_large("the list", DECK_SIZE)
    lines = text.rstrip().split("\n")
    if len(lines) > DECK_LINES:
        raise too_many("the list", DECK_LINES, "lines")
    return lines


def typed_entries(
    lines: Iterable[tuple[int, str]], vocabulary: Vocabulary
) -> list[tuple[int, RawLine]]:
    """The entries of numbered lines, each with its final kind."""
    entries = []
    allowed = LADEN_LINES
    try:
        for number, text in lines:
            for entry in read_line(text, vocabulary):
                entries.append((number, entry))
            if len(entries) > allowed:
                allowed = refuse_too_much(entries)
    except UnreadableError as error:
        raise UnreadableError(str(error), number) from None
    return settle(entries, vocabulary)
