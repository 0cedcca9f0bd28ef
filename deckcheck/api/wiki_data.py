"""What a check takes from the wiki: the cache first, and a request only when it must."""

import os
from collections.abc import Callable, Iterable
from typing import NamedTuple

from deckcheck.model.banlist import BanList
from deckcheck.store.card_database import CardDatabase


class Wanted(NamedTuple):
    """A card as a player wrote it. The name is empty when the line has only a number."""

    name: str
    number: str | None = None


class WikiData:
    """The wiki's cards and ban lists, for one run."""

    def __init__(self, cache: str, *, offline: bool, warn: Callable[[str], None]) -> None:
        self.cards = CardDatabase(os.path.join(cache, "vanguard-wiki.sqlite"), warn)
        self.trouble: str | None = None

    def learn(self, wanted: Iterable[Wanted]) -> bool:
        return False

    def banlist(self, fallback: BanList, day: str, today: str) -> BanList:
        return fallback

    def lacks_list(self) -> bool:
        return False

    def with_card_statuses(self, banlist: BanList, names: Iterable[str]) -> BanList:
        return banlist
