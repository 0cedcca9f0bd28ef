"""The one rule for text that is left on a card's line, in a bracket, a cell or after a dash.

Up to three words are a tag, and more are a remark. The resolver then looks for card names in both.
"""

from collections.abc import Iterator

from deckcheck.model.decklist import MOST_WORDS_IN_A_TAG, Otherwise, Part
from deckcheck.model.names import COUNT_WORDS
from deckcheck.read.text.marks import read_marks
from deckcheck.read.vocabulary import PLACE, Vocabulary, pattern

PRICE = r"(?:[$€£¥] ?\d[\d.,]*|\d[\d.,]* ?(?:[$€£¥円]|(?i:usd|eur|gbp|yen|euros?)))(?: each| ea)?"

_NEVER_ABOUT_THE_DECK = rf"{PRICE}|\d+[.,]\d\d|(?:19|20)\d\d|https?://\S+"
_COUNT = rf"([1-9]|{'|'.join(COUNT_WORDS)})\b"
_MORE_COPIES = (
    rf"(?i)(?:(?<![\w+])\+ ?|\bplus |^and ){_COUNT}|\b{_COUNT} (?:more|extra)\b|\b(another)\b"
)
_FEWER_COPIES = r"(?<!\S)[-−]([1-9])\b"
_A_COUNT = r"(?i)(?<![\w.,/+−-])x?([1-9]|1[0-6])x?(?![\w/%]|[.,]\d)"
_LONGEST_REMARK = 200


def account_for(text: str, copies: int, vocabulary: Vocabulary) -> Part:
    """What a tag or a remark means for a card of which the line has `copies`."""
    short = text[:_LONGEST_REMARK].strip()
    if pattern(_NEVER_ABOUT_THE_DECK).fullmatch(short):
        return Part(text, "understood")
    words = pattern(r"[^\s,;()]+").findall(short)
    sets = [vocabulary.marks_of_set(word) for word in words if vocabulary.is_set(word)]
    if None in sets:
        return Part(text, "in doubt")  # a set that is not known could be of any series
    others = [
        *(Otherwise(number=word) for word in words if vocabulary.is_number(word)),
        *(Otherwise(marks=marks) for marks in sets if marks),
        *_other_printings(short, vocabulary),
        *_changed_counts(short, copies),
    ]
    if len(short.split()) <= MOST_WORDS_IN_A_TAG or vocabulary.is_set_aside(short, whole=True):
        others += _meanings_of_a_tag(short, copies, vocabulary)
    if others:
        return Part(text, "in doubt", tuple(dict.fromkeys(others)))
    is_known = sets or read_marks(short, vocabulary) is not None
    return Part(text, "understood" if is_known else "ignored")


def doubts_in_a_comment(text: str, vocabulary: Vocabulary) -> tuple[Part, ...]:
    """After # or //, only an opening tag can matter, such as "cut" or "Japanese"."""
    tag = pattern(r"[,;:.] ").split(text)[0]
    if len(tag.split()) > MOST_WORDS_IN_A_TAG:
        return ()
    others = [Otherwise(0)] if vocabulary.is_set_aside(tag) else _other_printings(tag, vocabulary)
    return (Part(text, "in doubt", tuple(others)),) if others else ()


def _other_printings(text: str, vocabulary: Vocabulary) -> list[Otherwise]:
    """A way for each language or series that the text names."""
    marks = [*vocabulary.languages_in(text), *vocabulary.series_in(text)]
    for word in text.split():
        letters = [sign for sign in word if sign.isalpha()]
        if len(letters) > 1 and not any(map(str.isascii, letters)):  # it is in another script
            marks += vocabulary.mark("japanese") or ()
    return [Otherwise(marks=(mark,)) for mark in dict.fromkeys(marks)]


def _changed_counts(text: str, copies: int) -> Iterator[Otherwise]:
    """As in "+1 SP", "one more on the way" and "-1"."""
    for found in pattern(_MORE_COPIES).finditer(text):
        count = next(filter(None, found.groups())).lower()
        yield Otherwise(copies + (COUNT_WORDS.get(count) or int(count)))
    for count in pattern(_FEWER_COPIES).findall(text):
        yield Otherwise(max(copies - int(count), 0))


def _meanings_of_a_tag(tag: str, copies: int, vocabulary: Vocabulary) -> Iterator[Otherwise]:
    if vocabulary.is_set_aside(tag) or set(tag) == {"?"}:
        yield Otherwise(0)
    if read_marks(tag, vocabulary) is None and not any(_changed_counts(tag, copies)):
        yield from (Otherwise(int(count)) for count in pattern(_A_COUNT).findall(tag))
    # Only a single copy can be in the ride deck, or be the starter.
    for key, value in vocabulary.marks_in(tag) if copies == 1 else ():
        if key == PLACE:
            yield Otherwise(zone=str(value))
        elif vocabulary.names_one_card((key, value)):
            yield Otherwise(marks=((key, value),))
