"""`cards`: import a card file or export one, and show or search the cards at hand."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import date
from typing import NamedTuple

from deckcheck.check.ruleset import Ruleset
from deckcheck.check.run import Run
from deckcheck.files.cache import cache_folder
from deckcheck.files.card_database import imported_cards
from deckcheck.games.registry import DEFAULT_GAME, game_named, game_names
from deckcheck.games.vanguard.bans import restrictions_on
from deckcheck.games.vanguard.card import Card, card_from, with_true_type
from deckcheck.games.vanguard.pool import belongs
from deckcheck.model.deck import Match
from deckcheck.model.errors import DeckcheckError, Warn
from deckcheck.model.figures import CardInfo, CardRestriction
from deckcheck.model.names import fold
from deckcheck.model.records import Record, Wanted
from deckcheck.report.wording import entry_phrase
from deckcheck.resolve.candidates import guess
from deckcheck.resolve.catalog import Catalog
from deckcheck.resolve.resolver import Written
from deckcheck.sources.sites import Sites
from deckcheck.sources.usual import read_card_file


def import_cards(path: str, warn: Warn) -> int:
    """Store every card of a file, or none. Returns how many."""
    game, records = read_card_file(path)
    database = imported_cards(cache_folder(), game.name, warn)
    version_id = game.card_files.version_id
    cards, seen = {}, Counter[str]()
    for record in records:
        # One series can hold several versions of a name.
        seen[id := version_id(record)] += 1
        cards[f"{id}|{seen[id]}"] = record
    replaced = [id for id, old in database.records().items() if version_id(old) in seen]
    database.write(cards, {}, gone=replaced)
    return len(records)


def cached_records(warn: Warn) -> list[Record]:
    """The imported cards and the sites', merged as a check would see them, by name."""
    game, folder = game_named(DEFAULT_GAME), cache_folder()
    sites = Sites(folder, date.today().isoformat(), offline=True, warn=warn)
    with closing(sites), closing(imported_cards(folder, game.name, warn)) as imported:
        catalog = Catalog([imported, sites], game.card_files.merge, complete=sites.dated)
        versions = {id(r): r for name in sorted(catalog.names()) for r in catalog.named(name)}
    return list(versions.values())


class Filters(NamedTuple):
    """A card whose fact is not known does not pass."""

    clan: str | None = None
    nation: str | None = None
    grade: int | None = None
    trigger: str | None = None  # a kind, "any" or "none"
    sentinel: bool = False

    def passed_by(self, card: Card) -> bool:
        is_trigger = card.trigger not in (None, "none")
        return (
            (self.clan is None or fold(self.clan) in map(fold, card.clans or ()))
            and (self.nation is None or fold(self.nation) in map(fold, card.nations or ()))
            and self.grade in (None, card.grade)
            and (is_trigger if self.trigger == "any" else self.trigger in (None, card.trigger))
            and (not self.sentinel or bool(card.sentinel))
        )


def look_up(text: str, run: Run) -> list[CardInfo]:
    """Every version of a name, or the one with a number. Asks the sites if no game has it."""
    wanted = Wanted("", text) if "/" in text and " " not in text else Wanted(text)
    if not (found := _at_hand(text, run)) and run.sources.fetch and run.sources.fetch([wanted]):
        run.rulesets.forget()
    return found or _at_hand(text, run)


def names_like(text: str, run: Run) -> tuple[str, ...]:
    return guess(_catalog(run).alike(text), lambda name: ()).suggestions


def search_cards(text: str, filters: Filters, run: Run) -> list[CardInfo]:
    """The versions at hand, by name, that have each word of the text and pass the filters.

    With a format they are those that its pool may hold, with that format's restrictions.
    """
    rulesets = list(_rulesets(run)) if run.options.format else []
    if run.options.format and not rulesets:
        raise DeckcheckError(f"{run.options.format} did not exist on that day")
    game = rulesets[0].game.name if rulesets else DEFAULT_GAME
    catalog, words = _catalog(run, game), [fold(word) or word for word in text.split()]
    if not catalog.is_whole:
        run.sources.warn(
            "only a few cards are at hand; `deckcheck update --cards` or `cards import` brings all"
        )
    names = sorted(n for n in catalog.names() if all(w in fold(n) or w in n for w in words))
    records = list({id(r): r for name in names for r in catalog.named(name)}.values())
    if game != DEFAULT_GAME:
        if filters != Filters():
            raise DeckcheckError(f"{rulesets[0].game.title} cards are found by name alone")
        return [CardInfo(record["name"], record) for record in records]
    passed = (record for record in records if filters.passed_by(card_from(record)))
    found = (_in_formats(record, rulesets) for record in passed)
    return [card for card in found if card.formats or not rulesets]


def _catalog(run: Run, game: str = DEFAULT_GAME) -> Catalog:
    config = run.config_in(os.curdir)
    return run.sources.catalog(game_named(game), (*config.cards, *run.options.cards), config.names)


def _at_hand(text: str, run: Run) -> list[CardInfo]:
    """A suffix such as "(V Series)" does not stand in the way: all versions are shown."""
    for game in game_names():
        catalog, bare = _catalog(run, game), text.rpartition("(")[0]
        if records := catalog.versions(text) or catalog.named(bare):
            if game != DEFAULT_GAME:
                return [CardInfo(record["name"], record) for record in records]
            rulesets = [ruleset for ruleset in _rulesets(run) if ruleset.game.name == game]
            return [_in_formats(record, rulesets) for record in records]
    return []


def _rulesets(run: Run) -> Iterator[Ruleset]:
    """Those of the options' format, or else of each format that exists on the day."""
    bundled = run.sources.formats.bundled()
    exact = (name for name in bundled if "stands_for" not in bundled[name])
    for name in [run.options.format] if run.options.format else exact:
        yield from (ruleset for ruleset in run.rulesets_of(name) if ruleset.format.has_begun)


def _in_formats(record: Record, rulesets: Sequence[Ruleset]) -> CardInfo:
    card = card_from(record)
    formats, restrictions, incomplete = [], list[CardRestriction](), []
    for ruleset in rulesets:
        if belongs(card, ruleset.format) is False:
            continue
        format, setting = ruleset.format, ruleset.setting
        formats.append(format.name)
        if setting.banlist_fault or (setting.banlist and not setting.banlist.complete):
            incomplete.append(format.name)
        restrictions += (
            CardRestriction(format.name, entry.kind, entry_phrase(entry), sure and not entry.doubt)
            for entry, sure in restrictions_on(_match(card, ruleset), setting)
        )
    facts = with_true_type(record)
    return CardInfo(card.name, facts, tuple(formats), tuple(restrictions), tuple(incomplete))


def _match(card: Card, ruleset: Ruleset) -> Match[Card]:
    """The card as a deck's line would match it: that knows if it is the oldest of its name."""
    written = Written(card.name, None, (), None)
    match, _ = ruleset.game.identify(ruleset.catalog, ruleset.format, False, written)
    same = [one for one in match.versions if (one.series, one.page) == (card.series, card.page)]
    return match.narrowed(same[:1] or [card._replace(oldest=None)])
