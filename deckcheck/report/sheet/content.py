"""What a registration sheet says, before any of it has a place on paper."""

import os
from collections.abc import Iterator
from textwrap import shorten
from typing import Literal, NamedTuple

from deckcheck.games.registry import DEFAULT_GAME, game_named
from deckcheck.model.language import speaking, tr, trn
from deckcheck.model.report import Layout, ListedCard, Report
from deckcheck.report.handout import faulty_lines, stacks, zones
from deckcheck.report.message import notes_for_player, points_for_player
from deckcheck.report.wording import banlist_beside_verdict, sentence, verdict_phrase

_MOST_REMARKS = 5
_LONGEST_REMARK, _LONGEST_WITH_ADVICE = 160, 130
_BLANK_ROWS = 32


class SheetRow(NamedTuple):
    """The cells are count, name, number, and then the game's own columns."""

    kind: Literal["zone", "card", "faulty"]
    cells: tuple[str, ...]
    continued: str = ""  # a zone's title at the top of a further column


class Box(NamedTuple):
    label: str
    value: str | None  # an empty one is filled in by hand
    share: float  # of its row's width


class Sheet:
    def __init__(self, report: Report, event: str = "") -> None:
        """A list that could not be read gets the default game's form, to fill in by hand."""
        blank = game_named(DEFAULT_GAME).layout
        layout = blank if report.verdict == "unreadable" else report.layout
        self.source = os.path.basename(report.source).partition("#")[0]
        self.lang = report.lang
        with speaking(report.lang):
            self.title = tr("Deck registration")
            self.boxes = _boxes(report, event, layout)  # in rows
            to_fill_in = [_titles(tr("Cards"), "", blank), *[SheetRow("card", ())] * _BLANK_ROWS]
            self.rows = list(_rows(report)) or to_fill_in
            self.totals = "  ·  ".join(_totals(report))
            self.verdict = verdict_phrase(report)
            self.banlist = banlist_beside_verdict(report.banlist) if report.banlist else ""
            self.remarks = _remarks(report)
            self.signatures = tr("Player's signature"), tr("Checked by")


def _boxes(report: Report, event: str, layout: Layout) -> list[list[Box]]:
    own = (
        Box(tr(label), next(filter(None, map(report.details.get, keys)), None), share)
        for label, keys, share in layout.fields
    )
    team = [Box(tr("Team"), report.envelope.team, 0.22)] if report.envelope.team else []
    return [
        [
            Box(tr("Player"), report.player, 0.32 if team else 0.4),
            *team,
            Box(tr("Event"), event, 0.3 if team else 0.44),
            Box(tr("Date"), report.date, 0.16),
        ],
        [Box(tr("Deck"), report.name, 0.24), *own, Box(tr("Format"), report.title, 0.16)],
    ]


def _titles(zone: str, size: str, layout: Layout) -> SheetRow:
    cells = (size, zone, tr("Number"), *(tr(column.title) for column in layout.columns))
    return SheetRow("zone", cells, tr("{zone}, continued", zone=zone))


def _rows(report: Report) -> Iterator[SheetRow]:
    faulty = faulty_lines(report)
    for zone in zones(report):
        yield _titles(zone.title, zone.size, report.layout)
        for stack in stacks(zone, faulty, lambda card: _cells(card, report.layout)):
            cells = (str(stack.copies), stack.name, *stack.words)
            yield SheetRow("card" if stack.fault in (None, "warning") else "faulty", cells)
    card_lines = {card.line for card in report.cards}
    unread = [n for n in report.lines if n.kind == "unread" and n.number not in card_lines]
    if unread:
        title = tr("Lines that were not read")
        yield SheetRow("zone", ("", title), title)
        yield from (SheetRow("faulty", ("", line.text.strip())) for line in unread)


def _cells(card: ListedCard, layout: Layout) -> tuple[str, ...]:
    number = card.facts.get("number") or _one_printing(card)
    return number, *(column.cell(card) for column in layout.columns)


def _one_printing(card: ListedCard) -> str:
    """For a reprinted card whose line has no number: the first English one, with a star."""
    printings = sorted(card.facts.get("printings", ()), key=lambda number: "EN" not in number)
    return f"{printings[0]}*" if printings and not card.facts.get("number") else ""


def _totals(report: Report) -> Iterator[str]:
    yield from (f"{zone.title} {zone.size}" for zone in zones(report) if zone.size)
    if report.cards and report.layout.totals:
        yield from report.layout.totals(report.cards)
    yield from report.summary[:1]


def _remarks(report: Report) -> list[str]:
    """The findings that there is room for, and always how the deck was judged."""
    remarks = list(points_for_player(report, _LONGEST_WITH_ADVICE))
    if len(remarks) > _MOST_REMARKS:
        more = len(remarks) - _MOST_REMARKS + 1
        remarks[-more:] = [trn("And {n} more finding.", "And {n} more findings.", more)]
    if any(map(_one_printing, report.cards)):
        remarks.append(tr("* One of the card's printings. The list does not say which is played."))
    remarks += map(sentence, notes_for_player(report))
    return [shorten(remark, _LONGEST_REMARK, placeholder="…") for remark in remarks]
