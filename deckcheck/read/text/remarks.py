"""Account for the text beside a card that is no count, name, number or mark."""

from collections.abc import Iterator
from itertools import pairwise

from deckcheck.model.decklist import Fate, Marks, Otherwise, Part
from deckcheck.model.names import fold
from deckcheck.read.text.headings import HeadingLine, read_heading
from deckcheck.read.text.marks import read_marks
from deckcheck.read.vocabulary import Vocabulary, pattern

PRICE = r"(?:[$€£¥] ?\d[\d.,]*|\d[\d.,]* ?(?:[$€£¥円]|(?i:usd|eur|gbp|yen|euros?)))(?: each| ea)?"

_SETS_ASIDE = (
    r"(?i)^\W*(?:out|side|sb|no|extra|old|was)\W*$|^\?+$|\b(?:maybe(?:board)?|side ?(?:board|deck)|"
    r"considering|wish ?list|cuts?|removed?|dropped|replaced|(?:swapped|taken|took|left) out|"
    r"spares?|optional|unused|excluded?|bench(?:ed)?|reserves?|tbd|"
    r"not (?:in|used|using|play\w*|includ\w+|run\w*|part)|to (?:try|test)|à tester|da provare|"
    r"peut-être|retirée?s?|réserve|hors deck|"
    r"forse|rimoss[aeio]|tolt[aeio]|riserva)\b"
)
_NOT_YET = r"(?i)\b(?:never|don.?t|do not|can|could|might|may|should|would)(?: be)? \w+"
_MORE_CARDS = (
    r"[-+−] ?\d{1,2} [A-Z][a-z]|\d more\b|(?:\bx|×) ?\d|\b\d{1,2}x\b|"
    r"(?:^|(?:\b(?:and|plus|et|e)|&) )\d{1,2} [A-Z][a-z]"
)
_ANOTHER_COUNT = r"^(?:\d )?(?:[a-zà-ÿ]+ ){0,3}([1-9])(?: copies| now)?\W*$"
_NO_COUNT = (
    r".*\b(?:turn|tour|turno|round|top|set|page|wave|vol|grade|tier|break|blast|charge|draws?|"
    r"was|were|from|own|have|need|missing|buy|borrow\w*) \d"
)
_THE_CARDS = (
    r"(?i)\b(?:cards?|cartes?|carta|cop(?:y|ies|ie)|print\w*|all|these|those|they|them|ones|"
    r"deck|list|liste|mazzo|"
    r"toutes|elles|celles|tutte|queste)\b"
)
_LONGEST_REMARK = 200
_DECIDING_MARKS = ("series", "language")


def account_for(text: str, copies: int, vocabulary: Vocabulary) -> Part:
    """What a bracket or a cell means for a card of which the line has `copies`."""
    short = text[:_LONGEST_REMARK].strip()
    if _is_trivia(short, vocabulary):
        return Part(text, "understood")
    if pattern(_MORE_CARDS).search(short):
        return Part(text, "in doubt")
    if others := tuple(dict.fromkeys(_other_ways(short, copies, vocabulary))):
        return Part(text, "in doubt", others[:3])
    return Part(text, "passed over" if read_marks(short, vocabulary) is None else "understood")


def doubts_in_a_comment(
    sign: str, text: str, copies: int, vocabulary: Vocabulary
) -> tuple[Part, ...]:
    """An arrow or a dash starts a remark like any other. After # or //, only a tag can matter."""
    if sign[0] in "<-":
        return (account_for(text, copies, vocabulary),)
    tag = pattern(r"[,;:.] ").split(text)[0]
    if len(tag.split()) > 3:
        return ()
    ways = (Otherwise(0),) if sets_aside(tag) else _marked(deciding_marks(tag, vocabulary))
    return (Part(text, "in doubt", ways),) if ways else ()


def about_other_lines(sentence: str, vocabulary: Vocabulary) -> tuple[Part, ...]:
    """ "All my cards are Japanese" may mark every card, and "My Wingals are" those it names."""
    ways = _marked(deciding_marks(sentence, vocabulary))[:2]
    is_about_all = len(sentence.split()) < 3 or pattern(_THE_CARDS).search(sentence)
    fate: Fate = "in doubt" if is_about_all else "passed over"
    if not ways:  # "My starter is Wingal"
        said = (vocabulary.mark(fold(word)) or () for word in sentence[:_LONGEST_REMARK].split())
        marks = (mark for marks in said for mark in marks if vocabulary.names_one_card(mark))
        ways, fate = _marked(tuple(marks)[:1]), "passed over"
    return (Part(sentence.strip(), fate, ways),) if ways else ()


def _marked(marks: Marks) -> tuple[Otherwise, ...]:
    return tuple(Otherwise(marks=(mark,)) for mark in marks)


def sets_aside(text: str) -> bool:
    """Whether a remark may say that its card is not in the deck."""
    stated = pattern(_NOT_YET).sub("", text[:_LONGEST_REMARK])
    return bool(pattern(_SETS_ASIDE).search(stated))


def deciding_marks(text: str, vocabulary: Vocabulary) -> Marks:
    """The series and languages that a text speaks of. "it" and "en" count only in capitals."""
    words = pattern(r"[\w-]+").findall(text[:_LONGEST_REMARK])
    keys = [fold(word).rstrip("0123456789") for word in words if len(word) > 3 or word.isupper()]
    keys += [fold(one + two) for one, two in pairwise(words) if len(two) > 2]  # "v series"
    marks = (mark for key in keys for mark in vocabulary.mark(key) or ())
    return tuple(dict.fromkeys(mark for mark in marks if mark[0] in _DECIDING_MARKS))


def _is_trivia(text: str, vocabulary: Vocabulary) -> bool:
    """A price, a year, a link, or a set's code, which the line's marks already hold."""
    return bool(
        pattern(rf"{PRICE}|\d+[.,]\d\d|(?:19|20)\d\d|https?://\S+").fullmatch(text)
        or (
            pattern(r"\S+ \w*\d+|\S+").fullmatch(text)
            and vocabulary.is_number(f"{text.split()[0]}/001")
        )
    )


def _other_ways(text: str, copies: int, vocabulary: Vocabulary) -> Iterator[Otherwise]:
    found = read_heading(text, vocabulary)
    heading = found.heading if isinstance(found, HeadingLine) else None
    if sets_aside(text) or (heading and heading.outside):
        yield Otherwise(0)
    elif heading and heading.zone and not heading.level:
        yield Otherwise(zone=heading.zone)
    if change := pattern(r"(?:^|\s)([-+−]) ?([1-4])\b").search(text):
        yield Otherwise(max(0, copies + int(change[2]) * (1 if change[1] == "+" else -1)))
    for count in pattern(_ANOTHER_COUNT).findall(pattern(_NO_COUNT).sub("", text)):
        if int(count) != copies:
            yield Otherwise(int(count))
    numbers = [word for word in pattern(r"[^\s,;()]+").findall(text) if vocabulary.is_number(word)]
    yield from (Otherwise(number=number) for number in numbers)
    if not numbers:
        yield from _marked(deciding_marks(text, vocabulary) or vocabulary.hinted_by(text))
