"""Which versions of a card a line means. The name picks the card, and the rest narrows it down."""

from collections.abc import Callable, Mapping
from typing import Any

from deckcheck.games.vanguard.card import SERIES, SERIES_TITLES, Card, card_from, with_implied_facts
from deckcheck.games.vanguard.numbers import english_twin, language_suffix, series_of
from deckcheck.games.vanguard.pool import belongs, in_pool
from deckcheck.model.deck import Doubt, Match, Standing, question
from deckcheck.model.format import Format
from deckcheck.model.names import fold, fold_number, symbols_clash
from deckcheck.model.records import Record, number_keys
from deckcheck.resolve.catalog import Catalog
from deckcheck.resolve.resolver import Written

_ZONE_OF_TYPE = {"g-unit": "g", "crest": "ride"}


class _NoVersionError(Exception):
    """The card data has no version that the line can mean."""

    def __init__(self, standing: Standing, doubt: Doubt | None = None) -> None:
        self.standing, self.doubt = standing, doubt


def identify(
    catalog: Catalog, format: Format, trust: bool, written: Written
) -> tuple[Match[Card], str]:
    """A line's versions, and its zone."""
    marks = dict(written.marks)
    try:
        match = _known(catalog, format, trust, written, marks)
    except _NoVersionError as missing:
        name = written.name or written.number or ""
        series = _series_said(written, marks) if missing.standing == "unknown" else None
        card = Card(name, series, oldest=None, standing=missing.standing)
        if trust and missing.standing == "unknown":
            card = _as_marked(card, marks, written.zone) or card
        match = Match(
            name,
            [card],
            format,
            counts_as=[fold(name)],
            number=written.number,
            marks=marks,
            standing=card.standing,
            doubt=missing.doubt,
        )
    return match, written.zone or match[home_zone] or "main"


def home_zone(match: Match[Card]) -> str | None:
    """Where a card goes under no heading. None if its versions belong in different zones."""
    if all(card.type is None for card in match.versions):
        marked = match.marks.get("type", "g-unit" if match.marks.get("grade") == 4 else "")
        return _ZONE_OF_TYPE.get(marked, "main")
    return _zone_by_type(match)


@question
def _zone_by_type(card: Card, _: Format) -> str:
    return _ZONE_OF_TYPE.get(card.type or "", "main")


def _known(
    catalog: Catalog, format: Format, trust: bool, written: Written, marks: Mapping[str, Any]
) -> Match[Card]:
    records, numbered = _records_meant(catalog, written)
    name = (numbered or records)[0]["name"]
    every = [card_from(record) for record in records]
    if len(every) > 1:
        every = [card._replace(oldest=_is_oldest(card, every, format)) for card in every]
    if numbered:
        versions = [card for card, record in zip(every, records, strict=True) if record in numbered]
    else:
        versions = _of_series(every, _series_said(written, marks), name)
    if len(every) > 1:
        versions = list(dict.fromkeys(_played_as(card, every, format) for card in versions))
    for fits in _preferences(format, written.zone, marks) if len(versions) > 1 else ():
        versions = list(filter(fits, versions)) or versions
    if trust:
        series = _series_said(written, marks)
        versions = [_with_holes_filled(card, marks, series) for card in versions]
    match = Match(
        name,
        versions,
        format,
        counts_as={fold(own): None for card in versions for own in (card.name, *card.also_named)},
        number=written.number,
        marks=marks,
    )
    contradicted = marks and not any(_agrees_with_marks(card, marks) for card in versions)
    if match[in_pool] is False or contradicted or (written.number and not numbered):
        match.doubt = Doubt("another version may exist")
    return match


def _played_as(card: Card, every: list[Card], format: Format) -> Card:
    """An old printing that the format lacks counts as the version that allows it as a stand-in."""
    newer = [other for other in every if card.page in other.stand_ins and belongs(other, format)]
    return newer[0] if newer and belongs(card, format) is False else card


def _records_meant(catalog: Catalog, written: Written) -> tuple[list[Record], list[Record]]:
    """Every version of the line's name, and those of them that have its number."""
    name, number = written.name, written.number
    records = catalog.named(name) if name else []
    if number and records:
        # Japanese and English numbers differ, so a twin counts only since the name agrees.
        for key in (fold_number(number), english_twin(number)):
            if numbered := [record for record in records if key in number_keys(record)]:
                return records, numbered
    owners = catalog.numbered(number) if number else []
    # The back of a card has the front's number, with some words after it.
    owners = [r for r in owners if fold_number(number or "") in r["numbers"]] or owners
    meant = tuple(dict.fromkeys(record["name"] for record in owners or records))
    if owners and name:
        raise _NoVersionError("ambiguous", Doubt(f"{number} is {meant[0]}, not {name}", meant))
    if not meant:
        raise _NoVersionError("unknown", None if name else _doubt_of_number(catalog, number or ""))
    if any(fold(other) != fold(meant[0]) or symbols_clash(other, meant[0]) for other in meant):
        doubt = Doubt(f"{name or number} can be {' or '.join(meant)}", meant)
        raise _NoVersionError("ambiguous", doubt)
    return records or catalog.named(meant[0]), owners


def _doubt_of_number(catalog: Catalog, number: str) -> Doubt:
    twins = [] if language_suffix(number) == "EN" else catalog.numbered(english_twin(number))
    hint = f"; {english_twin(number)} is, but may be another card" if twins else ""
    return Doubt(f"{number} is not a known card number{hint}", tuple(r["name"] for r in twins[:1]))


def _series_said(written: Written, marks: Mapping[str, Any]) -> str | None:
    return marks.get("series") or (series_of(written.number) if written.number else None)


def _of_series(versions: list[Card], series: str | None, name: str) -> list[Card]:
    if series is None:
        return versions
    found = [card for card in versions if card.series == series]
    found = found or [card for card in versions if card.series is None]
    if not found:
        raise _NoVersionError(
            "unknown", Doubt(f"no {name} of the {SERIES_TITLES[series]} is known")
        )
    return found


def _preferences(
    format: Format, zone: str | None, marks: Mapping[str, Any]
) -> list[Callable[[Card], bool]]:
    """Filters for the versions, most important first. A filter that leaves none is skipped."""
    return [
        lambda card: card.type != "token",
        lambda card: (card.type == "crest") == (marks.get("type") == "crest"),
        lambda card: belongs(card, format) is not False,
        lambda card: zone is None or card.type is None or (card.type == "g-unit") == (zone == "g"),
        lambda card: card.series is not None,
        lambda card: _agrees_with_marks(card, {"grade": marks.get("grade")}),
        lambda card: _agrees_with_marks(card, marks),
    ]


def _is_oldest(card: Card, versions: list[Card], format: Format) -> bool | None:
    """Whether a wiki link to the bare name means this version, in this format's list."""
    rivals = [
        other
        for other in versions
        if other is not card
        and other.type not in ("token", "crest")
        and belongs(other, format) is not False
    ]
    if not rivals or _has_bare_title(card):
        return True
    if any(map(_has_bare_title, rivals)):
        return False
    if card.series is None:
        return False if any(other.series == SERIES[0] for other in rivals) else None
    rank = SERIES.index(card.series)
    first_rival = min((SERIES.index(other.series) for other in rivals if other.series), default=9)
    return None if first_rival == rank else rank < first_rival


def _has_bare_title(card: Card) -> bool:
    return card.page is not None and fold(card.page) == fold(card.name)


def _agrees_with_marks(card: Card, marks: Mapping[str, Any]) -> bool:
    """Whether no known fact of the card contradicts a mark."""
    if not marks:
        return True
    trigger, clan = marks.get("trigger"), marks.get("clan")
    is_kind = "unknown" in (trigger, card.trigger) or trigger == card.trigger
    return (
        _compatible(marks.get("grade"), card.grade)
        and _compatible(marks.get("sentinel"), card.sentinel)
        and (not trigger or not card.trigger or (card.trigger != "none" and is_kind))
        and _compatible(marks.get("type"), card.type)
        and ("first_vanguard" not in marks or card.grade in (0, None))
        and (not clan or not card.clans or fold(clan) in map(fold, card.clans))
    )


def _as_marked(card: Card, marks: Mapping[str, Any], zone: str | None) -> Card | None:
    """An unknown card, taken to be what its marks say and no more. None if they give no grade."""
    kind = marks.get("type") or ("g-unit" if zone == "g" and "grade" not in marks else None)
    grade = marks.get("grade")
    if grade is None and ("trigger" in marks or "first_vanguard" in marks):
        grade = 0
    if grade is None and kind not in ("g-unit", "crest") and "sentinel" not in marks:
        return None
    if kind is None and "trigger" not in marks and (grade != 4 or zone in ("main", "ride")):
        kind = "g-unit" if zone == "g" and (grade or 0) >= 4 else "normal"
    card = card._replace(type=kind, grade=grade, trigger=marks.get("trigger", "none"))
    return _with_holes_filled(card._replace(standing="trusted"), marks, None)


def _with_holes_filled(card: Card, marks: Mapping[str, Any], series: str | None) -> Card:
    """The card, with the marks in place of the facts that its data lacks."""
    marked_home = (marks["clan"],) if "clan" in marks else ()
    trigger = card.trigger
    if trigger in (None, "unknown"):
        trigger = marks.get("trigger", trigger)
    filled = card._replace(
        series=card.series or series,
        type=card.type or marks.get("type"),
        grade=marks.get("grade") if card.grade is None else card.grade,
        clans=marked_home if card.clans is None else card.clans,
        nations=marked_home if card.nations is None else card.nations,
        trigger=trigger,
        sentinel="sentinel" in marks if card.sentinel is None else card.sentinel,
    )
    return with_implied_facts(filled)


def _compatible(marked: object, fact: object) -> bool:
    return marked is None or fact is None or marked == fact
