"""A page's wikitext: whether it may be a card, and the parameters of its card template."""

import re
from typing import NamedTuple

import mwparserfromhell

from deckcheck.wiki.parse.titles import may_be_deck_card

CARD_TEMPLATES = ("CardTable", "DTable")
_UNIT_PARAMETERS = {"grade", "power"}
_OTHER_PARAMETERS = {"effect", "set1", "clan", "nation"}
_LONGEST_PAGE_WITHOUT_TEMPLATE = 8000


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
    for template in mwparserfromhell.parse(wikitext, skip_style_tags=True).ifilter_templates():
        written = {_without_comments(p.name).lower(): p.value for p in template.params}
        name = _without_comments(template.name).lower().removeprefix("template:")
        is_known = name in map(str.lower, CARD_TEMPLATES)
        if is_known or (written.keys() & _UNIT_PARAMETERS and written.keys() & _OTHER_PARAMETERS):
            values = {key: _without_comments(value) for key, value in written.items()}
            return {key: value for key, value in values.items() if value}
    return None


def plain_text(wikitext: str) -> str:
    """The words of wikitext, a line for each line break. Templates and images are left out."""
    text = re.sub(r"<br\b[^<>]*>|</?(?:tabber|li|p|div)\b[^<>]*>|\|-\|", "\n", wikitext)
    text = re.sub(r"\[\[(?:File|Image|Category):[^\[\]]*\]\]|'{2,}", "", text)
    text = re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", text)
    text = re.sub("(?m)^#", "&#35;", text)  # some names begin with it: it is no numbered list
    lines = str(mwparserfromhell.parse(text).strip_code()).splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))


def _without_comments(wikitext: object) -> str:
    return re.sub(r"<!--.*?-->", "", str(wikitext), flags=re.DOTALL).strip()
