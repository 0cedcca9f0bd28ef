"""From a JSON or YAML tree to a deck: its headers, its zones, or a whole typed list."""

from collections.abc import Iterator, Mapping

from deckcheck.model.decklist import Decklist
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.read.outline import build_decklist
from deckcheck.read.raw_line import RawLine, at_line, within_limits
from deckcheck.read.records import field_of
from deckcheck.read.structured.deck_log import deck_log_lines, is_deck_log
from deckcheck.read.structured.other_keys import is_name_and_count, is_the_decks, other_key
from deckcheck.read.structured.request import OWN_HEADERS, OWN_KEYS
from deckcheck.read.structured.tree import Node
from deckcheck.read.structured.zone import NO_ZONE, Zone
from deckcheck.read.text.line import header_line, read_line
from deckcheck.read.text.passes import mark_the_listed_copy
from deckcheck.read.vocabulary import Vocabulary, VocabularyFor

VERSION = 1

_WRAPPERS = ("deck", "decks", "data")


def deck_nodes(tree: Node, vocabulary: Vocabulary) -> list[Node]:
    """The decks of a document: itself, unless it is a list of whole decks."""
    children = tree.children or []
    if len(children) == 1 and children[0].key in _WRAPPERS and children[0].children:
        return deck_nodes(children[0], vocabulary)
    if not tree.is_map and children and all(_is_whole_deck(c, vocabulary) for c in children):
        return children
    return [tree]


def read_structured(
    deck: Node,
    source: str,
    vocabulary_for: VocabularyFor,
    comments: Mapping[int, str],
    is_request: bool = False,
) -> Decklist:
    """The deck of one node. `comments` are those of a YAML file, by line."""

    def read(vocabulary: Vocabulary) -> list[RawLine]:
        is_from_a_bot = is_request and deck.is_map and not is_deck_log(deck)
        raws = within_limits((_request_lines if is_from_a_bot else _raw_lines)(deck, vocabulary))
        _merge_a_named_card(raws, vocabulary)
        return _with_comments(raws, comments) if comments else raws

    return build_decklist(source, vocabulary_for, read)


def _merge_a_named_card(raws: list[RawLine], vocabulary: Vocabulary) -> None:
    """A key such as "starter", beside the zones, may name a card that one of them lists."""
    for index, raw in enumerate(raws):
        is_uncounted = raw.readings and not raw.text[:1].isdecimal()
        if is_uncounted and raw.place and raw.place.marks and not raw.place.zone:
            if vocabulary.names_one_card(raw.place.marks[0]):
                mark_the_listed_copy(raws, index, raw.place.marks)
            return


def _is_whole_deck(node: Node, vocabulary: Vocabulary) -> bool:
    children = node.children or ()
    if any(field_of(child.key, vocabulary) in ("count", "number") for child in children):
        return False
    holders = {child.key for child in children if child.children or child.key == "text"}
    return (
        is_deck_log(node)
        or not holders.isdisjoint((vocabulary.zones[0], NO_ZONE, "text"))
        or (len(children) > 1 and not holders.isdisjoint(vocabulary.zones))
    )


def _raw_lines(deck: Node, vocabulary: Vocabulary) -> Iterator[RawLine]:
    if is_deck_log(deck):
        yield from deck_log_lines(deck, vocabulary)
    elif deck.children is None:
        raise UnreadableError(tr("no card found: a deck is a map or a list"), deck.line)
    elif deck.is_map:
        pairs = list(_unwrapped(deck.children))
        # In a map that is all in small letters, "wingal": 4 is a card like "Wingal": 4.
        any_case = not any(_holds_a_list(p, vocabulary) or p.key[:1].isupper() for p in pairs)
        # On a single line of JSON, findings point to the lines of `text`.
        is_one_line = all(pair.line == deck.line for pair in pairs)
        for pair in pairs:
            with at_line(pair.line):
                yield from _top_key(pair, any_case, is_one_line, vocabulary)
    elif deck.children:
        yield from Zone(vocabulary).cards(deck)
    else:
        raise UnreadableError(tr("the list is empty; from Deck Log, `[]` means no such deck"))


def _request_lines(deck: Node, vocabulary: Vocabulary) -> Iterator[RawLine]:
    """A request's own headers win over its text's, and the bot's other keys are left out."""
    pairs = [pair for pair in _unwrapped(deck.children or []) if pair.key not in OWN_KEYS]
    said = {p.key: " ".join(p.text.split()) for p in pairs if p.key in OWN_HEADERS and p.text}
    for key, value in said.items():
        yield header_line(f"{key}: {value}", key, value).at(deck.line)
    pairs = [pair for pair in pairs if pair.key not in OWN_HEADERS]
    if any(_holds_a_list(pair, vocabulary) for pair in pairs):
        for pair in pairs:
            if pair.children and not is_the_decks(pair, vocabulary):
                yield from other_key(pair, vocabulary, counted_only=True)
        pairs = [pair for pair in pairs if is_the_decks(pair, vocabulary)]
    for raw in _raw_lines(deck._replace(children=pairs), vocabulary):
        yield raw._replace(header=None) if raw.header and said.get(raw.header[0]) else raw


def _holds_a_list(node: Node, vocabulary: Vocabulary) -> bool:
    return fold(node.key) == "text" or bool(node.children and Zone(vocabulary).heading_of(node.key))


def _unwrapped(pairs: list[Node]) -> Iterator[Node]:
    """The keys of a deck, with those of a map under "deck" among them."""
    for pair in pairs:
        yield from pair.children or () if pair.key == "deck" and pair.is_map else [pair]


def _top_key(
    node: Node, any_case: bool, is_one_line: bool, vocabulary: Vocabulary
) -> Iterator[RawLine]:
    key, value = fold(node.key), " ".join((node.text or "").split())
    text, anywhere = f"{node.key}: {value}", Zone(vocabulary)
    is_one_value = not node.children and "\n" not in (node.text or "").strip()
    if key == "version":
        if value.isdecimal() and value.lstrip("0") not in ("", str(VERSION)):
            cause = tr("version {version} is newer than this deckcheck reads", version=value[:9])
            raise UnreadableError(cause)
    elif key == "text" and node.children is None:
        yield from anywhere.text(node, node.text_line or (1 if is_one_line else None))
    elif key == "text":
        yield from anywhere.cards(node)
    elif key in vocabulary.headers and is_one_value:
        yield header_line(text, vocabulary.headers[key], value).at(node.line)
    elif key == "comments":  # as `convert` writes them
        yield from (RawLine(v.text or "", "comment", number=node.line) for v in node.values())
    elif anywhere.heading_of(node.key):
        yield from anywhere.pair(node)
    elif is_name_and_count(node, any_case) and not field_of(node.key, vocabulary):
        is_a_total = read_line(text[:100], vocabulary)[0].kind == "summary"
        yield from [RawLine(text, "summary").at(node.line)] if is_a_total else anywhere.pair(node)
    else:
        yield from other_key(node, vocabulary)


def _with_comments(raws: list[RawLine], comments: Mapping[int, str]) -> list[RawLine]:
    left = dict(comments)
    for index, raw in enumerate(raws):
        comment = left.get(raw.number)
        if comment and comment in raw.text:
            del left[raw.number]  # inside a block of text, it is part of the line
        elif comment and raw.kind == "card" and not raw.remark:
            raws[index] = raw._replace(remark=left.pop(raw.number).lstrip("# "))
    own = [RawLine(text, "comment", number=number) for number, text in left.items()]
    return sorted(raws + own, key=lambda raw: raw.number)
