"""The JSON with which Deck Log, the publisher's deck builder, answers."""

from collections.abc import Iterator

from deckcheck.model.errors import UnreadableError
from deckcheck.read.raw_line import RawLine, at_line
from deckcheck.read.records import add_field, record_line
from deckcheck.read.structured.tree import Node
from deckcheck.read.text.line import header_line
from deckcheck.read.vocabulary import Heading, Vocabulary

_FIELDS = {"num": "count", "name": "name", "card_number": "number"}


def is_deck_log(node: Node) -> bool:
    return any(
        child.key in ("game_title_id", "p_list", "sub_list") for child in node.children or ()
    )


def deck_log_lines(deck: Node, vocabulary: Vocabulary) -> Iterator[RawLine]:
    """The title and the cards. The site's many other keys say nothing about the deck."""
    game, zones = vocabulary.deck_log or (None, {})
    for node in deck.children or ():
        if node.key == "game_title_id" and node.text not in (str(game), f"{game}.0"):
            cause = f"this Deck Log deck is for another game (game_title_id {node.text!s:.9})"
            raise UnreadableError(cause, node.line)
        if node.key == "title" and (title := " ".join((node.text or "").split())):
            yield header_line(f"title: {title}", "name", title).at(node.line)
        for card in (node.children or ()) if node.key in zones else ():
            with at_line(card.line):
                raw = _card(card, vocabulary)
            yield raw._replace(place=Heading(zones[node.key]), number=card.line)


def _card(card: Node, vocabulary: Vocabulary) -> RawLine:
    record: dict[str, str] = {}
    for pair in card.children or ():
        add_field(record, _FIELDS.get(pair.key), pair.text or "")
    record.setdefault("count", "none")
    return record_line(record, vocabulary)
