"""The facts of one version of a Vanguard card. None means not known, never "no"."""

import re
from datetime import date
from typing import Any, NamedTuple

from deckcheck.model.deck import Standing
from deckcheck.model.language import tr, translatable, translatable_words
from deckcheck.model.records import Record

SERIES = ("original", "v", "d", "premium")
SERIES_TITLES = {
    "original": translatable("original series"),
    "v": translatable("V series"),
    "d": translatable("D series"),
    "premium": translatable("Premium only"),
}
TRIGGER_TITLES = translatable_words("critical", "draw", "stand", "front", "heal", "over")
TRIGGERS = tuple(TRIGGER_TITLES)
NEVER_IN_MAIN_DECK = ("g-unit", "crest", "token")

# The facts that the wiki and the publisher both give.
SHARED_FACTS = {
    "series?": set(SERIES),
    "type?": {"normal", "trigger", "g-unit", "order", "crest", "token"},
    "grade?": int,
    "clans?": [str],
    "nations?": [str],
    "trigger?": {"none", "unknown", *TRIGGERS},
    "sentinel?": bool,
    "max_copies?": int,
}
RECORD_SHAPE = {
    "name": str,
    **SHARED_FACTS,
    "numbers?": [str],
    "any_clan?": bool,
    "group?": str,
    "also_named?": (str, [str]),
    "g_guardian?": bool,
    "expires?": date,
    "released?": date,
    "releases?": {"en?": date, "jp?": date},
    "aliases?": [str],
    "stand_ins?": [str],
    "page?": str,
    "credit?": str,
    "partial?": bool,
    "disputed?": SHARED_FACTS,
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
    expires: str | None = None
    released: str | None = None
    releases: tuple[tuple[str, str], ...] = ()  # each edition with its first day
    stand_ins: tuple[str, ...] = ()  # the pages of older printings that count as this card
    page: str | None = None  # its title on the wiki
    disputed: tuple[tuple[str, Any], ...] = ()  # the facts that the publisher gives otherwise
    oldest: bool | None = True  # whether no version in the format's pool came before it
    standing: Standing = "known"

    @property
    def names(self) -> tuple[str, ...]:
        """Every name that it counts as."""
        return self.name, *self.also_named

    @property
    def label(self) -> str:
        """What tells this version from the others of its name."""
        series = tr(SERIES_TITLES[self.series]) if self.series else tr("unknown series")
        return f"{self.numbers[0]} ({series})" if self.numbers else series


def card_from(record: Record) -> Card:
    """The card of a record, with what one fact implies about another filled in."""
    facts = _frozen(with_true_type(record))
    if isinstance(facts.get("also_named"), str):
        facts["also_named"] = (facts["also_named"],)
    if "releases" in facts:
        facts["releases"] = tuple((key, str(day)) for key, day in facts["releases"].items() if day)
    if "disputed" in facts:
        facts["disputed"] = tuple(_frozen(facts["disputed"]).items())
    card = Card(**facts)
    return card if card.type and card.trigger else with_implied_facts(card)


def _frozen(record: Record) -> dict[str, Any]:
    return {
        key: tuple(value) if isinstance(value, list) else value
        for key, value in record.items()
        if value is not None and key in _FACTS
    }


def with_true_type(record: Record) -> Record:
    """The publisher lists some tickets as orders, and some markers as crests."""
    numbers = record.get("type") in ("order", "crest") and " ".join(record.get("numbers") or ())
    return record | {"type": "token"} if numbers and re.search(r"/TI?\d", numbers) else record


def holes_in(record: Record) -> list[str]:
    """The facts that rules need, and a record lacks."""
    needed = ("series", "type", "clans", "trigger", "sentinel")
    return [fact for fact in needed if record.get(fact) is None]


def with_implied_facts(card: Card) -> Card:
    """Infer a missing type from the trigger or grade, and a missing trigger from the type."""
    kind = card.type
    if kind is None and card.trigger not in (None, "none"):
        kind = "trigger"
    elif kind is None and card.grade == 4:
        kind = "g-unit"
    elif kind is None and (card.grade in (1, 2, 3) or (card.grade == 0 and card.trigger)):
        kind = "normal"
    return card._replace(type=kind, trigger=card.trigger or _TRIGGER_OF_TYPE.get(kind or ""))


_FACTS = {key.rstrip("?") for key in RECORD_SHAPE} & set(Card._fields)
_TRIGGER_OF_TYPE = {"trigger": "unknown"} | dict.fromkeys(("normal", *NEVER_IN_MAIN_DECK), "none")
