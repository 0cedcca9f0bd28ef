"""The keys of a deck that are no header and no zone: a program's own, or misspelt."""

from collections.abc import Iterable, Iterator

from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.read.cells import is_counted_card, words_of
from deckcheck.read.raw_line import RawLine
from deckcheck.read.records import field_of
from deckcheck.read.structured.tree import Node
from deckcheck.read.structured.zone import NO_ZONE, Zone
from deckcheck.read.text.counts import lone_amount
from deckcheck.read.vocabulary import Vocabulary, role_of


def other_key(node: Node, vocabulary: Vocabulary, counted_only: bool = False) -> Iterator[RawLine]:
    """A misspelt zone or header is unread. Any other value is prose, line by line."""
    lines, label = list(_as_lines(node, vocabulary)), f"{node.key}:"
    headers = [*vocabulary.headers.values(), "text"]
    if _has_cards(node, lines) and _is_like_a_zone(node.key, vocabulary):
        zones = ", ".join(vocabulary.zones)
        remark = tr("unknown key; cards go under {zones} or text", zones=zones)
        yield RawLine(label, "unread", remark=remark, number=node.line)
    elif lines and node.text and (near := _nearest(node.key, headers, 0.8)):
        remark = tr("unknown key; did you mean {key}?", key=near)
        yield RawLine(f"{label} {lines[0]}", "unread", remark=remark, number=node.line)
    else:
        for line in filter(is_counted_card, lines) if counted_only else lines:
            yield RawLine(f"{label} {line}", "prose", number=node.line)


def is_the_decks(node: Node, vocabulary: Vocabulary) -> bool:
    """Whether a request's key is about its deck. A bot's "extra", "token" or "data" is not."""
    key, heading = fold(node.key), Zone(vocabulary).heading_of(node.key)
    if key in ("text", "version", NO_ZONE, *vocabulary.zones) or (heading and heading.one_card):
        return True
    if heading or _is_like_a_zone(node.key, vocabulary):
        return _has_cards(node, _as_lines(node, vocabulary))
    is_a_header = key in vocabulary.headers and key != "data"
    is_a_card = node.key[:1].isupper() and is_name_and_count(node)
    return not node.children and (is_a_header or is_a_card)


def is_name_and_count(node: Node, any_case: bool = False) -> bool:
    """Whether a key is a card, as "Wingal": 4 is and "round": 4 is not."""
    is_like_a_key = not any_case and node.key.isidentifier() and node.key[0].islower()
    has_no_value = node.text is None and node.children is None  # reading it says what is wrong
    has_a_count = any(lone_amount(value.text or "") for value in node.values())
    return not is_like_a_key and (has_no_value or has_a_count)


def _as_lines(node: Node, vocabulary: Vocabulary) -> Iterator[str]:
    """A value as typed lines. Text under a further key is some program's own, and is left out."""
    yield from (" ".join(line.split()) for line in (node.text or "").splitlines() if line.strip())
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
    return "zone" in map(role_of, words_of(key)[-1:]) or bool(_nearest(key, zones, 0.7))


def _nearest(key: str, known: Iterable[str], cutoff: float) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(key[:40].lower(), list(known), 1, cutoff)), None)
