"""What a deck is judged by: a format as it stood on one day, and the event around it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from deckcheck.model.banlist import BanList

RuleOptions = Mapping[str, Any]
"""What a format file says under one rule's id."""


@dataclass(eq=False, repr=False)
class Format:
    """A format on one day, with all that it extends merged in. Compared by identity."""

    name: str
    title: str
    game: str
    day: str
    rules: Mapping[str, RuleOptions | None]  # None for a rule that the format switches off
    since: str | None = None
    banlist: str | None = None  # the format whose ban list applies
    stands_for: tuple["Format", ...] = ()  # Standard is one of two formats; the cards say which
    asked_as: str | None = None  # for one of those that another stands for, that one's name

    @property
    def has_begun(self) -> bool:
        return (self.since or self.day) <= self.day

    @property
    def has_teams(self) -> bool:
        """Whether a deck's verdict depends on the other decks of its team."""
        rules = ("team-size", "team-overlap")
        return any(one.options(rule) for one in (self, *self.stands_for) for rule in rules)

    def options(self, rule: str) -> RuleOptions:
        return self.rules.get(rule) or {}


@dataclass(eq=False, repr=False)
class Setting:
    """All that a rule may know besides the deck. Compared by identity."""

    format: Format
    banlist: BanList | None = None
    region: str = "eu"
    ignored: frozenset[str] = frozenset()
    banlist_fault: tuple[str, str] | None = None  # why the list asked for is not used, and the fix
    banlist_missing: str | None = None  # why the wiki gave no list, as a clause
    is_locked: bool = False  # whether a lock file stands in for the wiki
    day_of_data: Callable[[str], str | None] = lambda name: None  # of a card, in an offline run
