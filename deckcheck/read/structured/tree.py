"""JSON and YAML as one kind of tree, which knows its lines and keeps a key written twice."""

import json
import re
from collections.abc import Iterator
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.files.limits import DECK_SIZE, NESTING, too_deep, too_large
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.read.vocabulary import pattern

if TYPE_CHECKING:
    import yaml

_JSON_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[][{}]|[^][{}\s,:"]+')
_KEPT_HASH = "\uff03"  # the full-width form, which starts no comment
_YAML_NULLS = ("", "~", "null", "Null", "NULL")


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


def prepared_yaml(text: str) -> str:
    """Replace no-break spaces, and keep the "#" of "- 2 Seiya #11" from starting a comment."""
    if len(text) > DECK_SIZE:
        raise too_large("the list", DECK_SIZE)
    lines = text.replace("\xa0", " ").split("\n")
    return "\n".join(_with_hashes_kept(line) if len(line) < 2_000 else line for line in lines)


def _with_hashes_kept(line: str) -> str:
    before, *parts = line.split("#")
    for part in parts:
        is_number = part[:1].isdecimal() and (before.strip() or pattern(r"\d+:").match(part))
        follows_a_value = pattern(r": +\d+ +$").search(before[-20:])
        is_name = part[:1].isupper() and pattern(r" *- +\d+x? ").fullmatch(before)
        before += (_KEPT_HASH if (is_number and not follows_a_value) or is_name else "#") + part
    return before


def yaml_trees(text: str) -> list[Node]:
    """The tree of each document of a YAML text."""
    from deckcheck.files.yaml_text import compose_yaml

    lines = text.split("\n")
    return [_from_yaml(document, lines) for document in compose_yaml(text)]


def _from_yaml(node: "yaml.Node", lines: list[str]) -> Node:
    line = node.start_mark.line + 1
    if isinstance(node.value, str):
        style = getattr(node, "style", None)
        text = None if not style and node.value in _YAML_NULLS else node.value
        text = text and text.replace(_KEPT_HASH, "#")
        return Node(line, text, text_line=line + 1 if style == "|" else None)
    if getattr(node, "id", "") == "mapping":
        pairs = [child for key, value in node.value for child in _pair(key, value, lines)]
        return Node(line, None, pairs, is_map=True)
    return Node(line, None, [_from_yaml(child, lines) for child in node.value])


def _pair(key: "yaml.Node", value: "yaml.Node", lines: list[str]) -> list[Node]:
    name, child = _from_yaml(key, lines), _from_yaml(value, lines)
    if name.children is not None:
        cause = tr("YAML takes this key for a list or a map; put it in quotes")
        raise UnreadableError(cause, name.line)
    if name.text == "<<" and child.children is not None:
        merged = [child] if child.is_map else child.children
        return [pair for other in merged for pair in other.children or ()]
    style = getattr(value, "style", None)
    if child.text and (style == ">" or (not style and child.line > name.line)):
        # YAML would join the lines under the key into one name.
        last = value.end_mark.line + bool(value.end_mark.column)
        child = child._replace(text="\n".join(lines[name.line : last]), text_line=name.line + 1)
    return [child._replace(line=name.line, key=name.text or "")]
