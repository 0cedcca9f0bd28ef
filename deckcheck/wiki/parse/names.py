"""Reading which cards a table cell or a line names."""

import re
from collections.abc import Sequence

from deckcheck.games.vanguard.card import TRIGGERS
from deckcheck.games.vanguard.numbers import series_of
from deckcheck.games.vanguard.vocabulary import VOCABULARY
from deckcheck.model.banlist import Selector
from deckcheck.model.names import fold
from deckcheck.wiki.parse.markup import Inline, lines_of, text_of
from deckcheck.wiki.parse.titles import may_be_deck_card, split_title, visible

Groups = list[tuple[Selector, ...]]

_SUFFIXES: dict[str | None, str] = {"original": "(Original)", "v": "(V Series)", "d": "(D Series)"}
_NUMBER = re.compile(
    r"(?<![\w/-])[A-Z][A-Za-z0-9]*(?:-[A-Z0-9]+[a-z]?)*/"
    r"(?:[A-Za-z]+[:＋+]?|V-GM-)?[0-9][A-Za-z0-9]*(?:[-_][A-Z0-9]+)?(?![\w/])"
)
_TRIGGER_CLASS = re.compile(
    rf"(?:all |any |an? )?\[?({'|'.join(TRIGGERS)})\]? ?triggers?(?: units?| cards?)?", re.I
)
_MARK = re.compile(r"[*†‡?]$|^[*†‡]|\[\w{1,3}\]")
_REMARK_OR_JOIN = re.compile(r"[(/]|^(?:or|vs)$|\bSeries (?:and|or|only)\b| [-–—] ", re.IGNORECASE)
# What may follow a plain name: a card number, a footnote's mark, "(NEW)", the name in Japanese.
_REMARK = re.compile(
    r"(?:\s*(?:\((?:new!?|[^()]*\w/\w*\d[^()]*|[^()A-Za-z0-9]+)\)|\[\w{1,3}\]))+$", re.IGNORECASE
)
_CLASS = re.compile(r"^(?:all|any|every|each)\b.*\b(?:card|unit)s?\b|^(?:card|unit)s (?!of)", re.I)
_SET = re.compile(r"\b(?:Booster|Deck|Series|Set) \d+:")
_EVERY_VERSION = re.compile(r"\((?:all|any|every|both) (?:version|printing|series)s?\)", re.I)
_NOTHING = re.compile(
    r"[\s.(–—−-]*(?:none|nil|n/a|no (?:cards?|restrictions?)\b.*)?[\s.)–—−-]*", re.IGNORECASE
)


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
    text = re.sub(r"^\d{1,2}\. ", "", visible(text).strip("•·*†‡ "))
    remark = _REMARK.search(text)
    if remark and remark.start():
        text = " ".join(filter(None, (text[: remark.start()], _suffix_for_numbers(remark[0]))))
    trigger_class = _TRIGGER_CLASS.fullmatch(text)
    return Selector(trigger=trigger_class[1].lower()) if trigger_class else Selector(text)


def selector_for_link(link: Inline, after: str = "") -> Selector:
    """`after` is the text that follows the link, which can name the version."""
    for words in (link.text, link.title, link.text + after):
        selector = selector_for_text(words)
        if selector.trigger:
            return selector
    name, version = split_title(link.title)
    bracket = re.match(r"\s*\([^()]*\)", after)
    said = bracket[0].strip() if bracket else ""
    if _EVERY_VERSION.fullmatch(said):
        return Selector(name)
    version = version or split_title(f"{link.text} {_suffix_for_numbers(said) or said}").version
    return selector_for_title(f"{name} ({version})" if version else name)


def is_a_card(title: str) -> bool:
    """Unlike the page of a clan, of a kind of card or of a set, which stands for many."""
    marks = dict(VOCABULARY.mark(fold(title)) or ())
    return may_be_deck_card(title) and not ({"clan", "type"} & marks.keys() or _SET.search(title))


def is_blank(inlines: Sequence[Inline]) -> bool:
    """Whether a cell is empty, or says that it is."""
    has_image = any(inline.kind == "image" for inline in inlines)
    return not has_image and bool(_NOTHING.fullmatch(text_of(inlines)))


def read_names(inlines: Sequence[Inline]) -> tuple[Groups, bool]:
    """Return the cards, one to a line, and whether the cell says nothing else."""
    cards, is_plain = [], True
    for line in lines_of(inlines):
        links = [at for at, inline in enumerate(line) if inline.kind == "link"]
        text = text_of(line)
        is_plain &= not any(inline.kind == "image" for inline in line) and not _MARK.search(text)
        for at in links:
            after = "".join(inline.text for inline in line[at + 1 :])
            card = selector_for_link(line[at], after)
            is_plain &= not text_of(line[:at]) and _is_one_card(card, line[at], after)
            cards += [card] if may_be_deck_card(line[at].title) or card.trigger else []
        if not links and not is_blank(line):
            card = selector_for_text(text)
            is_name = bool(card.trigger) or not (_CLASS.search(text) or _NUMBER.match(text))
            is_plain &= is_name and not _REMARK_OR_JOIN.search(split_title(str(card)).name)
            cards += [card] if is_name else []
    return [(card,) for card in cards], is_plain and bool(cards)


def _is_one_card(card: Selector, link: Inline, after: str) -> bool:
    """Whether the link's words, and a version or a remark after them, agree with its page."""
    if card.trigger:
        return True
    shown = selector_for_text(_EVERY_VERSION.sub("", link.text + after)).name or ""
    words, page = split_title(shown), split_title(link.title)
    agrees = None in (words.version, page.version) or words.version == page.version
    is_single = not _REMARK_OR_JOIN.search(words.version or "")
    return is_a_card(link.title) and fold(words.name) == fold(page.name) and agrees and is_single


def _suffix_for_numbers(remark: str) -> str:
    """The version that card numbers beside a name stand for, if they agree on one."""
    series = {series_of(number) for number in numbers_in(remark)}
    return _SUFFIXES.get(series.pop(), "") if len(series) == 1 else ""
