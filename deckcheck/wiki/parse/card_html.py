"""The parts of a rendered card page, found by their labels."""

import re
from collections import defaultdict
from typing import NamedTuple

from deckcheck.model.names import fold
from deckcheck.wiki.parse.markup import Passage, classes_of, distinct, grid_of, parse_html
from deckcheck.wiki.parse.scope import scope_words

# These have a table each, known by its title or its class. The last two are the Tournament Status.
_TABLES = ("set", "effect", "tournament", "tourney")
_LABEL_ENDING = re.compile(r"(?<=.)(?:skill|effect|type|name|text|status|s)$")


class Rendering(NamedTuple):
    fields: defaultdict[str, Passage]  # by `_field` of their labels
    statuses: dict[str, Passage]  # the Tournament Status rows, by language
    is_card: bool


def read_rendering(html: str) -> Rendering:
    # A parameter that a page leaves out shows as {{{name}}} if the template has no default.
    html = re.sub(r"\{\{\{[\w ]+\}\}\}", "", html)
    page = parse_html(html, without=".references, span[style*='display:none']")
    card = page.css_first(".cftable")
    inside = {table.mem_id for table in (card or page).css("table")}
    fields, statuses = defaultdict[str, Passage](Passage), dict[str, Passage]()
    for table in page.css("table"):
        rows = list(map(distinct, grid_of(table)))
        title = rows[0][0].text if rows and len(rows[0]) == 1 else ""
        names = list(map(_field, [title, *classes_of(table)]))
        body = rows[1:] if title and (rows[0][0].is_header or names[0] in _TABLES) else rows
        whole = next((name for name in names if name in _TABLES), None)
        if whole in ("set", "effect"):
            fields.setdefault(whole, Passage(p for cells in body for cell in cells for p in cell))
        elif whole:
            statuses = {scope_words(cells[0]): cells[-1] for cells in body} | statuses
        elif table.mem_id in inside:
            for cells in rows:
                for label, value in zip(cells[::2], cells[1::2], strict=False):
                    if not value.is_header:  # a row of headers has its values below it
                        fields.setdefault(_field(label.text), value)
    is_card = card is not None or ("grade" in fields and bool(fields.keys() & {"power", "type"}))
    if not is_card:
        fields.pop("name", None)
    return Rendering(fields, statuses, is_card)


def _field(label: str) -> str:
    """The word of a label that matters: "Card Set(s)" gives "set", and "Grade / Skill" "grade"."""
    return _LABEL_ENDING.sub("", fold(label).removeprefix("card"))
