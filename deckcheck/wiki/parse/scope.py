"""Reading which formats and editions some text names."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from deckcheck.files.days import DATE
from deckcheck.wiki.parse.markup import Inline

FORMATS = ("d-standard", "v-premium", "premium", "g")
EDITIONS = ("en", "jp")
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

    def within(self, outer: "Scope") -> "Scope":
        """This scope, with what it leaves open taken from the one around it."""
        return Scope(self.formats or outer.formats, self.editions or outer.editions)

    def clashes_with(self, outer: "Scope") -> bool:
        """Whether this names a format or an edition that the scope around it leaves out."""
        return any(
            around and EVERY_FORMAT not in around and not set(own) <= set(around)
            for own, around in zip(self, outer, strict=True)
        )


def read_scope(text: str) -> tuple[Scope, str]:
    """The scope that the text names, and the rest of the text."""
    formats, text = _take(_FORMAT_WORDS, _OLD_NAME.sub(" ", text))
    editions, text = _take(_EDITION_WORDS, text)
    if STANDARD in formats and re.search(r"\(\s*\)", text):
        # "Standard (V Series)" names one format.
        formats = tuple(name for name in formats if name != STANDARD) or formats
    return Scope(formats, editions), text


def says_nothing(text: str) -> bool:
    """Whether the text holds only punctuation, dates and words that change no meaning."""
    return not re.search(r"[^\W_]", _FILLER.sub("", DATE.sub("", text)))


def only_scope(text: str) -> Scope | None:
    """The scope, if the text names one and says nothing else."""
    scope, rest = read_scope(text)
    return scope if any(scope) and says_nothing(rest) else None


def scope_words(inlines: Iterable[Inline]) -> str:
    """The text, with each icon or flag of a format or an edition as words."""
    return "".join(
        f" {scope_label(inline)} " if inline.kind == "image" else inline.text or "\n"
        for inline in inlines
        if inline.kind != "struck"
    )


def scope_label(image: Inline) -> str:
    return next((words for words in map(label_words, image.labels) if only_scope(words)), "")


def label_words(label: str) -> str:
    """An image's label as words: "ChoiceRestrict2.svg" gives "Choice Restrict 2"."""
    file = re.fullmatch(r"(?:File:)?(?:\d+px-)?(.+)\.(?:svg|png|gif|jpe?g|webp)", label, re.I)
    if not file:
        return label
    return re.sub(r"[_-]|(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z\d])(?=[A-Z][a-z])", " ", file[1])


def _take(vocabulary: Mapping[str, str], text: str) -> tuple[tuple[str, ...], str]:
    found: list[str] = []
    for meaning, words in vocabulary.items():
        text, count = re.subn(rf"(?<![\w'])(?:{words})(?![\w'])", " ", text, flags=re.IGNORECASE)
        if count:
            found += meaning.split()
    return tuple(dict.fromkeys(found)), text
