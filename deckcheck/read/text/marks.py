"""Read what stands beside a name: a count, a number, marks, or a remark."""

import re
from typing import NamedTuple

from deckcheck.model.decklist import MOST_WORDS_IN_A_TAG, Marks
from deckcheck.model.names import fold
from deckcheck.read.text.counts import lone_amount
from deckcheck.read.vocabulary import Vocabulary, pattern, phrases_of

_SHARE = r"(?:^|[,;|/+&] ?)([1-4])x? (?=[^\W\d])"  # each count in "2 RR, 1 SP"
# They give way to another value, so that "(2 JP, 2 EN)" keeps the language that can be barred.
_WEAK_VALUES = ("unknown", "EN", "IT")


class LineParts(NamedTuple):
    """A card line partly taken apart: what has come off it, and the `rest`.

    Unless `sure`, what came off may belong to the name, and stays off only if a known card is left.
    """

    rest: str
    amount: str | None = None
    number: str | None = None
    marks: Marks = ()
    remark: str = ""
    sure: bool = True
    unsigned: bool = False  # its count is a mere number at the end, as in "Top 8"
    shares: int = 0  # the copies that its marks are about: 3 for "(2 RR, 1 SP)"


def merge(marks: Marks, more: Marks) -> Marks:
    """Both sets of marks. Where they share a key, the one that says something wins."""
    if not marks or not more:
        return marks or more
    merged = dict(marks)
    merged.update(mark for mark in more if mark[1] not in _WEAK_VALUES or mark[0] not in merged)
    return tuple(merged.items())


def read_marks(text: str, vocabulary: Vocabulary) -> Marks | None:
    """The marks of a text such as "Draw/Sentinel". None unless all of it is marks."""
    for key, figure in vocabulary.figures.items():
        if found := pattern(f"(?i){figure}").search(text):
            rest = f"{text[: found.start()]} {text[found.end() :]}"
            others = read_marks(rest, vocabulary) if fold(rest) else ()
            return None if others is None else merge(figure_mark(key, found), others)
    if (whole := vocabulary.mark(fold(text))) is not None:
        return whole
    words = [key for word in pattern(r"[\s/,;|+&-]+").split(text) if (key := fold(word))]
    if len(words) > 1 and words[0].strip("x") in ("1", "2", "3", "4"):
        del words[0]  # "(1 starter)" and "(2 JP)" are about some of the copies
    marks: Marks | None = None
    for phrase in phrases_of(words, vocabulary.marks):
        if phrase not in vocabulary.marks:
            return None
        marks = merge(marks or (), vocabulary.marks[phrase])
    return marks


def figure_mark(key: str, found: re.Match[str]) -> Marks:
    number = next(filter(None, found.groups()))
    return ((key, int(number.replace("−", "-").replace("–", "-"))),)


def read_aside(text: str, rest: str, vocabulary: Vocabulary) -> LineParts:
    """Read what was in brackets, or after a dash or a tab."""
    text = text.strip()
    if pattern(r"[-+−] ?\d").match(text) and not vocabulary.figures:
        return LineParts(rest, remark=text, sure=False)  # "(+1 SP)" may be one more copy
    if amount := lone_amount(text):
        is_year = len(amount) == 4 and amount.startswith(("19", "20"))
        return LineParts(rest, remark=text, sure=False) if is_year else LineParts(rest, amount)
    if pattern(r"(?:\w+ [x×][1-4](?:$|[,;/] ?)){2,}").fullmatch(text):  # "RR x2, SP x1"
        text = pattern(r"(\w+) [x×](\d)").sub(r"\2 \1", text).replace("/", ",")
    shares = 0 if vocabulary.figures else sum(map(int, pattern(_SHARE).findall(text)))
    if (whole := read_marks(text, vocabulary)) is not None:
        return LineParts(rest, marks=whole, shares=shares)
    if vocabulary.is_set(text):
        return LineParts(rest, marks=vocabulary.marks_of_set(text) or (), remark=text)
    number: str | None = None
    marks: Marks = ()
    unknown = []
    for part in filter(None, map(str.strip, pattern(r"(?<!\d),|,(?!\d)|[;|]| [-/] ").split(text))):
        first, _, more = part.partition(" ")
        if not number and vocabulary.is_number(first):
            number, part = first, more
        if (found := read_marks(part, vocabulary)) is not None:
            marks = merge(marks, found)
        elif part:
            unknown.append(part)
            if len(part.split()) <= MOST_WORDS_IN_A_TAG:  # "(Japanese alt art)"
                marks = merge(marks, vocabulary.languages_in(part))
    remark = ", ".join(unknown)
    is_sure = bool(number or marks or not remark)
    return LineParts(rest, None, number, marks, remark, is_sure, shares=0 if remark else shares)
