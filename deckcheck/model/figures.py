"""What `stats`, `diff` and the look-ups say of a deck, two decks and a card."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from deckcheck.model.report import Report


class Bar(NamedTuple):
    label: str
    figure: str
    share: float  # of the chart's width, from 0 to 1


class Chart(NamedTuple):
    title: str
    bars: tuple[Bar, ...] = ()
    notes: tuple[str, ...] = ()


class Figures(NamedTuple):
    """A game's own figures: as the keys of its JSON, and as charts for a person."""

    values: Mapping[str, Any] = {}
    charts: tuple[Chart, ...] = ()


class Stats(NamedTuple):
    """An unreadable deck has only its report."""

    report: Report
    figures: Figures = Figures()
    formats: tuple[Report, ...] = ()  # the same list, judged in each format of its game

    @property
    def values(self) -> Mapping[str, Any]:
        """The game's figures, under the keys of the JSON output."""
        return self.figures.values

    @property
    def legal_in(self) -> tuple[str | None, ...]:
        return tuple(other.format for other in self.formats if other.verdict == "legal")


class CardChange(NamedTuple):
    """The copies of one card in one zone of two decks."""

    zone: str
    name: str  # as written, if the card is not known
    before: int
    after: int
    series: str | None = None  # only where the decks have several versions of the name


class DeckDiff(NamedTuple):
    before: Report
    after: Report
    changes: tuple[CardChange, ...] = ()
    unread: tuple[str, ...] = ()  # lines that may be cards, and that only one of the lists has

    @property
    def changed(self) -> bool | None:
        """None if either deck is unreadable."""
        if "unreadable" in (self.before.verdict, self.after.verdict):
            return None
        return bool(self.changes or self.unread)


class CardRestriction(NamedTuple):
    """An entry of a format's ban list that is about a card."""

    format: str
    kind: str
    text: str  # as `deckcheck banlist` prints it
    is_sure: bool = True  # false if it may be about another version of the name


class CardInfo(NamedTuple):
    """One version of a card. `formats` has those whose pool holds it, banned or not."""

    name: str
    facts: Mapping[str, Any]  # its record, as in a card file
    formats: tuple[str, ...] = ()
    restrictions: tuple[CardRestriction, ...] = ()
    incomplete: tuple[str, ...] = ()  # those of its formats whose ban list is not whole
