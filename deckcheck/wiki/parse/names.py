"""Reading which cards a table cell or a line names."""

import re
from collections.abc import Sequence

from deckcheck.games.vanguard.card import TRIGGERS
from deckcheck.games.vanguard.numbers import series_of
from deckcheck.model.banlist import Selector
from deckcheck.wiki.parse.markup import Inline, lines_of, text_of
from deckcheck.wiki.parse.titles import may_be_deck_card, split_title, visible

Groups = list[tuple[Selector, ...]]

_SUFFIXES: dict[str | None, str] = {"original": "(Original)", "v": "(V Series)", "d": "(D Series)"}
_NUMBER = re.compile(
    r"(?<![\w/-])[A-Z][A-Za-z0-9]*(?:-[A-Z0-9]+)*/"
    r"(?:[A-Za-z]+[:＋+]?|V-GM-)?[0-9][A-Za-z0-9]*(?:[-_][A-Z0-9]+)?(?![\w/])"
)
_TRIGGER_CLASS = re.compile(
    rf"(?:all |any |an? )?\[?({'|'.join(TRIGGERS)})\]? ?triggers?(?: units?| cards?)?", re.I
)
_OR = re.compile(r"\W*(?:or|vs)?\W*", re.IGNORECASE)
# What may stand beside a name: joining words, a remark in brackets, the name in Japanese.
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\b(?:and|or|vs|with|new|any|all)\b|[^A-Za-z]", re.I)
# What may follow a plain name: a card number, a footnote's mark, "(NEW)", the name in Japanese.
_REMARK = re.compile(
    r"(?:\s*(?:\((?:new!?|[^()]*\w/\w*\d[^()]*|[^()A-Za-z0-9]+)\)|\[\w{1,3}\]))+$", re.IGNORECASE
)
_CLASS = re.compile(r"^(?:all|any|every|each)\b.*\b(?:card|unit)s?\b|^(?:card|unit)s (?!of)", re.I)
_WHICH_VERSIONS = re.compile(
    r"\([^()]*\b(?:versions?|printings?|series|original|except|only)\b[^()]*\)", re.IGNORECASE
)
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


def is_blank(inlines: Sequence[Inline]) -> bool:
    """Whether a cell is empty, or says that it is."""
    has_image = any(inline.kind == "image" for inline in inlines)
    return not has_image and bool(_NOTHING.fullmatch(text_of(inlines)))


def read_names(inlines: Sequence[Inline]) -> tuple[Groups, bool]:
    """Return the cards, a group for each side of a choice, and whether all was understood."""
    lines = [line for line in lines_of(inlines) if text_of(line)]
    if not lines:
        # Pictures of the cards, which link to their pages.
        return [(selector_for_title(p.title),) for p in inlines if p.title], True
    has_links = any(inline.kind == "link" for inline in inlines)
    sides: list[Groups] = [[]]
    understood = True
    for line in lines:
        if _OR.fullmatch(text_of(line)):
            sides.append([])
        elif any(inline.kind == "link" for inline in line):
            groups, clear = _linked_names(line, alone=len(lines) == 1)
            sides[-1] += groups
            understood &= clear
        elif not (has_links and _is_aside(text_of(line))):
            sides[-1] += [(selector_for_text(name),) for name in text_of(line).split(" / ")]
            understood &= bool(sides[-1][-1][0].trigger) or not _CLASS.search(text_of(line))
    sides = [side for side in sides if side]
    if len(sides) == 1:
        return sides[0], understood
    return [tuple(card for group in side for card in group) for side in sides], understood


def _linked_names(line: Sequence[Inline], alone: bool) -> tuple[Groups, bool]:
    """Links that share a line are one side of a choice, unless the line has all its sides."""
    links = [index for index, inline in enumerate(line) if inline.kind == "link"]
    groups: Groups = [()]
    understood = _is_aside(text_of(line[: links[0]]))
    has_or = any(p.kind == "text" and re.search(r"\b(or|vs)\b|/", p.text, re.I) for p in line)
    for start, end in zip(links, [*links[1:], len(line)], strict=True):
        after = "".join(inline.text for inline in line[start + 1 : end])
        selector = selector_for_link(line[start], after)
        groups[-1] += (selector,)
        understood &= bool(selector.trigger) or _is_one_card(line[start], after)
        if re.search(r"\b(or|vs)\b|/", after, re.I) if has_or else alone:
            groups.append(())
    return [group for group in groups if group], understood


def _is_one_card(link: Inline, after: str) -> bool:
    """False for a link to a family of cards, or with a remark on versions that was not read."""
    remark = _WHICH_VERSIONS.search(after)
    is_plain = not remark or _EVERY_VERSION.match(remark[0]) or _is_version(remark[0])
    return may_be_deck_card(link.title) and _is_aside(after) and bool(is_plain)


def _is_version(bracket: str) -> bool:
    has_several = re.search(r"\b(?:and|or|only)\b|[,/&]", bracket)
    return not has_several and split_title(f"Name {bracket}").version is not None


def _suffix_for_numbers(remark: str) -> str:
    """The version that card numbers beside a name stand for, if they agree on one."""
    series = {series_of(number) for number in numbers_in(remark)}
    return _SUFFIXES.get(series.pop(), "") if len(series) == 1 else ""


def _is_aside(text: str) -> bool:
    return not _ASIDE.sub("", text)
