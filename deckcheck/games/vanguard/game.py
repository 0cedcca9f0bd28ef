"""Vanguard, as the shared stages see it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deckcheck.games.game import CardFiles, Game
from deckcheck.games.vanguard import card_file, versions
from deckcheck.games.vanguard.card import SERIES_TITLES, Card
from deckcheck.games.vanguard.disputes import with_disputes
from deckcheck.games.vanguard.facts import first_vanguards, is_g_unit, is_trigger, playing_cards
from deckcheck.games.vanguard.identity import fits, home_of, narrowed_to_home, printed_homes
from deckcheck.games.vanguard.layout import LAYOUT
from deckcheck.games.vanguard.marks import contradicted, mismatches
from deckcheck.games.vanguard.pool import in_pool
from deckcheck.games.vanguard.tokens import without_tokens
from deckcheck.games.vanguard.totals import settled_by_totals
from deckcheck.games.vanguard.vocabulary import VOCABULARY, language_name
from deckcheck.games.vanguard.zones import likely_ride_decks, uncounted_zones, with_zones_found
from deckcheck.model.deck import Deck, Entry, Match, Objection, copies
from deckcheck.model.decklist import Decklist
from deckcheck.model.format import Format, Setting
from deckcheck.model.language import tr, translatable
from deckcheck.rules.problem import split

_REPORTED_FACTS = ("series", "type", "grade", "trigger", "sentinel", "clans", "nations")


class Vanguard(Game[Card]):
    name = "vanguard"
    title = "Cardfight!! Vanguard"
    vocabulary = VOCABULARY
    rules_package = "deckcheck.games.vanguard.rules"
    figures_module = "deckcheck.games.vanguard.figures"
    layout = LAYOUT
    uses_wiki = True
    fixes: Mapping[str, str] = {
        "unknown-card": translatable(
            "correct the name, check again online, add the card with --cards or "
            "`deckcheck cards import`, or mark grades, triggers and sentinels and use --trust-list"
        )
    }
    header_values: Mapping[str, Mapping[str, str]] = {
        "language": {name: name for name in ("English", "Italian", "Japanese")},
        "sleeves": {"2": translatable("one or two layers"), "3": translatable("three or more")},
    }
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
    settle = staticmethod(settled_by_totals)
    versions_of = staticmethod(versions.tags_of)

    def tag_for(self, listed: Match[Card], meant: Match[Card]) -> tuple[str, str]:
        added = dict(meant.marks.items() - listed.marks.items())
        if "language" in added:
            return added["language"], language_name(added["language"])
        if "first_vanguard" in added:
            return "FV", tr("first vanguard")
        if "series" in added:
            return versions.series_tag(added["series"], listed), tr(SERIES_TITLES[added["series"]])
        return super().tag_for(listed, meant)

    def cards_to_move(self, rule: str, deck: Deck[Card], format: Format) -> list[Sequence[Entry]]:
        return likely_ride_decks(deck, format) if rule == "ride-deck" else []

    def narrow_versions(self, deck: Deck[Card], format: Format) -> Deck[Card]:
        deck = without_tokens(versions.with_english_numbers(deck), format)
        return with_disputes(narrowed_to_home(with_zones_found(deck, format), format))

    def can_be_trusted(self, decklist: Decklist) -> bool:
        marks = (line.section + one.marks for line in decklist.lines for one in line.readings)
        return any("trigger" in dict(one) for one in marks)

    def format_distance(self, deck: Deck[Card], format: Format) -> tuple[int, ...]:
        """The surest signs first: zones and the pool, and then the marks and the trigger count."""
        deck = settled_by_totals(deck, Setting(format))
        barred = copies(entry for entry in deck.entries if entry.match[in_pool] is False)
        stray_ride_deck = bool(deck.zone("ride")) and not format.options("ride-deck").get("grades")
        stray_g_deck = bool(deck.zone("g")) and not format.options("g-deck").get("allowed")
        known = (e.match for e in deck.entries if e.match.standing == "known" or e.match.number)
        guessed = not deck.zone("ride") and not any(match[in_pool] for match in known)
        mixes_series = len(format.options("card-pool").get("series", ())) > 1
        sure, maybe = split(playing_cards(deck), is_trigger)
        has_triggers = not maybe and copies(sure) == format.options("trigger-count").get("exactly")
        misfits = (stray_ride_deck, barred, stray_g_deck, guessed and not mixes_series)
        return *map(int, misfits), len(mismatches(deck)), int(not has_triggers)

    def objections(self, entry: Entry[Card], deck: Deck[Card]) -> Iterator[Objection]:
        match, home = entry.match, home_of(deck, entry.match.format)
        is_misplaced = not entry.loose and match[is_g_unit] == (entry.zone != "g")
        # With a doubt and no known version, the line's number or series is another card's.
        is_refuted = match.standing != "known" and match.doubt is not None
        if is_misplaced or is_refuted or all(contradicted(c, match.marks) for c in match.versions):
            yield "marks"
        if match[in_pool] is False:
            yield "pool"
        if not any(fits(card, home, match.format) for card in match.versions):
            yield "home"

    def facts(self, match: Match[Card]) -> Mapping[str, Any]:
        card, *others = match.versions
        facts = {key: getattr(card, key) for key in _REPORTED_FACTS}
        for other in others:
            facts = {key: v if v == getattr(other, key) else None for key, v in facts.items()}
        printings = () if others else card.numbers
        only_number = printings[0] if len(printings) == 1 else None
        return facts | {"number": match.number or only_number, "printings": printings}

    def describe(self, deck: Deck[Card], format: Format) -> dict[str, Any]:
        starters = {entry.match.name for entry in first_vanguards(deck)}
        clan, nation = printed_homes(deck, format)
        starter = starters.pop() if len(starters) == 1 else None
        details = {"clan": clan, "nation": nation, "first_vanguard": starter}
        uncounted = uncounted_zones(deck, format)
        return super().describe(deck, format) | {"details": details, "uncounted": uncounted}


GAME = Vanguard()
