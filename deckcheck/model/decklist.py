"""What the read stage makes of a file: every line with its kind, and no card looked up."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from deckcheck.model.envelope import Envelope
from deckcheck.model.errors import UnreadableError

Marks = tuple[tuple[str, str | int | bool], ...]
"""What a line or its heading claims about a card, as pairs. Each game chooses its own keys."""

LineKind = Literal[
    "card", "heading", "header", "comment", "summary", "blank", "aside", "prose", "unread"
]
"""An `aside` is a card that the list keeps out of the deck. `prose` is any other text: a title, a
remark or an unknown heading. An `unread` line may be cards."""

Fate = Literal["counted", "understood", "ignored", "passed over", "in doubt"]
"""What became of a line, or of a part of one. Text is `passed over` if it names a card that the
list lacks, and `ignored` if it shows no sign of changing the deck."""

MOST_WORDS_IN_A_TAG = 3
MOST_WORDS_IN_A_HEADING = 4  # of one that the vocabulary lacks
USUAL_COPIES = 4
FEWEST_CARDS_IN_A_DECK = 40


class Reading(NamedTuple):
    """One way to take a line apart. `name` is empty when the line has only a number."""

    copies: int
    name: str
    number: str | None = None
    marks: Marks = ()


class Otherwise(NamedTuple):
    """Another way to take a card line. What it leaves out stays as the line is read."""

    copies: int | None = None  # 0 if the card is not in the deck
    zone: str | None = None
    number: str | None = None
    marks: Marks = ()


class Part(NamedTuple):
    """A bracket, cell or remark that gave its line no count, name, number or mark.

    One `in doubt` is judged in each of its `others` ways too. With none, it is always asked about.
    """

    text: str
    fate: Fate
    others: tuple[Otherwise, ...] = ()


class Tally(NamedTuple):
    """How many cards of a kind a line speaks of, as "4 Heal" does. It may stand in for them."""

    copies: int
    marks: Marks


class Line(NamedTuple):
    """A line or row, counted from 1. Several share a number when a file has them on one line.

    Only the card data can tell "3 Apple Sisters" from three "Apple Sisters", so a line carries
    all its `readings`, the most literal first. The first one that names a known card wins. If none
    does, the last one is taken. A line of another kind has readings if it may yet be a card.
    """

    number: int
    text: str
    kind: LineKind
    readings: tuple[Reading, ...] = ()
    zone: str | None = None  # None outside any zone heading
    section: Marks = ()  # the marks of the heading above
    remark: str = ""  # a card line's comment, or why a line is unread
    parts: tuple[Part, ...] = ()
    bare: bool = False  # it has no plain count, so only its name can show that it is a card
    tally: Tally | None = None
    fate: Fate | None = None  # set by the resolver, where the kind does not tell

    @property
    def doubts(self) -> list[Part]:
        return [part for part in self.parts if part.fate == "in doubt"]


class Change(NamedTuple):
    """A change to one line of a list, or to a header."""

    position: int  # in Decklist.lines
    line: Line  # as it is
    becomes: tuple[Line, ...]
    edits: tuple[tuple[str, str], ...] = ()  # its old words and the new; "" is the line's start
    how: str = ""  # the same, as told to a player
    header: tuple[str, str] | None = None  # a key and its new value, in place of `becomes`


def fate_of(line: Line, is_counted: bool) -> Fate:
    """What became of a resolved line."""
    if is_counted:
        return "in doubt" if line.fate == "in doubt" else "counted"
    usual: Fate = "ignored" if line.kind == "prose" else "understood"
    return "in doubt" if line.kind == "unread" else line.fate or usual


def shortened(text: str, most: int = 60) -> str:
    """A line's text, to quote in a message."""
    text = text.strip()
    return text if len(text) <= most else f"{text[: most - 1]}…"


class Header(NamedTuple):
    """The value of a line such as `Format: g`."""

    value: str
    line: int = 0  # 0 if it comes from outside the list, as a form's answer does


class Total(NamedTuple):
    """A heading that states how many cards follow. Both places are indexes into `lines`.

    It `covers` the lower headings after it too, which its writer may or may not have counted.
    """

    heading: int
    stated: int
    covers: range


class Decklist(NamedTuple):
    """One deck as it was written. Header keys are English and lower case: "main sleeves"."""

    source: str
    lines: tuple[Line, ...] = ()
    headers: Mapping[str, Header] = {}
    totals: tuple[Total, ...] = ()
    envelope: Envelope = Envelope()
    fault: UnreadableError | None = None  # why it could not be read; it then has no lines

    def header(self, key: str) -> str | None:
        found = self.headers.get(key)
        return found.value if found else None

    @property
    def player(self) -> str:
        return self.header("player") or ""

    def with_headers(self, values: Mapping[str, str | None]) -> "Decklist":
        """With what a form or a request says of the deck, which overrides the list's own lines."""
        given = {key: Header(value) for key, value in values.items() if value}
        return self._replace(headers={**self.headers, **given})

    def with_envelope(self, **fields: Any) -> "Decklist":
        return self._replace(envelope=self.envelope._replace(**fields))
