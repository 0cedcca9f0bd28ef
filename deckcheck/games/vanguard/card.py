"""The facts of one version of a Vanguard card. None means not known, never "no"."""

from datetime import date
from typing import NamedTuple

from deckcheck.model.records import Record

SERIES = ("original", "v", "d", "premium")
TRIGGERS = ("critical", "draw", "stand", "front", "heal", "over")

RECORD_SHAPE = {
    "name": str,
    "series?": set(SERIES),
    "type?": {"normal", "trigger", "g-unit", "order", "crest", "token"},
    "grade?": int,
    "clans?": [str],
    "nations?": [str],
    "trigger?": {"none", "unknown", *TRIGGERS},
    "sentinel?": bool,
    "numbers?": [str],
    "any_clan?": bool,
    "max_copies?": int,
    "group?": str,
    "also_named?": (str, [str]),
    "g_guardian?": bool,
    "expires?": date,
    "released?": date,
    "aliases?": [str],
    "page?": str,
    "credit?": str,
}


class Card(NamedTuple):
    """One version: printings with the same name and the same effect."""

    name: str
    series: str | None = None
    type: str | None = None
    grade: int | None = None
    clans: tuple[str, ...] | None = None
    nations: tuple[str, ...] | None = None
    trigger: str | None = None
    sentinel: bool | None = None
    numbers: tuple[str, ...] = ()
    any_clan: bool = False
    max_copies: int | None = None
    group: str | None = None
    also_named: tuple[str, ...] = ()
    g_guardian: bool = False
    expires: str | None = None
    released: str | None = None
    page: str | None = None  # its title on the wiki
    credit: str | None = None  # for wiki data: the page, its revision and the licence
    oldest: bool | None = None  # whether no version in the format's pool came before it


def card_from(record: Record) -> Card:
    """The card of a record, with what one fact implies about another filled in."""
    facts = {
        key: tuple(value) if isinstance(value, list) else value
        for key, value in record.items()
        if value is not None and key in Card._fields
    }
    if isinstance(facts.get("also_named"), str):
        facts["also_named"] = (facts["also_named"],)
    if "trigger" not in facts and facts.get("type") in _TRIGGER_OF_TYPE:
        facts["trigger"] = _TRIGGER_OF_TYPE[facts["type"]]
    return Card(**facts)


_TRIGGER_OF_TYPE = {"trigger": "unknown"} | dict.fromkeys(
    ("normal", "g-unit", "crest", "token"), "none"
)
