"""From a JSON or YAML tree to decks: zones, maps of name to count, lists of lines or cards."""

from collections.abc import Iterator, Sequence
from itertools import count, islice, repeat

from deckcheck.data.decoding import plain_lines
from deckcheck.data.limits import DECK_LINES
from deckcheck.model.decklist import Decklist
from deckcheck.model.errors import UnreadableError
from deckcheck.model.names import fold
from deckcheck.read.outline import Numbered, at_line, read_in_own_words
from deckcheck.read.records import add_field, field_of, place_of, record_entry
from deckcheck.read.simulators import private_ids
from deckcheck.read.trees.deck_log import deck_log_entries, is_deck_log
from deckcheck.read.trees.tree import Node
from deckcheck.read.typed.counts import lone_amount
from deckcheck.read.typed.entries import Entry, header_entry, read_line
from deckcheck.read.typed.lines import split_lines, typed_entries
from deckcheck.read.vocabulary import Heading, Vocabulary, VocabularyFor

VERSION = 1

_Entries = Iterator[tuple[int, Entry]]
_ANYWHERE = Heading()
_BOOKKEEPING = ("id", "schema", "version", "tags", "meta", "metadata", "table", "round", "seat")


def deck_nodes(tree: Node, vocabulary: Vocabulary) -> list[Node]:
    """The decks of a document: itself, unless it is a list of whole decks."""
    children = tree.children or []
    if tree.is_map and len(children) == 1 and children[0].key in ("deck", "decks", "data"):
        wrapped = children[0]
        if wrapped.children:
            return deck_nodes(wrapped, vocabulary)
    if not tree.is_map and children and all(_is_whole_deck(c, vocabulary) for c in children):
        return children
    return [tree]


def read_structured(
    deck: Node, source: str, vocabulary_for: VocabularyFor, comments: Sequence[tuple[int, str]] = ()
) -> Decklist:
    """The deck of one node. `comments` are those of a YAML file, with their lines."""

    def read(vocabulary: Vocabulary) -> Numbered:
        entries = list(islice(_Reader(vocabulary, deck).entries(), DECK_LINES + 1))
        return _with_comments(entries, comments) if comments else entries

    return read_in_own_words(source, vocabulary_for, read)


def _is_whole_deck(node: Node, vocabulary: Vocabulary) -> bool:
    keys = {child.key for child in node.children or () if child.children or child.key == "text"}
    is_named = node.is_map and len(node.children or ()) > 1
    if "text" in keys:
        return not any(
            field_of(c.key, vocabulary) in ("count", "number") for c in node.children or ()
        )
    return is_deck_log(node) or (
        (is_named or vocabulary.zones[0] in keys) and not keys.isdisjoint(vocabulary.zones)
    )


def _with_comments(
    entries: list[tuple[int, Entry]], comments: Sequence[tuple[int, str]]
) -> Numbered:
    taken = {number for number, _ in entries}
    own = [(number, Entry(text, "comment")) for number, text in comments if number not in taken]
    beside = dict(comments)
    for index, (number, entry) in enumerate(entries):
        if (
            number in beside
            and entry.kind == "card"
            and not entry.remark
            and beside[number] not in entry.text
        ):
            entries[index] = (number, entry._replace(remark=beside[number].lstrip("# ")))
    return sorted(entries + own, key=lambda pair: pair[0])


class _Reader:
    def __init__(self, vocabulary: Vocabulary, deck: Node) -> None:
        self._vocabulary = vocabulary
        self._deck = deck

    def entries(self) -> _Entries:
        deck = self._deck
        if is_deck_log(deck):
            yield from deck_log_entries(deck, self._vocabulary)
        elif deck.is_map:
            children = deck.children or []
            has_zones = any(child.children or fold(child.key) == "text" for child in children)
            for child in children:
                with at_line(child.line):
                    yield from self._top_key(child, has_zones)
        elif deck.children:
            yield from self._cards(deck, _ANYWHERE)
        elif deck.children is None:
            raise UnreadableError("no card found: a deck is a map or a list", deck.line)
        else:
            raise UnreadableError("the list is empty; from Deck Log, `[]` means no such deck")

    def _top_key(self, node: Node, has_zones: bool) -> _Entries:
        key, value = fold(node.key), " ".join((node.text or "").split())
        text = f"{node.key}: {value}"
        if key == "version" and value.isdecimal() and value.lstrip("0") not in ("", str(VERSION)):
            raise UnreadableError(f"version {value[:9]} is newer than this deckcheck reads")
        if key == "text" and node.children is None:
            yield from self._text(node, None)
        elif key == "text":
            lines = [(item.line, item.text or "") for item in node.children or ()]
            yield from typed_entries(lines, self._vocabulary)
        elif (
            key in self._vocabulary.headers
            and node.children is None
            and "\n" not in (node.text or "").strip()
        ):
            yield node.line, header_entry(text, self._vocabulary.headers[key], value)
        elif key in _BOOKKEEPING or key in self._vocabulary.notes:
            notes = [text] if value else [child.text for child in node.children or ()]
            if key != "version":
                yield from ((node.line, Entry(note, "comment")) for note in notes if note)
        elif self._place(node.key) or not has_zones or lone_amount(value):
            yield from self._pair(node, _ANYWHERE)
        else:
            yield node.line, self._unknown_key(node, text)

    def _unknown_key(self, node: Node, text: str) -> Entry:
        """A bot's own keys are passed over. A misspelt header or a list of anything is not."""
        from difflib import get_close_matches

        known = [*self._vocabulary.headers.values(), *self._vocabulary.zones, "text"]
        near = get_close_matches(node.key[:40].lower(), known, n=1, cutoff=0.75)
        if near:
            return Entry(text, "unread", remark=f"unknown key; did you mean {near[0]}?")
        if node.children or "\n" in (node.text or ""):
            zones = ", ".join(self._vocabulary.zones)
            return Entry(text, "unread", remark=f"unknown key; cards go under {zones} or text")
        return Entry(text, "summary")

    def _place(self, key: str) -> Heading | None:
        if fold(key) in ("cards", "cartes", "carte"):
            return _ANYWHERE
        return place_of(key, self._vocabulary) if key else None

    def _cards(self, node: Node, place: Heading) -> _Entries:
        """All that stands under a zone's key."""
        if node.children is None:
            yield from self._text(node, place)
        elif not node.is_map:
            for item in node.children:
                with at_line(item.line):
                    yield from self._item(item, place)
        elif self._is_record(node):
            yield node.line, self._record(node, {}, place)
        else:
            for child in node.children:
                with at_line(child.line):
                    yield from self._pair(child, place)

    def _item(self, node: Node, place: Heading) -> _Entries:
        children = node.children or []
        texts = [child.text or "" for child in children if child.children is None]
        if node.children is None and "\n" not in (node.text or ""):
            if (node.text or "").isdecimal() and len(node.text or "") > 3:
                raise private_ids()
            yield from self._line(node.line, node.text or "", place)
        elif not node.is_map and len(texts) == len(children) == 2 and any(map(lone_amount, texts)):
            yield from self._line(node.line, "\t".join(texts), place)
        elif node.is_map and len(children) == 1 and texts and self._is_cut_line(children[0]):
            yield from self._line(node.line, f"{children[0].key}: {texts[0]}", place)
        else:
            yield from self._cards(node, place)

    def _is_cut_line(self, pair: Node) -> bool:
        """YAML takes "- 4 Protection: Twincast" for a map."""
        return not field_of(pair.key, self._vocabulary) and not lone_amount(pair.text or "")

    def _pair(self, node: Node, place: Heading) -> _Entries:
        """One key of a map: a heading with its cards, or a name with its count."""
        inner = self._place(node.key)
        if inner and lone_amount(node.text or ""):
            yield node.line, Entry(f"{node.key}: {node.text}", "summary")
        elif inner:
            yield node.line, Entry(f"{node.key}:", "heading")
            yield from self._cards(node, _within(place, inner))
        elif node.is_map and any(field_of(c.key, self._vocabulary) for c in node.children or ()):
            yield node.line, self._record(node, {"name": node.key}, place)
        elif node.children is not None:
            yield node.line, Entry(f"{node.key}:", "unread", remark="it is no zone or heading")
        elif not (node.text or "").strip():
            remark = "it has no count; inside { }, a name with a comma needs quotes"
            yield node.line, Entry(f"{node.key}:", "unread", remark=remark)
        else:
            record: dict[str, str] = {}
            add_field(record, "name", node.key)
            add_field(record, "count", node.text or "")
            yield node.line, _placed(record_entry(record, self._vocabulary), place)

    def _is_record(self, node: Node) -> bool:
        fields = {field_of(c.key, self._vocabulary) for c in node.children or () if c.text}
        return not fields.isdisjoint(("name", "number"))

    def _record(self, node: Node, record: dict[str, str], place: Heading) -> Entry:
        for child in node.children or ():
            field, value = field_of(child.key, self._vocabulary), child.text or ""
            if (
                field == "number"
                and lone_amount(value)
                and not self._vocabulary.is_number(f"#{value}")
            ):
                continue
            if field == "count" and (child.children is not None or not value.strip()):
                value = "none"
            if (
                field in ("count", "name")
                and record.get(field, value) != value
                and sum(c.key == child.key for c in node.children or ()) > 1
            ):
                return Entry(f"{child.key}: {value}", "unread", remark="this key is written twice")
            add_field(record, field, value)
        return _placed(record_entry(record, self._vocabulary), place)

    def _line(self, number: int, text: str, place: Heading) -> _Entries:
        for entry in read_line(text, self._vocabulary):
            yield number, _placed(entry, place)

    def _text(self, node: Node, place: Heading | None) -> _Entries:
        """A typed list in one value. On a single line of JSON, its own lines say more."""
        text = plain_lines(node.text or "")
        if place and "\n" not in text:
            yield from self._line(node.line, text, place)
            return
        alone = all(child.line == self._deck.line for child in self._deck.children or ())
        first = node.text_line or (1 if alone and place is None else None)
        numbers = count(first) if first else repeat(node.line)
        for number, entry in typed_entries(
            zip(numbers, split_lines(text), strict=False), self._vocabulary
        ):
            yield number, _placed(entry, place) if place else entry


def _within(outer: Heading, inner: Heading) -> Heading:
    return inner._replace(zone=inner.zone or outer.zone, outside=inner.outside or outer.outside)


def _placed(entry: Entry, place: Heading) -> Entry:
    return entry._replace(place=_within(place, entry.place) if entry.place else place)
