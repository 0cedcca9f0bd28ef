"""Reading which cards a table cell or a line names."""

import re
from typing import NamedTuple

from deckcheck.games.vanguard.card import TRIGGERS
from deckcheck.games.vanguard.vocabulary import VOCABULARY
from deckcheck.model.banlist import Selector
from deckcheck.model.names import fold
from deckcheck.wiki.parse.markup import Inline, Passage
from deckcheck.wiki.titles import may_be_deck_card, split_title, visible

_NUMBER = re.compile(
    r"(?<![\w/-])[A-Z][A-Za-z0-9]*(?:-[A-Z0-9]+[a-z]?)*/"
    r"(?:[A-Za-z]+[:＋+]?|V-GM-)?[0-9][A-Za-z0-9]*(?:[-_][A-Z0-9]+)?(?![\w/])"
)
_TRIGGER_CLASS = re.compile(
    rf"(?:all |any |an? )?\[?({'|'.join(TRIGGERS)})\]? ?triggers?(?: units?| cards?)?", re.I
)
_CLASS = re.compile(r"^(?:all|any|every|each)\b.*\b(?:card|unit)s?\b|^(?:card|unit)s (?!of)", re.I)
_SET = re.compile(r"\b(?:Booster|Deck|Series|Set) \d+:")
_NOTHING = re.compile(
    r"[\s.(–—−-]*(?:none|nil|n/a|no (?:cards?|restrictions?)\b.*)?[\s.)–—−-]*", re.IGNORECASE
)


class Names(NamedTuple):
    """The cards of a table's cell."""

    cards: list[Selector]
    is_plain: bool  # the cell has one name a line, and nothing else
    is_whole: bool  # it can be about no other card, as one that names a clan can


def numbers_in(text: str) -> list[str]:
    """The card numbers among set names, rarities and years."""
    return list(dict.fromkeys(_NUMBER.findall(text)))


def selector_for_title(title: str) -> Selector:
    """A link names one version: a bare title is the oldest card of its name."""
    name, version = split_title(title)
    if version is None or version.lower() == "original":
        return Selector(name, oldest=True)
    return Selector(f"{name} ({version})")


def selector_for_text(text: str) -> Selector:
    """Plain words name a class of cards, or every version unless they say which."""
    text = visible(text).strip("•·*†‡ ")
    trigger_class = _TRIGGER_CLASS.fullmatch(text)
    return Selector(trigger=trigger_class[1].lower()) if trigger_class else Selector(text)


def selector_for_link(link: Inline, shown: str) -> Selector:
    """`shown` is the link's words with any that follow them, which can name the version."""
    for words in (link.text, link.title, shown):
        if (selector := selector_for_text(words)).trigger:
            return selector
    name, version = split_title(link.title)
    version = version or split_title(shown).version
    return selector_for_title(f"{name} ({version})" if version else name)


def is_a_card(title: str) -> bool:
    """Unlike the page of a clan, of a kind of card or of a set, which stands for many."""
    marks = dict(VOCABULARY.mark(fold(title)) or ())
    return may_be_deck_card(title) and not ({"clan", "type"} & marks.keys() or _SET.search(title))


def is_a_clan_or_nation(words: str) -> bool:
    marks = VOCABULARY.mark(fold(words))
    return marks is not None and dict(marks).keys() <= {"clan"}  # a nation is known, and no mark


def is_blank(passage: Passage) -> bool:
    """Whether it has no words, or says that it is empty."""
    return bool(_NOTHING.fullmatch(passage.text))


def read_names(cell: Passage) -> Names:
    cards, is_plain, is_whole = [], True, True
    for line in cell.lines():
        text, links = line.text, line.only("link")
        is_whole &= not _CLASS.search(text) or bool(_TRIGGER_CLASS.fullmatch(text))
        for link in links:
            card = selector_for_link(link, text if len(links) == 1 else link.text)
            name, version = split_title(str(card))
            plain_forms = fold(name), fold(f"{name} {version or 'Original'}")
            if not card.trigger and fold(text) not in plain_forms:
                # The other words may name another version, or all of them.
                card, is_plain = card._replace(oldest=False), False
            is_whole &= bool(card.trigger) or is_a_card(link.title)
            cards.append(card)
        if not links and not is_blank(line):
            cards.append(selector_for_text(text))
            # Decks are searched for English names only.
            is_whole &= not _NUMBER.match(text) and bool(re.search("[A-Za-z]", text))
    return Names(list(dict.fromkeys(cards)), is_plain and is_whole, is_whole and bool(cards))
