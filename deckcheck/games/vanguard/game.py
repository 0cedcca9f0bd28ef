"""Vanguard, as the shared stages see it."""

from collections.abc import Mapping, Sequence
from typing import Any

from deckcheck.games.game import CardFiles, Game
from deckcheck.games.vanguard import card_file, versions
from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import first_vanguards, is_trigger, playing_cards
from deckcheck.games.vanguard.identity import narrowed_to_home, printed_homes
from deckcheck.games.vanguard.layout import LAYOUT
from deckcheck.games.vanguard.marks import mismatches
from deckcheck.games.vanguard.objections import objections
from deckcheck.games.vanguard.pool import in_pool
from deckcheck.games.vanguard.tokens import without_tokens
from deckcheck.games.vanguard.totals import settled_by_totals
from deckcheck.games.vanguard.vocabulary import VOCABULARY
from deckcheck.games.vanguard.zones import uncounted_zones, with_zones_found
from deckcheck.model.deck import Deck, Match, copies
from deckcheck.model.decklist import Decklist
from deckcheck.model.figures import Figures
from deckcheck.model.format import Format, Setting
from deckcheck.model.language import translatable
from deckcheck.rules.problem import split

_REPORTED_FACTS = ("series", "type", "grade", "trigger", "sentinel", "clans", "nations")
_FIXES = {
    "unknown-card": translatable(
        "correct the name, check again online, add the card with --cards or "
        "`deckcheck cards import`, or mark grades, triggers and sentinels and use --trust-list"
    )
}


class Vanguard(Game[Card]):
    name = "vanguard"
    title = "Cardfight!! Vanguard"
    zones = ("main", "g", "ride")
    vocabulary = VOCABULARY
    rules_package = "deckcheck.games.vanguard.rules"
    layout = LAYOUT
    uses_wiki = True
    fixes = _FIXES
    card_files = CardFiles(
        owns=lambda path: not path.lower().endswith((".csv", ".tsv")),
        read=card_file.read_card_file,
        check_record=card_file.check_record,
        bundled=card_file.bundled_cards,
        merge=card_file.merge_versions,
        version_id=lambda record: f"{record['name']}|{record.get('series')}",
    )

    identify = staticmethod(versions.identify)
    home_zone = staticmethod(versions.home_zone)
    objections = staticmethod(objections)
    settle = staticmethod(settled_by_totals)

    def narrow_versions(self, deck: Deck[Card], format: Format) -> Deck[Card]:
        deck = without_tokens(versions.with_english_numbers(deck), format)
        return narrowed_to_home(with_zones_found(deck, format), format)

    def can_be_trusted(self, decklist: Decklist) -> bool:
        return any(
            key == "trigger"
            for line in decklist.lines
            for reading in line.readings
            for key, _ in line.section + reading.marks
        )

    def format_distance(self, deck: Deck[Card], format: Format) -> tuple[int, ...]:
        """The surest signs first: zones and the pool, and then the marks and the trigger count."""
        deck = settled_by_totals(deck, Setting(format))
        barred = copies(entry for entry in deck.entries if entry.match[in_pool] is False)
        stray_ride_deck = bool(deck.zone("ride")) and not format.options("ride-deck").get("grades")
        stray_g_deck = bool(deck.zone("g")) and not format.options("g-deck").get("allowed")
        guessed = not deck.zone("ride") and not any(
            entry.match[in_pool] and (entry.match.standing == "known" or entry.match.number)
            for entry in deck.entries
        )
        return (
            int(stray_ride_deck),
            barred,
            int(stray_g_deck),
            int(guessed and not _is_open(format)),
            len(mismatches(deck)),
            int(not _has_its_triggers(deck, format)),
        )

    def facts(self, match: Match[Card]) -> Mapping[str, Any]:
        first, *others = match.versions
        facts = {key: getattr(first, key) for key in _REPORTED_FACTS}
        for card in others:
            facts = {
                key: fact if getattr(card, key) == fact else None for key, fact in facts.items()
            }
        printings: tuple[str, ...] = () if others else first.numbers
        only_number = printings[0] if len(printings) == 1 else None
        return facts | {"number": match.number or only_number, "printings": printings}

    def figures(self, deck: Deck[Card], wanted: Sequence[str] = ()) -> Figures:
        from deckcheck.games.vanguard.figures import figures

        return figures(deck, wanted)

    def describe(self, deck: Deck[Card], format: Format) -> dict[str, Any]:
        starters = {entry.match.name for entry in first_vanguards(deck)}
        clan, nation = printed_homes(deck, format)
        details = {
            "clan": clan,
            "nation": nation,
            "first_vanguard": starters.pop() if len(starters) == 1 else None,
        }
        return super().describe(deck, format) | {
            "details": details,
            "uncounted": uncounted_zones(deck, format),
        }


def _has_its_triggers(deck: Deck[Card], format: Format) -> bool:
    sure, maybe = split(playing_cards(deck), is_trigger)
    return not maybe and copies(sure) == format.options("trigger-count").get("exactly")


def _is_open(format: Format) -> bool:
    """Whether the pool has several series."""
    return len(format.options("card-pool").get("series", ())) > 1


GAME = Vanguard()
