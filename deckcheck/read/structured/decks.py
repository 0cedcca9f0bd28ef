"""Decks in JSON, JSON Lines and YAML."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import BinaryIO

from deckcheck.files.limits import DECK_SIZE
from deckcheck.model.decklist import Decklist, Unreadable
from deckcheck.model.envelope import Envelope
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import speaking, tr
from deckcheck.read.deck_log_code import deck_code
from deckcheck.read.raw_line import Decks
from deckcheck.read.structured import request
from deckcheck.read.structured.deck import deck_nodes, read_structured
from deckcheck.read.structured.deck_log import is_deck_log
from deckcheck.read.structured.tree import Node, json_tree, prepared_yaml, yaml_trees
from deckcheck.read.vocabulary import VocabularyFor, pattern


def read_json(text: str, source: str, vocabulary_for: VocabularyFor) -> Decks:
    """One JSON document, or JSON Lines in a file that was not named so."""
    try:
        tree = json_tree(text)
    except UnreadableError:
        lines = text.encode().split(b"\n")
        if not any(map(is_whole_object, lines[:5])) or not lines[0].rstrip().strip(b"[{"):
            raise
        return read_json_lines(lines, source, vocabulary_for)
    return _decks([tree], source, vocabulary_for, {})


def read_yaml(
    text: str, source: str, vocabulary_for: VocabularyFor, is_named: bool
) -> Decks | None:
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
    return _decks(trees, source, vocabulary_for, _yaml_comments(text))


def read_json_lines(lines: Iterable[bytes], source: str, vocabulary_for: VocabularyFor) -> Decks:
    """A deck for each line, as soon as it arrives. A bad line is one unreadable result."""
    is_empty = True
    for number, line in enumerate(lines, 1):
        for deck in _read_request(line, number, source, vocabulary_for):
            is_empty = False
            yield deck
    if is_empty:
        yield Unreadable(source, tr("it is empty"))


def _read_request(
    line: bytes, number: int, source: str, vocabulary_for: VocabularyFor
) -> list[Decklist | Unreadable]:
    name = f"{source}:{number}"
    try:
        text = line.decode("utf-8-sig").strip()  # JSON Lines is UTF-8 by definition
    except UnicodeDecodeError:
        return [Unreadable(name, tr("a line of JSON must be UTF-8"), number)]
    if not text or text.startswith(("#", "//", "```")):
        return []
    keys, is_request = request.keys_of(text), request.may_set_options(source)
    lang = request.language_of(keys) if is_request else None
    envelope = Envelope(id=request.id_of(keys), lang=lang, is_request=is_request)
    with speaking(lang):
        try:
            tree = json_tree(text, number)
            if is_request:
                envelope = request.with_options(envelope, keys)
            if not is_deck_log(tree):
                envelope = request.with_deck_log(envelope, keys)
        except UnreadableError as error:
            return [Unreadable(name, str(error), number, envelope=envelope)]
        if code := deck_code(envelope.deck_log or "", bare=True):
            player = dict(envelope.headers).get("player")
            return [Unreadable(name, code.not_opened(), None, player, envelope)]
        decks = _decks([tree], name, vocabulary_for, {}, is_request=True)
        return [deck._replace(envelope=envelope) for deck in decks]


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
    trees: list[Node],
    source: str,
    vocabulary_for: VocabularyFor,
    comments: Mapping[int, str],
    is_request: bool = False,
) -> Decks:
    nodes = [node for tree in trees for node in deck_nodes(tree, vocabulary_for(None))]
    for index, node in enumerate(nodes, 1):
        name = f"{source}#{index}" if len(nodes) > 1 else source
        try:
            own = comments if len(nodes) == 1 else {}
            yield read_structured(node, name, vocabulary_for, own, is_request)
        except UnreadableError as error:
            yield Unreadable(name, str(error), error.line)


def _yaml_comments(text: str) -> dict[int, str]:
    """The parser drops comments, and `convert` keeps them."""
    outside_quotes = pattern(r"""(?<!\S)(?:"[^"]*"|'(?:[^']|'')*'|(#.*))""")
    comments = ("".join(outside_quotes.findall(line[:1000])) for line in text.split("\n"))
    return {number: comment for number, comment in enumerate(comments, 1) if comment}
