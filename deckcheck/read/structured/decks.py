"""Decks in JSON, JSON Lines and YAML."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import BinaryIO

from deckcheck.files.limits import DECK_SIZE
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.read.raw_line import Decks, Input
from deckcheck.read.structured.deck import decks_in
from deckcheck.read.structured.request import read_request
from deckcheck.read.structured.tree import json_tree, prepared_yaml, yaml_trees
from deckcheck.read.vocabulary import pattern


def read_json(text: str, source: Input) -> Decks:
    """One JSON document, or JSON Lines in a file that was not named so."""
    try:
        tree = json_tree(text)
    except UnreadableError:
        lines = text.encode().split(b"\n")
        if not any(map(is_whole_object, lines[:5])) or not lines[0].rstrip().strip(b"[{"):
            raise
        return read_json_lines(lines, source)
    return decks_in([tree], source, {})


def read_yaml(text: str, source: Input, is_named: bool) -> Decks | None:
    """The decks of a YAML text. None for a typed list, which can look much like YAML."""
    from deckcheck.files.yaml_text import YamlSyntaxError

    text = prepared_yaml(text)
    try:
        trees = [tree for tree in yaml_trees(text) if tree.children is not None or tree.text]
    except YamlSyntaxError:
        # Brackets and blocks after a key are YAML's own. Read as typed lines, they would mislead.
        if is_named or pattern(r"(?m)^[a-z]+: +[\[{|]").search(text):
            raise
        return None
    if not trees or any(tree.children is None for tree in trees):
        return None
    return decks_in(trees, source, _yaml_comments(text))


def read_json_lines(lines: Iterable[bytes], source: Input) -> Decks:
    """A deck for each line, as soon as it arrives. A bad line is one unreadable result."""
    decks = (deck for at, line in enumerate(lines, 1) for deck in read_request(line, at, source))
    yield next(decks, None) or source.unreadable(tr("it is empty"))
    yield from decks


def stream_lines(stream: BinaryIO, already_read: Iterable[bytes]) -> Iterator[bytes]:
    """The lines of a stream. Of one past the limit, only enough is kept to refuse it."""
    pieces = chain(already_read, iter(lambda: stream.readline(DECK_SIZE + 1), b""))
    for line in pieces:
        yield line
        while len(line) > DECK_SIZE and not line.endswith(b"\n"):
            line = next(pieces, b"")


def is_whole_object(line: bytes) -> bool:
    with suppress(UnreadableError):
        return line.startswith(b"{") and json_tree(line.decode(errors="replace")).is_map
    return False


def goes_on(line: bytes) -> bool:
    """Whether a line is the start of a JSON document that has more lines."""
    text = line.decode(errors="replace").rstrip()
    try:
        json.loads(text, parse_int=str)
    except (json.JSONDecodeError, RecursionError) as error:
        return isinstance(error, json.JSONDecodeError) and error.pos >= len(text)
    return False


def _yaml_comments(text: str) -> dict[int, str]:
    """The parser drops comments, and `convert` keeps them."""
    outside_quotes = pattern(r"""(?<!\S)(?:"[^"]*"|'(?:[^']|'')*'|(#.*))""")
    comments = ("".join(outside_quotes.findall(line[:1000])) for line in text.split("\n"))
    return {number: comment for number, comment in enumerate(comments, 1) if comment}
