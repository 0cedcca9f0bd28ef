"""Saint Seiya DeckBuilding, as the shared stages see it."""

from collections.abc import Mapping, Sequence
from typing import Any

from deckcheck.games.game import Game
from deckcheck.games.saint_seiya import card_file, score_sheet, versions
from deckcheck.games.saint_seiya.card import card_of
from deckcheck.games.saint_seiya.table import Seat
from deckcheck.games.saint_seiya.vocabulary import VOCABULARY
from deckcheck.games.saint_seiya.zones import UNPLACED, ZONES, cards_in
from deckcheck.model.deck import Deck, Match, copies
from deckcheck.model.format import Format
from deckcheck.model.records import Record

_FIXES = {
    "unknown-card": "correct the name, or add the card with --cards or `deckcheck cards import`; "
    "a line that states its points, as in `1 Mu du Bélier (5 PV)`, is scored without it, and "
    "--trust-list then takes the card on trust",
    "ambiguous-card": "write the name with the card's own #id or its class in brackets",
}


class SaintSeiya(Game):
    name = "saint-seiya"
    title = "Saint Seiya DeckBuilding"
    zones = ZONES
    vocabulary = VOCABULARY
    rules_package = "deckcheck.games.saint_seiya.rules"
    scored = True
    fixes = _FIXES

    read_card_file = staticmethod(card_file.read_card_file)
    check_record = staticmethod(card_file.check_record)
    bundled_cards = staticmethod(card_file.bundled_cards)
    identify = staticmethod(versions.identify)
    narrow_versions = staticmethod(versions.without_guesses)

    def owns_card_file(self, path: str) -> bool:
        return path.lower().endswith((".csv", ".tsv"))

    def merge_versions(self, first: Record, later: Record) -> Record | None:
        return first if first["numbers"] == later["numbers"] else None

    def version_id(self, record: Record) -> str:
        return str(record["numbers"][0])

    def home_zone(self, match: Match) -> str:
        return UNPLACED

    def at_one_table(self, decks: Sequence[Deck]) -> Sequence[Deck]:
        return [Seat(deck, decks) for deck in decks]

    def counts(self, deck: Deck) -> dict[str, int]:
        return super().counts(deck) | {"deck": copies(cards_in(deck))}

    def facts(self, match: Match) -> Mapping[str, Any]:
        card = card_of(match)
        return {"number": card.number, "class": card.classes, "rank": card.rank, "pv": card.pv}

    def details(self, deck: Deck, format: Format) -> dict[str, Any]:
        return score_sheet.details(deck)

    def summary(self, deck: Deck, format: Format) -> tuple[str, ...]:
        return score_sheet.summary(deck)


GAME = SaintSeiya()
