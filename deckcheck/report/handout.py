"""What the HTML page and the registration sheet both say of a deck."""

from collections.abc import Iterator

from deckcheck.model.report import Finding, Report, Severity
from deckcheck.report.wording import advice, sentence

_OPENINGS = {
    "legal": "Your deck is legal{format}.",
    "illegal": "Your deck is not legal{format} as it stands.",
    "unverified": "Your deck could not be fully checked{format}.",
    "unreadable": "Your deck list could not be read.",
}
_CLOSINGS = {
    "illegal": "Please send a corrected list.",
    "unverified": "Please check the spelling, and send the list again with card numbers.",
    "unreadable": "Please send the list as plain text: on each line, a count and a card's name.",
}


def own_findings(report: Report) -> list[Finding]:
    """The deck's findings, less the warnings about the ban list itself."""
    return [finding for finding in report.findings if not is_about_the_banlist(finding)]


def is_about_the_banlist(finding: Finding) -> bool:
    return (
        finding.severity == "warning" and finding.rule.startswith("banlist-") and not finding.cards
    )


def faulty_lines(report: Report) -> dict[int, Severity]:
    """Each line that a finding names, with the gravest such finding's severity."""
    return {line: f.severity for f in reversed(report.findings) for line in f.lines}


def message_to_player(report: Report) -> str:
    """A message that an organiser can send to the player unchanged."""
    format = f" in {report.title}" if report.title else ""
    paragraphs = [
        f"Hello {report.player}," if report.player else "Hello,",
        _OPENINGS[report.verdict].format(format=format),
        "\n".join(_points(report)),
        _CLOSINGS.get(report.verdict),
    ]
    return "\n\n".join(filter(None, paragraphs))


def _points(report: Report) -> Iterator[str]:
    for finding in own_findings(report):
        # A way out that takes a command or an option is the organiser's.
        is_the_organisers = "--" in finding.fix or "deckcheck" in finding.fix
        said = advice(finding._replace(fix="") if is_the_organisers else finding, report)
        yield f"- {sentence(finding.message)} {said}".rstrip()
    yield from (f"- {line}" for line in report.summary[:1])
