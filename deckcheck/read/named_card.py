"""Beside a zone that lists its one Barcgal, "Starter: Barcgal" is no second copy."""

from deckcheck.model.decklist import Marks
from deckcheck.model.names import fold
from deckcheck.read.text.entries import RawLine


def mark_the_listed_copy(entries: list[tuple[int, RawLine]], index: int, marks: Marks) -> bool:
    """Whether the card at `index` only names another line. If so, that line gets the marks."""
    names = {fold(reading.name) for reading in entries[index][1].readings} - {""}
    same = [
        at
        for at, (_, other) in enumerate(entries)
        if at != index and any(fold(reading.name) in names for reading in other.readings)
    ]
    if len(same) != 1:
        return False
    number, card = entries[same[0]]
    places = [card.place, *(entry.heading for _, entry in entries[index : same[0]])]
    if card.kind != "card" or card.readings[-1].copies > 1 or not any(p and p.zone for p in places):
        return False
    readings = tuple(reading._replace(marks=(*reading.marks, *marks)) for reading in card.readings)
    entries[same[0]] = (number, card._replace(readings=readings))
    entries[index] = (entries[index][0], RawLine(entries[index][1].text, "summary"))
    return True
