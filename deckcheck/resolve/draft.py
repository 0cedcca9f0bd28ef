"""A list while its open lines are being settled, and the questions that come of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from deckcheck.model.deck import Changes, Deck, Entry, Question
from deckcheck.model.decklist import Decklist, Fate, Line, Marks, Reading, shortened
from deckcheck.model.language import tr
from deckcheck.resolve.catalog import Catalog

STARTER: Marks = (("grade", 0),)
"""The kind of card that a list may give with no count, before all others."""

_RULE = "unread-line"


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
        """Doubt whole lines, or a remark. The question is put only if the verdict depends on it."""
        numbers = tuple(dict.fromkeys(self.lines[at].number for at in places))
        fix = tr("if it adds or changes a card, write that as a count and a name")
        question = Question(_RULE, message, fix, numbers, (), answers, tuple(places), remark)
        self._questions.append(question)
        for at in () if remark else places:
            self.set_fate(at, "in doubt")

    def set_fate(self, at: int, fate: Fate) -> None:
        self.lines[at] = self.lines[at]._replace(fate=fate)

    def quote(self, at: int) -> str:
        return shortened(self.lines[at].text)

    def is_of_kind(self, entry: Entry, marks: Marks) -> bool | None:
        """Whether some version of a card is of the kind that a heading names. None if unknown."""
        records = self.catalog.named(entry.match.name) if entry.match.standing == "known" else []
        answers = {has_fact(one.get(key), value) for one in records for key, value in marks[-1:]}
        return True if True in answers else False if answers == {False} else None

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
