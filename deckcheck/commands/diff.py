"""`diff`: what changed between two decks, by card and zone."""

from collections import Counter
from collections.abc import Iterator

from deckcheck.check.judging import Judged
from deckcheck.model.figures import CardChange, DeckDiff
from deckcheck.model.names import fold
from deckcheck.model.report import ListedCard, Report


def compare(before: Judged, after: Judged) -> DeckDiff:
    if before.deck is None or after.deck is None:
        return DeckDiff(before.report, after.report)
    old, new = (Counter(line.text.strip() for line in d.unread) for d in (before.deck, after.deck))
    unread = tuple(((old - new) + (new - old)).elements())
    changes = tuple(_changes(before.report, after.report))
    return DeckDiff(before.report, after.report, changes, unread)


def _changes(before: Report, after: Report) -> Iterator[CardChange]:
    lines: dict[tuple[str, str], tuple[list[ListedCard], list[ListedCard]]] = {}
    for side, report in enumerate((before, after)):
        for card in report.cards:
            place = card.zone, card.name or fold(card.written)
            lines.setdefault(place, ([], []))[side].append(card)
    zones = list(dict.fromkeys((*before.counts, *after.counts, *(zone for zone, _ in lines))))
    for zone, key in sorted(lines, key=lambda pair: (zones.index(pair[0]), fold(pair[1]))):
        old, new = lines[zone, key]
        name = (old + new)[0].name or (old + new)[0].written
        # A change of format picks other versions of a name, which is no change to the list.
        series = {card.facts.get("series") for card in old + new}
        if before.ruleset != after.ruleset or None in series or len(series) == 1:
            series = {None}
        for one in sorted(series, key=str):
            was, now = (
                sum(card.copies for card in cards if one in (None, card.facts.get("series")))
                for cards in (old, new)
            )
            if was != now:
                yield CardChange(zone, name, was, now, one)
