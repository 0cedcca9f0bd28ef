"""What a registration sheet says, before any of it has a place on paper."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import Literal, NamedTuple

from deckcheck.model.report import ListedCard, Report
from deckcheck.report.handout import faulty_lines, own_findings, zone_title
from deckcheck.report.wording import banlist_phrase, sentence

_ZONE_ORDER = ("main", "ride", "g")
_FACTS = ("number", "grade", "trigger", "sentinel")
_NEVER_A_SENTINEL = ("g-unit", "crest", "token")
_TRIGGER_CELLS = {None: "?", "none": "", "unknown": "Yes"}
_MOST_REMARKS = 5
_LONGEST_REMARK = 160
_ROWS_TO_FILL_IN = 32


class SheetRow(NamedTuple):
    """The cells are count, name, number, grade, trigger and sentinel."""

    kind: Literal["zone", "card", "faulty"]
    cells: tuple[str, ...]


class Sheet(NamedTuple):
    fields: dict[str, str]  # an empty one is filled in by hand
    rows: list[SheetRow]
    totals: str
    verdict: str
    banlist: str
    remarks: list[str]
    source: str


def sheet_of(report: Report, event: str = "") -> Sheet:
    details, banlist = report.details, report.banlist
    fields = {
        "Player": report.player,
        "Event": event,
        "Date": report.date,
        "Deck": report.name,
        "First vanguard": details.get("first_vanguard"),
        "Clan or nation": details.get("clan") or details.get("nation"),
        "Format": report.title,
    }
    if details and "first_vanguard" not in details:
        del fields["First vanguard"], fields["Clan or nation"]
    incomplete = ", incomplete" if banlist and not banlist.complete else ""
    return Sheet(
        fields={label: value or "" for label, value in fields.items()},
        rows=list(_rows(report)) or [_titles("Cards"), *[SheetRow("card", ())] * _ROWS_TO_FILL_IN],
        totals="  ·  ".join(_totals(report)),
        verdict=report.verdict.upper() + (f" in {report.title}" if report.title else ""),
        banlist=banlist_phrase(banlist) + incomplete if banlist else "",
        remarks=_remarks(report),
        source=os.path.basename(report.source),
    )


def _titles(zone: str, cards: Sequence[ListedCard] = ()) -> SheetRow:
    titles = (fact.capitalize() if not cards or fact in cards[0].facts else "" for fact in _FACTS)
    return SheetRow("zone", (str(sum(card.copies for card in cards) or ""), zone, *titles))


def _rows(report: Report) -> Iterator[SheetRow]:
    faulty = {line for line, severity in faulty_lines(report).items() if severity != "warning"}
    for zone, cards in _by_zone(report).items():
        yield _titles(zone_title(zone), cards)
        alike: dict[tuple[str, ...], list[ListedCard]] = {}
        for card in cards:
            alike.setdefault(_cells(card), []).append(card)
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
    zones = dict.fromkeys((*_ZONE_ORDER, *report.counts))
    cards = {zone: [card for card in report.cards if card.zone == zone] for zone in zones}
    return {zone: held for zone, held in cards.items() if held}


def _cells(card: ListedCard) -> tuple[str, ...]:
    """A fact that is not known is "?". One that the card's game or type lacks is blank."""
    facts, kind = card.facts, card.facts.get("type")
    grade = "" if kind == "crest" else facts.get("grade", "")
    trigger = facts.get("trigger", "none")
    sentinel = kind not in _NEVER_A_SENTINEL and facts.get("sentinel", False)
    return (
        card.name or card.written,
        facts.get("number") or _one_printing(card),
        "?" if grade is None else str(grade),
        _TRIGGER_CELLS[trigger] if trigger in _TRIGGER_CELLS else trigger.capitalize(),
        "?" if sentinel is None else "Yes" if sentinel else "",
    )


def _one_printing(card: ListedCard) -> str:
    """For a reprinted card whose line has no number: the first English one, with a star."""
    printings = sorted(card.facts.get("printings", ()), key=lambda number: "EN" not in number)
    return f"{printings[0]}*" if printings and not card.facts.get("number") else ""


def _totals(report: Report) -> Iterator[str]:
    for zone, cards in _by_zone(report).items():
        yield f"{zone_title(zone)} {sum(card.copies for card in cards)}"
    if any("trigger" in card.facts for card in report.cards):
        triggers, sentinels = Counter[str](), Counter[str]()
        for card in report.cards:
            *_, trigger, sentinel = _cells(card)
            triggers[trigger] += card.copies
            sentinels[sentinel] += card.copies
        kinds = ", ".join(
            f"{n} {kind.lower()}"
            for kind, n in triggers.most_common()
            if kind not in _TRIGGER_CELLS.values()
        )
        yield f"Triggers {_at_least(triggers)}" + (f" ({kinds})" if kinds else "")
        yield f"Sentinels {_at_least(sentinels)}"
    yield from report.summary[:1]


def _at_least(cells: Counter[str]) -> str:
    sure = sum(copies for cell, copies in cells.items() if cell.isalpha())
    return f"{sure} or more" if cells["?"] else str(sure)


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
