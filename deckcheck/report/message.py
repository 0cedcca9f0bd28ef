"""What is said to the player, who has no options, commands or sign-up table."""

import re
from typing import NamedTuple

from deckcheck.model.language import speaking, tr, trn
from deckcheck.model.report import DUPLICATE_PLAYER, Finding, Report, is_about_the_banlist
from deckcheck.report import unknown_names
from deckcheck.report.printable import printable
from deckcheck.report.wording import advice, sentence, with_each_fix_once

_OPTION_OR_COMMAND = re.compile(r"(?<![^\s`(])(--[a-z]{2}|-[a-z]\b)|deckcheck")
# A line that began with a hyphen could become a formula in a spreadsheet.
_BULLET = "•"


class Point(NamedTuple):
    message: str
    advice: str = ""


def message_to_player(report: Report) -> str:
    """A message that an organiser can send to the player unchanged."""
    with speaking(report.lang):
        points = [" ".join(point).strip() for point in points_for_player(report)]
        player = printable(report.player or "")
        paragraphs = [
            tr("Hello {player},", player=player) if player else tr("Hello,"),
            _opening(report),
            "\n".join(f"{_BULLET} {printable(point)}" for point in (*points, *report.summary[:1])),
            _closing(report),
        ]
    return "\n\n".join(filter(None, paragraphs))


def points_for_player(report: Report) -> list[Point]:
    findings = with_each_fix_once(_players_findings(report), with_lines=False)
    points = [Point(sentence(f.message), advice(f, report, with_lines=False)) for f in findings]
    if unknown_names.lacks_card_data(report):
        count = len(unknown_names.unknown_cards(report))
        said = trn("{n} card could not be looked up.", "{n} cards could not be looked up.", count)
        points.append(Point(said))
    if any(is_about_the_banlist(f) and f.severity != "warning" for f in report.findings):
        points.append(Point(tr("The ban list is still to be checked.")))
    if report.has_own_day:
        said = tr("Your list names the day {day}, so its rules were applied.", day=report.date)
        points.append(Point(said))
    return points


def notes_for_player(report: Report) -> list[str]:
    of_the_sign_up = (*report.envelope.notes, report.envelope.other_sign_ups)
    notes = (_without_options(note) for note in report.notes if note not in of_the_sign_up)
    return list(filter(None, notes))


def _players_findings(report: Report) -> list[Finding]:
    """The findings that the player can do something about, without the fixes for the organiser."""
    hidden = {DUPLICATE_PLAYER}
    if unknown_names.lacks_card_data(report):
        hidden.add(unknown_names.RULE)
    findings = (f for f in report.findings if f.rule not in hidden and not is_about_the_banlist(f))
    return [finding for finding in map(finding_for_player, findings) if finding.message]


def finding_for_player(finding: Finding) -> Finding:
    # A message that names cards quotes the player, whose words may look like an option.
    message = finding.message if finding.cards else _without_options(finding.message)
    return finding._replace(message=message, fix=_without_options(finding.fix))


def _without_options(text: str) -> str:
    """The text up to its first clause that names an option or a command."""
    found = _OPTION_OR_COMMAND.search(text)
    return text[: found.start()].rpartition(";")[0].rstrip() if found else text


def _opening(report: Report) -> str:
    format = printable(report.title or "")
    if report.verdict == "legal":
        return tr("Your deck is legal in {format}.", format=format)
    if report.verdict == "illegal":
        return tr("Your deck is not legal in {format} as it stands.", format=format)
    if report.verdict == "unverified":
        return tr("Your deck could not be fully checked in {format}.", format=format)
    return tr("Your deck list could not be read.")


def _closing(report: Report) -> str:
    if names := len(unknown_names.corrections(report)):
        if report.if_corrected == "legal":
            return trn(
                "With this name corrected, your deck is legal. Please confirm it.",
                "With these {n} names corrected, your deck is legal. Please confirm them.",
                names,
            )
        return trn(
            "Even with this name corrected, your deck is not legal. Please send a corrected list.",
            "Even with these {n} names corrected, your deck is not legal. "
            "Please send a corrected list.",
            names,
        )
    if report.verdict == "legal":
        return ""
    is_one_line = report.verdict == "unreadable" and any(f.lines for f in report.findings)
    if report.verdict == "illegal" or is_one_line:
        return tr("Please send a corrected list.")
    if report.verdict == "unreadable":
        return tr("Please send the list as plain text: on each line, a count and a card's name.")
    # Only the organiser can fill a gap in the card data, so such a finding has no fix left.
    rules = {f.rule for f in _players_findings(report) if f.fix or f.rule == unknown_names.RULE}
    if unknown_names.RULE in rules:
        return tr("Please check the spelling, and send the list again with card numbers.")
    if rules:
        return tr("Please send the list again with this made clear.")
    return tr("There is nothing for you to change so far. The organiser will finish the check.")
