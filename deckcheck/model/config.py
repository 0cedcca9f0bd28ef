"""What a config file says about the decks of one folder."""

from typing import NamedTuple

REGIONS = ("eu", "us", "jp", "other")


class Config(NamedTuple):
    format: str | None = None
    date: str | None = None
    region: str | None = None
    strict: bool = False
    trust_list: bool = False
    ignore: tuple[str, ...] = ()
    banlists: tuple[str, ...] = ()  # each holds for its own format, from its own day
    cards: tuple[str, ...] = ()
