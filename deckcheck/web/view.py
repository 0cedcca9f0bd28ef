"""A report as the page shows it: every sentence ready, in the words that are meant for a player."""

from collections.abc import Iterator, Sequence
from typing import Any

from deckcheck.model.language import tr, trn
from deckcheck.model.report import Finding, Report, is_about_the_banlist
from deckcheck.report import handout, unknown_names, wording
from deckcheck.report.message import finding_for_player, notes_for_player


def view_of(report: Report, built: str) -> dict[str, Any]:
    """`built` is the day on which the site's data was gathered."""
    names = len({card.written for card in report.cards if card.likely})
    banlist = [wording.banlist_beside_verdict(report.banlist)] if report.banlist else []
    caveats = list(_caveats(report, built))
    # The top of the page is always in view, so LEGAL is never seen without its first caveat.
    outlook = _outlook(report) or (caveats.pop(0) if caveats else "")
    return {
        "verdict": report.verdict,
        "headline": wording.verdict_phrase(report),
        "who": " · ".join(filter(None, (wording.who(report), report.name))),
        "outlook": outlook,
        "sizes": [f"{zone.title} {zone.size}".strip() for zone in handout.zones(report)],
        "findings": [_finding(finding, report) for finding in _findings(report)],
        "correctAll": trn("Correct {n} name", "Correct {n} names", names) if names else "",
        "marks": handout.faulty_lines(report),
        "summary": report.summary,
        "caveats": caveats,
        "notes": list(map(wording.sentence, (*banlist, *notes_for_player(report)))),
    }


def _outlook(report: Report) -> str:
    if names := len(unknown_names.corrections(report)):
        return wording.sentence(unknown_names.once_corrected(report, names))
    errors = sum(finding.severity == "error" for finding in report.findings)
    if report.verdict == "illegal":
        return trn("{n} thing to change.", "{n} things to change.", errors)
    return tr("The list could not be fully checked.") if report.verdict == "unverified" else ""


def _findings(report: Report) -> Sequence[Finding]:
    """Cards that are unknown for lack of data make one finding."""
    if not unknown_names.lacks_card_data(report):
        return report.findings
    others = [finding for finding in report.findings if finding.rule != unknown_names.RULE]
    message, fix = unknown_names.not_looked_up(report), tr("ask the organiser to check the list")
    return [*others, Finding(unknown_names.RULE, "unverified", message, fix)]


def _finding(finding: Finding, report: Report) -> dict[str, Any]:
    said = finding_for_player(finding)
    if is_about_the_banlist(finding) and not said.fix:
        said = said._replace(fix=tr("compare the deck with the official list"))
    unknown = (card.written for card in report.cards if not card.name and card.line in said.lines)
    written = next(unknown, None)
    offered = finding.suggestions if written else ()
    if offered:  # the page shows them as buttons, in place of the advice
        said = said._replace(fix="", suggestions=())
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "message": wording.sentence(said.message or finding.message),
        "advice": wording.advice(said, report),
        "kind": wording.word(finding.severity),
        "lines": [(line, tr("line {line}", line=line)) for line in finding.lines],
        "written": written,
        "suggestions": [(name, tr("Use {name}", name=name)) for name in offered],
    }


def _caveats(report: Report, built: str) -> Iterator[str]:
    """Why the ban list that was applied may not be the event's."""
    if report.has_own_day:
        yield tr(
            "The list gives its own date, so it was judged by the rules of {day}.", day=report.date
        )
    if report.verdict == "legal" and report.banlist and not report.banlist.complete:
        yield tr("The ban list is partial: compare your deck with the official one.")
    if report.banlist and (report.date or "") > built:
        yield tr(
            "This page was built on {built}, and the ban list of {day} may be another.",
            built=built,
            day=report.date,
        )
