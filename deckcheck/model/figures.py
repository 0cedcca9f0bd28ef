"""What `stats` says of a deck."""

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
