"""Warns of a mark, a heading or a Clan or Nation header that the cards contradict.

The deck is judged by the card data, so the player may have meant another card or another version.
A header is compared only if it names a clan or a nation of the table, and with most of the cards.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from deckcheck.games.vanguard.card import TRIGGER_TITLES, Card
from deckcheck.games.vanguard.marks import mismatches
from deckcheck.model.deck import Deck, Match
from deckcheck.model.decklist import Header
from deckcheck.model.language import tr, translatable
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, either, listed, warning

OPTIONS = {"nations": {str: [str]}}

_PHRASES = {
    ("type", "normal"): translatable("a normal unit"),
    ("type", "trigger"): translatable("a trigger unit"),
    ("type", "g-unit"): translatable("a G unit"),
    ("type", "order"): translatable("an order"),
    ("type", "crest"): translatable("a crest"),
    ("type", "token"): translatable("a token"),
    ("trigger", "none"): translatable("no trigger"),
    ("trigger", "unknown"): translatable("a trigger"),
    ("trigger", "over"): translatable("an over trigger"),
    ("sentinel", True): translatable("a sentinel"),
    ("sentinel", False): translatable("no sentinel"),
}


def check(deck: Deck[Card], options: dict[str, dict[str, list[str]]]) -> Problems:
    for entry, keys in mismatches(deck):
        marked = listed(_phrase(key, entry.match.marks[key]) for key in keys)
        fact = listed(_facts(key, entry.match) for key in keys)
        values = {"name": entry.match.name, "marked": marked, "fact": fact}
        message = tr("{name} is listed as {marked}, but is {fact}", **values)
        yield warning(message, tr("correct the list, or add the card's number"), [entry])
    for key in ("clan", "nation"):
        if header := deck.decklist.headers.get(key):
            yield from _check_header(header, deck, options["nations"])


def _facts(key: str, match: Match[Card]) -> str:
    facts = (getattr(card, key) for card in match.versions)
    if key == "clan":
        facts = ("/".join(card.clans) for card in match.versions if card.clans)
    return either(dict.fromkeys(_phrase(key, fact) for fact in facts if fact is not None))


def _phrase(key: str, value: Any) -> str:
    if (key, value) in _PHRASES:
        return tr(_PHRASES[key, value])
    if key == "trigger":
        return tr("a {kind} trigger", kind=tr(TRIGGER_TITLES[value]))
    return tr("grade {grade}", grade=value) if key == "grade" else str(value)


def _check_header(header: Header, deck: Deck[Card], nations: dict[str, list[str]]) -> Problems:
    def clans_in(homes: Iterable[str]) -> set[str]:
        return {fold(clan) for home in homes for clan in nations.get(home, [home])}

    every = {*nations, *(clan for clans in nations.values() for clan in clans)}
    stated = clans_in(home for home in every if fold(home) in fold(header.value))
    fitting, others = 0, Counter[str]()
    for entry in deck.entries if stated else ():
        homes = [home for card in entry.match.versions for home in card.clans or card.nations or ()]
        if stated & clans_in(homes):
            fitting += entry.copies
        elif homes:
            others[homes[0]] += entry.copies
    for home, held in others.most_common(1):
        if held > fitting:
            text = header.value
            message = tr('the header says "{text}", but the cards are {home}', text=text, home=home)
            fix = tr("correct the header, or send the deck that it names")
            yield warning(message, fix, lines=[header.line])
