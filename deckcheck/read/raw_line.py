"""What the readers hand on, and the limits on how much of it one list may hold."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from deckcheck.files.limits import DECK_LINES, LADEN_LINES, too_many
from deckcheck.model.decklist import Decklist, LineKind, Part, Reading, Tally
from deckcheck.model.errors import UnreadableError
from deckcheck.read.vocabulary import Heading, Vocabulary, VocabularyFor, pattern

_MOST_USUAL_READINGS = 9
_MOST_USUAL_MARKS = 3
_MOST_USUAL_WORDS = 18


class RawLine(NamedTuple):
    """A line, a row or one part of a line, before it is put under its heading."""

    text: str
    kind: LineKind
    readings: tuple[Reading, ...] = ()
    remark: str = ""
    heading: Heading | None = None
    total: int | None = None  # how many cards a heading says that it has
    header: tuple[str, str] | None = None  # its key and value
    bare: bool = False  # it has no plain count, so only its name can show that it is a card
    inline: int = 0  # how many cards follow a heading on the same line
    place: Heading | None = None  # a zone or section of its own, as from a cell or a key
    parts: tuple[Part, ...] = ()
    tally: Tally | None = None
    number: int = 0  # its line or row in the file. It must stay the last field, for `at`

    def at(self, number: int) -> "RawLine":
        """A copy with this line number. It runs for every line, and `_replace` is slower."""
        return RawLine(*self[:-1], number)

    def as_kind(self, kind: LineKind, remark: str = "") -> "RawLine":
        """A line of another kind, which keeps only what was written, its tally and its number."""
        kept = RawLine(self.text, kind, remark=remark, parts=self.parts, tally=self.tally)
        return kept.at(self.number)


class Row(NamedTuple):
    """The cells of a table as text, with any spaces around them kept.

    `number` is the row of a sheet, or the line of a text file on which the row starts.
    """

    number: int
    cells: list[str]
    cut_at_commas: bool = False  # then a name that lacks its quotes has spilt into the next cell


Decks = Iterator[Decklist]
"""The decks of one file."""


class Input(NamedTuple):
    """A file, a pipe or a cell that is being read.

    `split_table` is tried first on every table. It gives each player's deck, or None for no event.
    """

    name: str
    vocabulary_for: VocabularyFor
    split_table: "Callable[[Sequence[Row], Input], Decks | None]" = lambda rows, source: None

    @property
    def vocabulary(self) -> Vocabulary:
        """That of a list with no Format header."""
        return self.vocabulary_for(None)

    def part(self, label: object) -> "Input":
        return self._replace(name=f"{self.name}#{label}")

    def unreadable(self, cause: str, line: int | None = None) -> Decklist:
        return Decklist(self.name, fault=UnreadableError(cause, line))


def with_note(decks: Decks, note: str) -> Decks:
    """The decks, each with one more note about its file, unless that is empty."""
    return (d.with_envelope(notes=(*d.envelope.notes, note)) for d in decks) if note else decks


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Add this line number to any UnreadableError that lacks one."""
    try:
        yield
    except UnreadableError as error:
        raise UnreadableError(str(error), error.line or number) from None


def within_limits(lines: Iterable[RawLine]) -> list[RawLine]:
    """Collect the lines. Raises UnreadableError soon after they pass a limit."""
    taken: list[RawLine] = []
    laden, rest = 0, iter(lines)
    while more := list(islice(rest, LADEN_LINES + 1)):
        taken += more
        if len(taken) > DECK_LINES:
            raise too_many("lines", DECK_LINES)
        if len(taken) > LADEN_LINES and (laden := laden + sum(map(_is_laden, more))) > LADEN_LINES:
            raise too_many("laden lines", LADEN_LINES)
    return taken


def _is_laden(line: RawLine) -> bool:
    """Whether a line takes many times longer to read than a usual one."""
    if line.kind not in ("card", "unread", "prose"):
        return False
    if len(line.readings) > _MOST_USUAL_READINGS:
        return True
    if any(len(reading.marks) > _MOST_USUAL_MARKS for reading in line.readings[-2:]):
        return True
    is_long = len(line.text) > 2 * _MOST_USUAL_WORDS
    return is_long and bool(pattern(rf"(?:\W*\w+\b){{{_MOST_USUAL_WORDS}}}\W+\w").match(line.text))
