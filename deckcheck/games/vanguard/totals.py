"""Versions and zones that only the deck's totals tell: its size, its triggers and its ride deck."""

from collections.abc import Iterable, Sequence
from operator import add, sub

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import grade, is_crest, is_g_unit, is_trigger
from deckcheck.games.vanguard.rules.banlist_announced import BAN_RULES
from deckcheck.games.vanguard.versions import home_zone
from deckcheck.model.deck import Deck, Entry, Match
from deckcheck.model.format import Format, Setting
from deckcheck.model.groups import grouped
from deckcheck.model.language import tr
from deckcheck.rules.engine import id_of
from deckcheck.rules.problem import clauses, either

Totals = tuple[int, ...]
"""The cards of the main deck, the triggers, and then the ride deck's cards of each grade."""

Choice = Sequence[Entry[Card]]
"""The lines of one name, each narrowed to versions that count alike."""

_MISCOUNT = 2  # cards by which the totals may be off, and still tell the versions


def settled_by_totals(deck: Deck[Card], setting: Setting) -> Deck[Card]:
    """The deck with each version that all the choices with the right totals agree on.

    If none has them, the deck is illegal. A near miss then shows what was meant, for the report.
    """
    settled = {entry.position: entry for entry in _agreed(deck, setting)}
    if not settled:
        return deck
    still_open = {}
    for entry in deck.entries:
        if chosen := settled.get(entry.position):
            # The version that the totals point to comes first, so that a report speaks of it.
            versions = list(dict.fromkeys((*chosen.match.versions, *entry.match.versions)))
            match = entry.match.narrowed(versions)
            still_open[entry.position] = chosen._replace(match=match, inferred=())
    asked = _asked_by_ban_list(deck.changed(still_open), setting)
    deck = deck.changed({at: still_open[at] if at in asked else e for at, e in settled.items()})
    cards = dict.fromkeys(_described(entry) for at, entry in settled.items() if at not in asked)
    if cards:
        deck.notes += (tr("the deck's totals show that {cards}", cards=clauses(cards)),)
    return deck


def _agreed(deck: Deck[Card], setting: Setting) -> list[Entry[Card]]:
    unsettled = (e for e in deck.entries if len(e.match.versions) > 1 and len(_roles(e)) > 1)
    by_name = grouped(unsettled, lambda entry: (entry.match.versions, entry.zone))
    triggers = (card.trigger for entry in deck.entries for card in entry.match.versions)
    if not by_name or deck.may_hold_more or None in triggers:
        return []
    format = setting.format
    size, count = format.options("deck-size"), format.options("trigger-count")
    wanted = size.get("cards", 0), count.get("exactly", 0), *(1 for _ in _ride_grades(format))
    slack = 0 if setting.ignored else _MISCOUNT
    open_lines = {entry.position for lines in by_name.values() for entry in lines}
    fixed = _totals([e for e in deck.entries if e.position not in open_lines], format)
    # For each sum so far, the choices that reach it. None stands where several choices do.
    reached: dict[Totals, list[Choice | None]] = {fixed: []}
    for lines in by_name.values():
        before, reached = reached, {}
        for adds, choice in _choices(lines, format).items():
            for so_far, chosen in before.items():
                totals, now = tuple(map(add, so_far, adds)), [*chosen, choice]
                if max(map(sub, totals, wanted)) <= slack:
                    pairs = zip(now, reached.get(totals, now), strict=True)
                    reached[totals] = [one if one is other else None for one, other in pairs]
    off_by = {totals: sum(map(abs, map(sub, totals, wanted))) for totals in reached}
    least = min([slack, *off_by.values()])
    nearest = [totals for totals, off in off_by.items() if off == least]
    chosen = reached[nearest[0]] if len(nearest) == 1 else []
    return [entry for choice in chosen for entry in choice or ()]


def _choices(lines: list[Entry[Card]], format: Format) -> dict[Totals, Choice]:
    """Lines that say the same are one card, unless the name is both a unit and a G unit."""
    each = [_ways(entry) for entry in lines]
    choices: dict[Totals, Choice] = {}
    for first, first_way in enumerate(each[0]):
        for last, last_way in enumerate(each[0]):
            if first == last or first_way.zone != last_way.zone:
                for cut in range(len(lines)):
                    choice = [ways[first if at < cut else last] for at, ways in enumerate(each)]
                    choices.setdefault(_totals(choice, format), choice)
    return choices


def _ways(entry: Entry[Card]) -> list[Entry[Card]]:
    """The line, once for each way in which its versions count. G units come last."""
    ways = []
    for match in _roles(entry):
        zone = match[home_zone] if entry.loose and entry.match[home_zone] is None else None
        series, *others = {card.series for card in match.versions}
        marks = (("series", series),) if series and not others else ()
        ways.append(entry._replace(match=match, zone=zone or entry.zone, inferred=marks))
    return ways


def _roles(entry: Entry[Card]) -> list[Match[Card]]:
    """The line's versions, grouped by how they count. In the ride deck, the grade counts too."""
    return _by_role(entry.match, by_grade=True) if entry.zone == "ride" else entry.match[_by_role]


def _by_role(match: Match[Card], by_grade: bool = False) -> list[Match[Card]]:
    roles: dict[tuple[bool, bool, int], list[Card]] = {}
    for card in match.versions:
        role = card.type == "g-unit", card.trigger != "none", by_grade * (card.grade or 0)
        roles.setdefault(role, []).append(card)
    return [match.narrowed(roles[role]) for role in sorted(roles)]


def _totals(entries: Iterable[Entry[Card]], format: Format) -> Totals:
    with_ride_deck = format.options("deck-size").get("with_ride_deck")
    size, triggers, ride = 0, 0, dict.fromkeys(_ride_grades(format), 0)
    for entry in entries:
        if entry.zone == "g" or entry.match[is_crest]:
            continue
        size += entry.copies if entry.zone == "main" or with_ride_deck else 0
        triggers += entry.copies if entry.match[is_trigger] else 0
        if entry.zone == "ride" and entry.match[grade] in ride:
            ride[entry.match[grade]] += entry.copies
    return size, triggers, *ride.values()


def _ride_grades(format: Format) -> Sequence[int | None]:
    return format.options("ride-deck").get("grades") or ()


def _asked_by_ban_list(deck: Deck[Card], setting: Setting) -> set[int]:
    """Totals never decide which version escapes a ban."""
    return {
        entry.position
        for rule in BAN_RULES
        if id_of(rule) not in setting.ignored
        for problem in rule.check(deck, setting)
        if problem.severity == "unverified"
        for entry in problem.entries
    }


def _described(entry: Entry[Card]) -> str:
    versions = either(card.label for card in entry.match.versions)
    if entry.match[is_g_unit]:
        return tr("{name} is the G unit {versions}", name=entry.match.name, versions=versions)
    return tr("{name} is {versions}", name=entry.match.name, versions=versions)
