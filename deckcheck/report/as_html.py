"""`-o html`: one page that needs no other file and no network. Its parts are in page/."""

import base64
import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from deckcheck.model.groups import grouped, indexed
from deckcheck.model.language import language, tr, trn
from deckcheck.model.people import team_key
from deckcheck.model.report import ListedCard, Report, is_about_the_banlist, needs_attention
from deckcheck.report import handout, unknown_names, wording
from deckcheck.report.message import message_to_player, without_options
from deckcheck.report.printable import printable_lines

_FOLDER = Path(__file__).with_name("page")
_INLINED = ("look.css", "page.css", "page.js")
_TEMPLATES = Environment(
    loader=FileSystemLoader(_FOLDER),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda value: printable_lines(value) if type(value) is str else value,
)
_TEMPLATES.globals.update(handout=handout, wording=wording, tr=tr, trn=trn)


class RenderedDeck:
    """One deck's markup, and what the top of the page counts."""

    def __init__(self, report: Report, desk_number: int | None = None) -> None:
        """At the desk, a deck can be approved by its number, and there is no option to give."""
        self.player = report.player or report.name or report.source
        self.team, self.verdict = report.envelope.team, report.verdict
        self.date, self.format = report.date, report.title
        self.needs_attention = needs_attention(report)
        bars = ((title, report.details.get(key)) for key, title in report.layout.groups.items())
        self.bars = {title: bar for title, bar in bars if bar}  # its own, in each of the charts
        usable: Callable[[str], str] = str if desk_number is None else without_options
        findings = [
            f._replace(message=usable(f.message) or f.message, fix=usable(f.fix))
            for f in report.findings
        ]
        caveats = filter(is_about_the_banlist, findings)
        self.caveats = [
            f"{f.message}. {wording.advice(f, report)}".replace("`", "") for f in caveats
        ]
        # The top of the page has the warnings about a ban list.
        own = [f for f in findings if f.severity != "warning" or not is_about_the_banlist(f)]
        own_day = tr("Rules of {day}", day=report.date) if report.has_own_day else ""
        cause = own[0].message if own else own_day  # for the deck's closed line
        unknown = unknown_names.summary(report)
        listed = [f for f in own if not (unknown and f.rule == "unknown-card")]
        self.markup = _TEMPLATES.get_template("deck.html").render(
            deck=self,
            report=report,
            key=_ticks_key(report),
            desk_number=desk_number,
            usable=usable,
            notes=list(filter(None, map(usable, report.notes))),
            cause=cause if self.needs_attention else None,
            findings=wording.with_each_fix_once(listed),
            unknown=unknown,
            home=next(iter(self.bars.values()), None),
            message=message_to_player(report),
            zones=[(zone, _cards_to_tick(zone, report)) for zone in handout.zones(report)],
        )


piece = RenderedDeck


def whole(pieces: Iterable[RenderedDeck], title: str = "") -> Iterator[bytes]:
    look, style, script = ((_FOLDER / name).read_text("utf-8") for name in _INLINED)
    page = _TEMPLATES.get_template("page.html").render(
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
    caveats = dict.fromkeys((caveat, deck.format) for deck in decks for caveat in deck.caveats)
    return _TEMPLATES.get_template("event.html").render(
        title=title or tr("Deck check"),
        decks=decks,
        sections=_sections(decks),
        verdicts={verdict: verdicts[verdict] for verdict in ("legal", *handout.GRAVEST_FIRST)},
        day=max(days, key=days.__getitem__, default=None),
        caveats=indexed(caveats),
        charts=_charts(decks),
    )


def _ticks_key(report: Report) -> str:
    """What a browser keeps ticks under. It lasts into a newer export, but not for another list."""
    sender, lines = report.envelope.sender, [line.text for line in report.lines]
    whose = report.player or report.source, report.envelope.team, sender.email, sender.id
    deck = report.date, report.ruleset, lines, [card.name for card in report.cards]
    return hashlib.sha256(ascii((whose, deck)).encode()).hexdigest()[:16]


def _cards_to_tick(zone: handout.Zone, report: Report) -> list[handout.Stack]:
    """A zone's cards by name, each marked with its version and its part in the deck."""

    def marks(card: ListedCard) -> tuple[str, ...]:
        of_the_game = report.layout.marks(card, report) if report.layout.marks else ()
        return tuple(filter(None, (*of_the_game, card.facts.get("number"))))

    stacks = handout.stacks(zone, handout.faulty_lines(report), marks)
    return sorted(stacks, key=lambda stack: handout.name_order(stack.name))


def _sections(decks: Sequence[RenderedDeck]) -> dict[str, list[list[RenderedDeck]]]:
    """The gravest first, then by name. A team stays together, and is ready only as a whole."""
    decks = sorted(decks, key=lambda deck: (_gravity(deck), handout.name_order(deck.player)))
    in_teams = grouped(decks, lambda d: team_key(d.team) or d.needs_attention)
    groups = list(in_teams.values())
    groups.sort(key=lambda g: (not g[0].team, _gravity(g[0]), handout.name_order(g[0].team)))
    # A group's first deck is its gravest, so it tells whether any needs attention.
    return {
        tr("Needs attention"): [group for group in groups if group[0].needs_attention],
        tr("Ready to play"): [group for group in groups if not group[0].needs_attention],
    }


def _gravity(deck: RenderedDeck) -> tuple[int, bool]:
    return handout.GRAVEST_FIRST.index(deck.verdict), not deck.needs_attention


def _charts(decks: Sequence[RenderedDeck]) -> dict[str, list[tuple[str, int]]]:
    """The bars of each chart: the longest first, then by name."""
    charts = indexed((tr(title), bar) for deck in decks for title, bar in deck.bars.items())
    formats = [deck.format for deck in decks if deck.format]
    if len(set(formats)) > 1:
        charts[tr("Formats")] = formats
    return {title: Counter(sorted(bars)).most_common() for title, bars in charts.items()}
