"""A ban list held against the Tournament Status on the pages of a deck's cards.

A card in doubt gets an `unreadable` entry. That makes the deck unverified, and so has a check
fetch the card's page and judge again.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.files.banlist_file import banlist_from
from deckcheck.model.banlist import BanList, Restriction, Selector, additions, meaning
from deckcheck.model.language import tr
from deckcheck.model.names import fold, split_suffix
from deckcheck.model.records import Record
from deckcheck.wiki.access import is_recent
from deckcheck.wiki.in_force import DAYS_NEAR_TODAY
from deckcheck.wiki.mentions import Mentions

_VERSIONS = {"original": "Original", "v": "V Series", "d": "D Series"}


class CardPage(NamedTuple):
    record: Record
    confirmed: int  # when the wiki last showed that the record is as its page says


class _Outcome(NamedTuple):
    """What one card's pages mean for the list."""

    entries: Sequence[Restriction] = ()
    replaces: bool = False  # whether the list's own entries for the card no longer count
    has_status: bool = False


class SecondSource:
    """For one list, day and language. `pages_of` gives the cached pages of a folded name."""

    def __init__(
        self, banlist: BanList, day: str, pages_of: Callable[[str], list[CardPage]]
    ) -> None:
        self._banlist = banlist
        self._day = day
        self._pages_of = pages_of
        self._key = f"{banlist.format}/{banlist.edition}"
        self._mentions = Mentions(banlist)
        self._outcomes: dict[str, _Outcome] = {}

    def for_cards(self, names: Iterable[str]) -> BanList:
        """The list as these cards' pages leave it. If they change nothing, the same object."""
        banlist, outcomes = self._banlist, {name: self._outcome(name) for name in names}
        if (
            banlist.missing
            and outcomes
            and all(outcome.has_status for outcome in outcomes.values())
        ):
            banlist = banlist._replace(missing=None)
        replaced = {fold(name) for name, outcome in outcomes.items() if outcome.replaces}
        found = [entry for outcome in outcomes.values() for entry in outcome.entries]
        if not (replaced or found):
            return banlist
        kept = list(self._entries_without(replaced))
        sure = self._sure(kept)
        kept = [entry for entry in kept if entry in sure or additions(found, [entry])]
        return banlist._replace(entries=(*kept, *additions(sure, found)))

    def _sure(self, entries: Iterable[Restriction]) -> list[Restriction]:
        """Less those last seen so long ago that a card's page must confirm them."""
        return [entry for entry in entries if not self._banlist.may_have_lifted(entry, self._day)]

    def _outcome(self, name: str) -> _Outcome:
        if name not in self._outcomes:
            speak = self._banlist.card_pages != "none"
            pages = self._pages_of(fold(name)) if speak else []
            quote = self._mentions.of(name)
            outcome = self._mentioned(name, quote, pages) if quote else self._unmentioned(pages)
            has_status = bool(pages) and all(self._has_status(p, DAYS_NEAR_TODAY) for p in pages)
            self._outcomes[name] = outcome._replace(
                has_status=has_status and self._banlist.card_pages == "all"
            )
        return self._outcomes[name]

    def _mentioned(self, name: str, quote: str, pages: Sequence[CardPage]) -> _Outcome:
        read = [page for page in pages if self._has_status(page, days=1)]
        stated = [entry for page in read for entry in self._status(page)]
        if self._banlist.card_pages in ("none", "hint"):
            if stated and not additions(self._banlist.entries, stated):
                return _Outcome()
            why = tr("the list page mentions it so, and its own page shows only today's status")
            return _Outcome([_doubt([Selector(name)], quote, why)], replaces=True)
        why = tr("the list page mentions it so, and today's status on its own page is not known")
        unread = list(_versions_not_read(name, read, pages)) if read else [Selector(name)]
        return _Outcome([*stated, *([_doubt(unread, quote, why)] if unread else [])], replaces=True)

    def _unmentioned(self, pages: Sequence[CardPage]) -> _Outcome:
        """A page's restriction holds, or is a doubt if the page may be about another day."""
        banlist, entries = self._banlist, []
        for page in pages:
            is_current = is_recent(page.confirmed) or page.confirmed >= banlist.fetched
            for entry in additions(self._sure(banlist.entries), self._status(page)):
                if is_current and banlist.card_pages != "hint":
                    entries.append(self._as_listed(entry) if len(pages) == 1 else entry)
                else:
                    why = tr("{source}, but not the list page", source=entry.source)
                    entries.append(_doubt(entry.groups[0], entry.note or entry.kind, why))
        return _Outcome(entries)

    def _as_listed(self, stated: Restriction) -> Restriction:
        """The list's own entry for every version of the name, if the only version confirms it."""
        wanted = meaning(stated, every_version=True)
        listed = next((e for e in self._banlist.entries if meaning(e) == wanted), stated)
        return listed._replace(seen=None, source=stated.source)

    def _has_status(self, page: CardPage, days: int) -> bool:
        has_row = {self._banlist.edition, self._key} & page.record.get("statuses", {}).keys()
        return bool(has_row) and is_recent(page.confirmed, days * 86400)

    def _status(self, page: CardPage) -> list[Restriction]:
        entries = page.record.get("statuses", {}).get(self._key)
        if not entries:
            return []
        source = tr("the Tournament Status on {page}", page=page.record["credit"])
        read = banlist_from({"format": "", "entries": entries}, "wiki", self._day)
        return [entry._replace(source=source) for entry in read.entries]

    def _entries_without(self, names: set[str]) -> Iterator[Restriction]:
        """The entries, less these cards. A user's or the package's own list keeps its entries."""

        def stays(card: Selector) -> bool:
            return names.isdisjoint(map(fold, (str(card), split_suffix(str(card))[0])))

        for entry in self._banlist.entries:
            groups = tuple(filter(None, (tuple(filter(stays, group)) for group in entry.groups)))
            if entry.is_own or (self._banlist.origin in ("file", "bundled") and not entry.source):
                yield entry
            elif len(groups) > (entry.kind == "choice"):
                yield entry._replace(groups=groups)


def _versions_not_read(
    name: str, read: Sequence[CardPage], pages: Sequence[CardPage]
) -> Iterator[Selector]:
    """A namesake's status says nothing of a version whose own page is unread or not held."""
    for record in (page.record for page in pages if page not in read):
        yield Selector(record["page"], oldest=fold(record["page"]) == fold(name))
    series = {page.record.get("series") for page in pages}
    if None not in series:
        yield from (Selector(f"{name} ({v})") for key, v in _VERSIONS.items() if key not in series)


def _doubt(cards: Iterable[Selector], quote: str, why: str) -> Restriction:
    return Restriction("unreadable", (tuple(cards),), note=quote, source=why)
