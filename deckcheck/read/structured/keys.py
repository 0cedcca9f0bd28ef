"""The keys of a deck that are no header and no zone: a program's own, or misspelt."""

from collections.abc import Iterator, Sequence

from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.read.cells import is_counted_card, is_trivia, maybe_cards
from deckcheck.read.raw_line import RawLine
from deckcheck.read.records import field_of
from deckcheck.read.structured.tree import Node
from deckcheck.read.structured.zone import NO_ZONE, Zone
from deckcheck.read.text.counts import lone_amount
from deckcheck.read.text.headings import may_name_a_zone
from deckcheck.read.vocabulary import Vocabulary


def holds_the_list(node: Node, vocabulary: Vocabulary) -> bool:
    return fold(node.key) == "text" or bool(node.children and Zone(vocabulary).heading_of(node.key))


def is_about_the_deck(node: Node, vocabulary: Vocabulary) -> bool:
    """Whether a request's key is ours. A bot's "extra", "token" or "data" only sounds like it."""
    key = fold(node.key)
    if key in ("text", "version", NO_ZONE, *vocabulary.zones):
        return True
    if key in vocabulary.headers and not node.children and key != "data":
        return True
    heading = Zone(vocabulary).heading_of(node.key)
    if heading and heading.one_card:
        return True
    if not node.children and node.key[:1].isupper() and is_name_and_count(node):
        return True
    is_like_a_zone = (
        heading
        or may_name_a_zone(node.key, vocabulary)
        or _nearest(key, _zone_spellings(vocabulary), 0.7)
    )
    texts = _items(node, vocabulary)
    return bool(is_like_a_zone) and any(
        is_counted_card(text, vocabulary) or (bool(node.children) and text[:1].isupper())
        for text in texts
    )


def is_name_and_count(node: Node) -> bool:
    """Beside the zones, "Wingal": 4 is a card, and "round": 4 is not."""
    is_like_a_key = node.key.isidentifier() and node.key[0].islower()
    return not is_like_a_key and (node.is_map or lone_amount(node.text or "") is not None)


def lines_in(node: Node, vocabulary: Vocabulary) -> Iterator[RawLine]:
    """A value that is no zone. The lines in it that count cards are left to the card data."""
    for text in _items(node, vocabulary):
        if text.lstrip("xX")[:1].isdecimal() and is_counted_card(text, vocabulary):
            yield from (raw.at(node.line) for raw in maybe_cards(text, vocabulary))
        elif text:
            yield RawLine(text, "comment", number=node.line)


def unknown_key(key: str, value: str, is_one_value: bool, vocabulary: Vocabulary) -> RawLine:
    """A program's own keys are passed over. A misspelt header, or a list of anything, is not."""
    text = f"{key}: {value}"
    if near := _nearest(key, [*vocabulary.headers.values(), *vocabulary.zones, "text"]):
        return RawLine(text, "unread", remark=tr("unknown key; did you mean {key}?", key=near))
    if not is_one_value:
        zones = ", ".join(vocabulary.zones)
        remark = tr("unknown key; cards go under {zones} or text", zones=zones)
        return RawLine(text, "unread", remark=remark)
    if is_trivia(key) or value in ("true", "false") or not any(map(str.isalpha, value)):
        return RawLine(text, "comment")
    return next(maybe_cards(value, vocabulary))._replace(text=text)


def _items(node: Node, vocabulary: Vocabulary) -> Iterator[str]:
    """What a value holds at its first level, or under headings, each as a typed line."""
    yield from (node.text or "").strip().splitlines()
    for child in node.children or ():
        fields = {field_of(c.key, vocabulary): c.text for c in child.children or () if c.text}
        if name := fields.get("name") or fields.get("number"):
            yield f"{fields.get('count', '')} {name}".strip() if not child.key else ""
        elif child.children and (not child.key or Zone(vocabulary).heading_of(child.key)):
            yield from _items(child, vocabulary)
        elif not child.key:
            yield child.text or ""
        elif lone_amount(count := child.text or fields.get("count") or "") and len(count) < 4:
            yield f"{count} {child.key}"


def _zone_spellings(vocabulary: Vocabulary) -> list[str]:
    return [
        word for word, heading in vocabulary.headings.items() if heading.zone and not heading.level
    ]


def _nearest(key: str, known: Sequence[str], cutoff: float = 0.8) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(key[:40].lower(), known, n=1, cutoff=cutoff)), None)
