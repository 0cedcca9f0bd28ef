"""The outputs of `stats`: text with bars, and JSON."""

import json
import textwrap
from collections.abc import Iterable, Iterator

from deckcheck.model.figures import Chart, Stats
from deckcheck.model.language import speaking, tr
from deckcheck.model.report import Report
from deckcheck.report.as_json import SCHEMA, head
from deckcheck.report.wording import deck_name, verdict_phrase, word

_BAR_WIDTH = 30
_NOTE_WIDTH = 80
_LABEL_WIDTH = 22


def stats_json(decks: Iterable[Stats]) -> str:
    return json.dumps({"schema": SCHEMA, "decks": list(map(_object, decks))}, indent=2)


def _object(stats: Stats) -> dict[str, object]:
    report = stats.report
    about = head(report) | {"team": report.envelope.team}
    if report.verdict == "unreadable":
        return about | {"error": report.findings[0].message}
    return about | {
        "counts": dict(report.counts),
        **report.details,
        **stats.figures.values,
        "formats": {other.format: other.verdict for other in stats.formats},
        "legal_in": stats.legal_in,
    }


def stats_text(stats: Stats, block: str = "█") -> str:
    """`block` is the character that bars are made of."""
    with speaking(stats.report.lang):
        return "\n".join(_lines(stats, block))


def verdict_line(report: Report) -> str:
    """As in "duke.txt (Player 1): LEGAL in G"."""
    with speaking(report.lang):
        verdict = verdict_phrase(report)
        if report.verdict == "unreadable":
            verdict = tr("{verdict}: {cause}", verdict=verdict, cause=report.findings[0].message)
        return tr("{deck}: {verdict}", deck=deck_name(report), verdict=verdict)


def _lines(stats: Stats, block: str) -> Iterator[str]:
    report = stats.report
    yield verdict_line(report)
    if report.verdict == "unreadable":
        return
    zone_title = report.layout.zone_title
    yield ", ".join(f"{tr(zone_title(zone))} {n}" for zone, n in report.counts.items() if n)
    yield from report.summary
    for chart in stats.figures.charts:
        yield from ("", *_chart(chart, block))
    yield from ("", tr("Formats on {day}", day=report.date))
    for other in stats.formats:
        severity = "error" if other.verdict == "illegal" else "unverified"
        rules = ", ".join(dict.fromkeys(f.rule for f in other.findings if f.severity == severity))
        why = f" ({rules})" if rules else ""
        yield f"  {other.format or '':{_LABEL_WIDTH}}{word(other.verdict)}{why}"


def _chart(chart: Chart, block: str) -> Iterator[str]:
    yield chart.title
    width = max((len(bar.figure) for bar in chart.bars), default=0)
    label_width = max([_LABEL_WIDTH, *(len(bar.label) + 1 for bar in chart.bars)])
    for label, figure, share in chart.bars:
        bar = block * max(round(share * _BAR_WIDTH), share > 0)
        yield f"  {label:{label_width}}{figure:>{max(width, 2)}} {bar}".rstrip()
    for note in chart.notes:
        yield from textwrap.wrap(note, _NOTE_WIDTH, initial_indent="  ", subsequent_indent="  ")
