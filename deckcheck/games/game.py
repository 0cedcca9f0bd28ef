"""What a game brings to the shared stages. None of them asks which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from deckcheck.model.deck import Deck, Entry, Match, copies
from deckcheck.model.decklist import Decklist
from deckcheck.model.format import Format
from deckcheck.model.records import Record
from deckcheck.read.vocabulary import Vocabulary
from deckcheck.resolve.catalog import Catalog
from deckcheck.resolve.resolver import Written
from deckcheck.rules.rule import COMMON_RULES, Rule, rules_in


class Game(ABC):
    name: str
    title: str
    zones: tuple[str, ...]
    vocabulary: Vocabulary
    rules_package: str
    uses_wiki = False

    def rules(self) -> tuple[Rule, ...]:
        return rules_in(self.rules_package) + rules_in(COMMON_RULES)

    # Cards

    @abstractmethod
    def owns_card_file(self, path: str) -> bool:
        """Whether a card file, given with no format, is this game's kind."""

    @abstractmethod
    def read_card_file(self, path: str) -> list[Record]:
        """Raises DeckcheckError with the place of a fault."""

    @abstractmethod
    def bundled_cards(self, cache: str | None) -> list[Record]:
        """The cards that ship in the package."""

    @abstractmethod
    def merge_versions(self, first: Record, later: Record) -> Record | None:
        """What to keep if two sources' records of a name are one version, else None."""

    @abstractmethod
    def version_id(self, record: Record) -> str:
        """An import replaces the stored card that has the same id."""

    # Resolving

    @abstractmethod
    def identify(
        self, catalog: Catalog, format: Format, trust: bool, written: Written
    ) -> tuple[Match, str]:
        """The versions that a written card can mean, and its zone."""

    @abstractmethod
    def home_zone(self, match: Match) -> str | None:
        """A card's zone under no heading. None if that depends on the version."""

    def can_be_trusted(self, decklist: Decklist) -> bool:
        """Whether a list has enough marks for --trust-list to rely on their absence."""
        return True

    def refined(self, deck: Deck, format: Format) -> Deck:
        """The deck, less the versions that its other cards rule out."""
        return deck

    def misfit(self, deck: Deck, format: Format) -> tuple[int, ...]:
        """How badly a deck suits a format, for choosing among several. Zeros are a full fit."""
        return ()

    def fitness(self, records: list[Record], entry: Entry, deck: Deck) -> int:
        """From 0 to 3: how well a suggested card would suit an unknown card's place."""
        return 0

    # Reporting

    def counts(self, deck: Deck) -> dict[str, int]:
        return {zone: copies(deck.zone(zone)) for zone in self.zones}

    @abstractmethod
    def facts(self, match: Match) -> Mapping[str, Any]:
        """A card line's facts, for `ListedCard.facts`."""

    def details(self, deck: Deck, format: Format) -> dict[str, Any]:
        """The game's own keys of a deck's JSON."""
        return {}

    def summary(self, deck: Deck, format: Format) -> tuple[str, ...]:
        """The game's own lines of a deck's text report."""
        return ()
