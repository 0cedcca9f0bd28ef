"""Saint Seiya cards in files: a user's CSV, and the few that ship with the package."""

import os
import re
from typing import Any

from deckcheck.files.documents import load_document, read_text_file
from deckcheck.files.shapes import check_shape, refuse
from deckcheck.games.saint_seiya.vocabulary import VOCABULARY
from deckcheck.model.errors import errors_at
from deckcheck.model.names import fold, one_line
from deckcheck.model.records import Record
from deckcheck.read.tables.delimited import delimited_rows

COLUMNS = ("id", "set", "name", "class", "rank", "copies", "pv", "pv_rule")
_NEEDED = ("id", "name", "copies", "pv")
_BUNDLED = os.path.join(os.path.dirname(__file__), "cards.yaml")
# A shape's `int` is never negative, and points can be.
_FACTS = {"set?": str, "class?": str, "rank?": str, "copies?": int, "pv?": object, "pv_rule?": str}


def read_card_file(path: str) -> list[Record]:
    """Every card of a CSV. Raises DeckcheckError with the line and column of the first fault."""
    records: list[Record] = []
    lines: dict[int, int] = {}
    for line, cells in _rows(path):
        facts = _facts(cells, f"{path}:{line}")
        if (first := lines.setdefault(facts["id"], line)) != line:
            raise refuse(f"{path}:{line}", "id", f"line {first} already has the id {facts['id']}")
        records.append(_record(facts))
    if not records:
        raise refuse(path, "", "the file holds no cards")
    return records


def bundled_cards(cache: str | None) -> list[Record]:
    by_name = load_document(_BUNDLED, {str: [{"id": int, **_FACTS}]}, cache)
    return [_record({"name": name, "set": "base", **v}) for name in by_name for v in by_name[name]]


def check_record(record: Record, place: str) -> None:
    check_shape(record, {"name": str, "numbers": [str], **_FACTS}, place)
    if len(record["numbers"]) != 1 or not VOCABULARY.is_number(record["numbers"][0]):
        raise refuse(place, "numbers", 'expected one id, such as "#30"')
    if type(record.get("pv") or 0) is not int:
        raise refuse(place, "pv", "expected a whole number")


def _record(facts: dict[str, Any]) -> Record:
    known = {key: facts[key] for key in COLUMNS[1:] if facts.get(key) is not None}
    return {"name": facts["name"], "numbers": [f"#{facts['id']}"], **known}


def _rows(path: str) -> list[tuple[int, dict[str, str]]]:
    """The rows below the column titles, each with its line and its cells by column."""
    text = read_text_file(path)
    with errors_at(path):
        rows = delimited_rows(text)
    known = {fold(column): column for column in COLUMNS}
    named = [[known.get(fold(cell)) for cell in row.cells] for row in rows]
    start = next((at for at, titles in enumerate(named) if {"id", "name"} <= {*titles}), None)
    if start is None:
        raise refuse(path, "", f"a Saint Seiya card file has the columns {', '.join(COLUMNS)}")
    titles = named[start]
    for column in COLUMNS:
        if titles.count(column) > 1 or (column in _NEEDED and column not in titles):
            fault = "is there twice" if column in titles else "is missing"
            raise refuse(f"{path}:{rows[start].number}", column, f"this column {fault}")
    found = []
    for row, as_titles in zip(rows[start + 1 :], named[start + 1 :], strict=True):
        if any(map(str.strip, row.cells[len(titles) :])):
            cause = "the row has more cells than there are columns; put quotes around a comma"
            raise refuse(f"{path}:{row.number}", "", cause)
        if as_titles != titles:
            cells = zip(titles, [*row.cells, *[""] * len(titles)], strict=False)
            found.append((row.number, {key: one_line(cell) for key, cell in cells if key}))
    return found


def _facts(cells: dict[str, str], place: str) -> dict[str, Any]:
    """An empty class or rank is a card that has none. An empty number is not known."""
    facts: dict[str, Any] = cells | {
        "id": _whole(cells["id"].removeprefix("#"), place, "id"),
        "copies": _whole(cells["copies"], place, "copies") if cells["copies"] else None,
        "pv": _whole(cells["pv"], place, "pv", signed=True) if cells["pv"] else None,
        "pv_rule": cells.get("pv_rule") or None,
    }
    if not fold(facts["name"]):
        raise refuse(place, "name", "a name needs a letter or a digit")
    if facts["pv"] is not None and facts["pv_rule"]:
        raise refuse(place, "pv", "a card has a pv or a pv_rule, not both")
    return facts


def _whole(cell: str, place: str, column: str, signed: bool = False) -> int:
    """Spreadsheets write 4 as "4.0" or "4,00", and -1 with a dash."""
    found = re.fullmatch(r"(?:\+|([-−–]))?([0-9]{1,6})(?:[.,]00?)?", cell.replace(" ", ""))
    if not found or (found[1] and not signed):
        expected = "a whole number" if signed else "a whole number of 0 or more"
        raise refuse(place, column, f"expected {expected}, found {cell[:40]!r}")
    return -int(found[2]) if found[1] else int(found[2])
