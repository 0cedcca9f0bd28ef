"""A judge's decision on one list."""

from typing import NamedTuple

# A browser drops the dot from the name of a file that it saves.
APPROVALS_NAMES = (".deckcheck-approvals.yaml", "deckcheck-approvals.yaml")


class Settled(NamedTuple):
    """A finding that the judge saw. `key` identifies it; `rule` and `message` are for people."""

    rule: str
    message: str
    key: str
    illegal_readings: int  # if there come to be more, as by a new ban, the finding opens again


class Approval(NamedTuple):
    """It holds for a list with this player, digest and format."""

    player: str | None
    by: str | None
    date: str
    note: str | None
    format: str
    digest: str
    place: str  # the team and column, or else the file: it finds the list again once it has changed
    settles: tuple[Settled, ...]
