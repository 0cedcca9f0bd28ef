"""The wiki and the publisher's card list as one source, with what the cache holds of them."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import cache, cached_property
from typing import TYPE_CHECKING

from deckcheck.files.cache import WIKI_LISTS
from deckcheck.files.card_database import PUBLISHER_CARDS, WIKI_CARDS
from deckcheck.games.vanguard.disputes import merge_sites
from deckcheck.model.causes import PUBLISHER, WIKI, translated_cause
from deckcheck.model.errors import Warn
from deckcheck.model.language import tr
from deckcheck.model.records import CardSource, Record, Wanted
from deckcheck.net.addresses import publisher_url
from deckcheck.resolve.catalog import CardList, Catalog

if TYPE_CHECKING:
    from deckcheck.publisher.cache import PublisherCards
    from deckcheck.publisher.lookup import Lookup
    from deckcheck.wiki.cards import WikiCards
    from deckcheck.wiki.source import Wiki


class Sites:
    """A CardSource for one run. A site's code is loaded only to ask it, or to read its cache."""

    def __init__(self, folder: str, today: str, offline: bool, warn: Warn) -> None:
        self.offline = offline
        self._folder, self._today, self._warn = folder, today, warn
        self._asked: set[str] = set()  # the sites that this run has turned to for cards
        self._last_fetched = cache(lambda site, name: self._stores[site].fetched(name))

    @cached_property
    def wiki(self) -> "Wiki":
        from deckcheck.wiki.source import Wiki

        return Wiki(self._folder, today=self._today, offline=self.offline, warn=self._warn)

    @cached_property
    def publisher(self) -> "PublisherCards":
        from deckcheck.publisher.cache import PublisherCards

        return PublisherCards(self._folder, self._warn)

    @property
    def has_wiki_lists(self) -> bool:
        """False where the wiki can add nothing to the bundled lists."""
        return not self.offline or self._has_file(WIKI_CARDS) or self._has_file(WIKI_LISTS)

    def close(self) -> None:
        """Let go of the cache's files, which reopen on demand."""
        if "wiki" in vars(self):
            self.wiki.cards.close()
        if "publisher" in vars(self):
            self.publisher.close()

    # The cached cards

    def named(self, key: str) -> Sequence[Record]:
        return self._cards.named(key)

    def numbered(self, number: str) -> Sequence[Record]:
        return self._cards.numbered(number)

    def names(self) -> Iterable[str]:
        return self._cards.names()

    def dated(self, record: Record) -> Record:
        """A card of any source, with the release dates that it lacks."""
        for store in self._stores.values():
            record = store.dated(record)
        return record

    def name_index(self) -> Mapping[str, str] | None:
        """The spellings that are known beside the cards' names. None unless all names are."""
        indexes = (store.name_index for store in self._stores.values())
        return next((index for index in indexes if index is not None), None)

    def was_searched(self, text: str) -> bool:
        """Only the publisher needs to tell: for a name that the wiki lacks, its index comes."""
        return PUBLISHER in self._stores and self.publisher.was_searched(text)

    def days_fetched(self, names: Iterable[str]) -> dict[str, str]:
        """Each site that gave any of these cards, with the day of its oldest."""
        days, names = {}, list(names) if self._stores else []
        for site in self._stores:
            if moments := [moment for name in names if (moment := self._last_fetched(site, name))]:
                days[site] = date.fromtimestamp(min(moments)).isoformat()
        return days

    @cached_property
    def _stores(self) -> dict[str, "WikiCards | PublisherCards"]:
        """The cards of each site that has been asked, in this run or before."""
        files = {WIKI: WIKI_CARDS, PUBLISHER: PUBLISHER_CARDS}
        sites = (site for site in files if site in self._asked or self._has_file(files[site]))
        return {site: self.wiki.cards if site == WIKI else self.publisher for site in sites}

    @cached_property
    def _cards(self) -> CardSource:
        if len(self._stores) < 2:
            return next(iter(self._stores.values()), CardList(list))
        return Catalog(list(self._stores.values()), merge_sites)

    def _has_file(self, name: str) -> bool:
        return os.path.exists(os.path.join(self._folder, name))

    # Asking

    @property
    def may_fetch_pages(self) -> bool:
        return not (self.offline or self.wiki.access.obstacle("cards"))

    def learn(self, wanted: Iterable[Wanted]) -> bool:
        """Ask the wiki, and then the publisher for what is left. True if a report may change."""
        wanted, troubles = list(wanted), list(self.troubles())
        self._asked.add(WIKI)
        changed = self.wiki.learn(wanted)
        left = [card for card in wanted if not card.wiki_only and self.wiki.cards.leaves_open(card)]
        if left and self._lookup:
            self._asked.add(PUBLISHER)
            changed |= self._lookup.learn(left)
        self._last_fetched.cache_clear()
        for outdated in ("_stores", "_cards"):
            vars(self).pop(outdated, None)
        return changed or list(self.troubles()) != troubles

    def troubles(self) -> Iterator[str]:
        """A note for each site that could not be asked for cards in this run."""
        if WIKI in self._asked and (cause := self.wiki.access.trouble):
            yield tr("the wiki was not reached: {cause}", cause=translated_cause(cause))
        if PUBLISHER in self._asked and self._lookup and (cause := self._lookup.access.trouble):
            yield tr("the publisher was not reached: {cause}", cause=translated_cause(cause))

    def advice(self) -> str:
        """What to do about an unknown card, while only a few cards are at hand."""
        all_failed = self._asked and len(list(self.troubles())) == len(self._asked)
        if self.offline or all_failed:
            return tr(
                "check again with a network, or load cards with `deckcheck cards import`; on a "
                "machine with a network, `update --cards` and `cards export` write such a file"
            )
        return tr("correct the name; `deckcheck update --cards` brings every card to compare with")

    @cached_property
    def _lookup(self) -> "Lookup | None":
        from deckcheck.publisher.lookup import Lookup

        url = publisher_url()
        return Lookup(self.publisher, self._folder, url, self._warn) if url else None
