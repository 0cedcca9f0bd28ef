"""Saint Seiya DeckBuilding, as the shared stages see it."""

from collections.abc import Mapping, Sequence
from typing import Any

from deckcheck.games.game import CardFiles, Game
from deckcheck.games.saint_seiya import card_file, score_sheet, versions
from deckcheck.games.saint_seiya.card import Card, card_of
from deckcheck.games.saint_seiya.table import UNPLACED, Seat, cards_in
from deckcheck.games.saint_seiya.vocabulary import VOCABULARY
from deckcheck.model.deck import Deck, Match, copies
from deckcheck.model.format import Format
from deckcheck.model.language import translatable, translatable_words
from deckcheck.model.report import Layout

_ZONE_TITLES = translatable_words(
    "Hand", "Draw", "Discard", "Armour", "Marked", "Engaged", "Destroyed", "Aside", "Field"
)


class SaintSeiya(Game[Card]):
    name = "saint-seiya"
    title = "Saint Seiya DeckBuilding"
    vocabulary = VOCABULARY
    rules_package = "deckcheck.games.saint_seiya.rules"
    layout = Layout(zone_titles=_ZONE_TITLES, score_unit=translatable("PV"))
    scored = True
    fewest_names = 60
    fixes: Mapping[str, str] = {
        "unknown-card": translatable(
            "correct the name, or add the card with --cards or `deckcheck cards import`; "
            "a line that states its points, as in `1 Mu du Bélier (5 PV)`, is scored without it, "
            "and --trust-list then takes the card on trust"
        ),
        "ambiguous-card": translatable(
            "write the name with the card's own #id or its class in brackets"
        ),
    }
    header_values: Mapping[str, Mapping[str, str]] = {
        "stage": {"setup": translatable("the set-up"), "play": translatable("later in the game")}
    }
    card_files = CardFiles(
        owns=lambda path: path.lower().endswith((".csv", ".tsv")),
        read=card_file.read_card_file,
        check_record=card_file.check_record,
        bundled=card_file.bundled_cards,
        merge=lambda first, later: first if first["numbers"] == later["numbers"] else None,
        version_id=lambda record: str(record["numbers"][0]),
    )

    identify = staticmethod(versions.identify)
    objections = staticmethod(versions.objections)
    versions_of = staticmethod(versions.tags_of)
    narrow_versions = staticmethod(versions.without_guesses)

    def home_zone(self, match: Match[Card]) -> str:
        return UNPLACED

    def at_one_table(self, decks: Sequence[Deck[Card]]) -> Sequence[Deck[Card]]:
        return [Seat(deck, decks) for deck in decks]

    def facts(self, match: Match[Card]) -> Mapping[str, Any]:
        card = card_of(match)
        return {"number": card.number, "class": card.classes, "rank": card.rank, "pv": card.pv}

    def describe(self, deck: Deck[Card], format: Format) -> dict[str, Any]:
        fields = super().describe(deck, format)
        fields["counts"]["deck"] = copies(cards_in(deck))
        return fields | {"details": score_sheet.details(deck), "summary": score_sheet.summary(deck)}


GAME = SaintSeiya()
