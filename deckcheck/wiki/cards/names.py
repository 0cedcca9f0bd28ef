"""The cards that a cell or a line names."""

import re
from collections.abc import Sequence

from deckcheck.games.vanguard.card import TRIGGERS
from deckcheck.model.banlist import Selector
from deckcheck.wiki.markup import Piece, lines_of, text_of
from deckcheck.wiki.titles import split_title, visible

Groups = list[tuple[Selector, ...]]

_TRIGGER_CLASS = re.compile(
    rf"(?:all |any |an? )?\[?({'|'.join(TRIGGERS)})\]? ?triggers?(?: units?| cards?)?", re.I
)
_OR = re.compile(r"\W*(?:or|vs)?\W*", re.IGNORECASE)
# What may stand beside a name: joining words, a remark in brackets, the name in Japanese.
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\b(?:and|or|vs|with|new|any|all)\b|[^A-Za-z]", re.I)
_NOTHING = re.compile(
    r"[\s.(–—−-]*(?:none|nil|n/a|no (?:cards?|restrictions?)\b.*)?[\s.)–—−-]*", re.IGNORECASE
)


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


def selector_for_link(link: Piece, after: str = "") -> Selector:
    """`after` is the text that follows the link, which can name the version."""
    for words in (link.text, link.title, link.text + after):
        selector = selector_for_text(words)
        if selector.trigger:
            return selector
    name, version = split_title(link.title)
    bracket = re.match(r"\s*\([^()]*\)", after)
    version = version or split_title(link.text + (bracket[0] if bracket else "")).version
    return selector_for_title(f"{name} ({version})" if version else name)


def is_blank(pieces: Sequence[Piece]) -> bool:
    """Whether a cell is empty, or says that it is."""
    has_image = any(piece.kind == "image" for piece in pieces)
    return not has_image and bool(_NOTHING.fullmatch(text_of(pieces)))


def read_names(pieces: Sequence[Piece]) -> tuple[Groups, bool]:
    """The cards, grouped as a choice would part them, and whether every word was understood."""
    lines = [line for line in lines_of(pieces) if text_of(line)]
    if not lines:
        # Pictures of the cards, which link to their pages.
        return [(selector_for_title(p.title),) for p in pieces if p.title], True
    has_links = any(piece.kind == "link" for piece in pieces)
    sides: list[Groups] = [[]]
    understood = True
    for line in lines:
        if _OR.fullmatch(text_of(line)):
            sides.append([])
        elif any(piece.kind == "link" for piece in line):
            groups, clear = _linked_names(line, alone=len(lines) == 1)
            sides[-1] += groups
            understood &= clear
        elif not (has_links and _is_aside(text_of(line))):
            sides[-1] += [(selector_for_text(name),) for name in text_of(line).split(" / ")]
    sides = [side for side in sides if side]
    if len(sides) == 1:
        return sides[0], understood
    return [tuple(card for group in side for card in group) for side in sides], understood


def _linked_names(line: Sequence[Piece], alone: bool) -> tuple[Groups, bool]:
    """Links that share a line are one side of a choice, unless the line has all its sides."""
    links = [index for index, piece in enumerate(line) if piece.kind == "link"]
    groups: Groups = [()]
    understood = _is_aside(text_of(line[: links[0]]))
    has_or = any(p.kind == "text" and re.search(r"\b(or|vs)\b|/", p.text, re.I) for p in line)
    for start, end in zip(links, [*links[1:], len(line)], strict=True):
        after = "".join(piece.text for piece in line[start + 1 : end])
        selector = selector_for_link(line[start], after)
        groups[-1] += (selector,)
        understood &= bool(selector.trigger) or _is_aside(after)
        if re.search(r"\b(or|vs)\b|/", after, re.I) if has_or else alone:
            groups.append(())
    return [group for group in groups if group], understood


def _is_aside(text: str) -> bool:
    return not _ASIDE.sub("", text)
