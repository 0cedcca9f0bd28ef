"""One card outside any deck: whether it passes a search, and how a format takes it."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from deckcheck.games.vanguard.bans import restrictions_met
from deckcheck.games.vanguard.card import Card
from deckcheck.model.banlist import Kind, Restriction
from deckcheck.model.deck import Deck, Entry, Match
from deckcheck.model.decklist import Decklist
from deckcheck.model.format import Setting
from deckcheck.model.names import fold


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


def restrictions_on(match: Match[Card], setting: Setting) -> Iterator[tuple[Restriction, bool]]:
    """The entries about a card of one version, each with whether that is certain."""
    deck = Deck(Decklist("", (), {}), [Entry(0, 0, "main", 1, match.name, match, False)])
    met = {
        entry: any(sure for sure, _ in groups)
        for kind in get_args(Kind)
        for entry, groups in restrictions_met(deck, setting, kind)
        if any(sure or maybe for sure, maybe in groups)
    }
    for entry in setting.banlist.entries if setting.banlist else ():
        # One card never completes a choice, so its class is not among those that are met.
        classes = {selector.trigger for group in entry.groups for selector in group} - {None}
        if match.versions[0].trigger in classes or entry in met:
            yield entry, met.get(entry, True)
