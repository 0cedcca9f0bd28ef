"""The cards and ban lists that a site holds: what its builder is warned of, and their credits."""

import os
from collections.abc import Iterable, Iterator
from datetime import date

from deckcheck.check.run import Run
from deckcheck.commands.cards import cached_records
from deckcheck.games.registry import DEFAULT_GAME, game_named, game_names
from deckcheck.model.banlist import BanList
from deckcheck.model.language import tr, trn
from deckcheck.publisher.cache import CREDIT as PUBLISHERS_CREDIT
from deckcheck.report.wording import banlist_beside_verdict


class Contents:
    def __init__(self, run: Run, formats: Iterable[str]) -> None:
        """This also brings the cached ban lists of these formats up to date."""
        config, sources = run.config_in(os.curdir), run.sources
        asked = filter(None, (*formats, run.options.format or config.format))
        rulesets = [ruleset for name in asked for ruleset in run.rulesets_of(name)]
        self._banlists = {r.format.title: r.setting.banlist for r in rulesets if r.setting.banlist}
        played, own_cards = {r.game.name for r in rulesets}, (*config.cards, *run.options.cards)
        games = (game_named(name) for name in game_names() if name in played)
        self._names = {game: len(sources.catalog(game, own_cards).names()) for game in games}
        records = [record for record in cached_records(sources.warn) if record.get("credit")]
        self._wiki_cards = [record for record in records if record.get("page")]
        self._has_publishers = any(PUBLISHERS_CREDIT in record["credit"] for record in records)

    def warnings(self) -> Iterator[str]:
        if partial := [title for title, b in self._banlists.items() if b.stale or not b.complete]:
            yield f"the page's ban list is incomplete or old for {', '.join(partial)}"
        for game, count in self._names.items():
            if count < game.fewest_names and (game.name == DEFAULT_GAME or len(self._names) == 1):
                how = "`deckcheck update --cards` or " if game.uses_wiki else ""
                yield (
                    f"the page knows only {count} cards of {game.title}, so most lists will be "
                    f"unverified; first run {how}`deckcheck cards import FILE`"
                )
        if self._has_publishers:
            yield (
                "the page will publish cards from the publisher's card list, whose terms are not "
                "known; to keep to the wiki, use a new cache and "
                "`deckcheck update --cards --source wiki`"
            )

    def credits(self) -> Iterator[str]:
        for game, count in self._names.items():
            yield trn("{game}: {n} card name.", "{game}: {n} card names.", count, game=game.title)
        if self._wiki_cards:
            yield tr(
                "Card facts from the Cardfight!! Vanguard Wiki (cardfight.fandom.com) are under "
                "CC BY-SA 3.0."
            )
        if latest := max((card.get("fetched", 0) for card in self._wiki_cards), default=0):
            yield tr("The latest was fetched on {day}.", day=date.fromtimestamp(latest))
        if self._has_publishers:
            yield tr(
                "Card facts from the publisher's card list (en.cf-vanguard.com) are Bushiroad's."
            )
        yield tr(
            "Card names belong to the games' publishers. Any other cards come with "
            "deckcheck, or from the organiser's own files."
        )
        for title, banlist in self._banlists.items():
            said = tr("{format}: {banlist}.", format=title, banlist=banlist_beside_verdict(banlist))
            yield " ".join((said, *_sources(banlist)))
        yield tr("Translations of this page are model-made.")


def _sources(banlist: BanList) -> Iterator[str]:
    of_entries = (entry.source for entry in banlist.entries if banlist.origin == "file")
    for source in dict.fromkeys((banlist.source, *of_entries)):
        # A file that states no source is known by its path, which must not be published.
        if source and not os.path.exists(source):
            yield tr("Source: {source}.", source=source)
