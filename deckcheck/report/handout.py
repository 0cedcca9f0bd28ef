"""What the page and the registration sheet both take from a report."""

import re

from deckcheck.model.names import fold
from deckcheck.model.report import ListedCard, Report, Severity


def faulty_lines(report: Report) -> dict[int, Severity]:
    """Each line that a finding names, with the gravest such finding's severity."""
    return {line: f.severity for f in reversed(report.findings) for line in f.lines}


def by_zone(report: Report) -> dict[str, list[ListedCard]]:
    """The zones that hold cards, in the game's order."""
    zones = dict.fromkeys((*report.layout.zone_titles, *report.counts))
    cards = {zone: [card for card in report.cards if card.zone == zone] for zone in zones}
    return {zone: held for zone, held in cards.items() if held}


def zone_size(report: Report, zone: str) -> str:
    """Empty where it would be a guess."""
    copies = sum(card.copies for card in report.cards if card.zone == zone)
    return "" if zone in report.uncounted else str(copies)


def name_order(name: str | None) -> tuple[bool, str]:
    """Sorts without case or accents, with "Player 9" before "Player 10", and no name last."""
    padded = re.sub(r"[0-9]+", lambda digits: digits[0].zfill(9), name or "")
    return not name, " ".join(map(fold, padded.split()))
