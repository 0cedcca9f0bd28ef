"""One format, day and ban list, ready to resolve and judge any number of lists."""

import gc
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial
from typing import TYPE_CHECKING

from deckcheck.check.ban_choice import BanChoice
from deckcheck.check.settings import Settings
from deckcheck.games.registry import game_named
from deckcheck.model.deck import Deck, Match
from deckcheck.model.decklist import Decklist
from deckcheck.model.format import Format, Setting
from deckcheck.model.names import fold
from deckcheck.resolve.catalog import Catalog
from deckcheck.resolve.resolver import Resolver, Written
from deckcheck.rules.engine import Engine
from deckcheck.sources.usual import Sources

if TYPE_CHECKING:
    from deckcheck.wiki.second_source import SecondSource

_SETTINGS_TO_REMEMBER = 64


class Ruleset:
    """`format` is the one whose rules apply: v-premium, where the settings may say standard."""

    def __init__(
        self, settings: Settings, format: Format, catalog: Catalog, sources: Sources, early: bool
    ) -> None:
        self.settings, self.format, self.catalog, self.sources = settings, format, catalog, sources
        self.game = game = game_named(format.game)
        self.sites = sources.sites if self.game.uses_wiki else None
        self._early = early
        self._trusted = set(map(fold, sources.lock.trusted if sources.lock else ()))
        # Room for the usual setting, and for one that a deck's wiki pages have changed.
        self._engine = lru_cache(2)(lambda setting: Engine(game.rules(), setting, game.home_zone))
        objections, languages_in = game.objections, game.vocabulary.languages_in
        self._resolvers = {
            trust: Resolver(catalog, partial(self._identify, trust), objections, languages_in)
            for trust in (False, True)
        }

    def resolve(self, decklist: Decklist) -> Deck:
        return self.game.narrow_versions(self.resolver_for(decklist).resolve(decklist), self.format)

    def resolver_for(self, decklist: Decklist) -> Resolver:
        trust = self.settings.options.trust_list and self.game.can_be_trusted(decklist)
        return self._resolvers[trust]

    def engine_for(self, deck: Deck) -> Engine:
        """The usual engine, unless the wiki pages of this deck's cards change the ban list."""
        return self._engine(self.setting_for(entry.match.name for entry in deck.entries))

    def setting_for(self, names: Iterable[str]) -> Setting:
        """The setting, with the ban list as the wiki pages of these cards leave it."""
        published = self._second_source.for_cards(names) if self._second_source else None
        if published is None or published is self._bans.published:
            return self.setting
        banlist = self._bans.over(published.banlist)
        return replace(self.setting, banlist=banlist, banlist_missing=published.missing)

    def needs_card_page(self, name: str) -> bool:
        """Whether to fetch a card's page for its Tournament Status."""
        if not (self.sites and self.sites.may_fetch_pages and self._bans.published):
            return False
        page, source = self._bans.published.page, self._second_source
        return page.needs_every_card or bool(source and source.needs_page(name))

    @property
    def has_judged(self) -> bool:
        return "setting" in vars(self)

    @cached_property
    def setting(self) -> Setting:
        """What each rule is given beside the deck."""
        options, bans = self.settings.options, self._bans
        return Setting(
            self.format,
            bans.banlist,
            region=options.region or "eu",
            ignored=frozenset(options.ignore),
            banlist_fault=bans.fault,
            banlist_missing=bans.published.missing if bans.published else None,
            is_locked=self.sources.lock is not None,
            day_of_data=partial(self.sources.day_of_data, self.game),
        )

    @cached_property
    def _second_source(self) -> "SecondSource | None":
        """None if the pages of cards could change nothing."""
        published, sites = self._bans.published, self.sites
        if not (sites and published and any(published.page)):
            return None
        from deckcheck.wiki.second_source import SecondSource

        return SecondSource(published, self.format.day, sites.wiki.cards, self.catalog.named)

    @cached_property
    def _bans(self) -> BanChoice:
        return BanChoice(self.settings, self.format, self.catalog, self.sources, self._early)

    def _identify(self, trust: bool, written: Written) -> tuple[Match, str]:
        trust = trust and self._may_trust(written.name or written.number or "")
        return self.game.identify(self.catalog, self.format, trust, written)

    def _may_trust(self, name: str) -> bool:
        if self.sources.lock is None:
            return self.catalog.may_trust(name)
        return fold(name) in self._trusted or bool(self.catalog.versions(name))


class Rulesets:
    """The rulesets of a run. Keeping them means that each distinct line is looked up once."""

    def __init__(
        self, sources: Sources, early: bool = False, made: list[Ruleset] | None = None
    ) -> None:
        """`early` applies the files of `--banlist` before their day. `made` gets every ruleset."""
        self._early, self._made = early, made
        # Several rulesets may give the same notice about one file.
        self._sources = sources.warning_to(cache(sources.warn))
        self._catalog = cache(self._sources.catalog)
        # Bounded, since each Date header can bring a day of its own.
        self.for_settings = lru_cache(maxsize=_SETTINGS_TO_REMEMBER)(self._for_settings)

    def _for_settings(self, settings: Settings) -> list[Ruleset]:
        """One for each format that the cards may turn out to be in."""
        if self.for_settings.cache_info().misses % _SETTINGS_TO_REMEMBER == 0:
            gc.collect()  # a dropped ruleset is a cycle, and process.py makes collections rare
        asked, day, sources = settings.format, settings.day, self._sources
        formats = (asked.stands_for or [asked]) if asked else sources.formats.inferable(day)
        begun = [format for format in formats if format.has_begun] or formats[:1]
        own = settings.options.cards, settings.config.names
        catalogs = {one: self._catalog(game_named(one.game), *own) for one in begun}
        rulesets = [Ruleset(settings, one, catalogs[one], sources, self._early) for one in begun]
        if self._made is not None:
            self._made += rulesets
        return rulesets

    def forget(self) -> None:
        """Drop what was looked up, after new cards were fetched."""
        self._catalog.cache_clear()
        self.for_settings.cache_clear()
