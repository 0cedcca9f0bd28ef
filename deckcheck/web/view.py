"""Reports as the page shows them: every sentence ready, in words that are meant for a player."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from deckcheck.check.judging import Judged
from deckcheck.commands.score import standings_of
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.groups import indexed
from deckcheck.model.language import tr, trn
from deckcheck.model.report import Finding, Report, is_about_the_banlist, unreadable
from deckcheck.report import handout, standings, unknown_names, wording
from deckcheck.report.message import finding_for_player, notes_for_player

View = dict[str, Any]
Offers = dict[tuple[tuple[int, ...], str], list[View]]  # buttons, by a finding's lines and message


def view_of(decks: Sequence[Judged], built: str, would_work: Callable[[View], bool]) -> View:
    """The banner, and each deck. `built` is the day on which the site's data was gathered."""
    alone = [one.report for one in decks] or [unreadable("", tr("no line is a card"))]
    table = _scored_together(decks)
    reports = table.reports if table else alone
    offers = (_offers(report, at, would_work, not table) for at, report in enumerate(alone))
    views = [_deck(report, its, built) for report, its in zip(reports, offers, strict=True)]
    if len(decks) == 1 and views[0]["points"]:
        views[0]["notes"].append(
            tr("To rank players, open their files together, or start each list with `Player:`.")
        )
    names = len({card.written for report in reports for card in report.cards if card.likely})
    correct_all = trn("Correct {n} name", "Correct {n} names", names)
    verdicts, is_one = [report.verdict for report in reports], len(reports) == 1
    outcome = standings.outcome(table) if table else ""
    return {
        "verdict": min(verdicts, key=handout.GRAVEST_FIRST.index),
        "headline": views[0]["headline"] if is_one else wording.totals(verdicts),
        "outlook": views[0]["outlook"] if is_one else outcome,
        "correctAll": correct_all if names and would_work({}) else "",
        "ranking": list(standings.ranking_rows(table)) if table else [],
        "decks": views,
    }


def _scored_together(decks: Sequence[Judged]) -> standings.Standings | None:
    if len(decks) > 1 and {one.ruleset.game.scored for one in decks if one.ruleset} == {True}:
        with suppress(DeckcheckError):  # too many for one game, so each keeps its own score
            return standings_of(decks)
    return None


def _deck(report: Report, offers: Offers, built: str) -> View:
    banlist = [wording.banlist_beside_verdict(report.banlist)] if report.banlist else []
    caveats = list(_caveats(report, built))
    # The top of the page is always in view, so LEGAL is never seen without its first caveat.
    outlook = _outlook(report) or (caveats.pop(0) if caveats else "")
    # A player has no use for the ids of the rules that the organiser left out.
    ignored = tr("ignored rules: {rules}", rules="")
    notes = (note for note in notes_for_player(report) if not note.startswith(ignored))
    findings = unknown_names.findings_for_player(report)
    return {
        "verdict": report.verdict,
        "findings": [_finding(finding, report, offers) for finding in findings],
        "headline": wording.verdict_phrase(report),
        "who": " · ".join(filter(None, (wording.who(report), report.name))),
        "outlook": " ".join([*map(wording.sentence, report.summary[:1]), outlook]).strip(),
        "sizes": [f"{zone.title} {zone.size}".strip() for zone in handout.zones(report)],
        "marks": handout.faulty_lines(report) if _has_lines_of_the_box(report) else {},
        "points": list(_points(report)),
        "caveats": caveats,
        "notes": list(map(wording.sentence, (*banlist, *notes))),
    }


def _has_lines_of_the_box(report: Report) -> bool:
    """A list in a form's export counts its lines from the top of its own cell."""
    return not report.envelope.sender.sign_up


def _points(report: Report) -> Iterator[tuple[str, str, str, str]]:
    """Each scored card's count, name, points and their reason."""
    held = Counter[tuple[str, int | None, str]]()
    for line in report.details.get("points", ()):
        held[f"{line['name']} {line['number'] or ''}", line["pv"], line["reason"]] += line["count"]
    for (name, each, reason), count in held.items():
        points = "?" if each is None else count * each
        yield str(count), name, f"{points} {tr(report.layout.score_unit)}", reason


def _outlook(report: Report) -> str:
    if unknown_names.corrections(report):
        return wording.sentence(unknown_names.once_corrected(report))
    if report.verdict == "illegal":
        return trn("{n} thing to change.", "{n} things to change.", len(report.errors))
    return tr("The list could not be fully checked.") if report.verdict == "unverified" else ""


def _offers(
    report: Report, deck: int, works: Callable[[View], bool], with_verdicts: bool
) -> Offers:
    """A button's `choice` is for PageChecker to correct by."""
    offers = []
    for at, finding in enumerate(report.findings):
        for pick, answer in enumerate(finding.answers):
            button: View = {"label": answer.label, "choice": {"answer": (deck, at, pick)}}
            if finding.rule == "unknown-card":
                button["label"] = tr("Use {name}", name=answer.label)
            elif with_verdicts:
                button |= {"verdict": answer.verdict, "outcome": unknown_names.outcome(answer)}
            if works(button["choice"]):
                offers.append(((finding.lines, finding.message), button))
    return indexed(offers)


def _finding(finding: Finding, report: Report, offers: Offers) -> View:
    said, buttons = finding_for_player(finding), offers.get((finding.lines, finding.message), [])
    if is_about_the_banlist(finding) and not said.fix:
        said = said._replace(fix=tr("compare the deck with the official list"))
    if finding.rule == "unknown-card" and not (said.fix or said.suggestions):
        said = said._replace(fix=tr("write the name as on the card"))
    if buttons and (said.suggestions or len(buttons) > 1):  # they take the place of the advice
        said = said._replace(fix="", suggestions=())
    lines = finding.lines if _has_lines_of_the_box(report) else ()
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "message": wording.sentence(said.message or finding.message),
        "advice": wording.advice(said, report),
        "kind": wording.word(finding.severity),
        "lines": [(line, tr("line {line}", line=line)) for line in lines],
        "buttons": buttons,
    }


def _caveats(report: Report, built: str) -> Iterator[str]:
    """Why the ban list that was applied may not be the event's."""
    day = report.date or ""
    if report.has_own_day:
        yield tr("The list gives its own date, so it was judged by the rules of {day}.", day=day)
    if report.verdict == "legal" and report.banlist and not report.banlist.complete:
        yield tr("The ban list is partial: compare your deck with the official one.")
    if report.banlist and day > built:
        yield tr(
            "This page was built on {built}, and the ban list of {day} may be another.",
            built=built,
            day=day,
        )
