"""Facts on which the wiki and the publisher disagree. Neither wins: each is a question."""

from typing import Any

from deckcheck.games.vanguard.card import SHARED_FACTS, Card
from deckcheck.games.vanguard.card_file import merge_versions
from deckcheck.model.deck import Deck, Entry, Match, Question
from deckcheck.model.groups import indexed
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.model.records import Record

_FACTS = [key.rstrip("?") for key in SHARED_FACTS]


def merge_sites(wikis: Record, publishers: Record) -> Record | None:
    """The wiki's record, with the publisher's other facts as `disputed`. None for two versions."""
    series = wikis.get("series")
    if series != publishers.get("series") and series in publishers.get("in_series", ()):
        return None
    if (merged := merge_versions(wikis, publishers)) is None:
        return None
    disputed = {k: publishers[k] for k in _FACTS if _clash(wikis.get(k), publishers.get(k))}
    merged["credit"] = f"{wikis.get('credit')}; {publishers['credit']}"
    return merged | {"disputed": disputed} if disputed else merged


def _clash(one: Any, other: Any) -> bool:
    """Of a card's clans or nations, a site may give only some."""
    if isinstance(one, list) and isinstance(other, list):
        return bool(one and other) and {*map(fold, one)}.isdisjoint(map(fold, other))
    return one != other and not any(fact in (None, "unknown") for fact in (one, other))


def with_disputes(deck: Deck[Card]) -> Deck[Card]:
    """The deck, with a question for each card of which the publisher says otherwise."""
    disputed = indexed((e.match.name, e) for e in deck.entries if e.match[_disputed_versions])
    return deck.changed({}, *map(_who_is_right, disputed.values())) if disputed else deck


def _disputed_versions(match: Match[Card]) -> list[Card]:
    return [card for card in match.versions if card.disputed]


def _who_is_right(entries: list[Entry[Card]]) -> Question:
    card = entries[0].match[_disputed_versions][0]
    message = tr(
        "the sources disagree on {name}: the wiki has {one}, and the publisher {other}",
        name=card.name,
        one=_in_words({key: getattr(card, key) for key, _ in card.disputed}),
        other=_in_words(dict(card.disputed)),
    )
    fix = tr("show the organiser the card, or give its facts with --cards")
    answer = {e.position: e._replace(match=_as_the_publisher_has_it(e.match)) for e in entries}
    return Question("ambiguous-card", message, fix, tuple(e.line for e in entries), (), [answer])


def _as_the_publisher_has_it(match: Match[Card]) -> Match[Card]:
    return match.narrowed([card._replace(**dict(card.disputed)) for card in match.versions])


def _in_words(facts: dict[str, Any]) -> str:
    """As a card file has them."""
    values = ("/".join(v) if isinstance(v, tuple) else str(v).lower() for v in facts.values())
    return ", ".join(f"{key}: {value}" for key, value in zip(facts, values, strict=True))
