"""A misspelt ban never fires, so a user's own ban list is held against the cards."""

from deckcheck.model.banlist import BanList, Restriction, Selector
from deckcheck.model.names import split_suffix
from deckcheck.resolve.catalog import Catalog

_MOST_COMMAS_IN_A_NAME = 2


def with_misspellings_flagged(banlist: BanList, catalog: Catalog) -> BanList:
    """The list, with an `unreadable` entry for each card that an unknown name in it may mean."""
    flags = []
    for entry in banlist.entries:
        for group in entry.groups:
            titles = [selector.name for selector in group if selector.name]
            for name, note in _may_mean(titles, catalog).items():
                flags.append(Restriction("unreadable", ((Selector(name),),), note=note))
    return banlist._replace(entries=(*banlist.entries, *flags))


def _may_mean(titles: list[str], catalog: Catalog) -> dict[str, str]:
    def is_known(title: str) -> bool:
        return bool(catalog.named(title) or catalog.named(split_suffix(title)[0]))

    meant: dict[str, str] = {}
    for at, title in enumerate(titles):
        if not is_known(title) and (near := catalog.nearly(split_suffix(title)[0])):
            meant.setdefault(near, f"the list has {title}, which is no known card")
        for size in range(2, _MOST_COMMAS_IN_A_NAME + 2):
            parts = titles[at : at + size]
            if is_known(joined := ", ".join(parts)) and not all(map(is_known, parts)):
                meant[joined] = "the list has its name without quotes, so the comma cuts it in two"
    return meant
