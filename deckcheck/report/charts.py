"""The outputs of `stats`: text with bars, and JSON."""

import json
from collections.abc import Iterable, Iterator

from deckcheck.model.figures import Chart, Stats
from deckcheck.report.as_json import SCHEMA

_BAR_WIDTH = 30
_LABEL_WIDTH = 22


def stats_json(decks: Iterable[Stats]) -> str:
    return json.dumps({"schema": SCHEMA, "decks": list(map(_object, decks))}, indent=2)


def _object(stats: Stats) -> dict[str, object]:
    report = stats.report
    keys = ("source", "name", "player", "format", "ruleset", "date", "verdict")
    about = {key: getattr(report, key) for key in keys}
    if report.verdict == "unreadable":
        return about | {"error": report.findings[0].message}
    return about | {
        "counts": dict(report.counts),
        **report.details,
        **stats.figures.values,
        "formats": {other.format: other.verdict for other in stats.formats},
        "legal_in": [other.format for other in stats.formats if other.verdict == "legal"],
    }


def stats_text(stats: Stats, block: str = "█") -> str:
    """`block` is the character that bars are made of."""
    return "\n".join(_lines(stats, block))


def _lines(stats: Stats, block: str) -> Iterator[str]:
    report = stats.report
    who = f" ({report.player})" if report.player else ""
    if report.verdict == "unreadable":
        yield f"{report.source}{who}: UNREADABLE: {report.findings[0].message}"
        return
    yield f"{report.source}{who}: {report.verdict.upper()} in {report.title}"
    zone_title = report.layout.zone_title
    yield ", ".join(f"{zone_title(zone)} {n}" for zone, n in report.counts.items() if n)
    yield from report.summary
    for chart in stats.figures.charts:
        yield from ("", *_chart(chart, block))
    yield from ("", f"Formats on {report.date}")
    for other in stats.formats:
        grave = "error" if other.verdict == "illegal" else "unverified"
        rules = ", ".join(dict.fromkeys(f.rule for f in other.findings if f.severity == grave))
        why = f" ({rules})" if rules else ""
        yield f"  {other.format or '':{_LABEL_WIDTH}}{other.verdict}{why}"


def _chart(chart: Chart, block: str) -> Iterator[str]:
    yield chart.title
    width = max((len(bar.figure) for bar in chart.bars), default=0)
    for label, figure, share in chart.bars:
        bar = block * max(round(share * _BAR_WIDTH), share > 0)
        yield f"  {label:{_LABEL_WIDTH}}{figure:>{max(width, 2)}} {bar}".rstrip()
    yield from (f"  {note}" for note in chart.notes)
