"""Recognise headings, and the summaries that are made of the same words."""

from deckcheck.model.decklist import Marks, Tally
from deckcheck.model.names import fold
from deckcheck.read.raw_line import RawLine
from deckcheck.read.vocabulary import Heading, Vocabulary, folded, pattern, phrases_of

_FILLERS = folded(
    "s|x|card|cards|unit|units|total|and|the|of|in|count|size|lineup|carte|cartes|unité|"
    "unités|et|de|les|unità|e|di|totale"
)
_LIKE_A_CARD = {count + after for count in "1234" for after in " x"}  # how such a line starts
_RATIO = r"\(?(?:\d{1,2} ?[A-Za-z]{1,2} ?[/)]? ?){3,6}"  # 8C/4D/4H
_RANGE = r"(?<!\d)(?:0(?:-|/| & )[1-3]|1(?:-|/| & )[23]|2(?:-|/| & )3)\W*$"  # Grades 1-3


def read_heading(text: str, vocabulary: Vocabulary) -> RawLine | None:
    """A heading, as in "8 Grade 3"; a summary, as in "8 Crit/4 Draw/4 Heal"; or neither."""
    if (spelt := _spelt(text, vocabulary)) is None:
        return _ratio(text, vocabulary) if text.count("/") > 1 else None
    headings, numbers = spelt
    if not headings:
        # "50 cards" and "17 / 14 / 11 / 8", but not "4", "x4" or "4 #12".
        has_a_word = pattern(r"[^\W\d_]{4}").search(text)
        is_summary = "#" not in text and numbers and (has_a_word or len(numbers) > 1)
        return RawLine(text, "summary") if is_summary else None
    first, *others = headings
    if len(numbers) > 1 and others:
        # "Triggers: 8 Crit, 4 Draw, 4 Heal" is a heading with its own summary.
        if all(other.level > first.level for other in others):
            return RawLine(text, "heading", heading=first)
        return _summary(text, [one.marks if one.level > 1 else () for one in headings], numbers)
    total = numbers[0] if len(numbers) == 1 or (len(numbers) == 2 and "/" in text) else None
    if total and total < 10 and first.ends and not (first.zone or first.level or others):
        total = None  # "Deck 2" is the second one
    if total and first.marks and pattern(_RANGE).search(text):
        return RawLine(text, "heading", heading=first._replace(marks=()))
    heading = _combined(headings) if others else first
    is_a_kind = heading.level > 1 or (heading.level and text[:2] in _LIKE_A_CARD)
    may_stand_in = is_a_kind and heading.marks and not heading.one_card
    tally = Tally(total, heading.marks) if total and may_stand_in else None
    return RawLine(text, "heading", heading=heading, total=total, tally=tally)


def _ratio(text: str, vocabulary: Vocabulary) -> RawLine | None:
    """The summary "8C/4D/4H", whose letters are short for the marks CT, DT and HT."""
    if not pattern(_RATIO).fullmatch(text):
        return None
    pairs = pattern(r"(\d{1,2}) ?([A-Za-z])").findall(text)
    kinds = [vocabulary.mark(f"{letter.lower()}t") or () for _, letter in pairs]
    return _summary(text, kinds, [int(number) for number, _ in pairs])


def _summary(text: str, kinds: list[Marks], numbers: list[int]) -> RawLine:
    """It has a tally if each number has its kind, and all are of one sort, such as triggers."""
    key, *other_keys = {marks[0][0] if marks else None for marks in kinds}
    if not key or other_keys or len(kinds) != len(numbers):
        return RawLine(text, "summary")
    return RawLine(text, "summary", tally=Tally(sum(numbers), ((key, "unknown"),)))


def _spelt(text: str, vocabulary: Vocabulary) -> tuple[list[Heading], list[int]] | None:
    """The headings and numbers that the words spell. None if any word is something else."""
    text = text.replace("+", " and ").replace("&", " and ")  # "Ride Deck + Crest" is two headings
    words = list(map(fold, pattern(r"[^\W\d_]+|\d+").findall(text)))
    headings, numbers = [], []
    for phrase in phrases_of(words, vocabulary.headings):
        if phrase in vocabulary.headings:
            headings.append(vocabulary.headings[phrase])
        elif phrase.isdecimal() and len(phrase) < 4:
            numbers.append(int(phrase))
        elif phrase not in _FILLERS:
            return None
    return headings, numbers


def _combined(headings: list[Heading]) -> Heading:
    """One heading for "Main Deck: Grade 3" or "Starter and Triggers": only what holds for all."""
    zones = {heading.zone for heading in headings} - {None}
    marked = [heading.marks for heading in headings if heading.marks]
    if any(heading.one_card for heading in headings):
        marked = []
    return Heading(
        zone=zones.pop() if len(zones) == 1 else None,
        marks=tuple(m for m in marked[0] if all(m in marks for marks in marked)) if marked else (),
        level=min(heading.level for heading in headings),
        ends=tuple(zone for h in headings for zone in (*h.ends, h.zone) if zone),
        doubt=next((heading.doubt for heading in headings if heading.doubt), ""),
        outside=all(heading.outside for heading in headings),
    )
