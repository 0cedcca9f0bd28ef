"""What is said to the player, who has no options, commands or sign-up table."""

import math
import re
from collections.abc import Iterator

from deckcheck.model.decklist import shortened
from deckcheck.model.language import speaking, tr, trn
from deckcheck.model.report import Finding, Report, is_about_the_banlist, is_about_the_team
from deckcheck.report import unknown_names
from deckcheck.report.printable import printable
from deckcheck.report.wording import advice, sentence, with_each_fix_once

_OPTION_OR_COMMAND = re.compile(r"(?<![^\s`(])(--[a-z]{2}|-[a-z]\b)|deckcheck")
# A line that began with a hyphen could become a formula in a spreadsheet.
_BULLET = "•"


def message_to_player(report: Report) -> str:
    """A message that an organiser can send to the player unchanged."""
    with speaking(report.lang):
        points = (*points_for_player(report), *report.summary[:1])
        player = printable(report.player or "")
        paragraphs = [
            tr("Hello {player},", player=player) if player else tr("Hello,"),
            _opening(report),
            "\n".join(f"{_BULLET} {printable(point)}" for point in points),
            _closing(report),
        ]
    return "\n\n".join(filter(None, paragraphs))


def points_for_player(report: Report, room: float = math.inf) -> Iterator[str]:
    """A point comes without its advice if the two have more letters than `room`."""
    for finding in with_each_fix_once(_players_findings(report), with_lines=False):
        message, said = _quoting(finding, report), advice(finding, report, with_lines=False)
        # Such a fix lists the answers, and the first must not read as a statement.
        if finding.fix and len(finding.answers) > 1:
            said = tr("Which do you mean? {answers}", answers=said)
        yield f"{message} {said}" if said and len(message + said) < room else message
    if unknown_names.corrections(report):
        yield from (sentence(tr("then: {error}", error=one)) for one in report.errors_if_corrected)
    if any(is_about_the_banlist(f) and f.severity != "warning" for f in report.findings):
        yield tr("The ban list is still to be checked.")
    if report.has_own_day:
        yield tr("Your list names the day {day}, so its rules were applied.", day=report.date)


def _quoting(finding: Finding, report: Report) -> str:
    """A form's cell has no line numbers, so a message about one line shows that line."""
    said = sentence(finding.message)
    texts = [line.text.strip() for line in report.lines if (line.number,) == finding.lines]
    if len(texts) != 1 or any(one in finding.message for one in (texts[0][:40], *finding.cards)):
        return said
    return tr('{sentence} Your list says "{text}".', sentence=said, text=shortened(texts[0]))


def notes_for_player(report: Report) -> list[str]:
    of_the_sign_up = (*report.envelope.notes, report.envelope.other_sign_ups)
    notes = (without_options(note) for note in report.notes if note not in of_the_sign_up)
    return list(filter(None, notes))


def as_shown_by_a_bot(report: Report) -> Report:
    """The answer to a request. It names no option, and each finding has a fix."""

    def shown(finding: Finding) -> Finding:
        if finding.rule == "unknown-card":
            fix = tr("write the name as on the card; if you did, ask the organiser")
        elif report.verdict == "unreadable":
            fix = tr("send the list as plain text: on each line, a count and a card's name")
        else:
            fix = without_options(finding.fix) or tr("ask the organiser")
        message = finding_for_player(finding).message or finding.message
        return finding._replace(message=message, fix=fix)

    with speaking(report.lang):
        findings = tuple(map(shown, report.findings))
    return report._replace(findings=findings, notes=tuple(notes_for_player(report)))


def _players_findings(report: Report) -> list[Finding]:
    """The findings that the player can do something about, without the fixes for the organiser."""
    findings = (f for f in unknown_names.findings_for_player(report) if not is_about_the_banlist(f))
    for_the_organiser = ("", report.envelope.other_sign_ups)
    own = (f for f in map(finding_for_player, findings) if f.message not in for_the_organiser)
    # Looking a card up again is for whoever ran the check.
    return [f._replace(fix="") if f.rule == "unknown-card" else f for f in own]


def finding_for_player(finding: Finding) -> Finding:
    # A message that names cards quotes the player, whose words may look like an option.
    message = finding.message if finding.cards else without_options(finding.message)
    return finding._replace(message=message, fix=without_options(finding.fix))


def without_options(text: str) -> str:
    """The text up to its first clause that names an option or a command."""
    found = _OPTION_OR_COMMAND.search(text)
    return text[: found.start()].rpartition(";")[0].rstrip() if found else text


def _opening(report: Report) -> str:
    format = printable(report.title or "")
    if report.verdict == "unreadable":
        return tr("Your deck list could not be read.")
    if report.verdict == "legal" and report.approval:
        return tr("A judge has approved your deck for {format}.", format=format)
    if report.verdict == "legal":
        return tr("Your deck is legal in {format}.", format=format)
    if report.verdict == "unverified":
        return tr("Your deck could not be fully checked in {format}.", format=format)
    if all(is_about_the_team(f) for f in report.findings if f.severity == "error"):
        return tr("Your team cannot play in {format} as it stands.", format=format)
    return tr("Your deck is not legal in {format} as it stands.", format=format)


def _closing(report: Report) -> str:
    """What is asked of the player. A new list is asked for only if theirs is at fault."""
    if report.verdict == "legal":
        return ""
    if report.verdict == "unreadable":
        if any(finding.lines for finding in report.findings):
            return tr("Please send a corrected list.")
        return tr("Please send the list as plain text: on each line, a count and a card's name.")
    findings = _players_findings(report)
    findings = [f for f in findings if f.severity != "warning"] or findings  # under --strict
    team = [finding for finding in findings if is_about_the_team(finding)]
    own = [finding for finding in findings if finding not in team]
    if not team:
        return _about_own_list(report, own)
    asked = tr("Please settle the rest with your team, and tell the organiser.")
    said = _about_own_list(report, own) if own else tr("No fault was found in your own list.")
    return f"{said} {asked}"


def _about_own_list(report: Report, findings: list[Finding]) -> str:
    if any(finding.severity == "error" for finding in findings):
        return tr("Please send a corrected list.")
    if names := len(unknown_names.corrections(report)):
        outlook = sentence(unknown_names.once_corrected(report))
        if report.if_corrected == "legal":
            return f"{outlook} " + trn("Please confirm it.", "Please confirm them.", names)
        return f"{outlook} " + tr("Please send a corrected list.")
    unknown = any(finding.rule == "unknown-card" and finding.lines for finding in findings)
    is_misspelt = unknown and any(card.likely for card in report.cards)
    # Only the organiser can fill a gap in the card data, so such a finding has no fix left.
    if is_misspelt or any(finding.fix for finding in findings):
        return tr("Please send the list again with this made clear.")
    if unknown:
        return tr(
            "If you wrote what is printed on the card, there is nothing for you to change: "
            "the organiser will finish the check. Otherwise please send the name as printed."
        )
    return tr("There is nothing for you to change so far. The organiser will finish the check.")
