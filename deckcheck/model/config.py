"""How to judge: the options of a run, and what a config file says about one folder."""

from collections.abc import Sequence
from typing import NamedTuple

REGIONS = ("eu", "us", "jp", "other")
CONFIG_NAME = ".deckcheck.yaml"
# A browser drops the dot from the name of a file that it saves.
APPROVALS_NAMES = (".deckcheck-approvals.yaml", "deckcheck-approvals.yaml")


class Config(NamedTuple):
    format: str | None = None
    date: str | None = None
    region: str | None = None
    strict: bool = False
    trust_list: bool = False
    ignore: tuple[str, ...] = ()
    banlists: tuple[str, ...] = ()  # each holds for its own format, from its own day
    cards: tuple[str, ...] = ()
    accept_names: bool = False
    names: tuple[tuple[str, str], ...] = ()  # rulings: a spelling, and the card that it means
    lang: str | None = None


class Options(NamedTuple):
    """What is left out comes from the list's header, then the config, then the default."""

    format: str | None = None  # a name, or the path of a format file
    date: str | None = None  # YYYY-MM-DD
    region: str | None = None
    banlist: str | tuple[str, ...] | None = None  # the path of a ban-list file, or several
    cards: tuple[str, ...] = ()  # the paths of card files
    offline: bool = False
    trust_list: bool = False
    strict: bool = False
    ignore: tuple[str, ...] = ()  # rule ids
    locked: bool = False
    only_decks: bool = False  # skip a named file that is no deck, as in a folder
    player_column: str | None = None
    list_column: str | None = None
    players_from_files: bool = False
    accept_names: bool = False
    latest: bool = False
    only: str | tuple[str, ...] | None = None  # a player, a team or a place, or several
    keep_column: tuple[str, ...] = ()
    deck_log: bool = False
    lang: str | None = None
    skip: str | tuple[str, ...] | None = None  # as `only`

    @property
    def banlists(self) -> tuple[str, ...]:
        return each_of(self.banlist or None)


def each_of(given: str | Sequence[str] | None) -> tuple[str, ...]:
    """The values of an option or a config's key that takes one or several."""
    return (given,) if isinstance(given, str) else tuple(given or ())
