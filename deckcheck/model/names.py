"""What a name looks like, and the key to which names and numbers fold before any comparison."""

import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

COUNT_WORDS = {
    word: count
    for count, spellings in enumerate(
        ("one another", "two deux due", "three trois tre", "four playset quatre quattro"), 1
    )
    for word in spellings.split()
}

Likeness = Literal["slip", "slips", "short", "longer", "words"]
_MOST_WORDS_IN_A_NAME = 10
_ASCII_PUNCTUATION = bytes(code for code in range(128) if not chr(code).isalnum())
# Letters that no keyboard has and that Unicode does not decompose.
_TYPED_AS = str.maketrans({"я": "r", "œ": "oe", "æ": "ae", "ø": "o"})
_SAME_SYMBOL = str.maketrans("♡❤★▲", "♥♥☆△")


class Alike(NamedTuple):
    """A card's name that is spelt like what was written.

    `slip` is one letter away, or the same words in another order, and `slips` two or three letters.
    What was written is `short` for the name, is the name but `longer`, or shares some `words`.
    """

    name: str
    how: Likeness
    score: float  # from 0 to 1


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The name without case, spaces, punctuation, symbols, accents or full-width forms."""
    if name.isascii():
        return name.encode().translate(None, _ASCII_PUNCTUATION).lower().decode()
    parts = unicodedata.normalize("NFKD", name).casefold().translate(_TYPED_AS)
    # Only Latin accents go: the marks on kana make another syllable.
    unaccented = "".join(part for part in parts if not "\u0300" <= part <= "\u036f")
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", unaccented)))


def symbols(name: str) -> str:
    """The signs that `fold` drops but that can tell two cards apart, such as × and △."""
    if name.isascii():
        return ""
    signs = unicodedata.normalize("NFKC", name).translate(_SAME_SYMBOL)
    return "".join(s for s in signs if not s.isascii() and unicodedata.category(s) in ("So", "Sm"))


def symbols_clash(one: str, other: str) -> bool:
    """Whether two names that fold alike still name different cards."""
    return bool((mine := symbols(one)) and (theirs := symbols(other)) and mine != theirs)


@lru_cache(maxsize=4096)
def fold_number(number: str) -> str:
    """A card number in capitals, without the words that some printings put after it."""
    words = unicodedata.normalize("NFKC", number).upper().split()
    return words[0] if words else ""


def split_suffix(title: str) -> tuple[str, str]:
    """A name and the version in brackets after it, which may be empty."""
    rounded = title.rstrip().replace("[", "(").replace("]", ")")
    name, bracket, suffix = rounded.rpartition("(")
    return (name.rstrip(), suffix[:-1]) if bracket and name and suffix[-1:] == ")" else (title, "")


def is_like_a_name(text: str, any_case: bool = False) -> bool:
    """Whether a text has the shape of most card names: short, and with a capital on long words.

    `any_case` is for a list that was typed without capitals.
    """
    words = text.split()
    if not 0 < len(words) <= _MOST_WORDS_IN_A_NAME or text[-1] in ".,?" or {":", "@"} & set(text):
        return False
    small = [word for word in words if word[0].islower()]
    long_and_small = [word for word in small if len(word) > 3]
    has_capitals = 2 * len(small) <= len(words) and 3 * len(long_and_small) < len(words)
    return any_case or (has_capitals and not words[0][0].islower())


def one_line(text: str) -> str:
    return " ".join(text.split())
