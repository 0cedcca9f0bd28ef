"""`-o html`: one page that needs no other file and no network. Its parts are in page/."""

import base64
import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from deckcheck.model.language import language, tr, trn
from deckcheck.model.names import fold
from deckcheck.model.report import (
    Finding,
    Report,
    Severity,
    Verdict,
    is_about_the_banlist,
    needs_attention,
)
from deckcheck.report import handout, unknown_names, wording
from deckcheck.report.message import message_to_player, without_options
from deckcheck.report.printable import printable_lines

_FOLDER = Path(__file__).with_name("page")
_INLINED = ("look.css", "page.css", "page.js")


class RenderedDeck(NamedTuple):
    """One deck's markup, and what the top of the page counts."""

    markup: str
    player: str
    team: str | None
    verdict: Verdict
    needs_attention: bool
    date: str | None
    format: str | None
    groups: dict[str, str | None]  # its bar in each of its game's charts, by the chart's title
    caveats: tuple[str, ...]


class CardToTick(NamedTuple):
    copies: int
    name: str
    marks: tuple[str, ...]  # which version it is, and its part in the deck
    is_known: bool
    likely: str | None
    fault: Severity | None


class Group(NamedTuple):
    """A team's decks, or those of the players who have no team."""

    team: str | None
    decks: list[RenderedDeck]


def piece(report: Report, desk_number: int | None = None) -> RenderedDeck:
    """At the desk, a deck can be approved by its number, and there is no option to give."""
    usable: Callable[[str], str] = str if desk_number is None else without_options
    findings = [
        f._replace(message=usable(f.message) or f.message, fix=usable(f.fix))
        for f in report.findings
    ]
    groups = {title: report.details.get(key) for key, title in report.layout.groups.items()}
    player, attention = report.player or report.name or report.source, needs_attention(report)
    markup = _template("deck.html").render(
        report=report,
        player=player,
        key=_ticks_key(report),
        desk_number=desk_number,
        usable=usable,
        notes=list(filter(None, map(usable, report.notes))),
        cause=_cause(findings, report) if attention else None,
        findings=_to_list(findings, report),
        corrections=unknown_names.corrections(report),
        needs_attention=attention,
        home=next(filter(None, groups.values()), None),
        message=message_to_player(report),
        zones=[(zone, _cards_to_tick(zone, report)) for zone in handout.zones(report)],
    )
    caveats = tuple(
        f"{finding.message}. {wording.advice(finding, report)}".replace("`", "")
        for finding in findings
        if is_about_the_banlist(finding)
    )
    team, verdict = report.envelope.team, report.verdict
    return RenderedDeck(
        markup, player, team, verdict, attention, report.date, report.title, groups, caveats
    )


def whole(pieces: Iterable[RenderedDeck], title: str = "") -> Iterator[bytes]:
    look, style, script = ((_FOLDER / name).read_text("utf-8") for name in _INLINED)
    page = _template("page.html").render(
        title=title or tr("Deck check"),
        lang=language(),
        event=Markup(event(list(pieces), title)),
        style=Markup(look + style),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    yield f"{page}\n".encode()


def event(decks: Sequence[RenderedDeck], title: str) -> str:
    """All that the page shows, which the desk shows too."""
    verdicts = Counter(deck.verdict for deck in decks)
    days = Counter(deck.date for deck in decks if deck.date)
    return _template("event.html").render(
        title=title or tr("Deck check"),
        decks=decks,
        sections=_sections(decks),
        verdicts={verdict: verdicts[verdict] for verdict in ("legal", *handout.GRAVEST_FIRST)},
        day=max(days, key=days.__getitem__, default=None),
        caveats=_caveats(decks),
        charts=_charts(decks),
    )


def _ticks_key(report: Report) -> str:
    """What a browser keeps ticks under. It lasts into a newer export, but not for another list."""
    sender, lines = report.envelope.sender, [line.text for line in report.lines]
    whose = report.player or report.source, report.envelope.team, sender.email, sender.id
    deck = report.date, report.ruleset, lines, [card.name for card in report.cards]
    return hashlib.sha256(ascii((whose, deck)).encode()).hexdigest()[:16]


def _cause(findings: Sequence[Finding], report: Report) -> str:
    """Why a deck needs attention, for its closed line."""
    own = (f for f in findings if f.severity != "warning" or not is_about_the_banlist(f))
    day = tr("Rules of {day}", day=report.date) if report.has_own_day else ""
    return next((finding.message for finding in own), day)


def _to_list(findings: Sequence[Finding], report: Report) -> list[Finding]:
    """The findings to list. The page says the others in a place of their own."""
    is_summed_up = unknown_names.corrections(report) or unknown_names.lacks_card_data(report)
    listed = [
        finding
        for finding in findings
        if not (is_about_the_banlist(finding) and finding.severity == "warning")
        and not (finding.rule == unknown_names.RULE and is_summed_up)
    ]
    return wording.with_each_fix_once(listed)


def _cards_to_tick(zone: handout.Zone, report: Report) -> list[CardToTick]:
    """A zone's cards by official name, with the lines of one version added up."""
    faulty = handout.faulty_lines(report)
    lines: dict[object, CardToTick] = {}
    for card in zone.cards:
        name, layout = card.name or card.written, report.layout
        marks = tuple(layout.marks(card, report)) if layout.marks else ()
        marks += tuple(filter(None, [card.facts.get("number")]))
        new = CardToTick(0, name, marks, bool(card.name), card.likely, None)
        same = lines.get((name, marks), new)
        fault = same.fault or faulty.get(card.line)
        lines[name, marks] = same._replace(copies=same.copies + card.copies, fault=fault)
    return sorted(lines.values(), key=lambda card: handout.name_order(card.name))


def _sections(decks: Sequence[RenderedDeck]) -> dict[str, list[Group]]:
    """The gravest first, then by name. A team stays together, and is ready only as a whole."""
    groups: dict[str | bool, Group] = {}
    for deck in sorted(decks, key=lambda deck: (_gravity(deck), handout.name_order(deck.player))):
        key = (fold(deck.team) or deck.team) if deck.team else deck.needs_attention
        groups.setdefault(key, Group(deck.team, [])).decks.append(deck)

    def order(group: Group) -> tuple[object, ...]:
        return not group.team, _gravity(group.decks[0]), handout.name_order(group.team)

    to_see: list[Group] = []
    ready: list[Group] = []
    for group in sorted(groups.values(), key=order):
        (to_see if any(deck.needs_attention for deck in group.decks) else ready).append(group)
    return {tr("Needs attention"): to_see, tr("Ready to play"): ready}


def _gravity(deck: RenderedDeck) -> tuple[int, bool]:
    return handout.GRAVEST_FIRST.index(deck.verdict), not deck.needs_attention


def _caveats(decks: Sequence[RenderedDeck]) -> dict[str, list[str | None]]:
    """Each warning about a ban list, with the formats that it holds for."""
    formats: dict[str, list[str | None]] = {}
    for caveat, format in dict.fromkeys((c, d.format) for d in decks for c in d.caveats):
        formats.setdefault(caveat, []).append(format)
    return formats


def _charts(decks: Sequence[RenderedDeck]) -> dict[str, list[tuple[str, int]]]:
    titles = dict.fromkeys(title for deck in decks for title in deck.groups)
    charts = {
        tr(title): Counter(filter(None, (deck.groups.get(title) for deck in decks)))
        for title in titles
    }
    formats = Counter(filter(None, (deck.format for deck in decks)))
    if len(formats) > 1:
        charts[tr("Formats")] = formats
    return {
        title: sorted(counts.items(), key=lambda bar: (-bar[1], bar[0]))
        for title, counts in charts.items()
        if counts
    }


@cache
def _template(name: str) -> Template:
    templates = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable_lines(value) if type(value) is str else value,
    )
    templates.globals.update(handout=handout, unknown_names=unknown_names, wording=wording)
    templates.globals.update(tr=tr, trn=trn)
    return templates.get_template(name)
