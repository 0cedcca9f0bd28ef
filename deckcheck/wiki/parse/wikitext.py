"""As much of wikitext as cards and sets need: templates, links and words. All in linear time."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import pairwise
from typing import NamedTuple

from deckcheck.model.names import one_line
from deckcheck.wiki.titles import may_be_deck_card

CARD_TEMPLATES = ("CardTable", "DTable")
_UNIT_PARAMETERS = {"grade", "power"}
_OTHER_PARAMETERS = {"effect", "set1", "clan", "nation"}
_LONGEST_PAGE_WITHOUT_TEMPLATE = 8000
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
# Links and extension tags are taken whole: a pipe inside them separates no parameters.
_TOKEN = re.compile(
    r"\{\{|\}\}|\||\[\[(?:[^\[\]]|\[\[[^\[\]]*\]\])*\]\]"
    r"|<(?P<tag>nowiki|tabber|gallery|ref|pre|poem)\b[^<>]*(?<!/)>"
    r"(?:(?!<(?P=tag)\b).)*?</(?P=tag)>",
    re.DOTALL,
)
_INNERMOST_TEMPLATE = re.compile(r"\{\{(?:(?!\{\{|\}\}).)*\}\}", re.DOTALL)
_DEEPEST_TEMPLATE = 10
_LINK = re.compile(r"\[\[([^\[\]|]*)(?:\|([^\[\]]*))?\]\]")


class Page(NamedTuple):
    """An article as its editors wrote it. `redirects` are the other titles that lead to it."""

    title: str
    revision: int | None
    wikitext: str
    redirects: tuple[str, ...] = ()


def may_be_card(page: Page) -> bool:
    """Whether a page is worth rendering. One that only includes a card is no card."""
    if not may_be_deck_card(page.title):
        return False
    text = page.wikitext
    is_short = len(text) < _LONGEST_PAGE_WITHOUT_TEMPLATE
    wraps_a_template = is_short and "{{" in text and not re.search(r"\{\{\s*:", text)
    return wraps_a_template or card_parameters(text) is not None


def card_parameters(wikitext: str) -> dict[str, str] | None:
    """The values that are not empty, by lower-case name. None if the page has no card template."""
    for name, written in templates_in(wikitext):
        is_known = name in map(str.lower, CARD_TEMPLATES)
        if is_known or (written.keys() & _UNIT_PARAMETERS and written.keys() & _OTHER_PARAMETERS):
            return {key: value for key, value in written.items() if value}
    return None


def templates_in(wikitext: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each template's name and named parameters, in lower case, before those that it holds."""
    text = _COMMENT.sub("", wikitext)
    for cuts in _template_cuts(text):
        name, *parts = (text[a + 1 : b] for a, b in pairwise(cuts))
        pairs = (part.split("=", 1) for part in parts if "=" in part)
        parameters = {key.strip().lower(): value.strip() for key, value in pairs}
        yield name.strip().lower().removeprefix("template:"), parameters


def plain_text(wikitext: str) -> str:
    """The words of wikitext, a line for each line break. Templates and images are left out."""
    text = _COMMENT.sub("", wikitext)
    for _ in range(_DEEPEST_TEMPLATE):
        text = _INNERMOST_TEMPLATE.sub("", text)
    text = re.sub(r"<br\b[^<>]*>|</?(?:tabber|li|p|div)\b[^<>]*>|\|-\|", "\n", text, flags=re.I)
    text = re.sub(r"\[\[(?:File|Image|Category):[^\[\]]*\]\]|'{2,}", "", text)
    text = _LINK.sub(lambda link: link[2] or link[1], text)
    text = re.sub(r"\[(?:https?:)?//[^\s\[\]]*(?: ([^\[\]]*))?\]", r"\1", text)
    # A "#" at the start of a line stays: some names begin with it.
    text = re.sub(r"</?[a-z][^<>]*>|^[*:;]+", "", text, flags=re.MULTILINE)
    lines = unescape(text).splitlines()
    return "\n".join(filter(None, (one_line(line) for line in lines)))


def _template_cuts(text: str) -> list[list[int]]:
    """For each template, where its second brace, its pipes and its closing braces are."""
    closed: list[list[int]] = []
    opened: list[list[int]] = []
    for token in _TOKEN.finditer(text):
        if token[0] == "{{":
            opened.append([token.end() - 1])
        elif opened and token[0] in ("|", "}}"):
            opened[-1].append(token.start())
            if token[0] == "}}":
                cuts = opened.pop()
                if len(opened) < _DEEPEST_TEMPLATE:
                    closed.append(cuts)
    return sorted(closed)
