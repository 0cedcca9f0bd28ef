"""`-o text`: a headline for each deck, then each finding with its place and its fix."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from deckcheck.model.language import tr, trn
from deckcheck.model.report import Finding, Report, Verdict, is_about_the_banlist
from deckcheck.report import unknown_names, wording
from deckcheck.report.printable import printable

_RED, _GREEN, _YELLOW, _DIM = "1;31", "1;32", "1;33", "2"
_COLOURS = {"legal": _GREEN, "unverified": _YELLOW, "warning": _DIM}
_UNKNOWN_CARDS_TO_LIST = 70
_LONGEST_PATH_TO_REPEAT = 24


class _Row(NamedTuple):
    place: str
    rule: str
    severity: str
    lines: tuple[str, ...]


class Piece(NamedTuple):
    verdict: Verdict
    text: str
    caveats: tuple[_Row, ...] = ()  # about the ban list, with the format as their place
    without_caveats: str = ""
    is_awaited: bool = False  # it answers a pipe's request, so it cannot wait for the next


def piece(report: Report) -> Piece:
    caveats = [_row(f, report) for f in report.findings if is_about_the_banlist(f)]
    headline, rows, foot = _headline(report), _own_rows(report), list(_foot(report))
    return Piece(
        report.verdict,
        text=_joined(headline, *_table([*rows, *caveats]), *foot),
        caveats=tuple(row._replace(place=printable(report.title or "")) for row in caveats),
        without_caveats=_joined(headline, *_table(rows), *foot) if caveats else "",
        is_awaited=report.source.startswith("<stdin>:"),
    )


def whole(pieces: Iterable[Piece]) -> Iterator[str]:
    """In a batch, what concerns a ban list is said once, above the totals."""
    pieces = iter(pieces)
    if not (first := next(pieces, None)):
        return
    # The first deck keeps them if it is the only one, or cannot wait to find that out.
    second = list(islice(pieces, 1)) if first.caveats and not first.is_awaited else []
    yield first.without_caveats if second else first.text
    verdicts, caveats = Counter([first.verdict]), dict.fromkeys(first.caveats)
    for deck in chain(second, pieces):
        verdicts[deck.verdict] += 1
        caveats |= dict.fromkeys(deck.caveats)
        yield deck.without_caveats or deck.text
    if verdicts.total() > 1:
        if rows := list(_merged(row for row in caveats if second or row not in first.caveats)):
            yield _joined("", tr("About the ban lists:"), *_table(rows))
        yield _joined("", wording.totals(verdicts.elements()))


def _merged(caveats: Iterable[_Row]) -> Iterator[_Row]:
    """One row for each caveat, with all the formats that it holds for."""
    formats: dict[_Row, list[str]] = {}
    for row in sorted(caveats, key=lambda row: len(row.lines[0])):
        # Keep the shorter of two messages: an ending such as "all else holds" is about one deck.
        same = (one for one in formats if row.lines[0].startswith(one.lines[0]))
        formats.setdefault(next(same, row._replace(place="")), []).append(row.place)
    for row, titles in formats.items():
        said = tr("Formats: {formats}.", formats=", ".join(dict.fromkeys(titles)))
        yield row._replace(lines=(*row.lines, said))


def without_colours(text: str) -> str:
    return re.sub(r"\x1b\[[0-9;]*m", "", text)


def _headline(report: Report) -> str:
    word = wording.word(report.verdict).upper()
    verdict = printable(wording.verdict_phrase(report))
    verdict = verdict.replace(word, _coloured(word, _COLOURS.get(report.verdict, _RED)), 1)
    banlist = f" ({wording.banlist_beside_verdict(report.banlist)})" if report.banlist else ""
    deck = printable(wording.deck_name(report))
    return tr("{deck}: {verdict}", deck=deck, verdict=verdict) + banlist


def _foot(report: Report) -> Iterator[str]:
    yield from (printable(f"  {line}") for line in report.summary)
    notes, banlist = list(report.notes), report.banlist
    if banlist and banlist.source and banlist.origin in ("wiki", "cache"):
        notes.append(tr("ban list: {address}", address=banlist.source))
    yield from (_coloured(printable("  " + tr("note: {note}", note=n)), _DIM) for n in notes)


def _own_rows(report: Report) -> list[_Row]:
    """The deck's findings. Those of unknown cards are one row, where the first of them is."""
    findings = [finding for finding in report.findings if not is_about_the_banlist(finding)]
    others = [finding for finding in findings if finding.rule != "unknown-card"]
    rows = [_row(finding, report) for finding in wording.with_each_fix_once(others)]
    unknown = unknown_names.unknown_cards(report)
    if summary := unknown_names.summary(report) or _all_together(unknown):
        lines = (wording.labelled("unverified", summary.message), *summary.details, summary.fix)
        row = _Row(_place(report, summary.line), "unknown-card", "unverified", lines)
        rows.insert(findings.index(unknown[0]) if unknown else len(rows), row)
    return rows


def _row(finding: Finding, report: Report) -> _Row:
    message = wording.labelled(finding.severity, finding.message)
    advice = "" if finding.answers[1:] else wording.advice(finding, report)
    place = _place(report, finding.lines[0] if finding.lines else None)
    return _Row(place, finding.rule, finding.severity, (message, advice, *_answers(finding)))


def _answers(finding: Finding) -> Iterator[str]:
    for answer in finding.answers:
        way = tr("{label}: {how}", label=answer.label, how=answer.how)
        is_a_name = answer.label in finding.suggestions
        yield f"- {answer.label if is_a_name else way} -> {unknown_names.outcome(answer)}"


def _all_together(unknown: list[Finding]) -> unknown_names.Summary | None:
    """A line for each unknown card, and then each fix once."""
    if not unknown:
        return None
    details = []
    for finding in unknown[:_UNKNOWN_CARDS_TO_LIST]:
        said = wording.with_suggestions(finding.message, finding.suggestions)
        details.append(wording.on_line(finding.lines[0], said))
        if any(answer.verdict != "unverified" for answer in finding.answers):
            details += _answers(finding)
    if (more := len(unknown) - _UNKNOWN_CARDS_TO_LIST) > 0:
        details.append(trn("and {n} more", "and {n} more", more))
    details += map(wording.sentence, dict.fromkeys(f.fix for f in unknown if f.fix))
    message = trn("{n} card is not known", "{n} cards are not known", len(unknown))
    return unknown_names.Summary(unknown[0].lines[0], message, details, fix="")


def _place(report: Report, line: int | None) -> str:
    """`path:line`, which an editor can follow, or "line 6" if the path is long or has a #part."""
    source = report.source
    if len(source) > _LONGEST_PATH_TO_REPEAT or "#" in source:
        return tr("line {line}", line=line) if line else ""
    number = f":{line}" if line else ""
    # The source of a line of JSON Lines already ends in its number.
    has_number = report.verdict == "unreadable" and source.endswith(number)
    return printable(source if has_number else source + number)


def _table(rows: Sequence[_Row]) -> Iterator[str]:
    places = max((len(row.place) + 2 for row in rows if row.place), default=0)
    rules = max((len(row.rule) for row in rows), default=0)
    for place, rule, severity, (first, *rest) in rows:
        coloured_rule = _coloured(rule.ljust(rules), _COLOURS.get(severity, _RED))
        yield f"  {place.ljust(places)}{coloured_rule}  {printable(first)}"
        yield from (" " * (places + rules + 4) + printable(line) for line in rest if line)


def _joined(*lines: str) -> str:
    return "\n".join(lines) + "\n"


def _coloured(text: str, colour: str) -> str:
    return f"\x1b[{colour}m{text}\x1b[0m"
