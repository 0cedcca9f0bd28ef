"""A misspelt ban never fires, so a user's own ban list is held against the cards."""

from deckcheck.model.banlist import BanList, Restriction, Selector
from deckcheck.model.language import tr
from deckcheck.model.names import split_suffix
from deckcheck.resolve.catalog import Catalog

_MOST_COMMAS_IN_A_NAME = 2


def held_against_cards(banlist: BanList, catalog: Catalog) -> BanList:
    """The list with names for its card numbers, and its slips flagged.

    A flag is an `unreadable` entry for a card that an unknown name in the list may mean.
    """
    if banlist.announced:
        banlist = banlist._replace(announced=held_against_cards(banlist.announced, catalog))
    if banlist.origin != "file":
        return banlist
    entries = [entry.with_cards(lambda card: _named(card, catalog)) for entry in banlist.entries]
    flags = [
        Restriction("unreadable", ((Selector(name),),), note=note)
        for entry in entries
        for group in entry.groups
        for name, note in _may_mean([card.name for card in group if card.name], catalog).items()
    ]
    return banlist._replace(entries=(*entries, *flags))


def unmatched_names(banlist: BanList, catalog: Catalog) -> list[str]:
    """The names in the user's own entries that are no card's. Only a whole index can tell."""
    titles = (title for entry in banlist.entries if not entry.source for title in entry.names())
    unknown = (title for title in dict.fromkeys(titles) if not _is_known(title, catalog))
    return [one for one in unknown if catalog.is_whole and not catalog.knows(split_suffix(one)[0])]


def _named(selector: Selector, catalog: Catalog) -> list[Selector]:
    """The versions that a card number stands for, or else the selector itself."""
    number = selector.name or ""
    names = dict.fromkeys(record["name"] for record in catalog.numbered(number))
    return [Selector(f"{name} ({number})") for name in names] or [selector]


def _is_known(title: str, catalog: Catalog) -> bool:
    return bool(catalog.named(title) or catalog.named(split_suffix(title)[0]))


def _may_mean(titles: list[str], catalog: Catalog) -> dict[str, str]:
    """The cards that the unknown titles may mean, each with the reason to think so."""
    meant: dict[str, str] = {}
    known = [_is_known(title, catalog) for title in titles]
    for at, title in enumerate(titles):
        if not known[at] and (near := catalog.nearly(split_suffix(title)[0])):
            note = tr("the list has {name}, which is no known card", name=title)
            meant.setdefault(near, note)
        # A Japanese number can be another card's than its English twin.
        for twin in () if known[at] else catalog.numbered(f"{title}EN"):
            note = tr("the list has {number}, without its language", number=title)
            meant[f"{twin['name']} ({title}EN)"] = note
        for end in range(at + 2, at + _MOST_COMMAS_IN_A_NAME + 2):
            if not all(known[at:end]) and _is_known(joined := ", ".join(titles[at:end]), catalog):
                note = tr("the list has its name without quotes, so the comma cuts it in two")
                meant[joined] = note
    return meant
