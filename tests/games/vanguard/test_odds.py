"""The odds against games that are played out, card by card."""

import random
from fractions import Fraction
from math import comb, sqrt

import pytest

from deckcheck.games.vanguard.odds import draw_chances, ride_chances

GAMES = 40_000


def rides_in_a_game(deck, goes_first):
    hand, deck = deck[:5], deck[5:]
    kept = []
    for card in hand:
        (kept if card in (1, 2, 3) and card not in kept else deck).append(card)
    hand = kept + [deck.pop(0) for _ in range(5 - len(kept))]
    for turn in (1, 2, 3):
        hand.append(deck.pop(0))
        if turn not in hand:
            return turn - 1
        hand.remove(turn)
        if turn > 1 or not goes_first:
            hand.append(deck.pop(0))
    return 3


@pytest.mark.parametrize("going", ["first", "second"])
@pytest.mark.parametrize("units", [(14, 11, 8), (6, 4, 3), (20, 20, 1), (4, 0, 9)])
def test_the_odds_agree_with_a_simulation(units, going):
    by_grade = dict(enumerate(units, 1))
    deck = [grade for grade, count in by_grade.items() for _ in range(count)]
    deck += [0] * (49 - len(deck))
    shuffler = random.Random(1)
    # No game gets further into the deck than 15 cards.
    games = [rides_in_a_game(shuffler.sample(deck, 15), going == "first") for _ in range(GAMES)]
    for turn, chance in enumerate(ride_chances(49, by_grade, going), 1):
        seen = sum(rides >= turn for rides in games) / GAMES
        assert abs(seen - chance) <= 4 * sqrt(chance * (1 - chance) / GAMES)


def test_a_deck_of_one_grade_misses_only_if_eleven_cards_lack_it():
    expected = 1 - Fraction(comb(49 - 4, 11), comb(49, 11))
    assert ride_chances(49, {1: 4}, "first") == [expected, 0, 0]
    assert ride_chances(49, {1: 49}, "second") == [1, 0, 0]


def turn_of_the_first_copy(deck, goes_first, mulligan):
    hand, deck = deck[:5], deck[5:]
    if mulligan and "wanted" not in hand:
        hand, deck = deck[:5], deck[5:] + hand
    for turn in (1, 2, 3, 4):
        hand.append(deck.pop(0))
        if "wanted" in hand:
            return turn
        drives = 0 if turn == 1 and goes_first else 2 if turn >= 3 else 1
        hand += [deck.pop(0) for _ in range(drives)]
    return 5


@pytest.mark.parametrize("mulligan", [False, True])
@pytest.mark.parametrize("going", ["first", "second"])
@pytest.mark.parametrize(("cards", "copies"), [(50, 4), (46, 3)])
def test_the_odds_of_drawing_agree_with_a_simulation(cards, copies, going, mulligan):
    deck, shuffler, games = (
        ["wanted"] * copies + ["other"] * (cards - copies),
        random.Random(2),
        8000,
    )
    turns = [
        turn_of_the_first_copy(shuffler.sample(deck, 20), going == "first", mulligan)
        for _ in range(games)
    ]
    chances = draw_chances(cards, copies, going, mulligan)
    assert len(chances) == 4
    for turn, chance in enumerate(chances, 1):
        seen = sum(first <= turn for first in turns) / games
        assert abs(seen - chance) <= 3.5 * sqrt(chance * (1 - chance) / games)
