"""From a JSON or YAML tree to a deck: its headers, its zones, or a whole typed list."""

from collections.abc import Iterator, Mapping

from deckcheck.model.decklist import Decklist
from deckcheck.model.errors import UnreadableError
from deckcheck.model.names import fold
from deckcheck.read.outline import build_decklist
from deckcheck.read.raw_line import RawLine, at_line, within_limits
from deckcheck.read.records import field_of
from deckcheck.read.structured.deck_log import deck_log_lines, is_deck_log
from deckcheck.read.structured.tree import Node
from deckcheck.read.structured.zone import NO_ZONE, Zone
from deckcheck.read.text.counts import lone_amount
from deckcheck.read.text.line import header_line
from deckcheck.read.text.passes import mark_the_listed_copy
from deckcheck.read.vocabulary import Vocabulary, VocabularyFor

VERSION = 1

_WRAPPERS = ("deck", "decks", "data")
_BOOKKEEPING = ("id", "schema", "tags", "meta", "metadata")


def deck_nodes(tree: Node, vocabulary: Vocabulary) -> list[Node]:
    """The decks of a document: itself, unless it is a list of whole decks."""
    children = tree.children or []
    if len(children) == 1 and children[0].key in _WRAPPERS and children[0].children:
        return deck_nodes(children[0], vocabulary)
    if not tree.is_map and children and all(_is_whole_deck(c, vocabulary) for c in children):
        return children
    return [tree]


def read_structured(
    deck: Node, source: str, vocabulary_for: VocabularyFor, comments: Mapping[int, str]
) -> Decklist:
    """The deck of one node. `comments` are those of a YAML file, by line."""

    def read(vocabulary: Vocabulary) -> list[RawLine]:
        raws = within_limits(_raw_lines(deck, vocabulary))
        _merge_a_named_card(raws, vocabulary)
        return _with_comments(raws, comments) if comments else raws

    return build_decklist(source, vocabulary_for, read)


def _merge_a_named_card(raws: list[RawLine], vocabulary: Vocabulary) -> None:
    """A key such as "starter", beside the zones, may name a card that one of them lists."""
    for index, raw in enumerate(raws):
        if raw.bare and raw.place and raw.place.marks and not raw.place.zone:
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
        raise UnreadableError("no card found: a deck is a map or a list", deck.line)
    elif deck.is_map:
        pairs = list(_unwrapped(deck.children))
        has_zones = any(pair.children or fold(pair.key) == "text" for pair in pairs)
        # On a single line of JSON, the lines of `text` itself say more than the file's.
        is_one_line = all(pair.line == deck.line for pair in pairs)
        for pair in pairs:
            with at_line(pair.line):
                yield from _top_key(pair, has_zones, is_one_line, vocabulary)
    elif deck.children:
        yield from Zone(vocabulary).cards(deck)
    else:
        raise UnreadableError("the list is empty; from Deck Log, `[]` means no such deck")


def _unwrapped(pairs: list[Node]) -> Iterator[Node]:
    """The keys of a deck, with those of a map under "deck" among them."""
    for pair in pairs:
        yield from pair.children or () if pair.key == "deck" and pair.is_map else [pair]


def _top_key(
    node: Node, has_zones: bool, is_one_line: bool, vocabulary: Vocabulary
) -> Iterator[RawLine]:
    key, value = fold(node.key), " ".join((node.text or "").split())
    text, anywhere = f"{node.key}: {value}", Zone(vocabulary)
    is_one_value = not node.children and "\n" not in (node.text or "").strip()
    if key == "version":
        if value.isdecimal() and value.lstrip("0") not in ("", str(VERSION)):
            raise UnreadableError(f"version {value[:9]} is newer than this deckcheck reads")
    elif key == "text" and node.children is None:
        yield from anywhere.text(node, node.text_line or (1 if is_one_line else None))
    elif key == "text":
        yield from anywhere.cards(node)
    elif key in vocabulary.headers and is_one_value:
        yield header_line(text, vocabulary.headers[key], value).at(node.line)
    elif key in _BOOKKEEPING or key in vocabulary.notes:
        notes = [text] if value else [child.text for child in node.children or ()]
        yield from (RawLine(note, "comment", number=node.line) for note in notes if note)
    elif not has_zones or anywhere.heading_of(node.key) or _is_name_and_count(node):
        yield from anywhere.pair(node)
    else:
        yield _unknown_key(node.key, text, is_one_value, vocabulary).at(node.line)


def _is_name_and_count(node: Node) -> bool:
    """Beside the zones, "Wingal": 4 is a card, and "round": 4 is not."""
    is_like_a_key = node.key.isidentifier() and node.key[0].islower()
    return not is_like_a_key and (node.is_map or lone_amount(node.text or "") is not None)


def _unknown_key(key: str, text: str, is_one_value: bool, vocabulary: Vocabulary) -> RawLine:
    """A bot's own keys are passed over. A misspelt header, or a list of anything, is not."""
    from difflib import get_close_matches

    known = [*vocabulary.headers.values(), *vocabulary.zones, "text"]
    if near := get_close_matches(key[:40].lower(), known, n=1, cutoff=0.8):
        return RawLine(text, "unread", remark=f"unknown key; did you mean {near[0]}?")
    if is_one_value:
        return RawLine(text, "comment")
    zones = ", ".join(vocabulary.zones)
    return RawLine(text, "unread", remark=f"unknown key; cards go under {zones} or text")


def _with_comments(raws: list[RawLine], comments: Mapping[int, str]) -> list[RawLine]:
    left = dict(comments)
    for index, raw in enumerate(raws):
        comment = left.get(raw.number)
        if comment and comment in raw.text:
            del left[raw.number]  # inside a block of text it was no YAML comment
        elif comment and raw.kind == "card" and not raw.remark:
            raws[index] = raw._replace(remark=left.pop(raw.number).lstrip("# "))
    own = [RawLine(text, "comment", number=number) for number, text in left.items()]
    return sorted(raws + own, key=lambda raw: raw.number)
