"""A report as the page shows it: every sentence ready, in the words that are meant for a player."""

from collections.abc import Iterator
from typing import Any

from deckcheck.model.language import tr, trn
from deckcheck.model.report import Finding, Report
from deckcheck.report import handout, unknown_names, wording
from deckcheck.report.attention import is_about_the_banlist
from deckcheck.report.message import for_player, notes_for_player


def view_of(report: Report, built: str) -> dict[str, Any]:
    """`built` is the day on which the site's data was gathered."""
    plain = {card.written for card in report.cards if card.likely}
    caveats = list(_caveats(report, built))
    # The top of the page is always in view, so LEGAL is never seen without its first caveat.
    outlook = _outlook(report) or (caveats.pop(0) if caveats else "")
    return {
        "verdict": report.verdict,
        "headline": wording.in_format(wording.word(report.verdict).upper(), report),
        "who": " · ".join(filter(None, (wording.who(report), report.name))),
        "outlook": outlook,
        "sizes": [
            f"{tr(report.layout.zone_title(zone))} {handout.zone_size(report, zone)}".strip()
            for zone in handout.by_zone(report)
        ],
        "findings": list(_findings(report)),
        "correctAll": trn("Correct {n} name", "Correct {n} names", len(plain)) if plain else "",
        "marks": handout.faulty_lines(report),
        "summary": report.summary,
        "caveats": caveats,
        "notes": list(map(wording.sentence, _notes(report))),
    }


def _outlook(report: Report) -> str:
    if names := len(unknown_names.corrections(report)):
        return wording.sentence(unknown_names.once_corrected(report, names))
    errors = sum(finding.severity == "error" for finding in report.findings)
    if report.verdict == "illegal":
        return trn("{n} thing to change.", "{n} things to change.", errors)
    return tr("The list could not be fully checked.") if report.verdict == "unverified" else ""


def _findings(report: Report) -> Iterator[dict[str, Any]]:
    findings = list(report.findings)
    if unknown_names.lacks_card_data(report):
        unknown = unknown_names.unknown_cards(report)
        findings = [finding for finding in findings if finding not in unknown]
        message, fix = (
            unknown_names.not_looked_up(report),
            tr("ask the organiser to check the list"),
        )
        findings.append(Finding(unknown_names.RULE, "unverified", message, fix))
    return (_finding(finding, report) for finding in findings)


def _finding(finding: Finding, report: Report) -> dict[str, Any]:
    # A finding that names cards quotes the player, whose words may look like anything.
    message = finding.message if finding.cards else for_player(finding.message) or finding.message
    fix = for_player(finding.fix)
    if is_about_the_banlist(finding) and not fix:
        fix = tr("compare the deck with the official list")
    written = next(
        (c.written for c in report.cards if c.line in finding.lines and not c.name), None
    )
    offered = finding.suggestions if written else ()
    said = finding._replace(fix="", suggestions=()) if offered else finding._replace(fix=fix)
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "message": wording.sentence(message),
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


def _notes(report: Report) -> Iterator[str]:
    if report.banlist:
        yield wording.banlist_beside_verdict(report.banlist)
    yield from notes_for_player(report)
