"""What the event page, the checker page and the registration sheet all take from a report."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple, get_args

from deckcheck.model.groups import grouped
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.model.report import ListedCard, Report, Severity, Verdict

GRAVEST_FIRST: tuple[Verdict, ...] = ("illegal", "unreadable", "unverified", "legal")


class Zone(NamedTuple):
    title: str
    size: str  # empty where it would be a guess
    cards: list[ListedCard]


class Stack(NamedTuple):
    """The lines of one version of a card, added up."""

    name: str
    words: tuple[str, ...]  # what tells it from other versions
    copies: int
    fault: Severity | None
    card: ListedCard  # its first line


def faulty_lines(report: Report) -> dict[int, Severity]:
    """Each line that a finding names, with the gravest such finding's severity."""
    return {line: f.severity for f in reversed(report.findings) for line in f.lines}


def zones(report: Report) -> Iterator[Zone]:
    """The zones that hold cards, in the game's order."""
    for zone in dict.fromkeys((*report.layout.zone_titles, *report.counts)):
        if cards := [card for card in report.cards if card.zone == zone]:
            size = "" if zone in report.uncounted else str(sum(card.copies for card in cards))
            yield Zone(tr(report.layout.zone_title(zone)), size, cards)


def stacks(
    zone: Zone, faulty: dict[int, Severity], describe: Callable[[ListedCard], tuple[str, ...]]
) -> Iterator[Stack]:
    versions = grouped(zone.cards, lambda card: (card.name or card.written, describe(card)))
    for (name, words), cards in versions.items():
        faults = [faulty[card.line] for card in cards if card.line in faulty]
        gravest = min(faults, key=get_args(Severity).index, default=None)
        yield Stack(name, words, sum(card.copies for card in cards), gravest, cards[0])


def name_order(name: str | None) -> tuple[bool, str]:
    """Sorts without case or accents, with "Player 9" before "Player 10", and no name last."""
    padded = re.sub(r"[0-9]+", lambda digits: digits[0].zfill(9), name or "")
    return not name, " ".join(map(fold, padded.split()))
