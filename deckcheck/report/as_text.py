"""`-o text`: a headline for each deck, then each finding with its place and its way out."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deckcheck.model.report import Finding, Report, Verdict
from deckcheck.report.printable import printable
from deckcheck.report.wording import advice, banlist_phrase, did_you_mean, sentence, totals
from deckcheck.rules.common.unknown_card import NOT_KNOWN

_RED, _GREEN, _YELLOW, _DIM = "1;31", "1;32", "1;33", "2"
_COLOURS = {"legal": _GREEN, "unverified": _YELLOW, "warning": _DIM}
_UNKNOWN_CARDS_TO_LIST = 70


class _Row(NamedTuple):
    place: str
    rule: str
    severity: str
    lines: list[str]


def piece(report: Report) -> tuple[Verdict, str]:
    source = printable(report.source)
    unknown = [finding for finding in report.findings if finding.rule == "unknown-card"]
    rows = [
        _unknown_cards(unknown, source) if finding in unknown[:1] else _row(finding, report, source)
        for finding in report.findings
        if finding.rule != "unknown-card" or finding is unknown[0]
    ]
    notes = [*report.notes, *_credit(report)]
    lines = [
        _headline(report, source),
        *_table(rows),
        *(printable(f"  {line}") for line in report.summary),
        *(_coloured(printable(f"  note: {note}"), _DIM) for note in notes),
    ]
    return report.verdict, "\n".join(lines) + "\n"


def whole(pieces: Iterable[tuple[Verdict, str]]) -> Iterator[str]:
    verdicts: Counter[Verdict] = Counter()
    for verdict, text in pieces:
        verdicts[verdict] += 1
        yield text
    if verdicts.total() > 1:
        yield f"\n{totals(verdicts.elements())}\n"


def _headline(report: Report, source: str) -> str:
    who = f" ({printable(report.player)})" if report.player else ""
    verdict = _coloured(report.verdict.upper(), _COLOURS.get(report.verdict, _RED))
    format = f" in {printable(report.title)}" if report.title else ""
    banlist = f" ({banlist_phrase(report.banlist)})" if report.banlist else ""
    return f"{source}{who}: {verdict}{format}{banlist}"


def _row(finding: Finding, report: Report, source: str) -> _Row:
    label = "" if finding.severity == "error" else f"{finding.severity}: "
    lines = [label + finding.message, advice(finding, report)]
    return _Row(_place(finding, source), finding.rule, finding.severity, list(filter(None, lines)))


def _unknown_cards(findings: list[Finding], source: str) -> _Row:
    """All the unknown cards together, with the ways out said once."""
    many = "1 card is" if len(findings) == 1 else f"{len(findings)} cards are"
    lines = [f"unverified: {many} not known"]
    for finding in findings[:_UNKNOWN_CARDS_TO_LIST]:
        name = finding.cards[0]
        said = name if finding.message == NOT_KNOWN.format(name) else finding.message
        hint = f". {did_you_mean(finding)}" if finding.suggestions else ""
        lines.append(f"line {finding.lines[0]}: {said}{hint}")
    if len(findings) > _UNKNOWN_CARDS_TO_LIST:
        lines.append(f"and {len(findings) - _UNKNOWN_CARDS_TO_LIST} more")
    lines.append(sentence(findings[0].fix))
    return _Row(_place(findings[0], source), "unknown-card", "unverified", lines)


def _place(finding: Finding, source: str) -> str:
    # The source of a line of JSON Lines already ends in its number.
    line = f":{finding.lines[0]}" if finding.lines else ""
    return source if finding.rule == "unreadable" and source.endswith(line) else source + line


def _table(rows: list[_Row]) -> Iterator[str]:
    places = max((len(row.place) for row in rows), default=0)
    rules = max((len(row.rule) for row in rows), default=0)
    for place, rule, severity, (first, *rest) in rows:
        coloured_rule = _coloured(rule.ljust(rules), _COLOURS.get(severity, _RED))
        yield f"  {place.ljust(places)}  {coloured_rule}  {printable(first)}"
        yield from (" " * (places + rules + 6) + printable(line) for line in rest)


def _credit(report: Report) -> Iterator[str]:
    banlist = report.banlist
    if banlist and banlist.source and banlist.origin in ("wiki", "cache"):
        yield f"ban list: {banlist.source}"


def _coloured(text: str, colour: str) -> str:
    return f"\x1b[{colour}m{text}\x1b[0m"
