"""The JSON with which Deck Log, the publisher's deck builder, answers."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.model.names import one_line
from deckcheck.read.raw_line import RawLine, at_line
from deckcheck.read.records import Cell, record_line, record_of
from deckcheck.read.structured.tree import Node, storable
from deckcheck.read.text.line import header_line
from deckcheck.read.vocabulary import Heading, Vocabulary

_FIELDS = {"num": "count", "name": "name", "card_number": "number"}
_OWN_KEYS = ("game_title_id", "p_list", "sub_list")
_FORMAT = "deck_param1"
_JAPANESE = "[\u3040-\u30ff\u4e00-\u9fff]"
_LONGEST_TEXT = 300


def is_deck_log(node: Node) -> bool:
    return any(child.key in _OWN_KEYS for child in node.children or ())


def is_of_the_game(game_title_id: str | None, vocabulary: Vocabulary) -> bool:
    """The pages for Japanese cards add 100 to a game's id."""
    game = vocabulary.deck_log_id
    return bool(game) and (game_title_id or "").removesuffix(".0") in (str(game), str(game + 100))


def needed_part(deck: Mapping[str, Any], vocabulary: Vocabulary) -> dict[str, Any]:
    """A reply without the keys that no check reads, some of which are about its author."""
    needed = _plain(deck, ("game_title_id", "title", _FORMAT))
    for zone in vocabulary.deck_log_zones:
        cards = deck[zone] if isinstance(deck.get(zone), list) else []
        needed[zone] = [_plain(card, _FIELDS) if isinstance(card, dict) else {} for card in cards]
    return needed


def deck_log_lines(deck: Node, vocabulary: Vocabulary) -> Iterator[RawLine]:
    """The title, the format and the cards. The site's many other keys say nothing of the deck."""
    zones = vocabulary.deck_log_zones
    for node in deck.children or ():
        if node.key == "game_title_id" and not is_of_the_game(node.text, vocabulary):
            id = str(node.text)[:9]
            cause = tr("this Deck Log deck is for another game (game_title_id {id})", id=id)
            raise UnreadableError(cause, node.line)
        if node.key == "title" and (title := one_line(node.text or "")):
            yield header_line(f"title: {title}", "name", title).at(node.line)
        if node.key == _FORMAT and (format := vocabulary.deck_log_formats.get(node.text or "")):
            yield header_line(f"format: {format}", "format", format).at(node.line)
        for card in (node.children or ()) if node.key in zones else ():
            with at_line(card.line):
                raw = _card(card, vocabulary)
            yield raw._replace(place=Heading(zones[node.key]), number=card.line)


def _plain(values: Mapping[str, Any], keys: Iterable[str]) -> dict[str, Any]:
    """The numbers and texts under these keys."""
    found = {key: v for key in keys if isinstance(v := values.get(key), str | int | float)}
    return {k: storable(v[:_LONGEST_TEXT]) if isinstance(v, str) else v for k, v in found.items()}


def _card(card: Node, vocabulary: Vocabulary) -> RawLine:
    record = record_of(Cell(p.key, _FIELDS.get(p.key), p.text or "") for p in card.children or ())
    record.setdefault("count", "none")
    raw = record_line(record, vocabulary)
    if raw.readings and raw.readings[-1].number and re.search(_JAPANESE, record.get("name", "")):
        # Card data seldom has the Japanese name, so the number alone may identify the card.
        return raw._replace(readings=(*raw.readings, raw.readings[-1]._replace(name="")))
    return raw
