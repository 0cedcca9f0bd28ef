"""What a status says, in words or images. The list page and the card pages share its terms."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from deckcheck.files.days import dates_in
from deckcheck.model.banlist import Condition, Restriction, Selector
from deckcheck.wiki.parse.card_effect import count_of
from deckcheck.wiki.parse.markup import Inline, glimpse
from deckcheck.wiki.parse.names import Groups, is_a_card, selector_for_link, selector_for_text
from deckcheck.wiki.parse.scope import Scope, label_words, read_scope, says_nothing, scope_label

Term = Literal["free", "condition", "not-first-vanguard", "choice", "limit", "banned", "double"]

_UNUSABLE = r"(?:can ?not|can'?t|may not)(?: ?be)? ?(?:used?|included|played|chosen)"
_COUNT = r"(?P<count>\d|zero|one|two|three)"
# In order: "cannot be used as first vanguard" is no ban, and neither is "no longer banned".
_TERMS: dict[Term, str] = {
    "free": r"(?:restrictions? )?(?:removed?|lifted)(?: from\b[^,]*| restrict\w*)?|no longer\b[^,]*"
    r"|un(?:restrict|limit|bann?)(?:ed)?|(?:no|not) (?:restrict\w*|banned)"
    r"|(?:not (?:yet )?|un)released|^\W*(?:legal|allowed|none|n/a)(?=\W*(?:\(|$))",
    "condition": r"^.*\b(?:all|every)\b[^\"“]*grade (?P<grade>\d)[^\"“]*[\"“](?P<part>[^\"”]+).*",
    "not-first-vanguard": rf"(?:(?:{_UNUSABLE}|cannot be|banned|restrict\w*|not?(?: allowed)?) )"
    r"(?:(?:as|from being) )?(?:an? |the |your )?(?:(?:first|starting|1st) vanguard|starter|fv)"
    r"|(?:first vanguard|fv)(?: (?:restrict\w*|ban(?:ned)?))?|restrict first",
    "choice": rf"choice(?: ?restrict\w*)?|(?:{_UNUSABLE}|banned)(?: together)?(?= *\ue002)",
    "limit": rf"(?:restrict\w*?|limit\w*?|max(?:imum)?|up to|at most)[ :]*(?:to |of )?{_COUNT}"
    r"(?: (?:in total|total|combined))?",
    "banned": rf"{_UNUSABLE}(?: at all)?|ban(?:ned)?|forbidden|prohibited|not (?:allowed|legal)",
    "double": r"double(?: restrict\w*)?",
}
_PATTERNS = {term: re.compile(rf"(?<!\w)(?:{words})(?!\w)", re.I) for term, words in _TERMS.items()}
_THE_PAST = re.compile(r"\((?:was|previously|formerly)\b[^()]*\)|^.*(?:→|->)", re.IGNORECASE)
_PROVISO = re.compile(
    r"\b(?:unless|except|if|when|while|until|not|outside|ride|main|zone|vanguard|rear-?guard)\b",
    re.IGNORECASE,
)
_LIFTED = re.compile(r"remove|lifted|no longer|unban|unlimit", re.IGNORECASE)
_SEQUEL = re.compile(r"(?:,|\b(?:now|but)\b)(.*)", re.IGNORECASE)
# A card that a status names is held as a number between two private-use characters, so that
# no word of its name is taken for a term. A third stands for the "with" before partners.
_HELD = re.compile("\ue000(\\d+)\ue001")
_PARTNERS = re.compile(r"\bwith\b:? *((?:[^();\n]|\([^()]*\))+)", re.IGNORECASE)


class Ruling(NamedTuple):
    """One statement of a status, such as "Restricted to 1 (Premium)"."""

    terms: tuple[Term, ...] = ()
    scope: Scope = Scope()
    limit: int | None = None
    in_total: bool = False
    condition: Condition | None = None
    partners: tuple[Selector, ...] = ()
    since: str | None = None  # a day of its own, as in "Cannot be used (from May 1st, 2027)"
    unclear: str | None = None  # the status as written, if some of it was not understood


def read_status(inlines: Sequence[Inline]) -> list[Ruling]:
    """Each statement of a cell. An empty cell has none."""
    held: list[Selector] = []
    quoted = glimpse(inlines)
    rulings = [_ruling(each, held, quoted) for each in _statements(_as_text(inlines, held))]
    for index in reversed(range(len(rulings) - 1)):
        # In "A / B (Premium)" the bracket holds for both.
        if not any(rulings[index].scope):
            rulings[index] = rulings[index]._replace(scope=rulings[index + 1].scope)
    if len({term for ruling in rulings for term in ruling.terms} - {"double", "free"}) < 2:
        return [r._replace(unclear=quoted) if "double" in r.terms else r for r in rulings]
    return rulings


def terms_in(text: str) -> tuple[Term, ...]:
    return tuple(_take_terms(text)[0])


def is_term(text: str) -> bool:
    """Whether the text is a term of the legend and no more."""
    found, rest = _take_terms(text)
    return bool(found) and says_nothing(read_scope(rest)[1])


def restrictions_of(ruling: Ruling, groups: Groups) -> list[Restriction]:
    """What a ruling means for the cards that it is about."""
    cards = tuple(card for group in groups for card in group)
    each = [((card,),) for card in cards]
    entries: list[Restriction] = []
    unclear = ruling.unclear
    for term in ruling.terms:
        if term == "choice":
            partners = [(card,) for card in ruling.partners if card not in cards]
            sides = [(cards, partner) for partner in partners] if len(groups) < 2 else [groups]
            entries += [Restriction("choice", tuple(side)) for side in sides]
            unclear = unclear if sides else "Choice Restriction, with no other card named"
        elif term == "limit":
            counted = [(cards,)] if ruling.in_total else each
            entries += [Restriction("limit", group, ruling.limit) for group in counted]
        elif term == "condition":
            entries += [Restriction(term, group, condition=ruling.condition) for group in each]
        elif term == "banned" or term == "not-first-vanguard":
            entries += [Restriction(term, group) for group in each]
    if unclear:
        entries.append(Restriction("unreadable", (cards,), note=unclear))
    return entries


def _as_text(inlines: Sequence[Inline], held: list[Selector]) -> str:
    """The status as one string, with its images as words."""

    def hold(card: Selector) -> str:
        held.append(card)
        return f"\ue000{len(held) - 1}\ue001"

    def hold_partners(found: re.Match[str]) -> str:
        if _HELD.search(found[1]):
            return f"\ue002 {found[1]}"
        names = re.split(r" / | or ", found[1].rstrip(". "))
        return "\ue002" + "".join(hold(selector_for_text(name)) for name in names)

    has_links = any(inline.kind == "link" and is_card_link(inline) for inline in inlines)
    # An unknown image is harmless only as the picture of a term that stands beside it in words.
    unknown_images = sum(p.kind == "image" and _image_words(p) is None for p in inlines)
    harmless = unknown_images <= len(terms_in(" ".join(inline.text for inline in inlines)))
    parts = []
    for inline in inlines:
        if inline.kind == "image":
            words = _image_words(inline)
            if words is None:
                words = "" if harmless else "unknown image"
            # A link names the partner's version; the image's label may not.
            parts.append(f" {_PARTNERS.sub('', words) if has_links else words} ")
        elif inline.kind == "link" and is_card_link(inline):
            card = selector_for_link(inline)
            is_named = card.trigger or (is_a_card(inline.title) and not inline.redirect)
            parts.append(hold(card) + ("" if is_named else " or another card"))
        else:
            parts.append(re.sub("[\ue000-\ue002]", "", inline.text) or "\n")
    text = _PARTNERS.sub(hold_partners, "".join(parts))
    return _THE_PAST.sub("", text.strip())


def is_card_link(link: Inline) -> bool:
    rest = read_scope(_take_terms(link.text)[1])[1]
    return not says_nothing(rest)


def _image_words(image: Inline) -> str | None:
    """What the first label that can be understood says."""
    labels = [label_words(label) for label in image.labels]
    terms = [words for words in labels if terms_in(_PARTNERS.sub("\ue002", words))]
    limits = {found["count"] for words in terms if (found := _PATTERNS["limit"].search(words))}
    if len({*map(count_of, limits)}) > 1:
        return None  # its labels disagree
    term = next(iter(terms), None)
    is_new_mark = any(words.lower().split()[:1] == ["new"] for words in labels)
    return term or scope_label(image) or ("" if is_new_mark else None)


def _statements(text: str) -> list[str]:
    """The text cut into statements. A part that only adds a format or partners joins its term."""
    parts = [part for part in _parts(text) if re.search(r"[^\s/;.,()—–-]", part)]
    scope_leads = bool(parts) and _only_adds(parts[0])
    statements: list[str] = []
    for part in parts:
        if statements and (_only_adds(statements[-1]) if scope_leads else _only_adds(part)):
            statements[-1] += f"\n{part}"
        else:
            statements.append(part)
    return statements


def _only_adds(part: str) -> bool:
    rest = read_scope(_HELD.sub(" ", part))[1]
    return not terms_in(part) and (says_nothing(rest) or bool(_PROVISO.match(rest.strip(" ,("))))


def _parts(text: str) -> Iterator[str]:
    depth = start = 0
    for index, char in enumerate(text):
        depth = max(0, depth + (char == "(") - (char == ")"))
        is_n_a = text[index - 1 : index + 2].lower() == "n/a"
        if depth == 0 and char in "/\n;)" and not is_n_a:
            yield text[start : index + 1]
            start = index + 1
    yield text[start:]


def _take_terms(text: str) -> tuple[dict[Term, re.Match[str]], str]:
    found = {}
    for term, pattern in _PATTERNS.items():
        match = pattern.search(text)
        if match:
            found[term] = match
            # A second, different limit stays in the text, where it counts as not understood.
            text = pattern.sub(" ", text, count=1).replace(match[0], " ")
    return found, text


def _ruling(statement: str, held: Sequence[Selector], quoted: str) -> Ruling:
    found, rest = _take_terms(statement)
    partners = tuple(dict.fromkeys(held[int(index)] for index in _HELD.findall(rest)))
    scope, rest = read_scope(_HELD.sub(" ", rest))
    terms = list(found)
    limit = count_of(found["limit"]["count"]) if "limit" in found else None
    if limit == 0:
        terms[terms.index("limit")] = "banned"
    # "Removed Restriction: Restricted to 1" names what was lifted. After "now", what holds instead.
    sequel = _SEQUEL.search(statement) if "free" in terms else None
    goes_on = sequel and set(terms_in(sequel[1])) - {"free"}
    contradicts = "free" in terms and len(terms) > 1 and not _LIFTED.search(statement)
    if "free" in terms and says_nothing(rest):
        terms = ["free"]
    if goes_on or contradicts or _PROVISO.search(rest):
        terms, scope = [], Scope()
    clear = terms and says_nothing(rest) and (not partners or {"choice", "free"} & set(terms))
    return Ruling(
        terms=tuple(terms),
        scope=scope,
        limit=limit,
        in_total=bool(re.search(r"\b(?:total|combined)\b", statement, re.IGNORECASE)),
        condition=_condition(found.get("condition")),
        partners=partners,
        since=next(iter(dates_in(statement)), None) if clear else None,
        unclear=None if clear else quoted,
    )


def _condition(found: re.Match[str] | None) -> Condition | None:
    return Condition(int(found["grade"]), found["part"]) if found else None
