"""The parts of a rendered card page, found by their labels."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.model.names import fold
from deckcheck.wiki.parse.markup import Cell, Inline, classes_of, distinct, grid_of, parse_html
from deckcheck.wiki.parse.scope import scope_words

_LABELS = {
    "name": "name|cardname|englishname|english",
    "italian": "italian|italianname",
    "kanji": "kanji",
    "kana": "kana",
    "type": "cardtype|type|unittype",
    "grade": "grade|gradeskill",
    "power": "power",
    "clan": "clans?",
    "nation": "nations?",
    "trigger": "triggers?|triggereffect|triggertype",
    "format": "formats?",
    "note": "notes?",
    "limitation": "limitationtext",
    "sets": "(?:card)?sets?",
    "effect": "(?:card)?(?:effects?|abilit(?:y|ies))",
    "status": "tournamentstatus|tourneystatus",
}


class Rendering(NamedTuple):
    """`fields` has the keys of _LABELS. `statuses` has the Tournament Status rows by language."""

    fields: dict[str, list[Inline]]
    statuses: dict[str, list[Inline]]
    is_card: bool


def read_rendering(html: str) -> Rendering:
    # A parameter that a page leaves out shows as {{{name}}} if the template has no default.
    page = parse_html(re.sub(r"\{\{\{[\w ]+\}\}\}", "", html))
    card = page.css_first(".cftable")
    inside = {table.mem_id for table in (card or page).css("table")}
    fields: dict[str, list[Inline]] = {}
    statuses: dict[str, list[Inline]] = {}
    for table in page.css("table"):
        grid = grid_of(table)
        title = grid[0][0].text if grid and grid[0][0] is grid[0][-1] else ""
        whole = _field(title) or next(filter(None, map(_field, classes_of(table))), None)
        body = grid[1:] if title and (grid[0][0].is_header or _field(title)) else grid
        if whole == "status":
            rows = [distinct(row) for row in body]
            statuses = {scope_words(r[0].inlines).strip(): r[-1].inlines for r in rows} | statuses
        elif whole in ("sets", "effect"):
            fields.setdefault(whole, [p for row in body for cell in row for p in cell.inlines])
        elif table.mem_id in inside:
            fields = dict(_labelled_rows(grid)) | fields
    is_card = card is not None or ("grade" in fields and bool(fields.keys() & {"power", "type"}))
    if not is_card:
        fields.pop("name", None)
    return Rendering(fields, statuses, is_card)


def _field(label: str) -> str | None:
    key = fold(label)
    return next((name for name, words in _LABELS.items() if re.fullmatch(words, key)), None)


def _labelled_rows(grid: list[list[Cell]]) -> Iterator[tuple[str, list[Inline]]]:
    for row in reversed(grid):
        cells = distinct(row)
        for label, value in zip(cells[::2], cells[1::2], strict=False):
            # A row of headers has its values below it, not beside it.
            if not value.is_header and (name := _field(label.text)):
                yield name, value.inlines
