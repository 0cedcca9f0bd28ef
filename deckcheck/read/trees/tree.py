"""JSON and YAML as one kind of tree, which knows its lines and keeps a key written twice."""

import json
import re
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.data.limits import DECK_SIZE, NESTING, too_deep, too_large
from deckcheck.model.errors import UnreadableError
from deckcheck.read.vocabulary import pattern

if TYPE_CHECKING:
    import yaml

_JSON_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[][{}\n]|[^][{}\s,:"]+')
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


def json_tree(text: str, first_line: int = 1) -> Node:
    """The tree of a JSON text. Raises UnreadableError for bad syntax or past a limit."""
    if len(text) > DECK_SIZE:
        raise too_large("the JSON of one deck", DECK_SIZE, first_line)
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        cause = f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
        if text[: error.pos].rstrip().endswith(",") and text.startswith(("]", "}"), error.pos):
            cause += "; remove the comma after the last item"
        raise UnreadableError(cause, first_line + error.lineno - 1) from None
    except RecursionError:
        raise too_deep(first_line) from None
    return _build(_JSON_TOKEN.findall(text), first_line)


def _build(tokens: list[str], line: int) -> Node:
    top: list[Node] = []
    opened = [(top, False)]
    key: tuple[str, int] | None = None
    for token in tokens:
        siblings, in_map = opened[-1]
        if token == "\n":
            line += 1
        elif token in "]}":
            opened.pop()
        elif in_map and key is None:
            key = (_scalar(token) or "", line)
        else:
            (name, at), key = key or ("", line), None
            if token in "[{":
                opened.append(([], token == "{"))
                siblings.append(Node(at, None, *opened[-1], name))
                if len(opened) > NESTING + 1:
                    raise too_deep(line)
            else:
                siblings.append(Node(at, _scalar(token), key=name))
    return top[0]


def _scalar(token: str) -> str | None:
    if token[0] != '"':
        return None if token == "null" else token
    # An escape can spell half a surrogate pair, which no output could write.
    return json.loads(token).encode(errors="replace").decode() if "\\" in token else token[1:-1]


def as_meant(text: str) -> str:
    """YAML text with plain spaces, in which "- 2 Seiya #11" and "- 4 #CloseCoverage" stay whole."""
    if len(text) > DECK_SIZE:
        raise too_large("the YAML of one deck", DECK_SIZE)
    lines = text.replace("\xa0", " ").split("\n")
    return "\n".join(
        _with_hashes_kept(line) if "#" in line and len(line) < 2_000 else line for line in lines
    )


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
    from deckcheck.data.yaml_text import compose_yaml

    return [_from_yaml(document) for document in compose_yaml(text)]


def _from_yaml(node: "yaml.Node") -> Node:
    line = node.start_mark.line + 1
    if isinstance(node.value, str):
        style = getattr(node, "style", None)
        text = None if not style and node.value in _YAML_NULLS else node.value
        text = text and text.replace(_KEPT_HASH, "#")
        return Node(line, text, text_line=line + 1 if style == "|" else None)
    if node.tag.endswith(":map") or any(isinstance(child, tuple) for child in node.value):
        return Node(line, None, [child for pair in node.value for child in _pair(*pair)], True)
    return Node(line, None, [_from_yaml(child) for child in node.value])


def _pair(key: "yaml.Node", value: "yaml.Node") -> list[Node]:
    name, child = _from_yaml(key), _from_yaml(value)
    if name.children is not None:
        raise UnreadableError(
            "YAML takes this key for a list or a map; put it in quotes", name.line
        )
    if name.text == "<<" and child.children is not None:
        merged = [child] if child.is_map else child.children
        return [pair for other in merged for pair in other.children or ()]
    return [child._replace(line=name.line, key=name.text or "")]
