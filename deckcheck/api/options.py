"""How to judge: the options of `deckcheck check`."""

from typing import NamedTuple

REGIONS = ("eu", "us", "jp", "other")


class Options(NamedTuple):
    """None leaves the choice to the list's header, and then to the default."""

    format: str | None = None  # a name, or the path of a format file
    date: str | None = None  # YYYY-MM-DD
    region: str | None = None
    banlist: str | None = None  # the path of a ban-list file
    cards: tuple[str, ...] = ()  # the paths of card files
    offline: bool = False
    trust_list: bool = False
    strict: bool = False
    ignore: tuple[str, ...] = ()  # rule ids
