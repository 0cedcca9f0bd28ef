"""From a JSON or YAML tree to a deck: its headers, its zones, or a whole typed list."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from deckcheck.model.errors import UnreadableError, nearest
from deckcheck.model.language import tr
from deckcheck.model.names import fold, one_line
from deckcheck.read.cells import is_counted_card, words_of
from deckcheck.read.outline import build_decklist
from deckcheck.read.raw_line import Decks, Input, RawLine, at_line, within_limits
from deckcheck.read.records import NO_ZONE, field_of, place_of_key
from deckcheck.read.structured.deck_log import deck_log_lines, is_deck_log
from deckcheck.read.structured.tree import Node
from deckcheck.read.structured.zone import Zone
from deckcheck.read.text.counts import lone_amount
from deckcheck.read.text.line import header_line, read_line
from deckcheck.read.text.passes import mark_the_listed_copy
from deckcheck.read.vocabulary import Vocabulary, role_of

VERSION = 1

_WRAPPERS = ("deck", "decks", "data")


def decks_in(
    trees: list[Node], source: Input, comments: Mapping[int, str], is_request: bool = False
) -> Decks:
    """The decks of some documents. `comments` are those of a YAML file, by line."""
    nodes = [node for tree in trees for node in _deck_nodes(tree, source.vocabulary)]
    for order, node in enumerate(nodes, 1):
        own, remarks = (source.part(order), {}) if nodes[1:] else (source, comments)
        yield build_decklist(own, partial(_deck_lines, node, remarks, is_request))


def _deck_nodes(tree: Node, vocabulary: Vocabulary) -> list[Node]:
    """The decks of a document: itself, unless it is a list of whole decks."""
    children = tree.children or []
    if len(children) == 1 and children[0].key in _WRAPPERS and children[0].children:
        return _deck_nodes(children[0], vocabulary)
    if not tree.is_map and children and all(_is_whole_deck(c, vocabulary) for c in children):
        return children
    return [tree]


def _deck_lines(
    deck: Node, comments: Mapping[int, str], is_request: bool, vocabulary: Vocabulary
) -> list[RawLine]:
    if deck.children is None:
        raise UnreadableError(tr("no card found: a deck is a map or a list"), deck.line)
    if is_deck_log(deck):
        raws = within_limits(deck_log_lines(deck, vocabulary))
    elif deck.is_map:
        raws = within_limits(_map_lines(deck, is_request, vocabulary))
    elif deck.children:
        raws = within_limits(Zone(vocabulary).cards(deck))
    else:
        raise UnreadableError(tr("the list is empty; from Deck Log, `[]` means no such deck"))
    _merge_a_named_card(raws, vocabulary)
    return _with_comments(raws, comments) if comments else raws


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


def _map_lines(deck: Node, is_request: bool, vocabulary: Vocabulary) -> Iterator[RawLine]:
    """The lines of each key, with the keys of a map under "deck" among them."""
    pairs: list[Node] = []
    for pair in deck.children or ():
        pairs += pair.children or () if pair.key == "deck" and pair.is_map else [pair]
    has_a_list = any(
        fold(pair.key) == "text" or (pair.children and place_of_key(pair.key, vocabulary))
        for pair in pairs
    )
    # In a map that is all in small letters, "wingal": 4 is a card like "Wingal": 4.
    any_case = not has_a_list and not any(pair.key[:1].isupper() for pair in pairs)
    # On a single line of JSON, findings point to the lines of `text`.
    is_one_line = all(pair.line == deck.line for pair in pairs)
    for pair in pairs:
        with at_line(pair.line):
            if not (is_request and has_a_list) or _is_about_the_deck(pair, vocabulary):
                yield from _top_key(pair, any_case, is_one_line, vocabulary)


def _top_key(
    node: Node, any_case: bool, is_one_line: bool, vocabulary: Vocabulary
) -> Iterator[RawLine]:
    key, value = fold(node.key), one_line(node.text or "")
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
    elif place_of_key(node.key, vocabulary):
        yield from anywhere.pair(node)
    elif _is_name_and_count(node, any_case) and not field_of(node.key, vocabulary):
        is_a_total = read_line(text[:100], vocabulary)[0].kind == "summary"
        yield from [RawLine(text, "summary").at(node.line)] if is_a_total else anywhere.pair(node)
    else:
        yield from _other_key(node, vocabulary)


def _other_key(node: Node, vocabulary: Vocabulary) -> Iterator[RawLine]:
    """A misspelt zone or header is unread. Any other value is prose, line by line."""
    lines, label = list(_as_lines(node, vocabulary)), f"{node.key}:"
    headers = [*vocabulary.headers.values(), "text"]
    if _has_cards(node, lines) and _is_like_a_zone(node.key, vocabulary):
        zones = ", ".join(vocabulary.zones)
        remark = tr("unknown key; cards go under {zones} or text", zones=zones)
        yield RawLine(label, "unread", remark=remark, number=node.line)
    elif lines and node.text and (near := nearest(node.key.lower(), headers, 0.8)):
        remark = tr("unknown key; did you mean {key}?", key=near)
        yield RawLine(f"{label} {lines[0]}", "unread", remark=remark, number=node.line)
    else:
        yield from (RawLine(f"{label} {line}", "prose", number=node.line) for line in lines)


def _is_about_the_deck(node: Node, vocabulary: Vocabulary) -> bool:
    """Whether a request's key is about its deck. A bot's "extra", "token" or "data" is not."""
    key, heading = fold(node.key), place_of_key(node.key, vocabulary)
    if key in ("text", "version", NO_ZONE, *vocabulary.zones) or (heading and heading.one_card):
        return True
    if heading or _is_like_a_zone(node.key, vocabulary):
        return _has_cards(node, _as_lines(node, vocabulary))
    if node.children:
        return any(map(is_counted_card, _as_lines(node, vocabulary)))
    is_a_header = key in vocabulary.headers and key != "data"
    return is_a_header or (node.key[:1].isupper() and _is_name_and_count(node))


def _is_name_and_count(node: Node, any_case: bool = False) -> bool:
    """Whether a key is a card, as "Wingal": 4 is and "round": 4 is not."""
    is_like_a_key = not any_case and node.key.isidentifier() and node.key[0].islower()
    has_no_value = node.text is None and node.children is None  # reading it says what is wrong
    has_a_count = any(lone_amount(value.text or "") for value in node.values())
    return not is_like_a_key and (has_no_value or has_a_count)


def _as_lines(node: Node, vocabulary: Vocabulary) -> Iterator[str]:
    """A value as typed lines. Text under a further key is some program's own, and is left out."""
    yield from (one_line(line) for line in (node.text or "").splitlines() if line.strip())
    for child in node.children or ():
        fields = {field_of(c.key, vocabulary): c.text for c in child.children or () if c.text}
        name = child.key or fields.get("name") or fields.get("number")
        count = fields.get("count") or child.text or ""
        if name and (lone_amount(count) or not child.key):
            yield f"{count} {name}".strip()
        elif child.children or not child.key:
            yield from _as_lines(child, vocabulary)


def _has_cards(node: Node, lines: Iterable[str]) -> bool:
    return any(is_counted_card(line) or (node.children and line[0].isupper()) for line in lines)


def _is_like_a_zone(key: str, vocabulary: Vocabulary) -> bool:
    """As "rdie" and "sub_deck" are."""
    zones = (word for word, said in vocabulary.headings.items() if said.zone and not said.level)
    return "zone" in map(role_of, words_of(key)[-1:]) or bool(nearest(key.lower(), zones, 0.7))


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
