"""A Vanguard deck in figures. Main and ride deck count together; nothing unknown is guessed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from deckcheck.games.vanguard import odds
from deckcheck.games.vanguard.card import TRIGGER_TITLES, Card
from deckcheck.games.vanguard.draws import as_values, draw_figures, why_no_size
from deckcheck.games.vanguard.facts import (
    IS_TRIGGER_OF_KIND,
    can_start,
    grade,
    is_crest,
    is_sentinel,
    is_trigger,
    is_unit,
    playing_cards,
)
from deckcheck.model.deck import Deck, Entry, copies
from deckcheck.model.figures import Bar, Chart, Figures
from deckcheck.model.language import percent, tr, translatable
from deckcheck.rules.problem import names, split

_UNKNOWN = "unknown"
_FULL_BAR = 30  # cards, so that a bar is a card a character
_LEFT_OUT = ("card effects", "G Assist")
_TURNS = (
    translatable("grade 1 on turn 1"),
    translatable("and grade 2 on turn 2"),
    translatable("and grade 3 on turn 3"),
)
_RIDE_TITLES = {
    "first": translatable("Chance to ride on every turn, going first"),
    "second": translatable("Chance to ride on every turn, going second"),
}

Chances = dict[str, list[Fraction]]


def figures(deck: Deck[Card], wanted: Sequence[str] = ()) -> Figures:
    entries = [entry for entry in playing_cards(deck) if not entry.match[is_crest]]
    grades, triggers = _grades(entries), _triggers(entries)
    sentinels, maybe_sentinels = map(copies, split(entries, is_sentinel))
    obstacle = _why_no_odds(deck)
    chances = {} if obstacle else _chances(deck.zone("main"))
    draws = draw_figures(deck, wanted)
    values = {
        "grades": grades,
        "triggers": triggers,
        "sentinels": sentinels,
        "possible_sentinels": maybe_sentinels,
        "ride_odds": {**as_values(chances), "left_out": list(_LEFT_OUT)} if chances else None,
        "no_ride_odds": obstacle,
        **draws.values,
    }
    unknown = tr("unknown")
    by_grade = {
        unknown if g == _UNKNOWN else tr("grade {grade}", grade=g): n for g, n in grades.items()
    }
    by_kind = {
        tr(TRIGGER_TITLES[k]) if k != _UNKNOWN else unknown: n for k, n in triggers.items() if n
    }
    maybe = {unknown: maybe_sentinels} if maybe_sentinels else {}
    charts = [
        _tally(tr("Grades"), by_grade),
        _tally(tr("Triggers"), by_kind or {tr("triggers"): 0}),
        _tally(tr("Sentinels"), {tr("sentinels"): sentinels} | maybe),
    ]
    if chances:
        charts += _odds_charts(chances, copies(deck.zone("main")) - 1)
    elif not deck.zone("ride"):
        note = tr("Not worked out: {cause}.", cause=obstacle)
        charts.append(Chart(tr("Chance to ride on every turn"), notes=(note,)))
    return Figures(values, (*charts, *draws.charts))


def _grades(entries: list[Entry[Card]]) -> dict[str, int]:
    held = Counter[int | None](dict.fromkeys((0, *odds.GRADES), 0))
    for entry in entries:
        held[entry.match[grade]] += entry.copies
    known = {str(key): held[key] for key in sorted(key for key in held if key is not None)}
    return known | ({_UNKNOWN: held[None]} if held[None] else {})


def _triggers(entries: list[Entry[Card]]) -> dict[str, int]:
    """The unknown ones are triggers of unknown kind, and cards that may be triggers."""
    kinds = {kind: copies(split(entries, ask)[0]) for kind, ask in IS_TRIGGER_OF_KIND.items()}
    unknown = sum(map(copies, split(entries, is_trigger))) - sum(kinds.values())
    return kinds | ({_UNKNOWN: unknown} if unknown else {})


def _why_no_odds(deck: Deck[Card]) -> str | None:
    main = deck.zone("main")
    if deck.zone("ride"):
        return tr("a ride deck supplies every ride")
    if doubtful := [entry for entry in main if _is_in_doubt(entry) and not deck.unread]:
        return tr("the grade or type of {names} is not known", names=names(doubtful))
    if cause := why_no_size(deck, odds.SMALLEST_DECK):
        return cause
    if not any(entry.match[can_start] for entry in main):
        return tr("the deck has no grade 0 unit to start with")
    return None


def _is_in_doubt(entry: Entry[Card]) -> bool:
    """Whether the facts that decide when the card can be ridden are missing."""
    its_grade, unit = entry.match[grade], entry.match[is_unit]
    return unit is not False if its_grade is None else its_grade in odds.GRADES and unit is None


def _chances(main: list[Entry[Card]]) -> Chances:
    units = {
        wanted: copies(e for e in main if e.match[is_unit] and e.match[grade] == wanted)
        for wanted in odds.GRADES
    }
    return {going: odds.ride_chances(copies(main) - 1, units, going) for going in odds.SEEN_BY_TURN}


def _odds_charts(chances: Chances, cards: int) -> list[Chart]:
    *others, last = (
        Chart(tr(_RIDE_TITLES[going]), tuple(map(_odds_bar, _TURNS, turns)))
        for going, turns in chances.items()
    )
    notes = (
        tr(
            "Exact, for {hand} cards from {cards}, one mulligan that keeps a unit of each grade, "
            "a draw each turn and a drive check each attack.",
            hand=odds.HAND,
            cards=cards,
        ),
        tr("Left out: card effects and G Assist."),
    )
    return [*others, last._replace(notes=notes)]


def _odds_bar(label: str, chance: Fraction) -> Bar:
    return Bar(tr(label), percent(float(chance)), float(chance))


def _tally(title: str, counts: Mapping[str, int]) -> Chart:
    full = max(_FULL_BAR, *counts.values())
    return Chart(title, tuple(Bar(label, str(n), n / full) for label, n in counts.items()))
