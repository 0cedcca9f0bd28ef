"""The card names that are spelt like what was written. No deck is looked at here."""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from math import log
from operator import add

from rapidfuzz.distance import OSA

from deckcheck.model.groups import grouped, indexed
from deckcheck.model.names import Alike, fold

_LONGEST_NAME = 120
_MOST_ALIKE = 40  # many cards can share a last part, and only the deck tells them apart
_NAMES_TO_COMPARE = 60
_WORDS_TO_COMPARE = 30
_LEAST_SCORE = 0.4
_ONLY_A_HINT, _PROPER_NAME_ALONE = 0.5, 0.6
_LEAST_WORD_LIKENESS, _SAME_WORD = 0.55, 0.78
_PROPER_NAME_WEIGHT = 2.5
_SHORTEST_WITH_A_SLIP = 4
_LETTERS_A_SLIP = 7
_SMALL_WORDS = frozenset(("the", "of", "a", "and", "de", "du", "d", "la", "le", "l", "des"))
_BETWEEN_WORDS = re.compile(r"[\s,\-‐–—/:]+|['’](?<=\b\w.)")
# Letters that translators from Japanese choose between.
_SAME_SOUND = str.maketrans("lvcqyz", "rbkkis", "h")

Words = list[tuple[str, float]]
"""A name's folded words, each with its weight."""


class NameIndex:
    """`spellings` has every name, and any other spelling of it, with the name."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._spellings, self._by_key = spellings, grouped(spellings, fold)
        self._forwards = sorted(self._by_key)
        self._backwards = sorted(key[::-1] for key in self._by_key)
        self._by_last_part = indexed((fold(s.rpartition(",")[2]), s) for s in spellings if "," in s)

    def alike(self, written: str) -> tuple[Alike, ...]:
        """The likeliest first. A name that is one slip away ends the search."""
        written = self._spelt_out(written[:_LONGEST_NAME])
        if not (key := fold(written)):
            return ()
        slips = [one for one in self._one_slip_from(key) if not _has_a_word_more(written, one)]
        if slips:
            # "Ikki" is a slip from Kiki, and also a word of Ikki du Phoenix.
            shortened = self._by_word.get(key, []) if written.isalpha() else []
            found = [Alike(spelling, "slip", 1.0) for spelling in slips]
            found += [Alike(s, "short", 1.0) for s in shortened + self._by_last_part.get(key, [])]
        else:
            found = _whole_words_first(list(self._by_words(written, key)), key)
        best: dict[str, Alike] = {}
        for one in sorted(found, key=lambda one: (-one.score, one.name)):
            name = self._spellings[one.name]
            best.setdefault(name, one._replace(name=name))
        return tuple(best.values())[: _MOST_ALIKE + 1]

    # One slip

    def _one_slip_from(self, key: str) -> list[str]:
        """A slip leaves either the start or the end of a name as it was."""
        if key in self._by_key or len(key) < _SHORTEST_WITH_A_SLIP:
            return self._by_key.get(key, [])
        half = (len(key) - 1) // 2
        same_end = (other[::-1] for other in _starting_with(key[::-1][:half], self._backwards))
        return [
            spelling
            for other in {*_starting_with(key[:half], self._forwards), *same_end}
            if abs(len(other) - len(key)) < 2 and OSA.distance(key, other, score_cutoff=1) < 2
            for spelling in self._by_key[other]
        ]

    def _spelt_out(self, written: str) -> str:
        """A foreign letter alone stands for the word that it begins, or else for its own name."""

        def word(found: re.Match[str]) -> str:
            own_name = unicodedata.name(found[0], "?").split()[-1]
            return self._by_foreign_initial.get(found[0].upper(), own_name)

        return re.sub(r"\b[\u0391-\u03c9\u0410-\u044f]\b", word, written)

    @cached_property
    def _by_foreign_initial(self) -> dict[str, str]:
        text = " ".join(spelling for spelling in self._spellings if not spelling.isascii())
        words = Counter(re.findall(r"\b[\u0370-\u04ff][a-z]*\b", text))
        return {word[0]: word for word, _ in reversed(words.most_common())}

    # Word by word

    def _by_words(self, written: str, key: str) -> Iterator[Alike]:
        # A translation keeps the proper name, which an Italian one puts first.
        for part in {written.partition(",")[0], written.rpartition(",")[2]} - {written}:
            namesakes = self._by_last_part.get(fold(part), ())
            yield from (Alike(spelling, "words", _PROPER_NAME_ALONE) for spelling in namesakes)
        plain, ending_so = _words(written), self._by_last_part.get(key, ())
        mine = self._weighted(written)
        for spelling in self._sharing_words(mine, key):
            theirs, other = self._weighted(spelling), fold(spelling)
            slips = min(len(key) // _LETTERS_A_SLIP, 3)
            if sorted(word for word, _ in mine) == sorted(word for word, _ in theirs):
                yield Alike(spelling, "slip", 1.0)
            elif _abbreviates(plain, _words(spelling)) or spelling in ending_so:
                is_last_part = key == fold(spelling.rpartition(",")[2])
                yield Alike(spelling, "short", 1.0 if is_last_part else _share(theirs, mine, 0.9))
            elif (apart := OSA.distance(key, other, score_cutoff=slips)) <= slips:
                is_longer = _has_a_word_more(written, spelling)
                yield Alike(spelling, "longer" if is_longer else "slips", round(1 - apart / 20, 2))
            elif (
                score := max(_likeness(mine, theirs), self._by_title(written, spelling))
            ) >= _LEAST_SCORE:
                is_longer = {word for word, _ in theirs} < {word for word, _ in mine}
                yield Alike(spelling, "longer" if is_longer else "words", score)

    def _by_title(self, written: str, spelling: str) -> float:
        """Under a title that no other card has, a proper name need only sound a little alike."""
        (title, _, own), (_, _, other) = written.rpartition(","), spelling.rpartition(",")
        if not title or _starting_with(fold(title), self._forwards) != [fold(spelling)]:
            return 0
        sounds = OSA.normalized_similarity(_sound(fold(own)), _sound(fold(other)))
        return round(0.4 + sounds / 2, 2) if sounds >= 0.5 else 0

    def _sharing_words(self, words: Words, key: str) -> list[str]:
        """The few spellings that share the most, or the rarest, of these words."""
        points = dict.fromkeys(self._by_last_part.get(key, ()), 100.0)
        joined = [(one + two, w) for (one, w), (two, _) in pairwise(words)]
        for word, weight in (*words, *(pair for pair in joined if pair[0] in self._by_word)):
            gains: dict[str, float] = {}
            for near, likeness in sorted(self._words_like(word), key=lambda pair: pair[1]):
                gains.update(dict.fromkeys(self._by_word[near], weight * likeness))
            for spelling, gain in gains.items():
                points[spelling] = points.get(spelling, 0) + gain
        return sorted(points, key=lambda one: (-points[one], len(one), one))[:_NAMES_TO_COMPARE]

    def _words_like(self, word: str) -> list[tuple[str, float]]:
        shared = Counter[str]()
        for pair in _letter_pairs(word):
            shared.update(self._by_letter_pair.get(pair, ()))
        nearest = sorted(shared, key=lambda other: abs(len(other) - len(word)) / 2 - shared[other])
        like = [(other, _word_likeness(word, other)) for other in nearest[:_WORDS_TO_COMPARE]]
        longer = _starting_with(word, self._vocabulary) if len(word) > 2 else ()
        begun = [(other, 1.0 if other == word else 0.8) for other in longer]
        return begun + [(other, likeness) for other, likeness in like if likeness]

    def _weighted(self, name: str) -> Words:
        """A rare word says more than a common one, and the part after the last comma the most."""
        title, comma, last = name.rpartition(",")
        parts = ((title, 1.0), (last, _PROPER_NAME_WEIGHT if comma else 1.0))
        return [
            (word, weight * log(2 * len(self._spellings) / len(self._by_word.get(word, "_"))))
            for part, weight in parts
            for word in _words(part)
        ]

    @cached_property
    def _by_word(self) -> dict[str, list[str]]:
        return indexed((word, one) for one in self._spellings for word in _words(one))

    @cached_property
    def _vocabulary(self) -> list[str]:
        return sorted(self._by_word)

    @cached_property
    def _by_letter_pair(self) -> dict[str, list[str]]:
        return indexed((pair, word) for word in self._vocabulary for pair in _letter_pairs(word))


def _starting_with(start: str, ordered: list[str]) -> list[str]:
    return ordered[bisect_left(ordered, start) : bisect_left(ordered, start + "\U0010ffff")]


def _has_a_word_more(written: str, name: str) -> bool:
    """Whether a first or last word, such as "JP", is no part of the name.

    That is no slip, however short: it may be a mark, a count or the end of another card's name.
    """
    words, own = _words(written), _words(name)
    if len(words) <= len(own):
        return False
    key = "".join(own)
    nearest = min(OSA.distance("".join(rest), key) for rest in (words[1:], words[:-1]))
    return nearest <= OSA.distance("".join(words), key)


def _whole_words_first(found: list[Alike], key: str) -> list[Alike]:
    """ "Barri" is not cut short from Barringer if it is a word of another name."""
    whole = {one for one in found if one.how == "short" and key in _words(one.name)}
    cut = {one for one in found if one.how == "short"} - whole if whole else set()
    return [Alike(one.name, "words", _ONLY_A_HINT) if one in cut else one for one in found]


def _words(name: str) -> list[str]:
    """The folded words. A last one such as "D" joins nothing, and is never too small to count."""
    words = [*filter(None, map(fold, _BETWEEN_WORDS.split(name)))]
    return [word for word in words[:-1] if word not in _SMALL_WORDS] + words[-1:]


def _sound(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word.translate(_SAME_SOUND))


def _letter_pairs(word: str) -> list[str]:
    sound = f"^{word.translate(_SAME_SOUND)}$"
    return list(dict.fromkeys(map(add, sound, sound[1:])))


@lru_cache(maxsize=1 << 14)
def _word_likeness(one: str, other: str) -> float:
    """From 0 to 1, by letters or by sound."""
    if one == other:
        return 1.0
    if 2 * min(len(one), len(other)) <= max(len(one), len(other), 5):
        return 0.0
    by_sound = OSA.normalized_similarity(_sound(one), _sound(other)) - 0.05
    likeness = max(OSA.normalized_similarity(one, other), by_sound)
    return likeness if likeness >= _LEAST_WORD_LIKENESS else 0.0


def _abbreviates(short: Sequence[str], whole: Sequence[str]) -> bool:
    """Whether each word is one of the name's, the last perhaps cut short: "Energy Gen"."""
    if not short or len(short) > len(whole) or not set(short[:-1]) <= set(whole):
        return False
    may_be_cut = len(short[-1]) > (2 if short[:-1] else 4)
    left = set(whole) - set(short[:-1])
    return short[-1] in left or (may_be_cut and any(word.startswith(short[-1]) for word in left))


def _share(words: Words, among: Words, most: float) -> float:
    """The part of a name's weight that a short form of it keeps, on a scale up to `most`."""
    starts = tuple(word for word, _ in among)
    kept = sum(weight for word, weight in words if word.startswith(starts))
    return round(most * (1 + kept / sum(weight for _, weight in words)) / 2, 2)


def _likeness(mine: Words, theirs: Words) -> float:
    """The part of both names' weight that has a like word in the other name."""
    matched = sum(
        weight * max((_word_likeness(word, other) for other, _ in others), default=0)
        for words, others in ((mine, theirs), (theirs, mine))
        for word, weight in words
    )
    score = round(matched / sum(weight for _, weight in (*mine, *theirs)), 2)
    # The cards of one family share all but their rarest words.
    heaviest = max(weight for _, weight in mine)
    is_kept = all(
        any(_word_likeness(word, other) >= _SAME_WORD for other, _ in theirs)
        for word, weight in mine
        if weight > 0.7 * heaviest
    )
    return score if is_kept else min(score, _ONLY_A_HINT)
