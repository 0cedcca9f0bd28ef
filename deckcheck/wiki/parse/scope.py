"""Reading which formats and editions some text names."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from deckcheck.files.days import DATE
from deckcheck.wiki.parse.markup import Inline, Passage

FORMATS = ("d-standard", "v-premium", "premium", "g")
STANDARD = "standard"  # which format this is depends on the day
EVERY_FORMAT = "all"

# In order: "V Premium" must be taken before "Premium", and "Premium Standard" before "Standard".
_FORMAT_WORDS = {
    "v-premium": r"v[- ]?(?:icon +)?(?:premium(?: standard)?|standard)|v(?: series|[- ]icon)?",
    "d-standard": r"d[- ]?(?:icon +)?standard|overdress|d(?: series|[- ]icon)?",
    "g": r"g(?:[- ]?(?:standard|regulation|era|series))?(?! (?:units?|deck|zone))",
    "premium": r"premium(?: standard)?|p[- ]standard",
    STANDARD: r"standard",
    EVERY_FORMAT: r"(?:all|every|any) formats?|^\W*all\W*$",
}
_EDITION_WORDS = {
    "en jp": r"(?:all|both) (?:editions|languages|regions)|^\W*both\W*$|worldwide",
    "en": r"english|eng?|international|global",
    "jp": r"japan(?:ese)?|jpn?|ja",
    "other": r"korean?|thai(?:land)?|italian|chinese|indonesian|(?-i:KR|TH|IT|CN)",
}
_OLD_NAME = re.compile(r"\((?:formerly|previously)\b[^()]*\)", re.IGNORECASE)
_FILLER = re.compile(
    r"\b(?:a|all|an|and|are|as|at|be|both|can|cards?|cop(?:y|ies)|current(?:ly)?|decks?|editions?"
    r"|effective|fights?|flag|for|formats?|from|have|icon|in|includ(?:ed?|es)|is|languages?|lists?"
    r"|logo|may|new|now|of|on|only|or|per|restrict(?:ed|ions?)?|since|status|the|this|up|to"
    r"|versions?|ban ?lists?|limit(?:ed|ations?)|official|regulations?|rules?|tables?)\b",
    re.IGNORECASE,
)


class Scope(NamedTuple):
    """Where a restriction holds. An empty part was not stated."""

    formats: tuple[str, ...] = ()
    editions: tuple[str, ...] = ()
    is_sure: bool = True

    def within(self, outer: "Scope") -> "Scope":
        """This scope, completed by the one around it. If they disagree, either may be meant."""
        pairs = (self.formats, outer.formats), (self.editions, outer.editions)
        if any(
            around and EVERY_FORMAT not in around and {*own} - {*around} for own, around in pairs
        ):
            return Scope(self.formats + outer.formats, self.editions + outer.editions, False)
        return Scope(self.formats or outer.formats, self.editions or outer.editions, self.is_sure)


def take(vocabulary: Mapping[str, str], text: str) -> tuple[tuple[str, ...], str]:
    """The meanings whose words the text has, in the vocabulary's order, and the rest of it."""
    found: list[str] = []
    for meaning, words in vocabulary.items():
        text, count = re.subn(rf"(?<![\w'])(?:{words})(?![\w'])", " ", text, flags=re.IGNORECASE)
        if count:
            found += meaning.split()
    return tuple(dict.fromkeys(found)), text


def read_scope(text: str) -> tuple[Scope, str]:
    """The scope that the text names, and the rest of the text."""
    formats, text = take(_FORMAT_WORDS, _OLD_NAME.sub(" ", text))
    editions, text = take(_EDITION_WORDS, text)
    if STANDARD in formats and re.search(r"\(\s*\)", text):
        # "Standard (V Series)" names one format.
        formats = tuple(name for name in formats if name != STANDARD) or formats
    return Scope(formats, editions), text


def says_nothing(text: str) -> bool:
    """Whether the text holds only punctuation, dates and words that change no meaning."""
    return not re.search(r"[^\W_]", _FILLER.sub("", DATE.sub("", text)))


def is_a_scope(text: str) -> bool:
    """Whether the text names a format or an edition, and says nothing else."""
    scope, rest = read_scope(text)
    return scope != Scope() and says_nothing(rest)


def scope_words(passage: Passage) -> str:
    """The text, with each icon or flag of a format or an edition as words."""
    shown = (p._replace(text=f" {scope_label(p)} ") if p.labels else p for p in passage)
    return Passage(shown).text


def scope_label(image: Inline) -> str:
    return next((words for words in image.label_words() if is_a_scope(words)), "")
