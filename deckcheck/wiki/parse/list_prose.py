"""What the list page says outside its tables: bullets, bare lines, sentences and broken markup."""

import re
from collections.abc import Sequence

from deckcheck.wiki.parse.list_rows import Context, Row, rows_for, unread_rows
from deckcheck.wiki.parse.markup import Inline, glimpse, text_of
from deckcheck.wiki.parse.names import Groups, is_blank, read_names, selector_for_link
from deckcheck.wiki.parse.scope import Scope, read_scope, says_nothing, scope_words
from deckcheck.wiki.parse.status import is_card_link, is_term, read_status, terms_in

_ABOUT_WHAT_FOLLOWS = re.compile(r"\b(?:following|below)\b|^These\b|:$", re.IGNORECASE)
_CONTRAST = re.compile(r"\b(?:differ\w*|not|unlike|except|than|see|also|too)\b", re.IGNORECASE)
_NAME_AND_STATUS = re.compile(r"(.+?)(?: [-–—]|:) (?!.*(?: [-–—]|:) )(.+)")
_VERB = re.compile(r"^[\s,]*(?:(?:is|are|remains?|ha(?:s|ve) been|will be|also|now|still) )*")
_LIST_TEMPLATE = re.compile(r"Template:.*(?:restrict|\bban|limit|list|row)", re.IGNORECASE)
_BROKEN = re.compile(r"\|\||^\|-$|^\{\||\b(?:Lua|Script) error\b|\bTemplate loop detected\b")


def loose_rows(line: list[Inline], context: Context, listed: bool) -> list[Row]:
    """The restrictions on one line. `listed` is true for a bullet."""
    if _is_broken(line, context):
        cards: Groups = [(selector_for_link(p),) for p in line if p.kind == "link" and _is_card(p)]
        return unread_rows(cards, context, glimpse(line))
    links = [at for at, inline in enumerate(line) if inline.kind == "link" and _is_card(inline)]
    if links:
        return _linked_rows(line, links, context, listed)
    return _plain_rows(line, context, listed)


def is_only_cards(line: Sequence[Inline]) -> bool:
    first = next((inline for inline in line if inline.text.strip()), None)
    return first is not None and first.kind == "link" and _is_card(first) and read_names(line)[1]


def announced_scope(line: Sequence[Inline]) -> Scope:
    """The one edition, or format, of a lead-in such as "These cards are banned in Japan"."""
    words = scope_words(line).strip()
    if not _ABOUT_WHAT_FOLLOWS.search(words) or _CONTRAST.search(words):
        return Scope()
    formats, editions = read_scope(words)[0]
    return Scope(*(named if len(named) == 1 else () for named in (formats, editions)))


def _is_card(link: Inline) -> bool:
    return is_card_link(link) and not link.title.startswith("Template:")


def _is_broken(line: Sequence[Inline], context: Context) -> bool:
    """Whether the line shows a table or a template that failed to render, in place of rows."""
    missing = [inline for inline in line if inline.text.startswith("Template:")]
    stands_alone = bool(missing) and text_of(missing) == text_of(line)
    is_expected = context.status or context.scope.formats or _LIST_TEMPLATE.search(text_of(line))
    return bool(_BROKEN.search(text_of(line)) or (stands_alone and is_expected))


def _plain_rows(line: list[Inline], context: Context, listed: bool) -> list[Row]:
    text = text_of(line)
    parted = _NAME_AND_STATUS.fullmatch(text)
    if listed and parted and is_term(parted[2]) and not terms_in(parted[1]):
        name, status = ([Inline("text", part)] for part in parted.groups())
        if not says_nothing(read_scope(parted[1])[1]):
            return rows_for(read_names(name)[0], read_status(status), context, text, None)
    if not (listed and context.status) or is_blank(line) or terms_in(text) or text.endswith("."):
        return []
    return rows_for(read_names(line)[0], [], context, glimpse(line), None)


def _prose_rows(line: list[Inline], links: list[int], context: Context) -> list[Row]:
    """A sentence that says of a card, in the present tense, that it is restricted."""
    for at in links:
        said = _VERB.sub("", "".join(inline.text for inline in line[at + 1 :]).lstrip())
        opening = " ".join(said.split()[:3])
        begins_with_term = is_term(opening) or is_term(re.split(r"\W", opening)[0])
        if begins_with_term and set(terms_in(opening)) - {"free"}:
            scope = read_scope(said)[0].within(context.scope)
            cards: Groups = [(selector_for_link(line[each]),) for each in links if each <= at]
            return unread_rows(cards, context._replace(scope=scope), glimpse(line))
    return []


def _linked_rows(line: list[Inline], links: list[int], context: Context, listed: bool) -> list[Row]:
    lead = line[: links[0]]
    if not (says_nothing(read_scope(text_of(lead))[1]) or is_term(text_of(lead))):
        # A term before the first link begins a line of the legend.
        return [] if terms_in(text_of(lead)) else _prose_rows(line, links, context)
    end = next((at for at in links if terms_in(text_of(line[links[0] + 1 : at]))), len(line))
    last = max(at for at in links if at < end)
    rulings = read_status([*lead, *line[last + 1 :]])
    if not any(ruling.terms for ruling in rulings):
        if not (context.status or context.scope.formats) or not (listed or is_only_cards(line)):
            return []
        context, rulings = context.under([*lead, *line[last + 1 :]]), []
    elif any(ruling.unclear for ruling in rulings):
        if terms_in(text_of(lead)):
            return []  # the legend, with a link in its explanation
        rulings = [ruling._replace(terms=(), unclear=glimpse(line)) for ruling in rulings]
    groups = read_names(line[links[0] : last + 1])[0]
    return rows_for(groups, rulings, context, glimpse(line), None)
