"""Which findings are about the deck, and which decks somebody must look at."""

from deckcheck.model.report import Finding, Report

DUPLICATE_PLAYER = "duplicate-player"


def is_about_the_banlist(finding: Finding) -> bool:
    """Such a finding is the same for every deck that is judged by that list."""
    return finding.rule.startswith("banlist-") and not finding.cards


def needs_attention(report: Report) -> bool:
    return (
        report.verdict != "legal"
        or report.has_own_day
        or any(finding.lines or finding.rule == DUPLICATE_PLAYER for finding in report.findings)
    )
