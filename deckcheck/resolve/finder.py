"""Find the known card names and numbers in any text. No sentence is interpreted."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.model.decklist import USUAL_COPIES
from deckcheck.model.names import COUNT_WORDS, fold

_MOST_WORDS_IN_A_NAME = 12
# A slash parts two names, unless it is in a card number.
_WORD = r"[^\s/]*\d/\S*\d\S*|[^\s/]+/\w*\d\S*|[^\s/]+"
_COUNT = r"(?i)(?:[(\[]|[^\0-~−]+)?([-+−]?)[x×]?([1-9]\d?)[x×]?"  # any bullet may touch it
_COUNT_AFTER = r"(?i)[(\[]?[x×]([1-9]\d?)\W*"
_ADDING = frozenset(("more", "extra", "another"))
_OF_COPIES = frozenset(("x", "copy", "copies", "of", "exemplaires", "de", "copia", "copie", "di"))
_NUMBERED = frozenset(
    ("round", "game", "match", "top", "turn", "grade", "player", "ronde", "tour", "turno", "grado")
)


class Found(NamedTuple):
    written: str
    copies: int = 0  # the count beside it, if any; negative for "-1"
    is_change: bool = False  # the count adds to or takes from another, as "+1" and "1 more" do


def find_cards(text: str, knows: Callable[[str], object]) -> list[Found]:
    """The cards of a text, in order. Where names overlap, the longest wins."""
    words = re.findall(_WORD, text)
    found, start = [], 0
    while start < len(words):
        end, written = _longest_name(words, start, knows)
        if written:
            card = _with_its_count(written, words[max(start - 5, 0) : start], words[end : end + 4])
            # One word in small letters may spell a name by chance.
            if card.copies or end > start + 1 or len(words) == 1 or not written.islower():
                found.append(card)
        start = end
    return found


def find_counted_names(text: str) -> Iterator[Found]:
    """The runs of capitalised words that follow a usual count. They may be unknown names."""
    for run in re.finditer(r"(?<= )[A-Z][a-z][\w'-]*(?:,?(?: of| the)* [A-Z][\w'-]*)*", text):
        before = text[max(run.start() - 60, 0) : run.start()].split()
        card = _with_its_count(run[0], before, ())
        if 0 < card.copies <= USUAL_COPIES:
            yield card


def _longest_name(words: list[str], start: int, knows: Callable[[str], object]) -> tuple[int, str]:
    """Where the name that starts at this word ends, and its text. Empty if none starts there."""
    longest = min(start + _MOST_WORDS_IN_A_NAME, len(words)) if fold(words[start]) else start
    for end in range(longest, start, -1):
        written = " ".join(words[start:end]).lstrip("([*_").rstrip(".,;:!?)]*_")
        for name in (written, written.removesuffix("s").rstrip("'’")):
            if fold(words[end - 1]) and knows(name):
                return end, name
    return start + 1, ""


def _with_its_count(written: str, before: Sequence[str], after: Sequence[str]) -> Found:
    if after and (count := re.fullmatch(_COUNT_AFTER, after[0])):
        return Found(written, int(count[1]))
    ending = [word.lower().rstrip(".!") for word in after[:3]] if len(after) < 4 else []
    if ending and ending[-1] in ("1", "2", "3", "4") and _NUMBERED.isdisjoint(ending):
        return Found(written, int(ending[-1]))  # "Wingal should be 3"
    words = [word.lower() for word in ("", "", *before)]
    is_change = False
    while words[-1] in _ADDING | _OF_COPIES and words[-1] not in COUNT_WORDS:
        is_change |= words.pop() in _ADDING
    *_, label, word = words
    if fold(label) in _NUMBERED:  # "Round 2"
        return Found(written)
    is_change |= label in _ADDING or label == "+" or word in _ADDING
    if count := re.fullmatch(_COUNT, word):
        sign = -1 if count[1] in ("-", "−") else 1
        return Found(written, sign * int(count[2]), is_change or bool(count[1]))
    return Found(written, COUNT_WORDS.get(word, 0), is_change)
