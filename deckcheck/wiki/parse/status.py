"""What a status says, in words or images. The list page and the card pages share its terms.

A statement is a term of the legend, with formats, partners and a day. Any other word in it leaves
it unclear.
"""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from deckcheck.files.days import dates_in
from deckcheck.games.vanguard.effect import count_of
from deckcheck.model.banlist import Condition, Restriction, Selector
from deckcheck.wiki.parse.markup import Inline, glimpse
from deckcheck.wiki.parse.names import is_a_card, selector_for_link, selector_for_text
from deckcheck.wiki.parse.scope import Scope, label_words, read_scope, says_nothing, scope_label

Term = Literal["free", "condition", "not-first-vanguard", "choice", "limit", "banned", "double"]

# A card that a status names is replaced by its index between two private-use characters, so that
# no word of its name is taken for a term.
_CARD = re.compile("\ue000(\\d+)\ue001")
_UNUSABLE = r"(?:can ?not|can'?t|may not)(?: ?be)? ?(?:used?|included|played|chosen)"
# In order: "cannot be used as first vanguard" is no ban, and neither is "no longer banned".
_TERMS: dict[Term, str] = {
    "free": r"removed?|lifted|un(?:restrict|limit|bann?)(?:ed)?|(?:not (?:yet )?|un)released"
    r"|(?:no|not|no longer) (?:restrict\w*|banned)|^\W*(?:legal|allowed|none)(?=\W*(?:\(|$))",
    "condition": r"^.*\b(?:all|every)\b[^\"“]*grade (?P<grade>\d)[^\"“]*[\"“](?P<part>[^\"”]+).*",
    "not-first-vanguard": rf"(?:{_UNUSABLE}|banned|restrict\w*) (?:as )?(?:an? |the |your )?"
    r"(?:first vanguard|first|starter|fv)|(?:first vanguard|fv)(?: (?:restrict\w*|ban(?:ned)?))?",
    "choice": rf"choice(?: ?restrict\w*)?|(?:{_UNUSABLE}|banned)(?: together)?(?= +with\b)",
    "limit": r"(?:restrict\w*?|limit\w*?)[ :]*(?:to )?(?P<count>\d|zero|one|two|three)",
    "banned": rf"{_UNUSABLE}|ban(?:ned)?|forbidden|prohibited",
    "double": r"double(?: restrict\w*)?",
}
_PATTERNS = {term: re.compile(rf"(?<!\w)(?:{words})(?!\w)", re.I) for term, words in _TERMS.items()}
_PARTNERS = re.compile(r"\bwith\b:? *((?:[^();\n]|\([^()]*\))+)", re.IGNORECASE)
_PART = re.compile(r"(?:\([^()]*\)|[^/;\n])+")  # up to a "/", ";" or line end outside brackets


class Ruling(NamedTuple):
    """One statement of a status, such as "Restricted to 1 (Premium)"."""

    terms: tuple[Term, ...] = ()
    scope: Scope = Scope()
    limit: int | None = None
    condition: Condition | None = None
    partners: tuple[Selector, ...] = ()
    since: str | None = None  # a day of its own, as in "Cannot be used (from May 1st, 2027)"
    unclear: str | None = None  # the status as written, if some of it was not understood


def read_status(inlines: Sequence[Inline]) -> list[Ruling]:
    """Each statement of a cell. An empty cell has none."""
    cards: list[Selector] = []
    quote = glimpse(inlines)
    rulings = [_ruling(each, cards, quote) for each in _statements(_as_text(inlines, cards))]
    for index in reversed(range(len(rulings) - 1)):
        # In "A / B (Premium)" the bracket holds for both.
        if not any(rulings[index].scope):
            rulings[index] = rulings[index]._replace(scope=rulings[index + 1].scope)
    if len({term for ruling in rulings for term in ruling.terms} - {"double", "free"}) < 2:
        return [r._replace(unclear=quote) if "double" in r.terms else r for r in rulings]
    return rulings


def without_terms(text: str) -> str:
    return _take_terms(text)[1]


def restrictions_of(ruling: Ruling, cards: tuple[Selector, ...]) -> list[Restriction]:
    """What a ruling means for the cards that it is about."""
    choices = [((card,), (other,)) for card in cards for other in ruling.partners if other != card]
    if ruling.unclear or ("choice" in ruling.terms and not choices and len(cards) < 2):
        note = ruling.unclear or "Choice Restriction, with no other card named"
        return [Restriction("unreadable", ((card,),), note=note) for card in cards]
    entries: list[Restriction] = []
    for term in ruling.terms:
        if term == "choice":
            each = tuple((card,) for card in cards)
            entries += [Restriction(term, pair) for pair in choices] or [Restriction(term, each)]
        elif term != "free" and term != "double":
            limit = ruling.limit if term == "limit" else None
            condition = ruling.condition if term == "condition" else None
            entries += (Restriction(term, ((card,),), limit, condition) for card in cards)
    return entries


def _as_text(inlines: Sequence[Inline], cards: list[Selector]) -> str:
    """The status as one string, with its images as words. The cards that it names go in `cards`."""

    def mark(card: Selector) -> str:
        cards.append(card)
        return f"\ue000{len(cards) - 1}\ue001"

    def mark_partners(found: re.Match[str]) -> str:
        names = [] if _CARD.search(found[1]) else re.split(r" / | or ", found[1].rstrip(". "))
        return "with " + ("".join(mark(selector_for_text(name)) for name in names) or found[1])

    # An unknown image is harmless only as the picture of a term that stands beside it in words.
    unknown_images = sum(p.kind == "image" and _image_words(p) is None for p in inlines)
    is_explained = unknown_images <= len(_take_terms(" ".join(p.text for p in inlines))[0])
    parts: list[str] = []
    for inline in inlines:
        if inline.kind == "image":
            words = _image_words(inline) or ("" if is_explained else "unknown image")
            # A link names the partner's version; the image's label may not.
            words = _PARTNERS.sub("", words) if any(map(_is_card_link, inlines)) else words
            follows_a_statement = "".join(parts).rstrip().endswith(")") and _take_terms(words)[0]
            parts.append(f"\n{words} " if follows_a_statement else f" {words} ")
        elif _is_card_link(inline):
            card = selector_for_link(inline)
            is_named = card.trigger or (is_a_card(inline.title) and not inline.redirect)
            parts.append(mark(card) + ("" if is_named else " or another card"))
        else:
            parts.append("\n" if inline.kind == "break" else _CARD.sub("", inline.text))
    return _PARTNERS.sub(mark_partners, "".join(parts))


def _is_card_link(inline: Inline) -> bool:
    return inline.kind == "link" and not says_nothing(read_scope(without_terms(inline.text))[1])


def _image_words(image: Inline) -> str | None:
    """The first label with a term, or else the format of an icon."""
    labels = [words for words in map(label_words, image.labels) if _take_terms(words)[0]]
    if len(_limits(" ".join(labels))) > 1:
        return None  # its labels disagree
    return labels[0] if labels else scope_label(image) or None


def _statements(text: str) -> list[str]:
    """The text cut into statements. A part that only adds a format or partners joins its term."""
    statements: list[str] = []
    for part in _PART.findall(text):
        only_adds = says_nothing(_take_scope(part)[1])
        if statements and only_adds and not _take_terms(part)[0]:
            statements[-1] += f"\n{part}"
        elif re.search(r"[^\s.,()—–-]", part):
            statements.append(part)
    return statements


def _take_terms(text: str) -> tuple[dict[Term, re.Match[str]], str]:
    found = {}
    for term, pattern in _PATTERNS.items():
        if match := pattern.search(text):
            found[term], text = match, pattern.sub(" ", text)
    return found, text


def _take_scope(text: str) -> tuple[Scope, str]:
    return read_scope(re.sub(r"(?i)\bwith\b", " ", _CARD.sub(" ", text)))


def _limits(text: str) -> set[int | None]:
    return {count_of(found["count"]) for found in _PATTERNS["limit"].finditer(text)}


def _ruling(statement: str, cards: Sequence[Selector], quote: str) -> Ruling:
    found, rest = _take_terms(statement)
    partners = tuple(dict.fromkeys(cards[int(index)] for index in _CARD.findall(rest)))
    scope, rest = _take_scope(rest)
    limits, condition = _limits(statement), found.get("condition")
    terms = dict.fromkeys("banned" if t == "limit" and limits == {0} else t for t in found)
    contradicts = len(limits) > 1 or {"banned", "limit"} <= terms.keys()
    contradicts |= ("free" in terms and len(terms) > 1) or bool(partners and "choice" not in terms)
    is_clear = terms and says_nothing(rest) and not contradicts
    return Ruling(
        terms=tuple(terms),
        scope=scope,
        limit=next(iter(limits), None),
        condition=Condition(int(condition["grade"]), condition["part"]) if condition else None,
        partners=partners,
        since=next(iter(dates_in(statement)), None) if is_clear else None,
        unclear=None if is_clear else quote,
    )
