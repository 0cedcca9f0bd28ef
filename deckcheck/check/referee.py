"""One format, one day and one set of options, ready to judge any number of lists."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from typing import Any

from deckcheck.check.library import Library, NoBanListError
from deckcheck.check.options import Options
from deckcheck.games.registry import game_named
from deckcheck.model.banlist import BanList
from deckcheck.model.config import Config
from deckcheck.model.deck import Deck, Entry, Match
from deckcheck.model.decklist import Decklist
from deckcheck.model.format import Format, Setting
from deckcheck.model.names import fold
from deckcheck.model.report import Finding, ListedCard, Report
from deckcheck.resolve.catalog import Catalog
from deckcheck.resolve.resolver import Resolver, Written
from deckcheck.rules.common import unknown_card
from deckcheck.rules.engine import Engine, verdict_of
from deckcheck.wiki.source import Wanted

_MOST_SUGGESTIONS_A_DECK = 60


class Referee:
    """`asked` is the format as the user named it, and `format` the one whose rules apply."""

    def __init__(
        self,
        library: Library,
        catalog: Catalog,
        options: Options,
        config: Config,
        asked: Format,
        format: Format,
    ) -> None:
        self.game = game_named(format.game)
        self.asked, self.format, self.catalog, self.config = asked, format, catalog, config
        self.edition = "jp" if options.region == "jp" else "en"
        self._library, self._options = library, options
        self._uses_wiki = library.uses_wiki(self.game)
        self._resolvers = {
            trust: Resolver(catalog, partial(self._identify, trust)) for trust in (False, True)
        }

    def resolve(self, decklist: Decklist) -> Deck:
        deck = self._resolvers[self._trusts(decklist)].resolve(decklist)
        return self.game.narrow_versions(deck, self.format)

    def judge(self, deck: Deck, notes: tuple[str, ...] = ()) -> Report:
        engine = self._engine_for(deck)
        findings = tuple(engine.findings(deck))
        decklist, described = deck.decklist, self._described
        cards = [
            ListedCard._make((line, zone, copies, written, *match[described]))
            for _, line, zone, copies, written, match, _ in deck.entries
        ]
        return Report(
            source=decklist.source,
            verdict=verdict_of(findings, self._options.strict),
            findings=findings,
            name=decklist.header("name"),
            player=decklist.header("player"),
            format=self.asked.name,
            ruleset=self.format.name,
            title=self.format.title,
            date=self.format.day,
            counts=self.game.counts(deck),
            cards=tuple(cards),
            banlist=engine.setting.banlist,
            notes=(*notes, *self._notes(decklist, findings)),
            details=self.game.details(deck, self.format),
            summary=self.game.summary(deck, self.format),
            lines=decklist.lines,
        )

    def wanted(self, deck: Deck, report: Report) -> Iterator[Wanted]:
        """What the wiki could add to this report."""
        from deckcheck.check.wanted import wanted_for

        if self._uses_wiki:
            every_card = self._takes_card_statuses and self._library.wiki.lacks_list()
            yield from wanted_for(deck, report.findings, every_card)

    def with_suggestions(self, deck: Deck, report: Report) -> Report:
        """The last step, since it is costly and a card from the wiki makes it needless."""
        if not any(finding.rule == unknown_card.ID for finding in report.findings):
            return report
        unknown = {e.match.name: e for e in deck.entries if e.match.standing == "unknown"}
        first = dict(list(unknown.items())[:_MOST_SUGGESTIONS_A_DECK])
        findings = [
            self._library.advised(
                finding, partial(self._suggest, first.get(finding.cards[0]), deck)
            )
            if finding.rule == unknown_card.ID
            else finding
            for finding in report.findings
        ]
        trouble = self._uses_wiki and self._library.wiki.trouble
        notes = (*report.notes, f"the wiki was not reached: {trouble}") if trouble else report.notes
        return report._replace(findings=tuple(findings), notes=notes)

    @cached_property
    def setting(self) -> Setting:
        banlist, fault = self._banlist()
        if banlist and banlist.origin == "file":
            from deckcheck.resolve.misspelt_bans import with_misspellings_flagged

            banlist = with_misspellings_flagged(banlist, self.catalog)
        region, ignored = self._options.region or "eu", frozenset(self._options.ignore)
        return Setting(self.format, banlist, region=region, ignored=ignored, banlist_fault=fault)

    def _banlist(self) -> tuple[BanList | None, tuple[str, str] | None]:
        """The list to apply and, if it is not the one asked for, why not and what to do."""
        format, fault = self.format, None
        if self._options.banlist:
            own = self._library.own_banlist(self._options.banlist, format.day)
            if self._library.formats.covers(own.format, format):
                return own, None
            cause = f"the given ban list is for {own.format}, not for {format.name}"
            fault = cause, "give this format's list, or correct the file's `format`"
        try:
            return self._library.banlist(format, self.edition, self.config), fault
        except NoBanListError as error:
            return None, (error.args[0], error.args[1])

    @cached_property
    def _engine(self) -> Engine:
        return Engine(self.game.rules(), self.setting, self.game.home_zone)

    @cached_property
    def _takes_card_statuses(self) -> bool:
        banlist = self.setting.banlist
        return self._uses_wiki and banlist is not None and banlist.origin != "file"

    def _engine_for(self, deck: Deck) -> Engine:
        """The usual engine, unless the pages of this deck's cards add to the ban list."""
        usual = self.setting
        if not (self._takes_card_statuses and usual.banlist):
            return self._engine
        names = (entry.match.name for entry in deck.entries if entry.match.standing == "known")
        banlist = self._library.wiki.with_card_statuses(usual.banlist, names)
        if banlist is usual.banlist:
            return self._engine
        return Engine(self.game.rules(), usual.with_banlist(banlist), self.game.home_zone)

    @cached_property
    def _described(self) -> Callable[[Match], tuple[str | None, Mapping[str, Any]]]:
        """The question of a card's name and facts, as a report gives them."""
        facts = self.game.facts
        return lambda match: (match.name if match.standing == "known" else None, facts(match))

    def _identify(self, trust: bool, written: Written) -> tuple[Match, str]:
        trust = trust and self.catalog.may_trust(written.name or written.number or "")
        return self.game.identify(self.catalog, self.format, trust, written)

    def _trusts(self, decklist: Decklist) -> bool:
        return self._options.trust_list and self.game.can_be_trusted(decklist)

    def _notes(self, decklist: Decklist, findings: tuple[Finding, ...]) -> Iterator[str]:
        options = self._options
        if self.asked is not self.format:
            yield f"{self.asked.title} was applied as {self.format.name}"
        if self._trusts(decklist):
            yield "--trust-list: where the card data is silent, the list's own marks were believed"
        elif options.trust_list:
            yield "--trust-list was not applied: the list does not mark its triggers"
        if options.ignore:
            yield f"ignored rules: {', '.join(options.ignore)}"
        if options.strict and findings and verdict_of(findings) == "legal":
            yield "--strict: a warning makes the deck unverified"

    def _suggest(self, entry: Entry | None, deck: Deck) -> tuple[str, ...]:
        if entry is None:
            return ()

        def fitness(name: str) -> int:
            return self.game.suggestion_fit(self.catalog.named(name), entry, deck)

        names = self.catalog.suggester.suggest(entry.written, fitness)
        # The name itself is known where only its version is not.
        return tuple(name for name in names if fold(name) != fold(entry.written))
