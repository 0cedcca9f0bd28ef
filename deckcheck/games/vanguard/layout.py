"""Vanguard's words on the page and the sheet. A cell is "?" where its fact is not known."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from deckcheck.games.vanguard.card import NEVER_IN_MAIN_DECK, SERIES_TITLES, TRIGGER_TITLES
from deckcheck.model.language import tr, translatable
from deckcheck.model.report import Column, Field, Layout, ListedCard, Report


def _grade(card: ListedCard) -> str:
    grade = "" if card.facts["type"] == "crest" else card.facts["grade"]
    return "?" if grade is None else str(grade)


def _trigger(card: ListedCard) -> str:
    trigger = card.facts["trigger"]
    if trigger in TRIGGER_TITLES:
        return tr(TRIGGER_TITLES[trigger]).capitalize()
    return _yes_or_no(trigger != "none" if trigger else None)


def _sentinel(card: ListedCard) -> str:
    return "" if card.facts["type"] in NEVER_IN_MAIN_DECK else _yes_or_no(card.facts["sentinel"])


def _yes_or_no(answer: bool | None) -> str:
    return "?" if answer is None else tr("Yes") if answer else ""


def _totals(cards: Sequence[ListedCard]) -> Iterator[str]:
    held = Counter[str]()
    for card in cards:
        if card.facts["trigger"] in TRIGGER_TITLES:
            held[tr(TRIGGER_TITLES[card.facts["trigger"]])] += card.copies
    kinds = ", ".join(f"{copies} {kind}" for kind, copies in held.most_common())
    triggers = tr("Triggers {count}", count=_column_total(cards, _trigger))
    yield f"{triggers} ({kinds})" if kinds else triggers
    yield tr("Sentinels {count}", count=_column_total(cards, _sentinel))


def _column_total(cards: Sequence[ListedCard], cell: Callable[[ListedCard], str]) -> str:
    sure = sum(card.copies for card in cards if cell(card) not in ("", "?"))
    return tr("{count} or more", count=sure) if "?" in map(cell, cards) else str(sure)


def _marks(card: ListedCard, report: Report) -> Iterator[str]:
    if (card.name or card.written) == report.details["first_vanguard"] and _starts(card, report):
        yield "★ " + tr("First vanguard")
    if card.facts["trigger"] in TRIGGER_TITLES:
        yield _trigger(card)
    if card.facts["series"] and not card.facts["number"]:
        yield tr(SERIES_TITLES[card.facts["series"]])


def _starts(card: ListedCard, report: Report) -> bool:
    """Other copies and versions of the first vanguard can be on other lines."""
    lines = [line for line in report.lines if line.number == card.line]
    marks = (dict(line.section + reading.marks) for line in lines for reading in line.readings)
    return card.zone == "ride" or any("first_vanguard" in one for one in marks)


# No lambda here: a report, with its layout, is pickled on its way from a worker process.
LAYOUT = Layout(
    zone_titles={
        "main": translatable("Main deck"),
        "ride": translatable("Ride deck"),
        "g": translatable("G deck"),
    },
    groups={"clan": translatable("Clans"), "nation": translatable("Nations")},
    fields=(
        Field(translatable("First vanguard"), ("first_vanguard",), 0.38),
        Field(translatable("Clan or nation"), ("clan", "nation"), 0.22),
    ),
    columns=(
        Column(translatable("Grade"), _grade),
        Column(translatable("Trigger"), _trigger),
        Column(translatable("Sentinel"), _sentinel),
    ),
    totals=_totals,
    marks=_marks,
)
