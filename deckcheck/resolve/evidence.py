"""What the card data says about a line that may or may not be a card."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import takewhile

from deckcheck.model.deck import Entry, copies
from deckcheck.model.decklist import Marks, Reading
from deckcheck.model.names import fold
from deckcheck.model.prose import COUNT_WORDS
from deckcheck.resolve.catalog import Catalog

_LONGEST_NAME = 9  # words
_MOST_SLIPS = 2
_LONGEST_SENTENCE = 80  # words
_STARTS_WITH = r"\b(?:starter is|(?:as|is) (?:my|the) starter)\b"
_ARTICLE = r"(?i)^(?:an?|un[aeo]?) "
_BETWEEN_NAMES = r" ?[+/&] ?| (?:and|et|e) "


def _words(spellings: str) -> frozenset[str]:
    return frozenset(spellings.split())


_AFTER_A_COUNT = _words("more extra copy copies of x exemplaire exemplaires de copia copie di")
_OR = _words("or ou o oppure and plus et e")
_CHANGES = _words(
    "add added adding forgot forgotten swap swapped switched replace replaced changed instead "
    "proxy proxies proxied actually correction edit update "
    "ajoute ajouter rajoute oublie oublier remplace "
    "aggiungi aggiunto aggiungo dimenticato dimenticavo sostituito invece"
)
_MORE = _words("more extra another also plus aussi encore autres anche altri altre")
_PLAYS = _words("run running include including tech joue gioco")
_WISHES = _words(
    "not dont never pas non might may could would should want if considering thinking si se forse"
)
_OF_CARDS = _words("card carte carta copie copy slot unit tech other more of de di")


def fits(entry: Entry, marks: Marks, catalog: Catalog) -> bool | None:
    """Whether a card is of the kind that a heading names. None if nothing tells."""
    records = catalog.named(entry.match.name) if entry.match.standing == "known" else []
    answers = {_has(record.get(key), value) for record in records for key, value in marks[-1:]}
    return True if True in answers else False if answers == {False} else None


def _has(fact: object, value: object) -> bool | None:
    if fact is None:
        return None
    return fact not in ("none", False) if value == "unknown" else fact == value


def is_misspelt(name: str, catalog: Catalog) -> bool:
    """Whether a text is a slip or two from a whole name, and not just the end of one."""
    near = catalog.nearly(name)
    return near is not None and abs(len(fold(near)) - len(fold(name))) <= _MOST_SLIPS


def put_in_by(sentence: str, catalog: Catalog, listed: Collection[str]) -> Iterator[Reading]:
    """The cards that a sentence may put in the deck, by a count or by a word of change.

    "I also play two Wingal" and "proxy for Wingal" do. "I lost to Wingal" does not, and
    "I run Wingal" does only if that is none of the `listed` folded names.
    """
    words = sentence.replace("/", " ").split()[:_LONGEST_SENTENCE]
    keys = [fold(word) for word in words]
    is_a_change = not _CHANGES.isdisjoint(keys) or not _OR.isdisjoint(keys[:1])
    is_meant = _WISHES.isdisjoint(keys) or "correction" in keys
    plays = not _PLAYS.isdisjoint(keys) or bool(re.search(_STARTS_WITH, " ".join(keys)))
    is_stated = (is_a_change or plays) and is_meant
    adds = is_meant and (is_stated or not _MORE.isdisjoint(keys))
    count = None
    for at, (word, key) in enumerate(zip(words, keys, strict=True)):
        if count or (is_stated and not word.islower()):
            names = (" ".join(words[at : at + size]) for size in range(_LONGEST_NAME, 0, -1))
            name = next(filter(catalog.named, names), None)
            if not name and adds and (count or is_a_change):
                name = _misspelt_name(words[at:], catalog)
            if name and (count or is_a_change or not any(fold(name) in one for one in listed)):
                yield Reading(count or 1, name)
        if key not in _AFTER_A_COUNT:
            digit = re.fullmatch(r"[(+]?[x×]?([1-9])[x×]?", word)
            count = int(digit[1]) if digit else COUNT_WORDS.get(key)


def listed_in(line: str, catalog: Catalog, listed: Collection[str]) -> Iterator[Reading]:
    """The cards of a line such as "Wingal + Pongal", "a Wingal" or "Wingal - boosts Blasters".

    The last is only a remark, if its card is `listed`.
    """
    start, dash, _ = line.strip(" .").partition(" - ")
    names = re.split(_BETWEEN_NAMES, re.sub(_ARTICLE, "", start))
    if all(map(catalog.named, names)) and not (dash and fold(start) in listed):
        yield from (Reading(1, name) for name in names)


def _misspelt_name(words: list[str], catalog: Catalog) -> str | None:
    """The first words, if they have capitals and are nearly a card's name."""
    name = " ".join(takewhile(lambda word: word[0].isupper(), words[:_LONGEST_NAME]))
    return name.rstrip(".,;!") if name and catalog.nearly(name) else None


def only_repeats(sentence: str, reading: Reading, entries: Iterable[Entry]) -> bool:
    """Whether a sentence gives a card the count that the list does, and no more: "4 Wingal do"."""
    listed = copies(entry for entry in entries if fold(entry.match.name) == fold(reading.name))
    adds = "+" in sentence or not (_CHANGES | _MORE).isdisjoint(map(fold, sentence.split()))
    return listed == reading.copies and not adds


def is_named_in(sentence: str, name: str) -> bool:
    """Whether a sentence has the last word of a name, as "my Toms" has for Silent Tom."""
    words = {fold(word).rstrip("s") for word in sentence.split()[:_LONGEST_SENTENCE]}
    return fold(name.rpartition(" ")[2]).rstrip("s") in words - {""}


def speaks_of_cards(sentence: str) -> bool:
    return not _OF_CARDS.isdisjoint(fold(word).rstrip("s") for word in sentence.split())
