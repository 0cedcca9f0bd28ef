"""The ways to answer a deck's doubts, and which of the doubts matter.

A doubt is a list of its answers, the likeliest first. A reading picks one answer to each doubt.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import product
from math import prod

from deckcheck.model.deck import Changes, Deck, Entry
from deckcheck.model.decklist import Line

Doubts = Sequence[Sequence[Changes]]
Reading = tuple[int, ...]

MOST_READINGS = 512  # to judge one by one
FEW_READINGS = 64  # where each may take many judgements itself


class TooManyReadingsError(Exception):
    """There are too many readings to judge, so the doubts must be asked about."""


def readings(doubts: Doubts, most: int = MOST_READINGS) -> Iterator[Reading]:
    if prod(map(len, doubts)) > most:
        raise TooManyReadingsError
    return product(*(range(len(answers)) for answers in doubts))


def answered(deck: Deck, doubts: Doubts, reading: Reading) -> Deck:
    """The deck under a reading, which may leave the last doubts out."""
    chosen = (answers[pick] for answers, pick in zip(doubts, reading, strict=False))
    changes = {at: to for answer in chosen for at, to in answer.items()}
    return deck.changed(changes) if changes else deck


def deciding(
    doubts: Doubts, among: Sequence[Reading], outcome: Callable[[Reading], Hashable]
) -> list[int]:
    """The doubts whose answer alone changes the outcome of one of these readings."""
    return [
        at
        for at, answers in enumerate(doubts)
        if any(
            outcome((*reading[:at], pick, *reading[at + 1 :])) != outcome(reading)
            for reading in among
            for pick in range(len(answers))
        )
    ]


def find_passing(
    deck: Deck, doubts: Doubts, passes: Callable[[Reading], bool], has_error: Callable[[Deck], bool]
) -> Reading | None:
    """A reading that passes, if any does.

    The doubts are answered one at a time. A branch ends once its certain part has an error.
    """
    # The opposite of the likeliest reading is tried first, since doubts often come in one kind.
    branches: list[Reading] = [(), tuple(len(answers) - 1 for answers in doubts)]
    for _ in range(MOST_READINGS):
        if not branches:
            return None
        start = branches.pop()
        if not (rest := doubts[len(start) :]):
            if passes(start):
                return start
        elif not has_error(certain_part(answered(deck, doubts, start), rest)):
            branches += [(*start, pick) for pick in reversed(range(len(rest[0])))]
    raise TooManyReadingsError


def certain_part(deck: Deck, doubts: Doubts) -> Deck:
    """What the deck holds in every reading, with the rest as its `possible` cards.

    An error of this deck is one that no answer can mend.
    """
    listed = {entry.position: entry for entry in deck.entries}
    ways: dict[int, list[Entry | Line | None]] = {}
    for at, way in (change for answers in doubts for one in answers for change in one.items()):
        ways.setdefault(at, [listed.get(at)]).append(way)
    shared = {at: _shared(line_ways) for at, line_ways in ways.items()}
    part = deck.changed(shared)
    part.unread = [*deck.unread, *(w for each in ways.values() for w in each if type(w) is Line)]
    part.possible = [more for at in ways if (more := _beyond(shared[at], ways[at]))]
    return part


def _shared(ways: list[Entry | Line | None]) -> Entry | None:
    """If each way to take a line is one card in one zone: the fewest copies, in any version."""
    entries = [way for way in ways if isinstance(way, Entry)]
    cards = {(entry.match.name, entry.match.standing, entry.zone) for entry in entries}
    if len(entries) < len(ways) or len(cards) > 1:
        return None
    matches = [entry.match for entry in entries]
    match = matches[0].narrowed(list({card: None for one in matches for card in one.versions}))
    match.marks = dict(set.intersection(*(set(one.marks.items()) for one in matches)))
    match.number = match.number if all(one.number == match.number for one in matches) else None
    return entries[0]._replace(match=match, copies=min(entry.copies for entry in entries))


def _beyond(shared: Entry | None, ways: list[Entry | Line | None]) -> list[Entry]:
    held = shared.copies if shared else 0
    entries = (way for way in ways if isinstance(way, Entry) and way.copies > held)
    return [entry._replace(copies=entry.copies - held) for entry in entries]


def only_add_marks(deck: Deck, answers: Sequence[Changes]) -> bool:
    """Whether these answers leave every card, count and zone as it is."""
    listed = {entry.position: entry for entry in deck.entries}
    return all(
        isinstance(new, Entry)
        and (old := listed.get(at))
        and (old.zone, old.copies, old.match.versions) == (new.zone, new.copies, new.match.versions)
        and old.match.marks.items() <= new.match.marks.items()
        for answer in answers
        for at, new in answer.items()
    )
