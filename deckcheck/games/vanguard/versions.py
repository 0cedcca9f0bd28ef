"""Which versions of a card a line means. The name picks the card, and the rest narrows it down."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from deckcheck.games.vanguard.card import SERIES, SERIES_TITLES, Card, card_from
from deckcheck.games.vanguard.marks import as_marked, contradicted, with_gaps_filled
from deckcheck.games.vanguard.numbers import english_twin, language_suffix, series_of
from deckcheck.games.vanguard.pool import belongs, in_pool
from deckcheck.games.vanguard.vocabulary import languages_in
from deckcheck.model.deck import Deck, Doubt, Entry, Match, Standing
from deckcheck.model.format import Format
from deckcheck.model.language import tr
from deckcheck.model.names import fold, fold_number, symbols_clash
from deckcheck.model.records import Record, number_keys
from deckcheck.resolve.catalog import Catalog
from deckcheck.resolve.resolver import Written
from deckcheck.rules.problem import clauses, either

_ZONE_OF_TYPE = {"g-unit": "g", "crest": "ride"}
_SERIES_TAGS = {"original": "OG", "v": "V", "d": "D"}


class _NoVersionError(Exception):
    """The card data has no version that the line can mean. With no reason, the name is unknown."""

    def __init__(self, standing: Standing, reason: str = "", names: tuple[str, ...] = ()) -> None:
        self.standing, self.doubt = standing, Doubt(reason, names) if reason else None


def identify(
    catalog: Catalog, format: Format, trust: bool, written: Written
) -> tuple[Match[Card], str]:
    """A line's versions, and its zone."""
    match, zone = _as_written(catalog, format, trust, written)
    number, language = written.number, match.marks.get("language")
    if written.name or not number or language_suffix(number) or language not in (None, "EN"):
        return match, zone
    if not catalog.numbered(twin := english_twin(number)):
        return match, zone  # some English promos have no suffix
    in_english = _as_written(catalog, format, trust, written._replace(number=twin))
    match.in_english = in_english  # with no mark, only the list's header can say that it is English
    return in_english if language else (match, zone)


def with_english_numbers(deck: Deck[Card]) -> Deck[Card]:
    """The deck with its bare numbers taken as English, if its Language header says so."""

    def in_english(entry: Entry[Card]) -> Entry[Card]:
        match, zone = entry.match.in_english or (entry.match, entry.zone)
        return entry._replace(match=match, zone=zone)

    languages = languages_in(deck.decklist.header("language") or "")
    return deck.mapped(in_english) if set(languages or ()) == {"EN"} else deck


def _as_written(
    catalog: Catalog, format: Format, trust: bool, written: Written
) -> tuple[Match[Card], str]:
    marks: dict[str, Any] = dict(written.marks)
    # "(D)" is the D series, unless the name is that of an older draw trigger.
    records = catalog.named(written.name) if marks.pop("initial", None) else []
    if records and any(r.get("trigger") == "draw" and r.get("series") != "d" for r in records):
        marks = {key: mark for key, mark in marks.items() if key != "series"} | {"trigger": "draw"}
    name, number = written.name or written.number or "", written.number
    series = marks.get("series") or (series_of(number) if number else None)
    try:
        records, numbered = _records_meant(catalog, written)
        possible = _versions_meant(records, numbered, series, format)
    except _NoVersionError as missing:
        is_unknown = missing.standing == "unknown"
        card = Card(name, series if is_unknown else None, oldest=None, standing=missing.standing)
        if trust and is_unknown:
            card = as_marked(card, marks, written.zone) or card
        keys = (fold(name),)
        match = Match(name, (card,), format, keys, number, marks, card.standing, missing.doubt)
        return match, written.zone or match[home_zone] or "main"

    def under(heading: str | None) -> Match[Card]:
        versions = _preferred(possible, format, heading, marks) if len(possible) > 1 else possible
        if trust:
            versions = [with_gaps_filled(card, marks, series) for card in versions]
        keys = tuple({fold(own): None for card in versions for own in card.names})
        name = (numbered or records)[0]["name"]
        match = Match(name, tuple(versions), format, keys, number, marks)
        is_mismarked = marks and all(contradicted(card, marks) for card in versions)
        if match[in_pool] is False or is_mismarked or (number and not numbered):
            match.doubt = Doubt(tr("another version may exist"))
        return match

    match = under(written.zone)
    if written.zone in ("g", "ride") and len(possible) > 1:
        unplaced = under(None)
        match.without_heading = None if unplaced.versions == match.versions else unplaced
    return match, written.zone or match[home_zone] or "main"


def home_zone(match: Match[Card]) -> str | None:
    """Where a card goes under no heading. None if its versions belong in different zones."""
    types = {card.type for card in match.versions}
    if types == {None}:
        types = {match.marks.get("type", "g-unit" if match.marks.get("grade") == 4 else None)}
    zone, *others = {_ZONE_OF_TYPE.get(kind or "", "main") for kind in types}
    return None if others else zone


def tags_of(match: Match[Card], catalog: Catalog) -> Iterator[tuple[str, str]]:
    """Each version's series, or its number where that is not enough, with a label."""
    series = [card.series for card in match.versions]
    for card in match.versions:
        facts = [tr(SERIES_TITLES[card.series])] if card.series else []
        facts += [tr("grade {grade}", grade=card.grade)] if card.grade is not None else []
        facts += [tr("G unit")] if card.type == "g-unit" else []
        label = ", ".join((*facts, *card.numbers[:1]))
        if card.series in _SERIES_TAGS and series.count(card.series) == 1:
            yield series_tag(card.series, match), label
        elif card.numbers:
            yield card.numbers[0], label


def series_tag(series: str, match: Match[Card]) -> str:
    is_a_draw = series == "d" and any(card.trigger == "draw" for card in match.versions)
    return "D Series" if is_a_draw else _SERIES_TAGS[series]  # there, "(D)" is the trigger


def _versions_meant(
    records: list[Record], numbered: list[Record], series: str | None, format: Format
) -> list[Card]:
    """The versions of a name that have the line's number, or else its series."""
    name = records[0]["name"]
    if not numbered and all(record.get("partial") for record in records):
        reason = tr("not every version of {name} is known, so the line needs its number", name=name)
        raise _NoVersionError("unknown", reason)
    versions = every = [card_from(record) for record in records]
    if len(every) > 1:
        if any(card.type != "crest" for card in every):
            # A crest that is named after another card is a stride crest, or Energy.
            every = [c._replace(type="token") if c.type == "crest" else c for c in every]
        versions = every = [c._replace(oldest=_is_oldest(c, every, format)) for c in every]
    if numbered:
        versions = [card for card, record in zip(every, records, strict=True) if record in numbered]
    elif series:
        versions = [card for card in every if card.series == series]
        versions = versions or [card for card in every if card.series is None]
        if not versions:
            title = tr(SERIES_TITLES[series])
            reason = tr("no {name} of the {series} is known", name=name, series=title)
            raise _NoVersionError("unknown", reason)
    if len(every) > 1:
        versions = list(dict.fromkeys(_played_as(card, every, format) for card in versions))
    is_outside_pool = (belongs(card, format) is False for card in versions)
    if not (numbered or series) and _lacks_a_version(every, format) and all(is_outside_pool):
        reason = tr("no {name} of {format} is known", name=name, format=format.title)
        raise _NoVersionError("unknown", reason)
    return versions


def _lacks_a_version(every: list[Card], format: Format) -> bool:
    """Whether the format's ride lines name a card that is known only from other series."""
    series = format.options("card-pool").get("series", SERIES)
    if any(card.series in series for card in every):
        return False
    lines = format.options("g-deck").get("ride_lines") or ()
    return any(fold(every[0].name) in map(fold, (*line["ride"], *line["g"])) for line in lines)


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
        reason = tr("{number} is {owner}, not {name}", number=number, owner=meant[0], name=name)
        raise _NoVersionError("ambiguous", reason, meant)
    if not meant:
        raise _NoVersionError("unknown") if name else _unknown_number(catalog, number or "")
    if any(fold(other) != fold(meant[0]) or symbols_clash(other, meant[0]) for other in meant[1:]):
        reason = tr("{written} can be {names}", written=name or number, names=either(meant))
        raise _NoVersionError("ambiguous", reason, meant)
    return records or catalog.named(meant[0]), owners


def _unknown_number(catalog: Catalog, number: str) -> _NoVersionError:
    reason, twin = tr("{number} is not a known card number", number=number), english_twin(number)
    if language_suffix(number) == "EN" or not (twins := catalog.numbered(twin)):
        return _NoVersionError("unknown", reason)
    reason = clauses([reason, tr("{twin} is, but may be another card", twin=twin)])
    return _NoVersionError("unknown", reason, (twins[0]["name"],))


def _preferred(
    versions: list[Card], format: Format, zone: str | None, marks: Mapping[str, Any]
) -> list[Card]:
    """The versions that pass each filter in turn. A filter that leaves none is skipped."""
    filters: list[Callable[[Card], bool]] = [
        lambda card: (card.type == "token") == (marks.get("type") in ("token", "crest")),
        lambda card: belongs(card, format) is not False,
        lambda card: not card.releases or min(day for _, day in card.releases) <= format.day,
        lambda card: zone is None or card.type is None or (card.type == "g-unit") == (zone == "g"),
        lambda card: card.series is not None,
        lambda card: "grade" not in contradicted(card, marks),
        lambda card: not contradicted(card, marks),
    ]
    for fits in filters:
        versions = list(filter(fits, versions)) or versions
    return versions


def _is_oldest(card: Card, versions: list[Card], format: Format) -> bool | None:
    """Whether a wiki link to the bare name means this version, in this format's list."""
    others = [one for one in versions if one is not card and one.type not in ("token", "crest")]
    rivals = [other for other in others if belongs(other, format) is not False]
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
