"""What each column of a table on the list page holds, known by its header or its cells."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from deckcheck.wiki.parse.list_rows import Context, starts_with_card
from deckcheck.wiki.parse.markup import Cell, distinct
from deckcheck.wiki.parse.names import is_blank
from deckcheck.wiki.parse.scope import only_scope, scope_words
from deckcheck.wiki.parse.status import is_term, read_status

Role = Literal["other", "date", "scope", "status", "note", "name", "term", "unknown"]

# In order: a "Card Number" is no name, and a "Restricted Card" no status.
_HEADER_WORDS: dict[Role, str] = {
    "other": r"\b(?:clans?|nations?|grade|sets?|number|no\.|image|picture|art|kanji|kana|reason"
    r"|rarity|race|ref\w*|source|card type|japanese name)(?!\w)|^#$",
    "date": r"\b(?:date|effective|since|from)\b",
    "name": r"\b(?:names?|titles?)\b|\b(?:cards?|units?)(?:\(s\))?(?: \w| affected)?$|^group",
    "status": r"\b(?:status|restrict\w*|limit\w*|legality|ruling|rule|ban)\b",
    "scope": r"\b(?:formats?|editions?|languages?|regions?|versions?|applies)\b",
    "note": r"\b(?:descriptions?|notes?|details?|remarks?|comments?|with|partners?)\b",
}


class Column(NamedTuple):
    """`context` has what the header says of the cells below, such as their format."""

    role: Role
    context: Context


def is_header(cells: Sequence[Cell], first: bool) -> bool:
    roles = [_role(scope_words(cell.inlines).strip()) for cell in cells]
    if all(cell.is_header for cell in cells):
        return first or "name" in roles
    return first and "name" in roles and roles.count("unknown") <= len(roles) // 3


def _role(header: str) -> Role:
    if is_term(header):
        return "term"
    for role, words in _HEADER_WORDS.items():
        if re.search(words, header, re.IGNORECASE):
            return "status" if role == "scope" and only_scope(header) else role
    return "status" if only_scope(header) else "unknown"


def columns_of(headers: Sequence[Sequence[Cell]], body: Sequence[Sequence[Cell]]) -> list[Column]:
    columns = []
    for index in range(max(map(len, headers))):
        stack = distinct([cells[index] for cells in headers if index < len(cells)])
        roles = [_role(scope_words(cell.inlines).strip()) for cell in reversed(stack)]
        role = "term" if "term" in roles else roles[0]
        context = Context()
        for cell in stack if role in ("status", "term") else ():
            context = context.under(cell.inlines)
        columns.append(Column(role, context))
    return _guessed(columns, body)


def _guessed(columns: list[Column], body: Sequence[Sequence[Cell]]) -> list[Column]:
    """The columns, with those of a vague header known by what they hold."""
    held = [
        [row[at] for row in body if at < len(row) and not is_blank(row[at].inlines)]
        for at in range(len(columns))
    ]
    for at, (role, context) in enumerate(columns):
        is_vague = role == "unknown" or (role == "status" and not any(context.scope))
        if is_vague and _mostly([bool(only_scope(cell.text)) for cell in held[at]]):
            columns[at] = Column("scope", Context())
    for at, (role, _) in enumerate(columns):
        may_be_status = role in ("unknown", "note") and not _has(columns, "status")
        if may_be_status and any(r.terms for cell in held[at] for r in read_status(cell.inlines)):
            columns[at] = Column("status", Context())
    for at, (role, _) in enumerate(columns):
        is_needed = _has(columns, "status") and not _has(columns, "name")
        has_cards = _mostly([starts_with_card(cell.inlines) for cell in held[at]])
        if is_needed and role in ("unknown", "term") and has_cards:
            columns[at] = Column("name", Context())
    return columns


def _has(columns: Sequence[Column], role: Role) -> bool:
    return any(column.role == role for column in columns)


def _mostly(answers: Sequence[bool]) -> bool:
    return sum(answers) * 2 > len(answers)
