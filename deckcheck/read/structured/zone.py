"""The cards under one key of a tree: a map of name to count, or a list of lines or of cards."""

from collections.abc import Iterator
from itertools import count, pairwise, repeat

from deckcheck.files.decoding import plain_lines
from deckcheck.model.names import fold
from deckcheck.read.outline import at_line
from deckcheck.read.recognise import private_ids
from deckcheck.read.records import add_field, field_of, place_of, record_entry
from deckcheck.read.structured.tree import Node
from deckcheck.read.text.counts import lone_amount
from deckcheck.read.text.entries import RawLine, read_line
from deckcheck.read.text.lines import split_lines, typed_entries
from deckcheck.read.vocabulary import Heading, Vocabulary

Entries = Iterator[tuple[int, RawLine]]

NO_ZONE = "cards"
"""The key for cards whose type gives their zone."""


class Zone:
    """Reads nodes as the cards of one place, such as the main deck or its grade 3."""

    def __init__(self, vocabulary: Vocabulary, place: Heading | None = None) -> None:
        self._vocabulary = vocabulary
        self._place = place or Heading()

    def heading_of(self, key: str) -> Heading | None:
        if fold(key) == NO_ZONE:
            return Heading()
        return place_of(key, self._vocabulary) if key else None

    def cards(self, node: Node) -> Entries:
        """All that a node holds."""
        if node.children is None:
            yield from self.text(node, node.text_line)
        elif self._is_card(pairs := self._flattened(node.children)):
            yield node.line, self._card(pairs, {})
        else:
            for before, child in pairwise([node, *node.children]):
                with at_line(child.line):
                    entries = self.pair(child) if node.is_map else self._item(child)
                    follows_a_count = (
                        before.line == child.line and (before.text or "")[:1].isdecimal()
                    )
                    yield from _maybe_cut_off(entries) if follows_a_count else entries

    def text(self, node: Node, first_line: int | None) -> Entries:
        """A typed list in one value."""
        numbers = count(first_line) if first_line else repeat(node.line)
        lines = zip(numbers, split_lines(plain_lines(node.text or "")), strict=False)
        for number, entry in typed_entries(lines, self._vocabulary):
            yield number, self._placed(entry)

    def pair(self, node: Node) -> Entries:
        """One key of a map: a heading with its cards, or a name with its count."""
        heading, label = self.heading_of(node.key), f"{node.key}:"
        if heading and lone_amount(node.text or ""):
            yield node.line, RawLine(f"{label} {node.text}", "summary")
        elif heading:
            # No heading from a list of typed lines may reach past the next key.
            yield node.line, RawLine(label, "heading", heading=Heading(ends=self._vocabulary.zones))
            yield from Zone(self._vocabulary, self._around(heading)).cards(node)
        elif node.children and any(self._field(child) for child in node.children):
            yield node.line, self._card(node.children, {"name": node.key})
        elif node.children is not None:
            yield node.line, RawLine(label, "unread", remark="it is no zone or heading")
        elif node.text is None:
            remark = "it has no count; inside { }, a name with a comma needs quotes"
            yield node.line, RawLine(label, "unread", remark=remark)
        else:
            pairs = [Node(node.line, node.key, key="name"), node._replace(key="count")]
            yield node.line, self._card(pairs, {})

    def _item(self, node: Node) -> Entries:
        line = self._as_one_line(node)
        if line is None:
            yield from self.cards(node)
        elif line.isdecimal() and len(line) > 3:
            raise private_ids()
        else:
            for entry in read_line(line, self._vocabulary):
                yield node.line, self._placed(entry)

    def _as_one_line(self, node: Node) -> str | None:
        """The typed line that an item of a list is, or stands for."""
        if node.children is None:
            return None if "\n" in (node.text or "") else node.text or ""
        texts = [child.text for child in node.children if child.text]
        if len(texts) != len(node.children):
            return None
        has_count = any(map(lone_amount, texts))
        if not node.is_map:
            return "\t".join(texts) if len(texts) == 2 and has_count else None
        # YAML takes "- 4 Protection: Twincast" for a map.
        if len(texts) == 1 and not has_count and not self._field(node.children[0]):
            return f"{node.children[0].key}: {texts[0]}"
        return None

    def _field(self, node: Node) -> str | None:
        return field_of(node.key, self._vocabulary) if node.key else None

    def _flattened(self, pairs: list[Node]) -> list[Node]:
        """Programs write {"card": {"name": ...}, "quantity": 4} too."""
        if len(pairs) > 1 and any(self._field(pair) == "count" for pair in pairs[:20]):
            for pair in pairs:
                if pair.is_map and self._field(pair) == "name":
                    own = {other.key for other in pairs}
                    return [*pairs, *(c for c in pair.children or () if c.key not in own)]
        return pairs

    def _is_card(self, children: list[Node]) -> bool:
        fields = {self._field(child): child.text for child in children if child.text}
        is_named = "name" in fields or "number" in fields or ("id" in fields and "count" in fields)
        return is_named and not any(c.children and self.heading_of(c.key) for c in children)

    def _card(self, pairs: list[Node], record: dict[str, str]) -> RawLine:
        seen = set()
        for pair in pairs:
            field, value = self._field(pair), pair.text or ""
            if field and pair.key in seen:
                return RawLine(f"{pair.key}: {value}", "unread", remark="a key is written twice")
            seen.add(pair.key)
            if (
                field == "number"
                and value.isdecimal()
                and not self._vocabulary.is_number(f"#{value}")
            ):
                # Alone, "number": 4 is the count. Beside one, it is some program's own id.
                field = None if any(self._field(other) == "count" for other in pairs) else "count"
            add_field(record, field, value.strip() or "none" if field == "count" else value)
        return self._placed(record_entry(record, self._vocabulary))

    def _around(self, inner: Heading) -> Heading:
        outer = self._place
        return Heading(
            inner.zone or outer.zone,
            inner.marks or outer.marks,
            outside=inner.outside or outer.outside,
        )

    def _placed(self, entry: RawLine) -> RawLine:
        return entry._replace(place=self._around(entry.place) if entry.place else self._place)


def _maybe_cut_off(entries: Entries) -> Entries:
    """In `[4 Halo Shield, Mark]` the second item is no card of its own, unless it names one."""
    for line, entry in entries:
        if entry.bare and entry.kind == "card":
            remark = "it names no known card; inside [ ], a name with a comma needs quotes"
            entry = entry._replace(kind="unread", remark=remark)
        yield line, entry
