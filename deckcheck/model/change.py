"""One deck under two ban lists, or on two days."""

from collections.abc import Iterable
from typing import NamedTuple

from deckcheck.model.banlist import Restriction
from deckcheck.model.names import fold, split_suffix
from deckcheck.model.report import Finding, Report


class Change(NamedTuple):
    before: Report
    after: Report

    @property
    def changed(self) -> bool:
        return self.before.verdict != self.after.verdict

    def causes(self) -> list[tuple[Finding, list[Restriction]]]:
        """The findings that came or went with the verdict, each with the entries behind it."""
        lifted = self.after.verdict == "legal" or self.before.verdict == "illegal"
        having, lacking = self if lifted else self[::-1]
        usual = {(f.rule, f.severity, f.lines) for f in lacking.findings}
        entries = [entry for entry in _entries(having) if entry not in _entries(lacking)]
        return [
            (finding, [entry for entry in entries if _names(entry) & {*map(fold, finding.cards)}])
            for finding in having.findings
            if (finding.rule, finding.severity, finding.lines) not in usual
            and (finding.severity == "error" or having.verdict != "illegal")
        ]


def impact_exit_code(changes: Iterable[Change]) -> int:
    """1 if a deck becomes illegal; else 2 if one is unreadable, or 3 if one becomes unverified."""
    outcomes = {(change.after.verdict, change.changed) for change in changes}
    if ("illegal", True) in outcomes:
        return 1
    if not outcomes or any(verdict == "unreadable" for verdict, _ in outcomes):
        return 2
    return 3 if ("unverified", True) in outcomes else 0


def _entries(report: Report) -> list[Restriction]:
    entries = report.banlist.entries if report.banlist else ()
    return [entry._replace(seen=None, source=None) for entry in entries]


def _names(entry: Restriction) -> set[str]:
    return {fold(name) for title in entry.names() for name in (title, split_suffix(title)[0])}
