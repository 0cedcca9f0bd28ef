"""What a game brings to the shared stages. None of them asks which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from deckcheck.model.deck import Card, Deck, Entry, Match, Objection, copies
from deckcheck.model.decklist import Decklist
from deckcheck.model.format import Format, Setting
from deckcheck.model.records import Record
from deckcheck.model.report import Layout
from deckcheck.read.vocabulary import Vocabulary
from deckcheck.resolve.catalog import Catalog, Merge
from deckcheck.resolve.resolver import Written
from deckcheck.rules.engine import COMMON_RULES, Rule, rules_in


class CardFiles(NamedTuple):
    """How a game's cards are read and stored. A fault raises DeckcheckError with its place."""

    owns: Callable[[str], bool]  # whether a path, given with no format, is this game's card file
    read: Callable[[str], list[Record]]
    check_record: Callable[[Record, str], None]  # a record from a lock file, and its place
    bundled: Callable[[str | None], list[Record]]  # the package's cards, given the cache folder
    merge: Merge
    version_id: Callable[[Record], str]  # an import replaces the stored card with the same id


class Game(ABC, Generic[Card]):
    name: str
    title: str
    vocabulary: Vocabulary
    card_files: CardFiles
    # The versions that a written card can mean, and its zone. The flag is for --trust-list.
    identify: Callable[[Catalog, Format, bool, Written], tuple[Match[Card], str]]
    rules_package: str
    figures_module = ""  # its `figures(deck, names)` gives what `deckcheck stats` shows
    layout = Layout()
    uses_wiki = False
    fewest_names = 5000  # a catalogue with fewer is not whole enough to correct names by
    scored = False  # whether `details` has a "score", by which players are ranked
    fixes: Mapping[str, str] = {}  # by rule id: the game's own wording of a shared rule's fix
    header_values: Mapping[str, Mapping[str, str]] = {}  # by key: answers, each with its label

    def rules(self) -> list[Rule]:
        every = (*rules_in(self.rules_package), *rules_in(COMMON_RULES))
        return [rule._replace(fix=self.fixes.get(rule.id, "")) for rule in every]

    # Resolving

    @abstractmethod
    def home_zone(self, match: Match[Card]) -> str | None:
        """A card's zone under no heading. None if that depends on the version."""

    def can_be_trusted(self, decklist: Decklist) -> bool:
        """Whether --trust-list may take a missing mark on this list to mean "no"."""
        return True

    def narrow_versions(self, deck: Deck[Card], format: Format) -> Deck[Card]:
        """The deck, less the versions that its other cards rule out."""
        return deck

    def settle(self, deck: Deck[Card], setting: Setting) -> Deck[Card]:
        """Likewise, by evidence that a question can change. Each reading is settled anew."""
        return deck

    def at_one_table(self, decks: Sequence[Deck[Card]]) -> Sequence[Deck[Card]]:
        """Link the decks of one game's players, so that rules can compare them."""
        return decks

    def format_distance(self, deck: Deck[Card], format: Format) -> tuple[int, ...]:
        """How badly a deck suits a format, for choosing among several. Zeros are a full fit."""
        return ()

    def objections(self, entry: Entry[Card], deck: Deck[Card]) -> Iterable[Objection]:
        """What speaks against this card, as what a misspelt line of the deck may mean."""
        return ()

    # Answering

    def versions_of(self, match: Match[Card], catalog: Catalog) -> Iterable[tuple[str, str]]:
        """For each version that a line may mean: the shortest tag that says so, and its label."""
        return ()

    def tag_for(self, listed: Match[Card], meant: Match[Card]) -> tuple[str, str]:
        """The tag that makes a line mean another printing, and its label. Empty for the same."""
        number = meant.number if meant.number != listed.number else None
        return number or "", number or ""

    def cards_to_move(self, rule: str, deck: Deck[Card], format: Format) -> list[Sequence[Entry]]:
        """If the rule asks which cards fill a zone: each likely choice, placed in that zone."""
        return []

    # Reporting

    def describe(self, deck: Deck[Card], format: Format) -> dict[str, Any]:
        """The fields of a Report that the game fills in. A game may add `details` and `summary`."""
        counts = {zone: copies(deck.zone(zone)) for zone in self.vocabulary.zones}
        return {"counts": counts, "layout": self.layout}

    @abstractmethod
    def facts(self, match: Match[Card]) -> Mapping[str, Any]:
        """A card line's facts, for `ListedCard.facts`."""
