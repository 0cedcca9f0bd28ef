"""`-o html`: one page that needs no other file and no network. Its parts are in page/."""

import base64
import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from deckcheck.model.report import Report, Verdict
from deckcheck.report import handout, wording
from deckcheck.report.printable import printable_lines

_FOLDER = os.path.join(os.path.dirname(__file__), "page")
_GRAVEST_FIRST: tuple[Verdict, ...] = ("illegal", "unreadable", "unverified", "legal")


class RenderedDeck(NamedTuple):
    """One deck's markup, and what the top of the page counts."""

    markup: str
    verdict: Verdict
    needs_attention: bool
    date: str | None
    format: str | None
    groups: dict[str, str | None]  # its bar in each of its game's charts, by the chart's title
    caveats: tuple[str, ...]


def piece(report: Report) -> RenderedDeck:
    findings = handout.own_findings(report)
    needs_attention = report.verdict != "legal" or any(
        finding.lines or finding.rule == "duplicate-player" for finding in findings
    )
    groups = {title: report.details.get(key) for key, title in report.layout.groups.items()}
    markup = _rendered(
        "deck.html",
        report=report,
        findings=findings,
        needs_attention=needs_attention,
        home=next(filter(None, groups.values()), None),
    )
    caveats = tuple(
        f"{finding.message}. {wording.advice(finding, report)}".replace("`", "")
        for finding in report.findings
        if handout.is_about_the_banlist(finding)
    )
    return RenderedDeck(
        markup, report.verdict, needs_attention, report.date, report.title, groups, caveats
    )


def whole(pieces: Iterable[RenderedDeck]) -> Iterator[bytes]:
    decks = sorted(pieces, key=lambda deck: _GRAVEST_FIRST.index(deck.verdict))
    verdicts = Counter(deck.verdict for deck in decks)
    script = _file("page.js")
    page = _rendered(
        "page.html",
        decks=decks,
        verdicts={verdict: verdicts[verdict] for verdict in ("legal", *_GRAVEST_FIRST)},
        dates=sorted({deck.date for deck in decks if deck.date}),
        caveats=_caveats(decks),
        charts=_charts(decks),
        style=Markup(_file("page.css")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    yield f"{page}\n".encode()


def _caveats(decks: Sequence[RenderedDeck]) -> dict[str, list[str | None]]:
    """Each warning about a ban list, with the formats that it holds for."""
    formats: dict[str, list[str | None]] = {}
    for caveat, format in dict.fromkeys((c, d.format) for d in decks for c in d.caveats):
        formats.setdefault(caveat, []).append(format)
    return formats


def _charts(decks: Sequence[RenderedDeck]) -> dict[str, list[tuple[str, int]]]:
    titles = dict.fromkeys(title for deck in decks for title in deck.groups)
    charts = {
        title: Counter(filter(None, (deck.groups.get(title) for deck in decks))) for title in titles
    }
    charts["Formats"] = Counter(filter(None, (deck.format for deck in decks)))
    if len(charts["Formats"]) == 1:
        del charts["Formats"]
    return {
        title: sorted(counts.items(), key=lambda bar: (-bar[1], bar[0]))
        for title, counts in charts.items()
        if counts
    }


def _rendered(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable_lines(value) if type(value) is str else value,
    )
    templates.globals.update(handout=handout, wording=wording)
    return templates


def _file(name: str) -> str:
    with open(os.path.join(_FOLDER, name), encoding="utf-8") as file:
        return file.read()
