"""The names that a misspelt or shortened name most likely meant."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain

from deckcheck.model.names import fold

_OFFERED = 3
_LONGEST_NAME = 120
_LETTERS_FOR_A_SLIP, _LETTERS_FOR_TWO_SLIPS = 6, 12
_SPELT_ALIKE = 8
_NAMESAKES = 40  # many cards can share a last part, and only the deck tells them apart

# A score is a likeness in percent. These are the best scores of each way to compare.
_SAME_LAST_PART = 104.0
_ONE_SLIP = 100.0
_SOME_WORDS = 95.0
_LAST_PART = 94.0
_FIT_POINT = 3.0
_LEAST_SCORE = 68.0
_MOST_BEHIND_THE_BEST = 12.0


class Suggester:
    """Ranks card names by spelling, by their last part, and by how well they fit the deck."""

    def __init__(self, names: Callable[[], Iterable[str]]) -> None:
        self._load_names = names
        self._short_list = lru_cache(maxsize=4096)(self._alike)

    def suggest(self, written: str, fit: Callable[[str], int]) -> tuple[str, ...]:
        """Up to three names, best first. `fit` gives a name 0 to 3 points."""
        alike = self._short_list(written[:_LONGEST_NAME])
        if len(alike) < 2:
            return tuple(alike)
        scores = {name: score + _FIT_POINT * fit(name) for name, score in alike.items()}
        return tuple(sorted(_near_the_best(scores), key=lambda n: (-scores[n], n))[:_OFFERED])

    def nearly(self, written: str) -> str | None:
        """The known name that is a letter or two away, or that ends with what is written."""
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extractOne

        key = fold(written)
        slips = (len(key) >= _LETTERS_FOR_A_SLIP) + (len(key) >= _LETTERS_FOR_TWO_SLIPS)
        found = extractOne(key, self._by_key.keys(), scorer=OSA.distance, score_cutoff=slips)
        return self._by_key[found[0]] if found else self._by_ending.get(key)

    @cached_property
    def _folded(self) -> dict[str, str]:
        """Each name with its key, in the order of the sources."""
        return {name: fold(name) for name in self._load_names()}

    @cached_property
    def _by_key(self) -> dict[str, str]:
        return {key: name for name, key in self._folded.items()}

    @cached_property
    def _by_ending(self) -> dict[str, str]:
        names = self._by_key.values()
        return {fold(name.rpartition("," if "," in name else " ")[2]): name for name in names}

    @cached_property
    def _names(self) -> list[str]:
        return sorted(self._folded)

    @cached_property
    def _keys(self) -> list[str]:
        return [self._folded[name] for name in self._names]

    @cached_property
    def _last_parts(self) -> list[str]:
        return [fold(name.rpartition(",")[2]) for name in self._names]

    def _alike(self, written: str) -> dict[str, float]:
        """The few names worth a look, each with its best score."""
        scores: dict[str, float] = {}
        if key := fold(written):
            ways = (
                self._by_spelling(key),
                self._by_parts(written, key),
                self._by_words(written, key),
            )
            for index, score in chain(*ways):
                name = self._names[index]
                scores[name] = max(score, scores.get(name, 0))
        best = sorted(_near_the_best(scores), key=lambda name: -scores[name])[:_NAMESAKES]
        return {name: scores[name] for name in best if scores[name] >= _LEAST_SCORE}

    def _by_spelling(self, key: str) -> Iterator[tuple[int, float]]:
        from rapidfuzz.distance import OSA

        for index, score in _nearest(key, self._keys, _SPELT_ALIKE, _LEAST_SCORE):
            slipped = OSA.distance(key, self._keys[index]) <= 1
            yield index, _ONE_SLIP + score / 100 if slipped else min(score, _LAST_PART)

    def _by_parts(self, written: str, key: str) -> Iterator[tuple[int, float]]:
        from rapidfuzz.fuzz import ratio

        for index, score in _nearest(key, self._last_parts, _NAMESAKES, 75):
            yield index, _SAME_LAST_PART if score == 100 else score * _LAST_PART / 100
        # A translation changes the title and keeps the character. Italian puts that first.
        parts = written.split(",")
        for part in dict.fromkeys((parts[-1], parts[0])) if len(parts) > 1 else ():
            for index, score in _nearest(fold(part), self._last_parts, _NAMESAKES, 85):
                yield index, 0.7 * score + 0.25 * ratio(key, self._keys[index])

    def _by_words(self, written: str, key: str) -> Iterator[tuple[int, float]]:
        """Words left out, or added: "Alfred King", "The Avatar: Blaster Blade"."""
        words = _words(written)
        holding = list(enumerate(self._keys))
        held = [index for index, other in holding if other in key]
        for word in words:
            holding = [pair for pair in holding if word in pair[1]]
        for index in held + [index for index, _ in holding[: 10 * _NAMESAKES]]:
            others = _words(self._names[index])
            if words and others and (words <= others or others <= words):
                yield index, _SOME_WORDS - 15 * len(words ^ others) / len(words | others)


def _nearest(key: str, among: list[str], limit: int, least: float) -> list[tuple[int, float]]:
    from rapidfuzz import fuzz, process

    found = process.extract(key, among, scorer=fuzz.ratio, limit=limit, score_cutoff=least)
    return [(index, score) for _, score, index in found]


def _near_the_best(scores: dict[str, float]) -> list[str]:
    floor = max(scores.values(), default=0) - _MOST_BEHIND_THE_BEST
    return [name for name, score in scores.items() if score >= floor]


def _words(name: str) -> set[str]:
    return set(map(fold, name.replace(",", " ").split())) - {""}
