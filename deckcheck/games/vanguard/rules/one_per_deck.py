"""At most 1 Regalis Piece and 1 Ace Unit, whatever their names."""

from functools import partial

from deckcheck.games.vanguard.card import Card
from deckcheck.model.deck import Deck, Match
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, over_limit

OPTIONS = {"groups": {str: str}}


def check(deck: Deck[Card], options: dict[str, dict[str, str]]) -> Problems:
    members = [entry for entry in deck.entries if entry.match[_groups]]
    for group, plural in options["groups"].items() if members else ():
        may_be = [entry for entry in members if fold(group) in entry.match[_groups]]
        sure = [entry for entry in may_be if len(entry.match[_groups]) == 1]
        maybe = [entry for entry in may_be if entry not in sure]
        yield from over_limit(1, partial(_cards, plural), sure, maybe)


def _cards(plural: str, count: int) -> str:
    """A group's name is printed on its cards, so it is not translated."""
    return f"{count} {plural}"


def _groups(match: Match[Card]) -> tuple[str, ...]:
    """Each version's group, with "" for none. Empty if no version has one."""
    groups = {fold(card.group or "") for card in match.versions}
    return tuple(groups) if any(groups) else ()
