"""A Vanguard deck in figures. Main and ride deck count together; nothing unknown is guessed."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from deckcheck.games.vanguard import odds
from deckcheck.games.vanguard.card import TRIGGER_TITLES, Card
from deckcheck.games.vanguard.facts import (
    IS_TRIGGER_OF_KIND,
    can_start,
    first_vanguards,
    grade,
    is_crest,
    is_sentinel,
    is_trigger,
    is_unit,
    playing_cards,
)
from deckcheck.model.deck import Deck, Entry, copies
from deckcheck.model.figures import Bar, Chart, Figures
from deckcheck.model.language import percent, tr, translatable, trn
from deckcheck.model.names import fold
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
_LARGEST_DECK = 200
_DRAW_TITLES = {
    "sentinel": translatable("Chance to have drawn a sentinel"),
    "grade-3": translatable("Chance to have drawn a second {name}"),
    "card": translatable("Chance to have drawn {name}"),
}

Chances = dict[str, list[Fraction]]


def figures(deck: Deck[Card], wanted: Sequence[str] = ()) -> Figures:
    entries = [entry for entry in playing_cards(deck) if not entry.match[is_crest]]
    grades, triggers = _grades(entries), _triggers(entries)
    sentinels, maybe_sentinels = map(copies, split(entries, is_sentinel))
    obstacle = _why_no_ride_odds(deck)
    chances = {} if obstacle else _ride_chances(deck.zone("main"))
    draws = _draw_figures(deck, wanted)
    values = {
        "grades": grades,
        "triggers": triggers,
        "sentinels": sentinels,
        "possible_sentinels": maybe_sentinels,
        "ride_odds": {**_as_values(chances), "left_out": list(_LEFT_OUT)} if chances else None,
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
        charts += _ride_charts(chances, copies(deck.zone("main")) - 1)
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


def _why_no_ride_odds(deck: Deck[Card]) -> str | None:
    main = deck.zone("main")
    if deck.zone("ride"):
        return tr("a ride deck supplies every ride")
    if doubtful := [entry for entry in main if _is_in_doubt(entry) and not deck.unread]:
        return tr("the grade or type of {names} is not known", names=names(doubtful))
    if cause := _why_no_size(deck, odds.SMALLEST_DECK):
        return cause
    if not any(entry.match[can_start] for entry in main):
        return tr("the deck has no grade 0 unit to start with")
    return None


def _is_in_doubt(entry: Entry[Card]) -> bool:
    """Whether the facts that decide when the card can be ridden are missing."""
    its_grade, unit = entry.match[grade], entry.match[is_unit]
    return unit is not False if its_grade is None else its_grade in odds.GRADES and unit is None


def _ride_chances(main: list[Entry[Card]]) -> Chances:
    units = {
        wanted: copies(e for e in main if e.match[is_unit] and e.match[grade] == wanted)
        for wanted in odds.GRADES
    }
    return {going: odds.ride_chances(copies(main) - 1, units, going) for going in odds.SEEN_BY_TURN}


def _ride_charts(chances: Chances, cards: int) -> list[Chart]:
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


# The odds of drawing a sentinel, a second copy of the ride deck's grade 3, or a named card


class _Target(NamedTuple):
    kind: str
    name: str | None
    copies: int  # among the cards that can be drawn
    obstacle: str | None = None


def _draw_figures(deck: Deck[Card], wanted: Sequence[str]) -> Figures:
    """Without a ride deck, only the wanted cards have odds, and the first vanguard is not drawn."""
    cards = copies(deck.zone("main")) - (not deck.zone("ride"))
    cause = _why_no_size(deck, odds.SMALLEST_DECK_TO_DRAW)
    targets = [one._replace(obstacle=cause or one.obstacle) for one in _targets(deck, wanted)]
    charts = [_draw_chart(target, cards) for target in targets]
    if any(chart.bars for chart in charts):
        charts.append(Chart(tr("How these odds are worked out"), notes=_draw_assumptions(cards)))
    values = [_draw_values(target, cards) for target in targets]
    return Figures({"draw_odds": values}, tuple(charts))


def _why_no_size(deck: Deck[Card], too_few: int) -> str | None:
    """Why odds cannot be given for the number of cards in the main deck."""
    if deck.unread:
        return tr("line {line} was not read, and may hold cards", line=deck.unread[0].number)
    if not too_few < (size := copies(deck.zone("main"))) <= _LARGEST_DECK:
        return trn("the main deck has {n} card", "the main deck has {n} cards", size)
    return None


def _targets(deck: Deck[Card], wanted: Sequence[str]) -> Iterator[_Target]:
    if ride := deck.zone("ride"):
        sure, maybe = split(deck.zone("main"), is_sentinel)
        doubt = maybe and tr("{names} may be a sentinel", names=names(maybe))
        yield _Target("sentinel", None, copies(sure), doubt or None)
        for name in dict.fromkeys(entry.match.name for entry in ride if entry.match[grade] == 3):
            yield _named_target("grade-3", name, deck)
    yield from (_named_target("card", name, deck) for name in wanted)


def _named_target(kind: str, name: str, deck: Deck[Card]) -> _Target:
    main = deck.zone("main")
    held = [entry for entry in main if fold(entry.match.name) == fold(name)]
    if unknown := [entry for entry in main if _may_be(entry, name) and entry not in held]:
        doubt = tr("{names} may be that card", names=names(unknown))
        return _Target(kind, name, copies(held), doubt)
    if deck.zone("ride") or all(entry.match[can_start] is False for entry in held):
        return _Target(kind, name, copies(held))
    starters = first_vanguards(deck) or [e for e in main if e.match[can_start] is not False]
    is_starter = {fold(entry.match.name) == fold(name) for entry in starters}
    if len(is_starter) > 1:
        doubt = tr("it may be the first vanguard; mark that card with (FV)")
        return _Target(kind, name, copies(held), doubt)
    return _Target(kind, name, copies(held) - (True in is_starter))


def _may_be(entry: Entry[Card], name: str) -> bool:
    return entry.match.standing in ("unknown", "ambiguous") or name in entry.may_mean


def _as_values(chances: Chances) -> dict[str, dict[str, float]]:
    """The chances of each turn, going first and second, as JSON has them."""
    return {
        f"going_{going}": {f"turn_{turn}": float(chance) for turn, chance in enumerate(turns, 1)}
        for going, turns in chances.items()
    }


def _draw_values(target: _Target, cards: int) -> dict[str, object]:
    def by_turn(mulligan: bool) -> dict[str, dict[str, float]] | None:
        chances = partial(odds.draw_chances, cards, target.copies, mulligan=mulligan)
        return None if target.obstacle else _as_values({g: chances(g) for g in odds.SEEN_BY_TURN})

    about = {"kind": target.kind, "name": target.name, "copies": target.copies, "cards": cards}
    chances = {"keeping": by_turn(False), "with_mulligan": by_turn(True)}
    return {**about, **chances, "no_odds": target.obstacle}


def _draw_chart(target: _Target, cards: int) -> Chart:
    title = tr(_DRAW_TITLES[target.kind], name=target.name)
    if target.obstacle:
        return Chart(title, notes=(tr("Not worked out: {cause}.", cause=target.obstacle),))
    rows = {
        tr("first, keeping"): ("first", False),
        tr("first, mulligan"): ("first", True),
        tr("second, keeping"): ("second", False),
        tr("second, mulligan"): ("second", True),
    }
    cells = {
        label: [percent(float(chance)) for chance in odds.draw_chances(cards, target.copies, *way)]
        for label, way in rows.items()
    }
    turns = [tr("turn {turn}", turn=at + 1) for at in range(len(odds.SEEN_BY_LATER_TURN["first"]))]
    heading = {tr("{copies} in {cards}", copies=target.copies, cards=cards): turns}
    bars = (
        Bar(label, "".join(f"{c:>8}" for c in row), 0) for label, row in (heading | cells).items()
    )
    return Chart(title, tuple(bars))


def _draw_assumptions(cards: int) -> tuple[str, ...]:
    return (
        tr(
            "Exact, for at least one copy by the ride of that turn, going first or second: "
            "{hand} cards from {cards}, a draw each turn, and a drive check each attack, or two "
            "on turn 3. The mulligan changes a whole hand that lacks the card, so it can serve "
            "only one of these at a time.",
            hand=odds.HAND,
            cards=cards,
        ),
        tr("Left out: card effects and draw triggers."),
    )
