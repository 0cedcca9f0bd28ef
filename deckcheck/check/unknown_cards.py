"""Suggest names for the cards that are not known."""

from deckcheck.check.ruleset import Ruleset
from deckcheck.model.deck import Deck, Entry
from deckcheck.model.names import fold
from deckcheck.model.report import Finding, Report
from deckcheck.rules.common import unknown_card

_MOST_SUGGESTIONS_A_DECK = 60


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
