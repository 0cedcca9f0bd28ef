"""What a deck is judged by: a format as it stood on one day, and the event around it."""

from collections.abc import Callable, Mapping
from copy import copy
from typing import Any

from deckcheck.model.banlist import BanList

RuleOptions = Mapping[str, Any]
"""What a format file says under one rule's id."""


class Format:
    """A format on one day, with all that it extends merged in. Compared by identity."""

    def __init__(
        self,
        name: str,
        title: str,
        game: str,
        day: str,
        rules: Mapping[str, RuleOptions | None],
        since: str | None = None,
        banlist: str | None = None,
        stands_for: tuple["Format", ...] = (),
    ) -> None:
        self.name = name
        self.title = title
        self.game = game
        self.day = day
        self.rules = rules  # None for a rule that the format switches off
        self.since = since
        self.banlist = banlist  # the format whose ban list applies
        self.asked_as = name  # for one of those that another stands for, that one's name
        self.stands_for = stands_for  # Standard is one of two formats; the cards say which

    @property
    def has_teams(self) -> bool:
        """Whether a deck's verdict depends on the other decks of its team."""
        rules = ("team-size", "team-overlap")
        return any(one.options(rule) for one in (self, *self.stands_for) for rule in rules)

    def options(self, rule: str) -> RuleOptions:
        return self.rules.get(rule) or {}


class Setting:
    """All that a rule may know besides the deck. Compared by identity."""

    def __init__(
        self,
        format: Format,
        banlist: BanList | None = None,
        *,
        region: str = "eu",
        ignored: frozenset[str] = frozenset(),
        banlist_fault: tuple[str, str] | None = None,
        banlist_missing: str | None = None,
        is_locked: bool = False,
        day_of_data: Callable[[str], str | None] = lambda name: None,
    ) -> None:
        self.format = format
        self.banlist = banlist
        self.region = region
        self.ignored = ignored
        self.banlist_fault = banlist_fault  # why the list asked for is not used, and the fix
        self.banlist_missing = banlist_missing  # why the wiki gave no list, as a clause
        self.is_locked = is_locked  # whether a lock file stands in for the wiki
        self.day_of_data = day_of_data  # of a card, where a newer version cannot be asked for

    def with_banlist(self, banlist: BanList | None) -> "Setting":
        setting = copy(self)
        setting.banlist = banlist
        return setting
