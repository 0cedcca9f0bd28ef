"""What a game brings to the shared stages. None of them asks which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from deckcheck.files.shapes import check_shape
from deckcheck.model.deck import Deck, Entry, Match, copies
from deckcheck.model.decklist import Decklist
from deckcheck.model.format import Format, RuleOptions, Setting
from deckcheck.model.records import Record
from deckcheck.read.vocabulary import Vocabulary
from deckcheck.resolve.catalog import Catalog
from deckcheck.resolve.resolver import Written
from deckcheck.rules.problem import Problem
from deckcheck.rules.rule import COMMON_RULES, Rule, rules_in

if TYPE_CHECKING:
    from deckcheck.model.figures import Figures


class Game(ABC):
    name: str
    title: str
    zones: tuple[str, ...]
    vocabulary: Vocabulary
    rules_package: str
    uses_wiki = False
    scored = False  # whether `details` has a "score", by which players are ranked
    fixes: Mapping[str, str] = {}  # the game's own way out of a shared rule's findings, by rule id

    def rules(self) -> tuple[Rule, ...]:
        shared = (
            _with_fix(rule, self.fixes[rule.id]) if rule.id in self.fixes else rule
            for rule in rules_in(COMMON_RULES)
        )
        return (*rules_in(self.rules_package), *shared)

    # Cards

    @abstractmethod
    def owns_card_file(self, path: str) -> bool:
        """Whether a card file, given with no format, is this game's kind."""

    @abstractmethod
    def read_card_file(self, path: str) -> list[Record]:
        """Raises DeckcheckError with the place of a fault."""

    def check_record(self, record: Record, place: str) -> None:
        """Raise DeckcheckError unless a record from a lock file is sound."""
        check_shape(record.get("name"), str, place, "name")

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

    def narrow_versions(self, deck: Deck, format: Format) -> Deck:
        """The deck, less the versions that its other cards rule out."""
        return deck

    def at_one_table(self, decks: Sequence[Deck]) -> Sequence[Deck]:
        """The decks of one table, each ready to be judged with the others in view."""
        return decks

    def format_distance(self, deck: Deck, format: Format) -> tuple[int, ...]:
        """How badly a deck suits a format, for choosing among several. Zeros are a full fit."""
        return ()

    def suggestion_fit(self, records: list[Record], entry: Entry, deck: Deck) -> int:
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

    def figures(self, deck: Deck) -> "Figures":
        """What `deckcheck stats` shows."""
        from deckcheck.model.figures import Figures

        return Figures()

    def summary(self, deck: Deck, format: Format) -> tuple[str, ...]:
        """The game's own lines of a deck's text report."""
        return ()


def _with_fix(rule: Rule, fix: str) -> Rule:
    def check(deck: Deck, options: RuleOptions, setting: Setting) -> Iterator[Problem]:
        return (problem._replace(fix=fix) for problem in rule.check(deck, options, setting))

    return rule._replace(check=check)
