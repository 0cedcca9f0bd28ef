"""A Vanguard deck in figures. Main and ride deck count together; nothing unknown is guessed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from deckcheck.games.vanguard import facts, odds
from deckcheck.games.vanguard.card import TRIGGER_TITLES, Card
from deckcheck.model.deck import Deck, Entry, copies
from deckcheck.model.figures import Bar, Chart, Figures
from deckcheck.model.groups import grouped
from deckcheck.model.language import percent, tr, translatable, trn
from deckcheck.model.names import fold
from deckcheck.rules.problem import names, split

_FULL_BAR = 30  # cards, so that a bar is a card a character
_LARGEST_DECK = 200
_LEFT_OUT = ("card effects", "G Assist")
_RIDE_TITLES = {
    "first": translatable("Chance to ride on every turn, going first"),
    "second": translatable("Chance to ride on every turn, going second"),
}
_DRAW_TITLES = {
    "sentinel": translatable("Chance to have drawn a sentinel"),
    "grade-3": translatable("Chance to have drawn a second {name}"),
    "card": translatable("Chance to have drawn {name}"),
}

Chances = dict[str, list[Fraction]]
"""The chance on each turn, going "first" and "second"."""


def figures(deck: Deck[Card], wanted: Sequence[str] = ()) -> Figures:
    """`wanted` names the cards to give the odds of drawing."""
    parts = [_counts(deck), _ride_odds(deck), _draw_odds(deck, wanted)]
    values = {key: value for part in parts for key, value in part.values.items()}
    return Figures(values, tuple(chart for part in parts for chart in part.charts))


def _counts(deck: Deck[Card]) -> Figures:
    entries = [entry for entry in facts.playing_cards(deck) if not entry.match[facts.is_crest]]
    held = Counter[int | None](dict.fromkeys((0, *odds.GRADES), 0))
    for entry in entries:
        held[entry.match[facts.grade]] += entry.copies
    grades = {str(key): held[key] for key in sorted(key for key in held if key is not None)}
    kinds = {kind: copies(split(entries, ask)[0]) for kind, ask in facts.IS_TRIGGER_OF_KIND.items()}
    # Triggers of unknown kind, and cards that may be triggers.
    others = sum(map(copies, split(entries, facts.is_trigger))) - sum(kinds.values())
    sentinels, maybe_sentinels = map(copies, split(entries, facts.is_sentinel))
    values = {
        "grades": grades | ({"unknown": held[None]} if held[None] else {}),
        "triggers": kinds | ({"unknown": others} if others else {}),
        "sentinels": sentinels,
        "possible_sentinels": maybe_sentinels,
    }
    by_grade = {tr("grade {grade}", grade=key): n for key, n in grades.items()}
    by_kind = {tr(TRIGGER_TITLES[kind]): n for kind, n in kinds.items() if n}
    charts = (
        _tally(tr("Grades"), by_grade, held[None]),
        _tally(tr("Triggers"), by_kind if by_kind or others else {tr("triggers"): 0}, others),
        _tally(tr("Sentinels"), {tr("sentinels"): sentinels}, maybe_sentinels),
    )
    return Figures(values, charts)


def _tally(title: str, known: dict[str, int], unknown: int) -> Chart:
    counts = known | ({tr("unknown"): unknown} if unknown else {})
    full = max(_FULL_BAR, *counts.values())
    return Chart(title, tuple(Bar(label, str(n), n / full) for label, n in counts.items()))


def _ride_odds(deck: Deck[Card]) -> Figures:
    if deck.zone("ride"):
        return Figures({"ride_odds": None, "no_ride_odds": tr("a ride deck supplies every ride")})
    if cause := _why_no_ride_odds(deck):
        chart = _not_worked_out(tr("Chance to ride on every turn"), cause)
        return Figures({"ride_odds": None, "no_ride_odds": cause}, (chart,))
    cards, units = copies(deck.zone("main")) - 1, split(deck.zone("main"), facts.is_unit)[0]
    by_grade = grouped(units, lambda entry: entry.match[facts.grade])
    held = {level: copies(by_grade.get(level, ())) for level in odds.GRADES}
    chances = {going: odds.ride_chances(cards, held, going) for going in odds.SEEN_BY_TURN}
    labels = tr("grade 1 on turn 1"), tr("and grade 2 on turn 2"), tr("and grade 3 on turn 3")
    charts = []
    for going, turns in chances.items():
        shares = zip(labels, map(float, turns), strict=True)
        bars = tuple(Bar(label, percent(share), share) for label, share in shares)
        charts.append(Chart(tr(_RIDE_TITLES[going]), bars))
    assumed = tr(
        "Exact, for {hand} cards from {cards}, one mulligan that keeps a unit of each grade, "
        "a draw each turn and a drive check each attack.",
        hand=odds.HAND,
        cards=cards,
    )
    charts[-1] = charts[-1]._replace(notes=(assumed, tr("Left out: card effects and G Assist.")))
    values = {**_as_values(chances), "left_out": list(_LEFT_OUT)}
    return Figures({"ride_odds": values, "no_ride_odds": None}, tuple(charts))


def _why_no_ride_odds(deck: Deck[Card]) -> str | None:
    main = deck.zone("main")
    if doubtful := [entry for entry in main if _is_in_doubt(entry) and not deck.unread]:
        return tr("the grade or type of {names} is not known", names=names(doubtful))
    if cause := _why_no_size(deck, odds.SMALLEST_DECK):
        return cause
    can_start = any(entry.match[facts.can_start] for entry in main)
    return None if can_start else tr("the deck has no grade 0 unit to start with")


def _is_in_doubt(entry: Entry[Card]) -> bool:
    """Whether the facts that decide when the card can be ridden are missing."""
    its_grade, unit = entry.match[facts.grade], entry.match[facts.is_unit]
    return unit is not False if its_grade is None else its_grade in odds.GRADES and unit is None


def _why_no_size(deck: Deck[Card], too_few: int) -> str | None:
    """Why odds cannot be given for the number of cards in the main deck."""
    if deck.unread:
        return tr("line {line} was not read, and may hold cards", line=deck.unread[0].number)
    if not too_few < (size := copies(deck.zone("main"))) <= _LARGEST_DECK:
        return trn("the main deck has {n} card", "the main deck has {n} cards", size)
    return None


def _not_worked_out(title: str, cause: str) -> Chart:
    return Chart(title, notes=(tr("Not worked out: {cause}.", cause=cause),))


def _as_values(chances: Chances) -> dict[str, dict[str, float]]:
    """As JSON has them."""
    return {
        f"going_{going}": {f"turn_{turn}": float(chance) for turn, chance in enumerate(turns, 1)}
        for going, turns in chances.items()
    }


def _draw_odds(deck: Deck[Card], wanted: Sequence[str]) -> Figures:
    """Without a ride deck, only the wanted cards have odds, and the first vanguard is not drawn."""
    cards = copies(deck.zone("main")) - (not deck.zone("ride"))
    values, charts = [], []
    for kind, name in _targets(deck, wanted):
        held, obstacle = _sentinels_to_draw(deck) if name is None else _copies_to_draw(name, deck)
        about: dict[str, object] = {"kind": kind, "name": name, "copies": held, "cards": cards}
        title = tr(_DRAW_TITLES[kind], name=name)
        if cause := _why_no_size(deck, odds.SMALLEST_DECK_TO_DRAW) or obstacle:
            values.append(about | {"keeping": None, "with_mulligan": None, "no_odds": cause})
            charts.append(_not_worked_out(title, cause))
            continue
        keeping, changing = (
            {going: odds.draw_chances(cards, held, going, mulligan) for going in odds.SEEN_BY_TURN}
            for mulligan in (False, True)
        )
        about |= {"keeping": _as_values(keeping), "with_mulligan": _as_values(changing)}
        values.append(about | {"no_odds": None})
        corner = tr("{copies} in {cards}", copies=held, cards=cards)
        charts.append(Chart(title, _draw_table(corner, keeping, changing)))
    if any(chart.bars for chart in charts):
        assumed = tr(
            "Exact, for at least one copy by the ride of that turn, going first or second: "
            "{hand} cards from {cards}, a draw each turn, and a drive check each attack, or two "
            "on turn 3. The mulligan changes a whole hand that lacks the card, so it can serve "
            "only one of these at a time.",
            hand=odds.HAND,
            cards=cards,
        )
        notes = assumed, tr("Left out: card effects and draw triggers.")
        charts.append(Chart(tr("How these odds are worked out"), notes=notes))
    return Figures({"draw_odds": values}, tuple(charts))


def _draw_table(corner: str, keeping: Chances, changing: Chances) -> tuple[Bar, ...]:
    chances = {
        tr("first, keeping"): keeping["first"],
        tr("first, mulligan"): changing["first"],
        tr("second, keeping"): keeping["second"],
        tr("second, mulligan"): changing["second"],
    }
    rows = {corner: [tr("turn {turn}", turn=at + 1) for at in range(len(keeping["first"]))]}
    rows |= {label: [percent(float(chance)) for chance in row] for label, row in chances.items()}
    return tuple(Bar(label, "".join(f"{c:>8}" for c in row), 0) for label, row in rows.items())


def _targets(deck: Deck[Card], wanted: Sequence[str]) -> Iterator[tuple[str, str | None]]:
    """What to draw, as a kind and a name. With a ride deck, a sentinel and its grade 3 too."""
    if ride := deck.zone("ride"):
        yield "sentinel", None
        grade_3 = (entry.match.name for entry in ride if entry.match[facts.grade] == 3)
        yield from (("grade-3", name) for name in dict.fromkeys(grade_3))
    yield from (("card", name) for name in wanted)


def _sentinels_to_draw(deck: Deck[Card]) -> tuple[int, str | None]:
    sure, maybe = split(deck.zone("main"), facts.is_sentinel)
    return copies(sure), tr("{names} may be a sentinel", names=names(maybe)) if maybe else None


def _copies_to_draw(name: str, deck: Deck[Card]) -> tuple[int, str | None]:
    """The copies among the cards that can be drawn, and why that may be another number."""
    main = deck.zone("main")
    held = [entry for entry in main if fold(entry.match.name) == fold(name)]
    alike = [e for e in main if e.match.standing in ("unknown", "ambiguous") or name in e.may_mean]
    if unknown := [entry for entry in alike if entry not in held]:
        return copies(held), tr("{names} may be that card", names=names(unknown))
    if deck.zone("ride") or all(entry.match[facts.can_start] is False for entry in held):
        return copies(held), None
    may_start = [entry for entry in main if entry.match[facts.can_start] is not False]
    starters = facts.first_vanguards(deck) or may_start
    is_starter = {fold(entry.match.name) == fold(name) for entry in starters}
    if len(is_starter) > 1:
        return copies(held), tr("it may be the first vanguard; mark that card with (FV)")
    return copies(held) - (True in is_starter), None
