"""The one answer to doubt: judge every way of settling it, and see which doubts matter."""

from collections.abc import Callable, Hashable, Sequence
from itertools import product
from math import prod
from typing import TypeVar

from deckcheck.model.deck import Changes, Deck

Result = TypeVar("Result")


def combinations(doubts: Sequence[Sequence[Changes]]) -> int:
    return prod(map(len, doubts))


def judge_each_way(
    deck: Deck,
    doubts: Sequence[Sequence[Changes]],
    judge: Callable[[Deck], Result],
    outcome: Callable[[Result], Hashable],
) -> tuple[list[Result], list[int]]:
    """The result of each combination of answers, and the doubts whose answer changes the outcome.

    Each doubt is a list of its answers. The first result is that of all the first answers.
    """
    results = {}
    for picks in product(*(range(len(answers)) for answers in doubts)):
        chosen = (answers[pick] for answers, pick in zip(doubts, picks, strict=True))
        results[picks] = judge(deck.changed({at: to for one in chosen for at, to in one.items()}))
    outcomes = {picks: outcome(result) for picks, result in results.items()}
    deciding = [
        at
        for at in range(len(doubts))
        if any(outcomes[p] != outcomes[(*p[:at], 0, *p[at + 1 :])] for p in outcomes)
    ]
    return list(results.values()), deciding
