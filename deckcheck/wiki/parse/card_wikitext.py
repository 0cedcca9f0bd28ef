"""A page's wikitext: whether it may be a card, and the parameters of its card template."""

import re
from typing import NamedTuple

from deckcheck.wiki.parse.wikitext import templates_in
from deckcheck.wiki.titles import may_be_deck_card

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
    for name, written in templates_in(wikitext):
        is_known = name in map(str.lower, CARD_TEMPLATES)
        if is_known or (written.keys() & _UNIT_PARAMETERS and written.keys() & _OTHER_PARAMETERS):
            return {key: value for key, value in written.items() if value}
    return None
