"""A ban list held against the Tournament Status on the pages of a deck's cards.

A plain row holds, whatever a card's page says. A row in doubt holds if the page agrees. For a card
that is only mentioned, the page decides. Whatever is left is an entry with a `doubt`, which makes
a deck unverified, and so has a check fetch the card's page and judge again.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from deckcheck.files.banlist_file import banlist_from
from deckcheck.files.cache import is_recent
from deckcheck.model import causes
from deckcheck.model.banlist import Published, Restriction, Selector, additions
from deckcheck.model.decklist import shortened
from deckcheck.model.groups import indexed
from deckcheck.model.names import fold
from deckcheck.model.records import Record
from deckcheck.resolve.finder import find_cards
from deckcheck.wiki.cards import WikiCards
from deckcheck.wiki.in_force import DAYS_NEAR_TODAY
from deckcheck.wiki.titles import LONGEST_QUOTE, is_near_miss, name_key

_TERMS = {
    "banned": "Cannot be used",
    "not-first-vanguard": "Restricted First Vanguard",
    "choice": "Choice Restriction",
}


class _Status(NamedTuple):
    """What the page of one version says for the list's format, edition and day."""

    card: Selector
    entries: Sequence[Restriction] = ()
    address: str = ""
    is_known: bool = False  # not if the page has no status for the edition, or was read long ago

    def confirms(self, row: Restriction) -> bool:
        return self.is_known and any(_agrees(row, entry) for entry in self.entries)

    def against(self, listed: str) -> str:
        """The doubt that is left when the page does not confirm what the list says."""
        if not (self.is_known or self.entries):
            return causes.NO_STATUS.format(cause=listed)
        words = _in_words(self.entries)
        return causes.CARD_PAGE_HAS.format(cause=listed, text=words, address=self.address)


class SecondSource:
    """For one list and day. `is_card` tells the names of real cards."""

    def __init__(
        self, listed: Published, day: str, cards: WikiCards, is_card: Callable[[str], object]
    ) -> None:
        self._published, self._banlist, self._page = listed, listed.banlist, listed.page
        self._day, self._cards, self._is_card = day, cards, is_card
        self._by_name = indexed((key, row) for row in self._banlist.entries for key in _keys(row))
        self._prose = [(line, fold(line)) for line in self._page.mentions]
        # A batch of decks asks about the same cards again and again.
        self._rows = cache(self._find_rows)
        self._mention = cache(self._find_mention)
        self._statuses = cache(self._read_statuses)
        self._changes = cache(lambda name: list(self._changes_by(name)))

    def for_cards(self, names: Iterable[str]) -> Published:
        """The list as these cards' pages leave it. If they change nothing, the same object."""
        published, names = self._published, list(names)
        if published.missing and self._page.needs_every_card and names:
            have_statuses = all(one.is_known for name in names for one in self._statuses(name))
            published = published._replace(missing=None) if have_statuses else published
        changes = [entry for name in names for entry in self._changes(name)]
        if not changes:
            return published
        judged = [row for name in names for row in self._rows(name) if not self._is_sure(row)]
        kept = [row for row in self._banlist.entries if row not in judged]
        # Of two entries that forbid the same, the surer one stays.
        ranked = sorted(changes, key=lambda entry: not self._is_sure(entry))
        entries = (*kept, *additions(filter(self._is_sure, kept), ranked))
        return published._replace(banlist=self._banlist._replace(entries=entries))

    def needs_page(self, name: str) -> bool:
        """Whether the card's page has a say in the verdict, and is over a day old."""
        has_a_say = self._mention(name) or any(row.doubt for row in self._rows(name))
        pages = self._cards.pages_of(name) if has_a_say and self._page.asks_card_pages else ()
        return any(not is_recent(self._cards.confirmed(page)) for page in pages)

    def _changes_by(self, name: str) -> Iterator[Restriction]:
        """The entries that take the place of the card's unsure rows, and those of its pages."""
        rows, quote, statuses = self._rows(name), self._mention(name), self._statuses(name)
        for row in (row for row in rows if not self._is_sure(row)):
            meant = [one for one in statuses if _is_about(row, one.card)]
            meant = meant or [_Status(Selector(name))]
            if other := next((one for one in meant if not one.confirms(row)), None):
                yield row._replace(doubt=row.doubt and other.against(row.doubt))
        for status in statuses:
            own = [row for row in rows if _is_about(row, status.card)]
            yield from self._stated(status, own, is_mentioned=bool(quote))
            settles = status.is_known and (status.entries or not self._page.rows_are_mentions)
            if quote and not settles:
                doubt = status.against(self._listed(quote))
                yield Restriction("unreadable", ((status.card,),), doubt=doubt)

    def _stated(
        self, status: _Status, rows: Sequence[Restriction], is_mentioned: bool
    ) -> Iterator[Restriction]:
        """What a page states and no sure row does. It is in doubt if the list says otherwise."""
        no_row = causes.NO_ROW.format(address=self._banlist.source)
        listed = self._listed(_in_words(rows)) if rows else no_row
        for entry in status.entries:
            agreeing = [row for row in rows if _agrees(row, entry)]
            if any(map(self._is_sure, agreeing)) or (rows and entry.kind == "unreadable"):
                continue
            holds = self._page.may_lack_rows or (status.is_known and (agreeing or is_mentioned))
            yield entry if holds else entry._replace(doubt=status.against(listed))

    def _is_sure(self, row: Restriction) -> bool:
        return not (row.doubt or self._banlist.may_have_lifted(row, self._day))

    def _listed(self, text: str) -> str:
        return causes.LIST_PAGE_HAS.format(text=text, address=self._page.address)

    def _find_rows(self, name: str) -> list[Restriction]:
        """The card's rows. One whose name is no card's, and may be a slip for it, is in doubt."""
        rows = list(self._by_name.get(name_key(name), ()))
        for listed in self._page.unlinked:
            if is_near_miss(listed, name) and not self._is_card(listed):
                slipped = [row for row in self._banlist.entries if listed in row.names()]
                rows += (self._respelt(row, listed, name) for row in slipped)
        return rows

    def _respelt(self, row: Restriction, listed: str, name: str) -> Restriction:
        row = row.with_cards(lambda card: [Selector(name) if card.name == listed else card])
        return row._replace(doubt=row.doubt or self._listed(f"{listed} | {_in_words([row])}"))

    def _find_mention(self, name: str) -> str | None:
        """The first text outside the rows that names a card which has no row."""
        key, has_row = fold(name), self._rows(name) and not self._page.rows_are_mentions
        for line, letters in self._prose if key and not has_row else ():
            if key in letters and find_cards(line, lambda words: fold(words) == key):
                return shortened(line, LONGEST_QUOTE)
        return None

    def _read_statuses(self, name: str) -> list[_Status]:
        pages = self._cards.pages_of(name) if self._page.asks_card_pages else ()
        return list(map(self._status, pages)) or [_Status(Selector(name))]

    def _status(self, page: Record) -> _Status:
        edition, statuses = self._banlist.edition, page.get("statuses", {})
        key = f"{self._banlist.format}/{edition}"
        stated = banlist_from({"format": "", "entries": statuses.get(key, [])}, "wiki", self._day)
        source = causes.CARD_STATUS.format(page=page["credit"])
        is_new = is_recent(self._cards.confirmed(page), DAYS_NEAR_TODAY * 86400)
        return _Status(
            Selector(page["page"], oldest=fold(page["page"]) == fold(page["name"])),
            [entry._replace(source=source) for entry in stated.entries],
            page["credit"],
            is_known=is_new and (edition in statuses or key in statuses),
        )


def _keys(entry: Restriction) -> set[str]:
    return {name_key(str(card)) for card in entry.cards()}


def _is_about(row: Restriction, page: Selector) -> bool:
    """Whether the row names this page's version of a card."""
    name, version = page.split()
    listed = (card.split() for card in row.cards())
    return any(fold(other) == fold(name) and suffix in ("", version) for other, suffix in listed)


def _agrees(row: Restriction, stated: Restriction) -> bool:
    """Whether a page's entry says what the row does. Only a page tells an unread row's meaning."""
    if "unreadable" in (row.kind, stated.kind):
        return stated.kind != "unreadable"
    return (row.kind, row.limit) == (stated.kind, stated.limit) and _keys(stated) <= _keys(row)


def _in_words(entries: Sequence[Restriction]) -> str:
    """Entries in the terms of the wiki's legend."""
    terms = (
        f"Restricted to {e.limit}" if e.limit else e.note or _TERMS.get(e.kind, e.kind)
        for e in entries
    )
    return " / ".join(dict.fromkeys(terms)) or "Unrestricted"
