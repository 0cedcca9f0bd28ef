"""A list while its open lines are being settled, and the questions that come of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from deckcheck.model.deck import Changes, Deck, Entry, Question
from deckcheck.model.decklist import Decklist, Fate, Line, Marks, Otherwise, Reading, shortened
from deckcheck.model.language import tr
from deckcheck.resolve.catalog import Catalog

STARTER: Marks = (("grade", 0),)
"""The kind of card that a list may give with no count, before all others."""


@dataclass
class Draft:
    decklist: Decklist
    entries: dict[int, Entry]  # the likely cards, by their index in `lines`
    catalog: Catalog
    as_card: Callable[[int, Line], Entry]  # resolves any line as a card
    known: Callable[[tuple[Reading, ...]], Reading | None]  # the reading that names a known card

    def __post_init__(self) -> None:
        self.lines = list(self.decklist.lines)
        self._questions: list[Question] = []

    def ask(self, places: Sequence[int], message: str, *answers: Changes, remark: str = "") -> None:
        """Doubt whole lines, or a remark. The question is put only if the verdict depends on it.

        `message` is not yet translated, and quotes what is in doubt as {text}.
        """
        numbers = tuple(dict.fromkeys(self.lines[at].number for at in places))
        text = tr(message, text=shortened(remark or self.lines[places[0]].text))
        fix = tr("if it adds or changes a card, write that as a count and a name")
        question = Question("unread-line", text, fix, numbers, (), answers, tuple(places), remark)
        self._questions.append(question)
        for at in () if remark else places:
            self.set_fate(at, "in doubt")

    def set_fate(self, at: int, fate: Fate) -> None:
        self.lines[at] = self.lines[at]._replace(fate=fate)

    def take_as_card(self, at: int, line: Line) -> None:
        self.lines[at], self.entries[at] = line, self.as_card(at, line)

    def taken_otherwise(self, at: int, way: Otherwise) -> Entry | None:
        """The card of a line, as another way to read that line has it."""
        if way.copies == 0:
            return None
        line = self.lines[at]
        old = self.known(line.readings) or line.readings[-1]
        count, number = way.copies or old.copies, way.number or old.number
        new = Reading(count, old.name, number, old.marks + way.marks)
        return self.as_card(at, line._replace(readings=(new,), zone=way.zone or line.zone))

    def is_of_kind(self, entry: Entry, marks: Marks) -> bool | None:
        """Whether some version of a card is of the kind that a heading names. None if unknown."""
        records = self.catalog.named(entry.match.name) if entry.match.standing == "known" else []
        answers = {has_fact(one.get(key), value) for one in records for key, value in marks[-1:]}
        return any(answers) if True in answers or answers == {False} else None

    def deck(self) -> Deck:
        lines = self.lines
        entries = [entry for _, entry in sorted(self.entries.items())]
        unread = [e for at, e in enumerate(lines) if e.kind == "unread" and at not in self.entries]
        totals = tuple(t for t in self.decklist.totals if lines[t.heading].kind == "heading")
        decklist = self.decklist._replace(lines=tuple(lines), totals=totals)
        return Deck(decklist, entries, unread, tuple(self._questions))


def has_fact(fact: object, wanted: object) -> bool | None:
    """The wanted value "unknown" is any kind, as under a heading of triggers."""
    if fact is None:
        return None
    return fact not in ("none", False) if wanted == "unknown" else fact == wanted
