"""At most 1 Regalis Piece and 1 Ace Unit, whatever their names."""

from deckcheck.games.vanguard.card import Card
from deckcheck.model.deck import Deck, Match
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, at_most

ID = "one-per-deck"
OPTIONS = {"groups": {str: str}}


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    members = [entry for entry in deck.entries if entry.match[_groups]]
    for group, plural in options["groups"].items() if members else ():
        may_be = [entry for entry in members if fold(group) in entry.match[_groups]]
        sure = [entry for entry in may_be if len(entry.match[_groups]) == 1]
        yield from at_most(1, plural, sure, [entry for entry in may_be if entry not in sure])


def _groups(match: Match[Card]) -> tuple[str, ...]:
    """Each version's group, with "" for none. Empty if no version has one."""
    groups = {fold(card.group or "") for card in match.versions}
    return tuple(groups) if any(groups) else ()
