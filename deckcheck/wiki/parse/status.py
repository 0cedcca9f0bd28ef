"""What a status says, in words or images. The list page and the card pages share its terms.

A statement is a term of the legend, with formats, partners and a day. Any other word in it leaves
it unreadable.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.files.days import dates_in
from deckcheck.games.vanguard.effect import count_of
from deckcheck.model.banlist import Restriction, Selector
from deckcheck.wiki.parse.markup import Inline, Passage
from deckcheck.wiki.parse.names import is_a_card, selector_for_link, selector_for_text
from deckcheck.wiki.parse.scope import Scope, read_scope, says_nothing, scope_label, take

# A card that a status names is replaced by its index between two private-use characters, so that
# no word of its name is taken for a term.
_CARD = re.compile("\ue000(\\d+)\ue001")
_UNUSABLE = r"(?:can ?not|can'?t|may not)(?: ?be)? ?(?:used?|included|played|chosen)"
_RESTRICTED_TO = r"(?:restrict\w*?|limit\w*?)[ :]*(?:to )?"
# In order: "cannot be used as first vanguard" is no ban, and neither is "no longer banned".
_TERMS = {
    "free": r"removed?|lifted|un(?:restrict|limit|bann?)(?:ed)?|(?:not (?:yet )?|un)released"
    r"|(?:no|not|no longer) (?:restrict\w*|banned)|^\W*(?:legal|allowed|none)(?=\W*(?:\(|$))",
    "not-first-vanguard": rf"(?:{_UNUSABLE}|banned|restrict\w*) (?:as )?(?:an? |the |your )?"
    r"(?:first vanguard|first|starter|fv)|(?:first vanguard|fv)(?: (?:restrict\w*|ban(?:ned)?))?",
    "choice": rf"choice(?: ?restrict\w*)?|(?:{_UNUSABLE}|banned)(?: together)?(?= +with\b)",
    "limit": rf"{_RESTRICTED_TO}([1-9]|one|two|three)\b",
    "banned": rf"{_UNUSABLE}|ban(?:ned)?|forbidden|prohibited|{_RESTRICTED_TO}(?:0|zero)",
    "double": r"double(?: restrict\w*)?",
}
_PARTNERS = re.compile(r"\bwith\b:? *((?:[^();\n]|\([^()]*\))+)", re.IGNORECASE)
_PART = re.compile(r"(?:\([^()]*\)|[^/;\n])+")  # up to a "/", ";" or line end outside brackets


class Ruling(NamedTuple):
    """One statement of a status, such as "Restricted to 1 (Premium)". A lift has no entries."""

    entries: Sequence[Restriction]
    scope: Scope = Scope()
    has_term: bool = False
    since: str | None = None  # a day of its own, as in "Cannot be used (from May 1st, 2027)"


def read_status(cell: Passage, cards: Sequence[Selector]) -> list[Ruling]:
    """What each statement of a cell means for the cards that it is about."""
    named: list[Selector] = []
    text = _as_text(cell, named)
    # A Double Restriction is understood only beside the two that it stands for.
    is_spelt_out = len(set(terms_in(text)) - {"double", "free"}) > 1
    rulings, scope = list[Ruling](), Scope()
    for statement in reversed(_statements(text)):
        terms, rest = take(_TERMS, statement)
        partners = [named[int(index)] for index in dict.fromkeys(_CARD.findall(rest))]
        own_scope, rest = _take_scope(rest)
        if own_scope != Scope():  # in "A / B (Premium)" the bracket holds for both
            scope = own_scope
        is_clear = terms and says_nothing(rest) and (is_spelt_out or "double" not in terms)
        entries = _restrictions(statement, cards, partners) if is_clear else None
        since = None if entries is None else next(iter(dates_in(statement)), None)
        if entries is None:
            entries = unreadable(cards, cell.glimpse())
        rulings.insert(0, Ruling(entries, scope, bool(terms), since))
    return rulings


def unreadable(cards: Sequence[Selector], note: str | None = None) -> list[Restriction]:
    return [Restriction("unreadable", ((card,),), note=note) for card in cards]


def terms_in(text: str) -> tuple[str, ...]:
    return take(_TERMS, text)[0]


def without_terms(text: str) -> str:
    return take(_TERMS, text)[1]


def _restrictions(
    statement: str, cards: Sequence[Selector], partners: Sequence[Selector]
) -> list[Restriction] | None:
    """None if the statement contradicts itself, or is a choice with no other card."""
    terms, limits = set(terms_in(statement)), _limits(statement)
    pairs = [((card,), (other,)) for card in cards for other in partners if other != card]
    if len(limits) + ("banned" in terms) > 1 or ("free" in terms and len(terms) > 1):
        return None
    entries: list[Restriction] = []
    if "choice" in terms and (pairs or len(cards) > 1):
        each = Restriction("choice", tuple((card,) for card in cards))
        entries += [Restriction("choice", pair) for pair in pairs] or [each]
    elif "choice" in terms or partners:
        return None
    for kind in ("not-first-vanguard", "limit", "banned"):
        if kind in terms:
            limit = limits.pop() if kind == "limit" else None
            entries += (Restriction(kind, ((card,),), limit) for card in cards)
    return entries


def _as_text(cell: Passage, cards: list[Selector]) -> str:
    """The status as one string, with its images as words. The cards that it names go in `cards`."""

    def mark(card: Selector) -> str:
        cards.append(card)
        return f"\ue000{len(cards) - 1}\ue001"

    def mark_partners(found: re.Match[str]) -> str:
        names = [] if _CARD.search(found[1]) else re.split(r" / | or ", found[1].rstrip(". "))
        return "with " + ("".join(mark(selector_for_text(name)) for name in names) or found[1])

    # An unknown image is harmless only as the picture of a term that stands beside it in words.
    unknown_images = sum(not _image_words(image) for image in cell.only("image"))
    is_explained = unknown_images <= len(terms_in(cell.text))
    parts: list[str] = []
    for inline in cell:
        if inline.kind == "image":
            words = _image_words(inline) or ("" if is_explained else "unknown image")
            # A link names the partner's version; the image's label may not.
            words = _PARTNERS.sub("", words) if any(map(_is_card_link, cell)) else words
            follows_a_statement = "".join(parts).rstrip().endswith(")") and terms_in(words)
            parts.append(f"\n{words} " if follows_a_statement else f" {words} ")
        elif _is_card_link(inline):
            card = selector_for_link(inline, inline.text)
            is_named = card.trigger or (is_a_card(inline.title) and not inline.redirect)
            parts.append(mark(card) + ("" if is_named else " or another card"))
        else:
            parts.append("\n" if inline.kind == "break" else _CARD.sub("", inline.text))
    return _PARTNERS.sub(mark_partners, "".join(parts))


def _is_card_link(inline: Inline) -> bool:
    return inline.kind == "link" and not says_nothing(read_scope(without_terms(inline.text))[1])


def _image_words(image: Inline) -> str:
    """The first label with a term, or else the format of an icon. Empty if its labels disagree."""
    labels = list(filter(terms_in, image.label_words()))
    if len(_limits(" ".join(labels))) > 1:
        return ""
    return labels[0] if labels else scope_label(image)


def _statements(text: str) -> list[str]:
    """The text cut into statements. A part that only adds a format or partners joins its term."""
    statements: list[str] = []
    for part in _PART.findall(text):
        if statements and says_nothing(_take_scope(part)[1]) and not terms_in(part):
            statements[-1] += f"\n{part}"
        elif re.search(r"[^\s.,()—–-]", part):
            statements.append(part)
    return statements


def _take_scope(text: str) -> tuple[Scope, str]:
    return read_scope(re.sub(r"(?i)\bwith\b", " ", _CARD.sub(" ", text)))


def _limits(text: str) -> set[int | None]:
    return set(map(count_of, re.findall(_TERMS["limit"], text, re.IGNORECASE)))
