"""The tree that JSON and YAML are read into. It knows its lines, and keeps a key written twice."""

import json
import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from deckcheck.files.limits import DECK_SIZE, NESTING, too_deep, too_large
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr

_JSON_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[][{}]|[^][{}\s,:"]+')


class Node(NamedTuple):
    """A value. Numbers and booleans are text as they were written; null has no `text`.

    The children of a map have a `key`, and the line of that key.
    """

    line: int
    text: str | None = None
    children: "list[Node] | None" = None
    is_map: bool = False
    key: str = ""
    text_line: int | None = None  # where the text starts, if its lines are lines of the file

    def values(self) -> "Iterator[Node]":
        """Each text in it, however deep. An item of a list takes the list's key."""
        if self.text:
            yield self
        for child in self.children or ():
            yield from child._replace(key=child.key or self.key).values()


def json_tree(text: str, first_line: int = 1) -> Node:
    """The tree of a JSON text. Raises UnreadableError for bad syntax or past a limit."""
    if len(text) > DECK_SIZE:
        raise too_large("the list", DECK_SIZE, first_line)
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        # Python points at a trailing comma from 3.13 on, and at the bracket after it before.
        above, below = text[: error.pos + 1].rstrip("]}").rstrip(), text[error.pos :]
        if above.endswith(",") and below.removeprefix(",").lstrip().startswith(("]", "}")):
            cause = tr("not valid JSON: remove the comma after the last item")
            raise UnreadableError(cause, first_line + above.count("\n")) from None
        fault = error.msg.removesuffix(" at")
        cause = tr("not valid JSON: {fault} at column {column}", fault=fault, column=error.colno)
        raise UnreadableError(cause, first_line + error.lineno - 1) from None
    except RecursionError:
        raise too_deep(first_line) from None
    lines = enumerate(text.split("\n"), first_line)
    tokens = ((number, token) for number, line in lines for token in _JSON_TOKEN.findall(line))
    return _json_values(tokens, 0)[0]


def _json_values(tokens: Iterator[tuple[int, str]], depth: int) -> list[Node]:
    """The values up to the next closing bracket. Each token comes with its line."""
    values = []
    for line, token in takewhile(lambda one: one[1] not in "]}", tokens):
        if token[0] == '"':
            values.append(Node(line, storable(json.loads(token))))
        elif token not in "[{":
            values.append(Node(line, None if token == "null" else token))
        elif depth == NESTING:
            raise too_deep(line)
        else:
            inner = _json_values(tokens, depth + 1)
            if token == "{":
                pairs = zip(inner[::2], inner[1::2], strict=True)
                inner = [value._replace(key=key.text or "", line=key.line) for key, value in pairs]
            values.append(Node(line, None, inner, is_map=token == "{"))
    return values


def storable(text: str) -> str:
    """A JSON escape can spell half a surrogate pair, which no output could write."""
    return text.encode(errors="replace").decode()
