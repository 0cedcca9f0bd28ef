"""Decks in YAML, which people write more loosely than its rules allow."""

import yaml

from deckcheck.files.limits import DECK_SIZE, too_large
from deckcheck.files.yaml_text import YamlSyntaxError, compose_yaml
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.read.raw_line import Decks, Input
from deckcheck.read.structured.deck import decks_in
from deckcheck.read.structured.tree import Node
from deckcheck.read.vocabulary import pattern

_KEPT_HASH = "\uff03"  # the full-width form, which starts no comment
_YAML_NULLS = ("", "~", "null", "Null", "NULL")


def read_yaml(text: str, source: Input, is_named: bool) -> Decks | None:
    """The decks of a YAML text. None for a typed list, which can look much like YAML."""
    if len(text) > DECK_SIZE:
        raise too_large("the list", DECK_SIZE)
    lines = [_with_hashes_kept(line) for line in text.replace("\xa0", " ").split("\n")]
    try:
        trees = [_from_yaml(document, lines) for document in compose_yaml("\n".join(lines))]
    except YamlSyntaxError:
        # Brackets and blocks after a key are YAML's own. Read as typed lines, they would mislead.
        if is_named or pattern(r"(?m)^[a-z]+: +[\[{|]").search(text):
            raise
        return None
    trees = [tree for tree in trees if tree.children is not None or tree.text]
    if not trees or any(tree.children is None for tree in trees):
        return None
    return decks_in(trees, source, _comments(lines))


def _comments(lines: list[str]) -> dict[int, str]:
    """The parser drops comments, and `convert` keeps them."""
    outside_quotes = pattern(r"""(?<!\S)(?:"[^"]*"|'(?:[^']|'')*'|(#.*))""")
    comments = ("".join(outside_quotes.findall(line[:1000])) for line in lines)
    return {number: comment for number, comment in enumerate(comments, 1) if comment}


def _with_hashes_kept(line: str) -> str:
    """Keep the "#" of "- 2 Seiya #11" from starting a comment."""
    before, *parts = line.split("#") if len(line) < 2_000 else [line]
    for part in parts:
        is_number = part[:1].isdecimal() and (before.strip() or pattern(r"\d+:").match(part))
        follows_a_value = pattern(r": +\d+ +$").search(before[-20:])
        is_name = part[:1].isupper() and pattern(r" *- +\d+x? ").fullmatch(before)
        before += (_KEPT_HASH if (is_number and not follows_a_value) or is_name else "#") + part
    return before


def _from_yaml(node: yaml.Node, lines: list[str]) -> Node:
    line = node.start_mark.line + 1
    if isinstance(node.value, str):
        style = getattr(node, "style", None)
        text = None if not style and node.value in _YAML_NULLS else node.value
        text = text and text.replace(_KEPT_HASH, "#")
        return Node(line, text, text_line=line + 1 if style == "|" else None)
    if isinstance(node, yaml.MappingNode):
        pairs = [child for key, value in node.value for child in _pair(key, value, lines)]
        return Node(line, None, pairs, is_map=True)
    return Node(line, None, [_from_yaml(child, lines) for child in node.value])


def _pair(key: yaml.Node, value: yaml.Node, lines: list[str]) -> list[Node]:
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
