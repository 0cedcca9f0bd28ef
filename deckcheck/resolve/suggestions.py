"""The names that a misspelt or shortened name most likely meant."""

from collections.abc import Callable, Iterable
from functools import cached_property

from deckcheck.model.names import fold

_OFFERED = 3
_SHORT_LIST = 8
_NAMESAKES = 40  # many cards can share a last part, and only the deck tells them apart
_LEAST_SCORE = 60

# Scores are percentages of likeness. Each way of comparing is worth less than the one before.
_LAST_PART = 0.94
_SOME_WORDS = 0.85
_OTHER_TITLE = 0.74
_ONE_SLIP = 100.0
_FITNESS_POINT = 3.0
_LONGEST_NAME = 120


class Suggester:
    """Ranks card names by spelling, by their last part, and by how well they fit the deck."""

    def __init__(self, names: Callable[[], Iterable[str]]) -> None:
        self._load_names = names
        self._short_lists: dict[str, dict[str, float]] = {}

    def suggest(self, written: str, fitness: Callable[[str], int]) -> tuple[str, ...]:
        """Up to three names, best first. `fitness` gives a name 0 to 3 points."""
        if written not in self._short_lists:
            if len(self._short_lists) > 4096:
                self._short_lists.clear()
            self._short_lists[written] = self._alike(written[:_LONGEST_NAME])
        alike = self._short_lists[written]
        ranked = sorted(
            alike, key=lambda name: (-alike[name] - _FITNESS_POINT * fitness(name), name)
        )
        return tuple(ranked[:_OFFERED])

    @cached_property
    def _names(self) -> list[str]:
        return sorted(set(self._load_names()))

    @cached_property
    def _keys(self) -> list[str]:
        return [fold(name) for name in self._names]

    @cached_property
    def _last_parts(self) -> list[str]:
        return [_last_part(name) for name in self._names]

    @cached_property
    def _words(self) -> list[frozenset[str]]:
        return [_words(name) for name in self._names]

    def _alike(self, written: str) -> dict[str, float]:
        """The few names worth a look, each with its best score."""
        key = fold(written)
        if not key:
            return {}
        scores: dict[int, float] = {}
        for index, score in self._matches(written, key):
            scores[index] = max(score, scores.get(index, 0))
        floor = max([_LEAST_SCORE, *(score - 25 for score in scores.values())])
        best = sorted(scores, key=lambda index: -scores[index])[:_NAMESAKES]
        return {self._names[index]: scores[index] for index in best if scores[index] >= floor}

    def _matches(self, written: str, key: str) -> Iterable[tuple[int, float]]:
        from rapidfuzz import fuzz, process
        from rapidfuzz.distance import OSA

        def nearest(text: str, among: list[str], limit: int, least: int) -> list[tuple[int, float]]:
            found = process.extract(text, among, scorer=fuzz.ratio, limit=limit, score_cutoff=least)
            return [(index, score) for _, score, index in found]

        for index, score in nearest(key, self._keys, _SHORT_LIST, _LEAST_SCORE):
            slipped = OSA.distance(key, self._keys[index]) <= 1
            yield index, _ONE_SLIP + score / 100 if slipped else score
        for index, score in nearest(key, self._last_parts, _NAMESAKES, 75):
            yield index, _ONE_SLIP + 1 if score == 100 else score * _LAST_PART
        # Fan translations change the title and keep the character: "Arms Dealer, Govannon".
        if (last := _last_part(written)) != key:
            for index, score in nearest(last, self._last_parts, _NAMESAKES, 80):
                yield index, score * _OTHER_TITLE + fuzz.ratio(key, self._keys[index]) / 5
        if words := _words(written):
            for index, others in enumerate(self._words):
                if words <= others or (len(others) > 1 and others <= words):
                    shared = len(words & others) / len(words | others)
                    yield index, 100 * _SOME_WORDS + 10 * shared


def _last_part(name: str) -> str:
    return fold(name.rpartition(",")[2])


def _words(name: str) -> frozenset[str]:
    return frozenset(map(fold, name.replace(",", " ").split())) - {""}
