"""What to do about cards that are not known: ask the wiki for them, and else suggest names."""

from collections.abc import Iterator

from deckcheck.check.ruleset import Ruleset
from deckcheck.model.deck import Deck, Entry
from deckcheck.model.names import fold
from deckcheck.model.report import Finding, Report
from deckcheck.rules.common import unknown_card
from deckcheck.wiki.source import Wanted

_NOT_ABOUT_FACTS = ("ambiguous-card", "unread-line")
_MOST_SUGGESTIONS_A_DECK = 60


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


def with_suggestions(report: Report, deck: Deck, ruleset: Ruleset) -> Report:
    if not any(finding.rule == unknown_card.ID for finding in report.findings):
        return report
    unknown = {e.match.name: e for e in deck.entries if e.match.standing == "unknown"}
    first = dict(list(unknown.items())[:_MOST_SUGGESTIONS_A_DECK])
    findings = [
        _advised(finding, first.get(finding.cards[0]), deck, ruleset)
        if finding.rule == unknown_card.ID
        else finding
        for finding in report.findings
    ]
    trouble = ruleset.wiki and ruleset.wiki.trouble
    notes = (*report.notes, f"the wiki was not reached: {trouble}") if trouble else report.notes
    return report._replace(findings=tuple(findings), notes=notes)


def _advised(finding: Finding, entry: Entry | None, deck: Deck, ruleset: Ruleset) -> Finding:
    name, locked = finding.cards[0], ruleset.sources.locked
    if locked and name in locked.unknown:
        return finding._replace(suggestions=finding.suggestions or tuple(locked.unknown[name]))
    if locked:
        from deckcheck.sources.lock import not_locked

        finding = not_locked(finding)
    if finding.suggestions or entry is None:
        return finding
    catalog, game = ruleset.catalog, ruleset.game
    names = catalog.suggester.suggest(
        entry.written, lambda name: game.suggestion_fit(catalog.named(name), entry, deck)
    )
    # The name itself is known where only its version is not.
    return finding._replace(suggestions=tuple(n for n in names if fold(n) != fold(entry.written)))
