"""The facts of one Saint Seiya card. None means not known, never "no"."""

from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.model.deck import Match
from deckcheck.model.names import fold
from deckcheck.model.records import Record

ARMOUR = "Armure"

Pool = tuple[str, str | None, int | None, str]
"""A name, a class and a value. The ids that share them share their copies."""


class Card(NamedTuple):
    """One id of the card list."""

    name: str
    number: str | None = None  # "#30"
    set: str | None = None
    classes: str | None = None  # as printed, such as "Garde - Marina"; empty if it has none
    rank: str | None = None
    pv: int | None = None
    pv_rule: str | None = None  # a variable value, in words
    box: int | None = None  # the copies of its whole pool
    has_namesakes: bool = False  # whether the name has another pool too

    @property
    def label(self) -> str:
        """The name, with the id if other cards share the name."""
        return f"{self.name} {self.number}" if self.has_namesakes else self.name

    @property
    def pool(self) -> Pool:
        classes = None if self.classes is None else fold(self.classes)
        return fold(self.name), classes, self.pv, fold(self.pv_rule or "")

    def is_a(self, kind: str) -> bool | None:
        """Whether the class holds these words: a Général Marina is a Marina."""
        return None if self.classes is None else fold(kind) in fold(self.classes)


def card_of(match: Match[Card]) -> Card:
    """A line always means one card, since a bare name is the lowest id."""
    return match.versions[0]


def versions_from(records: Sequence[Record]) -> list[Card]:
    """The cards of one name, the lowest id first."""
    cards = []
    boxes: dict[Pool, int | None] = {}
    for record in sorted(records, key=lambda record: int(record["numbers"][0][1:])):
        facts: Record = {key: record.get(key) for key in ("set", "rank", "pv", "pv_rule")}
        card = Card(record["name"], record["numbers"][0], classes=record.get("class"), **facts)
        cards.append(card)
        so_far, more = boxes.get(card.pool, 0), record.get("copies")
        boxes[card.pool] = None if so_far is None or more is None else so_far + more
    return [card._replace(box=boxes[card.pool], has_namesakes=len(boxes) > 1) for card in cards]
