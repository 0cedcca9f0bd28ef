"""What the resolve stage makes of a list: each card line with the versions that it can mean."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from deckcheck.model.decklist import Decklist, Line, Marks
from deckcheck.model.format import Format

Answer = TypeVar("Answer")

_ANY_NUMBER = range(1000)

# `Card` is a game's own type of card. Shared code leaves it out: a bare `Deck` is `Deck[Any]`.
if TYPE_CHECKING:
    import typing_extensions

    Card = typing_extensions.TypeVar("Card", default=Any)
else:
    Card = TypeVar("Card")

Standing = Literal["known", "trusted", "unknown", "ambiguous"]
"""`trusted` is an unknown card taken as the list marks it. `ambiguous` could be two names."""

Objection = Literal["marks", "pool", "home"]
"""What speaks against a card on a line: the line's own marks and heading, the format and its day,
or the rest of the deck, such as its clan."""


@dataclass(eq=False, repr=False)
class Match(Generic[Card]):
    """The versions that a card, as written, can mean in one format.

    `match[question]` is `question(match)`, worked out once however many decks hold the card.
    An unknown card has one version, with only the facts that its line proves.
    """

    name: str  # official if the card is known, else as written
    versions: tuple[Card, ...]  # the game's own cards; each has a `label`
    format: Format
    counts_as: tuple[str, ...]  # every folded name that it may count as
    number: str | None = None
    marks: Mapping[str, Any] = field(default_factory=dict)
    standing: Standing = "known"
    doubt: "Doubt | None" = None
    without_heading: "Match[Card] | None" = None  # if its zone heading ruled versions out
    in_english: "tuple[Match[Card], str] | None" = None  # and its zone, for a number with no suffix
    _answers: dict[object, Any] = field(default_factory=dict)

    def narrowed(self, versions: Sequence[Card]) -> "Match[Card]":
        """The same line, with fewer versions."""
        match = copy(self)
        match.versions, match._answers = tuple(versions), {}
        return match

    def __getitem__(self, question: Callable[["Match[Card]"], Answer]) -> Answer:
        try:
            answer: Answer = self._answers[question]
        except KeyError:
            answer = self._answers[question] = question(self)
        return answer


class Doubt(NamedTuple):
    """How a line disagrees with the card data. The data may be the one that is out of date."""

    reason: str
    names: tuple[str, ...] = ()  # the cards that may have been meant


def question(
    ask: Callable[[Card, Format], Answer | None],
) -> Callable[[Match[Card]], Answer | None]:
    """Make a question for `match[question]`: what `ask` says of every version, else None."""

    def agreed(match: Match[Card]) -> Answer | None:
        answer, *others = {ask(card, match.format) for card in match.versions}
        return None if others else answer

    return agreed


class _EntryFields(NamedTuple):
    position: int  # in Decklist.lines
    line: int
    zone: str
    copies: int
    written: str
    match: Match
    loose: bool  # under no zone heading, so that the card's type gave the zone
    may_mean: tuple[str, ...] = ()  # the candidates, if `match` is a guess at a misspelt name
    inferred: Marks = ()  # what the rest of the deck shows, and the line does not say


class Entry(_EntryFields, Generic[Card]):  # a NamedTuple itself is generic only from Python 3.11
    """One card line."""

    __slots__ = ()
    match: Match[Card]


Changes = Mapping[int, Entry | Line | None]
"""By position, what some lines are instead: a card, an unread line, or neither."""

Objections = Callable[[Entry, "Deck"], Iterable[Objection]]
LanguagesIn = Callable[[str], Marks]  # those that a text names, and that an event may bar


class Question(NamedTuple):
    """A doubt about a list. The engine asks it only if the verdict depends on the answer."""

    rule: str
    message: str
    fix: str
    lines: tuple[int, ...] = ()
    suggestions: tuple[str, ...] = ()
    other_answers: Sequence[Changes] = ()  # beside the deck as it is; with none, it is always asked
    places: tuple[int, ...] = ()  # the positions of the lines in doubt
    remark: str = ""  # the words in doubt, if they are not a whole line


class Deck(Generic[Card]):
    """The entries of a list, by zone and by name, as it is most likely meant."""

    notes: tuple[str, ...] = ()  # what was assumed, for the report
    possible: Sequence[Sequence[Entry[Card]]] = ()  # for each line in doubt, what it may add

    def __init__(
        self,
        decklist: Decklist,
        entries: Sequence[Entry[Card]],
        unread: Sequence[Line] = (),
        questions: Sequence[Question] = (),
    ) -> None:
        self.decklist = decklist
        self.unread = unread  # lines that may be more cards
        self.questions = questions
        self._take(entries)

    @property
    def may_hold_more(self) -> bool:
        """Whether a line in doubt, an unread one or another answer of the form may add cards."""
        return bool(self.possible or self.unread or self.decklist.envelope.unread_answers)

    def may_gain(
        self, *zones: str, only: Callable[[Match[Card]], bool | None] | None = None
    ) -> Collection[int]:
        """Each number of cards, from 0, that these zones may hold beyond their entries."""
        if self.unread or self.decklist.envelope.unread_answers:
            return _ANY_NUMBER
        gains = {0}
        for ways in self.possible:
            fitting = (e for e in ways if e.zone in zones and not (only and e.match[only] is False))
            gains |= {gain + entry.copies for entry in fitting for gain in gains}
        return gains

    def mapped(self, change: Callable[[Entry[Card]], Entry[Card] | None]) -> "Deck[Card]":
        """The deck with each entry changed or dropped, in the answers to its questions too."""

        def in_answer(answer: Changes) -> Changes:
            return {at: change(to) if isinstance(to, Entry) else to for at, to in answer.items()}

        deck = copy(self)
        deck._take(list(filter(None, map(change, self.entries))))
        deck.questions = [
            question._replace(other_answers=list(map(in_answer, question.other_answers)))
            for question in self.questions
        ]
        return deck

    def changed(self, changes: Changes, *questions: Question) -> "Deck[Card]":
        """The same deck with some lines taken in another way, or with more questions."""
        deck, lines = copy(self), self.decklist.lines
        taken = {entry.position: entry for entry in self.entries} | dict(changes)
        deck._take([entry for _, entry in sorted(taken.items()) if isinstance(entry, Entry)])
        settled = {(lines[at].number, lines[at].text) for at in changes}
        deck.unread = [line for line in self.unread if (line.number, line.text) not in settled]
        deck.unread += [line for line in changes.values() if isinstance(line, Line)]
        deck.questions = (*self.questions, *questions)
        return deck

    def _take(self, entries: Sequence[Entry[Card]]) -> None:
        self.entries = entries
        self._zones: dict[str, list[Entry[Card]]] = {}
        self.by_name: dict[str, list[Entry[Card]]] = {}
        for entry in entries:
            self._zones.setdefault(entry.zone, []).append(entry)
            for key in entry.match.counts_as:
                self.by_name.setdefault(key, []).append(entry)

    def zone(self, name: str) -> list[Entry[Card]]:
        return self._zones.get(name, [])


def copies(entries: Iterable[Entry]) -> int:
    return sum([entry.copies for entry in entries])
