"""What a registration sheet says, before any of it has a place on paper."""

import os
from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import Literal, NamedTuple

from deckcheck.games.registry import DEFAULT_GAME, game_named
from deckcheck.model.report import Layout, ListedCard, Report
from deckcheck.report.handout import faulty_lines, own_findings
from deckcheck.report.wording import banlist_phrase, sentence

_MOST_REMARKS = 5
_LONGEST_REMARK = 160
_ROWS_TO_FILL_IN = 32


class SheetRow(NamedTuple):
    """The cells are count, name, number, and then the game's own columns."""

    kind: Literal["zone", "card", "faulty"]
    cells: tuple[str, ...]


class Box(NamedTuple):
    label: str
    value: str | None  # an empty one is filled in by hand
    share: float  # of its row's width


class Sheet(NamedTuple):
    boxes: list[list[Box]]  # in rows
    rows: list[SheetRow]
    totals: str
    verdict: str
    banlist: str
    remarks: list[str]
    source: str


def sheet_of(report: Report, event: str = "") -> Sheet:
    """A list that could not be read gets the default game's form, to fill in by hand."""
    blank = game_named(DEFAULT_GAME).layout
    banlist = report.banlist
    incomplete = ", incomplete" if banlist and not banlist.complete else ""
    return Sheet(
        boxes=_boxes(report, event, blank if report.verdict == "unreadable" else report.layout),
        rows=list(_rows(report))
        or [_titles("Cards", blank), *[SheetRow("card", ())] * _ROWS_TO_FILL_IN],
        totals="  ·  ".join(_totals(report)),
        verdict=report.verdict.upper() + (f" in {report.title}" if report.title else ""),
        banlist=banlist_phrase(banlist) + incomplete if banlist else "",
        remarks=_remarks(report),
        source=os.path.basename(report.source),
    )


def _boxes(report: Report, event: str, layout: Layout) -> list[list[Box]]:
    own = (
        Box(field.label, next(filter(None, map(report.details.get, field.keys)), None), field.share)
        for field in layout.fields
    )
    return [
        [
            Box("Player", report.player, 0.4),
            Box("Event", event, 0.44),
            Box("Date", report.date, 0.16),
        ],
        [Box("Deck", report.name, 0.24), *own, Box("Format", report.title, 0.16)],
    ]


def _titles(zone: str, layout: Layout, cards: Sequence[ListedCard] = ()) -> SheetRow:
    copies = str(sum(card.copies for card in cards) or "")
    return SheetRow("zone", (copies, zone, "Number", *(column.title for column in layout.columns)))


def _rows(report: Report) -> Iterator[SheetRow]:
    faulty = {line for line, severity in faulty_lines(report).items() if severity != "warning"}
    for zone, cards in _by_zone(report).items():
        yield _titles(report.layout.zone_title(zone), report.layout, cards)
        alike: dict[tuple[str, ...], list[ListedCard]] = {}
        for card in cards:
            alike.setdefault(_cells(card, report.layout), []).append(card)
        for cells, lines in alike.items():
            copies = str(sum(card.copies for card in lines))
            is_faulty = any(card.line in faulty for card in lines)
            yield SheetRow("faulty" if is_faulty else "card", (copies, *cells))
    card_lines = {card.line for card in report.cards}
    unread = [n for n in report.lines if n.kind == "unread" and n.number not in card_lines]
    if unread:
        yield SheetRow("zone", ("", "Lines that were not read"))
        yield from (SheetRow("faulty", ("", line.text.strip())) for line in unread)


def _by_zone(report: Report) -> dict[str, list[ListedCard]]:
    zones = dict.fromkeys((*report.layout.zone_titles, *report.counts))
    cards = {zone: [card for card in report.cards if card.zone == zone] for zone in zones}
    return {zone: held for zone, held in cards.items() if held}


def _cells(card: ListedCard, layout: Layout) -> tuple[str, ...]:
    number = card.facts.get("number") or _one_printing(card)
    return card.name or card.written, number, *(column.cell(card) for column in layout.columns)


def _one_printing(card: ListedCard) -> str:
    """For a reprinted card whose line has no number: the first English one, with a star."""
    printings = sorted(card.facts.get("printings", ()), key=lambda number: "EN" not in number)
    return f"{printings[0]}*" if printings and not card.facts.get("number") else ""


def _totals(report: Report) -> Iterator[str]:
    for zone, cards in _by_zone(report).items():
        yield f"{report.layout.zone_title(zone)} {sum(card.copies for card in cards)}"
    if report.cards and report.layout.totals:
        yield from report.layout.totals(report.cards)
    yield from report.summary[:1]


def _remarks(report: Report) -> list[str]:
    """The findings that there is room for, and always how the deck was judged."""
    remarks = [
        shorten(sentence(f.message), _LONGEST_REMARK, placeholder="…") for f in own_findings(report)
    ]
    if len(remarks) > _MOST_REMARKS:
        more = len(remarks) - _MOST_REMARKS + 1
        remarks[-more:] = [f"And {more} more findings."]
    if any(map(_one_printing, report.cards)):
        remarks.append("* One of the card's printings. The list does not say which is played.")
    return remarks + [sentence(note) for note in report.notes]
