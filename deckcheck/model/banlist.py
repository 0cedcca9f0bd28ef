"""A ban list: what one format forbids in one edition, from one day on."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from deckcheck.model.names import fold, split_suffix

Kind = Literal[
    "banned", "limit", "not-first-vanguard", "choice", "condition", "unreadable", "lifted"
]
Origin = Literal["wiki", "cache", "bundled", "file", "lock"]

_YEARS_TO_TRUST = 2


class Selector(NamedTuple):
    """The cards that an entry is about: those of a name, or of a class such as over triggers.

    A name may end in a version, as in "Blaster Blade (V Series)". Without one it means every
    version, unless `oldest` is set: on the wiki, a link to a bare title means the oldest.
    """

    name: str | None = None
    oldest: bool = False
    trigger: str | None = None

    def __str__(self) -> str:
        return self.name or f"{self.trigger} triggers"

    def split(self) -> tuple[str, str]:
        """The name and the folded version, which is empty for every version."""
        name, suffix = split_suffix(str(self))
        return name, fold(suffix or ("Original" if self.oldest else ""))


class Condition(NamedTuple):
    """Every card of this grade has this text in its name."""

    grade: int
    name_contains: str


class Restriction(NamedTuple):
    """One entry. A `choice` has several groups; every other kind has one.

    The kind `unreadable` is a card that the wiki restricts in a way that was not understood.
    A `lifted` entry takes a card off the list that its own list extends. Rules never see one.
    """

    kind: Kind
    groups: tuple[tuple[Selector, ...], ...]
    limit: int | None = None
    condition: Condition | None = None
    note: str | None = None  # the source's own words, where they were not understood
    seen: str | None = None  # the last day on which it was known to be in force
    source: str | None = None  # where it is from, if not from the list's own source
    doubt: str | None = None  # why it may not hold, as a clause: breaking it is then unverified

    def cards(self) -> list[Selector]:
        return [card for group in self.groups for card in group]

    def names(self) -> list[str]:
        return [card.name for card in self.cards() if card.name]

    def with_cards(self, change: Callable[[Selector], Iterable[Selector]]) -> "Restriction":
        """The entry with each card replaced by any number of others, and no group left empty."""
        groups = (tuple(new for card in group for new in change(card)) for group in self.groups)
        return self._replace(groups=tuple(filter(None, groups)))


class BanList(NamedTuple):
    """The entries in force on one day. Days are ISO dates, which sort as text."""

    format: str
    edition: str
    effective: str | None
    complete: bool
    origin: Origin
    entries: tuple[Restriction, ...] = ()
    source: str | None = None  # for wiki data: the page, its revision and the licence
    gaps: tuple[str, ...] = ()  # why it is incomplete, a clause each
    stale: str | None = None  # why it may be out of date, as a clause
    announced: "BanList | None" = None  # a list that is published but not yet in force

    def names(self) -> list[str]:
        return list(dict.fromkeys(name for entry in self.entries for name in entry.names()))

    def may_have_lifted(self, entry: Restriction, day: str) -> bool:
        """Whether the entry was last seen so long before the day that a gap may hide its end."""
        if self.complete or not entry.seen:
            return False
        return f"{int(entry.seen[:4]) + _YEARS_TO_TRUST:04}{entry.seen[4:]}" < day


class ListPage(NamedTuple):
    """What `wiki.second_source` needs to hold a list against the pages of a deck's cards."""

    address: str = ""
    mentions: tuple[str, ...] = ()  # the text outside the rows, line by line
    unlinked: tuple[str, ...] = ()  # the names in rows that lead to no page
    rows_are_mentions: bool = False  # an earlier release kept some rows as text only
    asks_card_pages: bool = False  # they show today's status, which says nothing of an older list
    may_lack_rows: bool = False  # so a restriction on a card's page holds with no row
    needs_every_card: bool = False  # whether to fetch the page of every card in a deck


class Published(NamedTuple):
    """A source's list for one day, with what the source knows beside it."""

    banlist: BanList
    missing: str | None = None  # why the wiki gave no list, as a clause
    page: ListPage = ListPage()


def additions(known: Iterable[Restriction], more: Iterable[Restriction]) -> list[Restriction]:
    """Return the entries of `more` that forbid something that `known` does not."""
    seen = {meaning(entry) for entry in known}
    new = []
    for entry in more:
        if meaning(entry) not in seen and meaning(entry, every_version=True) not in seen:
            seen.add(meaning(entry))
            new.append(entry)
    return new


def on_top_of(banlist: BanList, other: BanList) -> BanList:
    """The list with the other's entries too, each of those naming its own source."""
    # An entry that the list has today must not give way to the other's old sighting of it.
    current = [entry for entry in banlist.entries if not entry.seen]
    taken = [
        entry._replace(source=entry.source or other.source)
        for entry in other.entries
        if not entry.seen or additions(current, [entry])
    ]
    return banlist._replace(entries=(*additions(taken, banlist.entries), *taken))


def meaning(entry: Restriction, every_version: bool = False) -> object:
    """A key that is equal for entries that differ only in spelling, order or source."""
    groups = (frozenset(_card(card, every_version) for card in group) for group in entry.groups)
    return entry.kind, entry.limit, entry.condition, frozenset(groups)


def _card(card: Selector, every_version: bool) -> tuple[str, str]:
    name, version = card.split()
    return fold(name), "" if every_version and version == "original" else version
