"""The cards under one key of a tree: a map of name to count, or a list of lines or of cards."""

from collections.abc import Iterator
from itertools import chain, count, repeat

from deckcheck.files.decoding import plain_lines
from deckcheck.model.language import tr
from deckcheck.read.cells import describing_titles, with_cells
from deckcheck.read.raw_line import RawLine, at_line, within_limits
from deckcheck.read.recognise import private_ids
from deckcheck.read.records import CARD_FIELDS, Cell, field_of, place_of_key, record_line, record_of
from deckcheck.read.structured.tree import Node
from deckcheck.read.text.counts import lone_amount
from deckcheck.read.text.line import read_line, split_lines
from deckcheck.read.text.passes import read_lines, run_passes
from deckcheck.read.vocabulary import Heading, Vocabulary


class Zone:
    """Reads nodes as the cards of one place, such as the main deck or its grade 3."""

    def __init__(self, vocabulary: Vocabulary, place: Heading | None = None) -> None:
        self._vocabulary = vocabulary
        self._place = place or Heading()
        self._describing: set[str] = set()  # the keys that most of its cards have

    def cards(self, node: Node) -> Iterator[RawLine]:
        """All that a node holds."""
        if node.children is None:
            yield from self.text(node, node.text_line)
        elif self._is_card(pairs := self._flattened(node.children)):
            yield self._card(pairs, node.line)
        elif node.is_map or any(child.children or "\n" in (child.text or "") for child in pairs):
            yield from self._children(node)
        else:
            # As in a typed list, only its neighbours tell an item that is a title or a remark.
            above = [RawLine("", "heading", heading=self._place)] * (self._place != Heading())
            lines = within_limits(chain(above, self._children(node)))
            yield from map(self._placed, run_passes(lines, self._vocabulary)[len(above) :])

    def _children(self, node: Node) -> Iterator[RawLine]:
        cards = [child for child in node.children or () if child.is_map]
        self._describing = describing_titles([[v.key for v in card.values()] for card in cards])
        for child in node.children or ():
            with at_line(child.line):
                yield from self.pair(child) if node.is_map else self._item(child)

    def text(self, node: Node, first_line: int | None) -> Iterator[RawLine]:
        """A typed list in one value."""
        numbers = count(first_line) if first_line else repeat(node.line)
        lines = zip(numbers, split_lines(plain_lines(node.text or "")), strict=False)
        yield from map(self._placed, read_lines(lines, self._vocabulary))

    def pair(self, node: Node) -> Iterator[RawLine]:
        """One key of a map: a heading with its cards, or a name with its count."""
        heading, label = place_of_key(node.key, self._vocabulary), f"{node.key}:"
        name = Node(node.line, node.key, key="name")
        if heading and lone_amount(node.text or ""):
            yield RawLine(f"{label} {node.text}", "summary").at(node.line)
        elif heading:
            # No heading from a list of typed lines may reach past the next key.
            ending = Heading(ends=self._vocabulary.zones)
            yield RawLine(label, "heading", heading=ending).at(node.line)
            yield from Zone(self._vocabulary, self._nested(heading)).cards(node)
        elif node.children and any(self._field(child) for child in node.children):
            yield self._card([name, *node.children], node.line)
        elif node.children is not None:
            yield RawLine(label, "unread", remark=tr("it is no zone or heading")).at(node.line)
        elif node.text is None:
            remark = tr(
                "it has no count; inside {braces}, a name with a comma needs quotes", braces="{ }"
            )
            yield RawLine(label, "unread", remark=remark).at(node.line)
        else:
            yield self._card([name, node._replace(key="count")], node.line)

    def _item(self, node: Node) -> Iterator[RawLine]:
        line = self._as_one_line(node)
        if line is None:
            yield from self.cards(node)
        elif line.isdecimal() and len(line) > 3:
            raise private_ids()
        else:
            for raw in read_line(line, self._vocabulary):
                yield self._placed(raw).at(node.line)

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
                    inner = (c for c in pair.children or () if c.key not in own)
                    return [*(other for other in pairs if other is not pair), *inner]
        return pairs

    def _is_card(self, children: list[Node]) -> bool:
        has_a_field = any(c.text and self._field(c) in CARD_FIELDS for c in children)
        zones = (place_of_key(c.key, self._vocabulary) for c in children if c.children)
        return has_a_field and not any(zones)

    def _card(self, pairs: list[Node], line: int) -> RawLine:
        has_a_count = any(self._field(pair) == "count" for pair in pairs)
        cells: list[Cell] = []
        for pair in pairs:
            field, text = self._field(pair), (pair.text or "").strip()
            is_a_figure = text.isdecimal() and not self._vocabulary.is_number(f"#{text}")
            if field == "number" and is_a_figure:
                # Alone, "number": 4 is the count. Beside one, it is some program's own id.
                field = None if has_a_count else "count"
            cells.append(Cell(pair.key, field, text or ("none" if field == "count" else "")))
            cells += (Cell(v.key, None, v.text or "") for v in pair.values() if pair.children)
        raw = self._placed(record_line(record_of(cells), self._vocabulary))
        return with_cells(raw, cells, self._describing, self._vocabulary).at(line)

    def _nested(self, inner: Heading) -> Heading:
        """The inner place, with whatever it leaves open taken from this one."""
        outer = self._place
        return Heading(
            inner.zone or outer.zone,
            inner.marks or outer.marks,
            outside=inner.outside or outer.outside,
        )

    def _placed(self, raw: RawLine) -> RawLine:
        return raw._replace(place=self._nested(raw.place) if raw.place else self._place)
