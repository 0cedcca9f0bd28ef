"""What to ask the wiki about a deck that has been judged with the cards at hand."""

from collections.abc import Iterator

from deckcheck.check.ruleset import Ruleset
from deckcheck.model.deck import Deck
from deckcheck.model.report import Report
from deckcheck.wiki.source import Wanted

_NOT_ABOUT_FACTS = ("ambiguous-card", "unread-line")


def wanted_for(report: Report, deck: Deck, ruleset: Ruleset) -> Iterator[Wanted]:
    """The cards that are unknown, that do not fit the list, or whose facts left a rule open."""
    if not ruleset.wiki:
        return
    banlist = ruleset.setting.banlist
    every_card = banlist is not None and ruleset.wiki.needs_card_pages(banlist)
    undecided = {
        line
        for finding in report.findings
        if finding.severity == "unverified" and finding.rule not in _NOT_ABOUT_FACTS
        for line in finding.lines
    }
    unknown = {entry.position for entry in deck.entries if entry.match.standing != "known"}
    for entry in deck.entries:
        match = entry.match
        if match.standing == "known" and (every_card or match.doubt or entry.line in undecided):
            yield Wanted(match.name, match.number)
    if not unknown and not deck.unread:
        return
    taken = {entry.position for entry in deck.entries}
    for position, line in enumerate(deck.decklist.lines):
        # A line that was taken for a title may be a card.
        may_be_card = position not in taken and line.kind in ("title", "unread")
        if line.readings and (position in unknown or may_be_card):
            *others, likeliest = line.readings
            names = tuple(dict.fromkeys(reading.name for reading in others))
            yield Wanted(likeliest.name, likeliest.number, names, is_card=position in unknown)
