"""The exact chance to ride grades 1, 2 and 3 on turns 1, 2 and 3, and to draw a card."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from math import perm

GRADES = (1, 2, 3)
HAND = 5
# The draws and drive checks before each turn's ride. The first player does not attack on turn 1.
# A grade 3 checks twice. Turn 4 is the first on which one can be ridden again.
SEEN_BY_TURN = {"first": (1, 2, 4, 7), "second": (1, 3, 5, 8)}
# With fewer cards, one that the mulligan put under the deck could be drawn by turn 3, or by turn 4.
SMALLEST_DECK, SMALLEST_DECK_TO_DRAW = (2 * HAND + seen for seen in SEEN_BY_TURN["second"][2:])


def draw_chances(cards: int, copies: int, going: str, mulligan: bool) -> list[Fraction]:
    """For each turn, the chance to have had one of the copies in hand by its ride.

    The mulligan changes all of a hand that has none, so it just looks that much deeper.
    """
    opening = HAND * (2 if mulligan else 1)
    depths = (opening + seen for seen in SEEN_BY_TURN[going])
    return [1 - _all_absent(cards, {0: copies}, {0: depth}) for depth in depths]


def ride_chances(cards: int, units: Mapping[int, int], going: str) -> list[Fraction]:
    """For each of the three turns, the chance to have ridden on every turn up to it.

    `cards` is the deck without its first vanguard, and `units` its units by grade.
    """
    seen = dict(enumerate(SEEN_BY_TURN[going], 1))  # grade 1 is ridden on turn 1, and so on
    chances = [Fraction(0)] * len(GRADES)
    for lacking in _subsets(GRADES):
        kept = [grade for grade in GRADES if grade not in lacking]
        opening = _chance(cards, units, dict.fromkeys(kept, HAND), dict.fromkeys(lacking, HAND))
        if not opening:
            continue
        # Every unit of a grade that the hand lacked is among the cards that are left to draw.
        redrawn = HAND - len(kept)
        for turn in GRADES:
            needed = {grade: redrawn + seen[grade] for grade in lacking if grade <= turn}
            chances[turn - 1] += opening * _chance(cards - HAND, units, needed, {})
    return chances


def _chance(
    cards: int, units: Mapping[int, int], found: Mapping[int, int], absent: Mapping[int, int]
) -> Fraction:
    """That some grades are each found within so many cards, and others are absent from so many."""
    total = Fraction(0)
    for missed in _subsets(list(found)):  # by inclusion and exclusion
        depths = {**absent, **{grade: found[grade] for grade in missed}}
        total += (-1) ** len(missed) * _all_absent(cards, units, depths)
    return total


def _all_absent(cards: int, units: Mapping[int, int], depths: Mapping[int, int]) -> Fraction:
    """Place each grade's units below its depth, starting with the grade that lies deepest."""
    chance, placed = Fraction(1), 0
    for grade in sorted(depths, key=depths.__getitem__, reverse=True):
        free, copies = cards - placed, units.get(grade, 0)
        if copies > free - depths[grade]:
            return Fraction(0)
        chance *= Fraction(perm(free - depths[grade], copies), perm(free, copies))
        placed += copies
    return chance


def _subsets(grades: Sequence[int]) -> Iterator[tuple[int, ...]]:
    for size in range(len(grades) + 1):
        yield from combinations(grades, size)
