"""Decks in JSON, JSON Lines and YAML."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from typing import BinaryIO

from deckcheck.files.limits import DECK_SIZE
from deckcheck.model.decklist import Decklist
from deckcheck.model.envelope import Envelope
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import speaking, tr
from deckcheck.read.outline import build_decklist
from deckcheck.read.raw_line import Decks, Input
from deckcheck.read.structured import request
from deckcheck.read.structured.deck import deck_nodes, structured_lines
from deckcheck.read.structured.deck_log import is_deck_log
from deckcheck.read.structured.tree import Node, json_tree, prepared_yaml, yaml_trees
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
    return _decks([tree], source, {})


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
    return _decks(trees, source, _yaml_comments(text))


def read_json_lines(lines: Iterable[bytes], source: Input) -> Decks:
    """A deck for each line, as soon as it arrives. A bad line is one unreadable result."""
    decks = (deck for at, line in enumerate(lines, 1) for deck in _read_request(line, at, source))
    yield next(decks, None) or source.unreadable(tr("it is empty"))
    yield from decks


def _read_request(line: bytes, number: int, file: Input) -> list[Decklist]:
    source = file._replace(name=f"{file.name}:{number}")
    try:
        text = line.decode("utf-8-sig").strip()  # JSON Lines is UTF-8 by definition
    except UnicodeDecodeError:
        return [source.unreadable(tr("a line of JSON must be UTF-8"), number)]
    if not text or text.startswith(("#", "//", "```")):
        return []
    keys, is_request = request.keys_of(text), request.may_set_options(file.name)
    lang = request.language_of(keys) if is_request else None
    envelope = Envelope(id=request.id_of(keys), lang=lang, is_request=is_request)
    with speaking(lang):
        try:
            tree = json_tree(text, number)
            envelope = envelope._replace(settings=request.settings_in(keys) if is_request else ())
            code = None if is_deck_log(tree) else request.deck_code_in(keys)
        except UnreadableError as error:
            return [source.unreadable(str(error), number)._replace(envelope=envelope)]
        if code:
            deck = source.unreadable(code.not_opened()).with_headers(request.headers_in(keys))
            return [deck._replace(envelope=envelope._replace(deck_log=code))]
        return [deck._replace(envelope=envelope) for deck in _decks([tree], source, {}, True)]


def stream_lines(stream: BinaryIO, already_read: Iterable[bytes]) -> Iterator[bytes]:
    """The lines of a stream. Of one past the limit, only enough is kept to refuse it."""
    pieces = chain(already_read, iter(lambda: stream.readline(DECK_SIZE + 1), b""))
    for line in pieces:
        yield line
        while len(line) > DECK_SIZE and not line.endswith(b"\n"):
            line = next(pieces, b"")


def is_whole_object(line: bytes) -> bool:
    return line.startswith(b"{") and _fault(line) is None


def goes_on(line: bytes) -> bool:
    """Whether a line is the start of a JSON document that has more lines."""
    return _fault(line) == "end"


def _fault(line: bytes) -> str | None:
    text = line.decode(errors="replace").rstrip()
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        return "end" if error.pos >= len(text) else "syntax"
    except RecursionError:
        return "depth"
    return None


def _decks(
    trees: list[Node], source: Input, comments: Mapping[int, str], is_request: bool = False
) -> Decks:
    nodes = [node for tree in trees for node in deck_nodes(tree, source.vocabulary)]
    for order, node in enumerate(nodes, 1):
        own, remarks = (source.part(order), {}) if nodes[1:] else (source, comments)
        yield build_decklist(own, partial(structured_lines, node, remarks, is_request))


def _yaml_comments(text: str) -> dict[int, str]:
    """The parser drops comments, and `convert` keeps them."""
    outside_quotes = pattern(r"""(?<!\S)(?:"[^"]*"|'(?:[^']|'')*'|(#.*))""")
    comments = ("".join(outside_quotes.findall(line[:1000])) for line in text.split("\n"))
    return {number: comment for number, comment in enumerate(comments, 1) if comment}
