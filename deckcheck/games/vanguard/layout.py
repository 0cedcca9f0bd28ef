"""Vanguard's words on the page and the sheet. A cell is "?" where its fact is not known."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckcheck.model.report import Column, Field, Layout, ListedCard

_NEVER_A_SENTINEL = ("g-unit", "crest", "token")
_TRIGGER_CELLS = {None: "?", "none": "", "unknown": "Yes"}


def _grade(card: ListedCard) -> str:
    grade = "" if card.facts["type"] == "crest" else card.facts["grade"]
    return "?" if grade is None else str(grade)


def _trigger(card: ListedCard) -> str:
    trigger = card.facts["trigger"]
    return _TRIGGER_CELLS.get(trigger, str(trigger).capitalize())


def _sentinel(card: ListedCard) -> str:
    sentinel = card.facts["type"] not in _NEVER_A_SENTINEL and card.facts["sentinel"]
    return "?" if sentinel is None else "Yes" if sentinel else ""


def _totals(cards: Sequence[ListedCard]) -> Iterator[str]:
    triggers, sentinels = Counter[str](), Counter[str]()
    for card in cards:
        triggers[_trigger(card)] += card.copies
        sentinels[_sentinel(card)] += card.copies
    kinds = ", ".join(
        f"{copies} {kind.lower()}"
        for kind, copies in triggers.most_common()
        if kind not in _TRIGGER_CELLS.values()
    )
    yield f"Triggers {_at_least(triggers)}" + (f" ({kinds})" if kinds else "")
    yield f"Sentinels {_at_least(sentinels)}"


def _at_least(cells: Counter[str]) -> str:
    sure = sum(copies for cell, copies in cells.items() if cell.isalpha())
    return f"{sure} or more" if cells["?"] else str(sure)


LAYOUT = Layout(
    zone_titles={"main": "Main deck", "ride": "Ride deck", "g": "G deck"},
    groups={"clan": "Clans", "nation": "Nations"},
    fields=(
        Field("First vanguard", ("first_vanguard",), 0.38),
        Field("Clan or nation", ("clan", "nation"), 0.22),
    ),
    columns=(Column("Grade", _grade), Column("Trigger", _trigger), Column("Sentinel", _sentinel)),
    totals=_totals,
)
