"""The odds of drawing a sentinel, a second copy of the ride deck's grade 3, or a named card."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from deckcheck.games.vanguard import odds
from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import can_start, first_vanguards, grade, is_sentinel
from deckcheck.model.deck import Deck, Entry, copies
from deckcheck.model.figures import Bar, Chart, Figures
from deckcheck.model.language import percent, tr, translatable, trn
from deckcheck.model.names import fold
from deckcheck.rules.problem import names, split

_LARGEST_DECK = 200
_TITLES = {
    "sentinel": translatable("Chance to have drawn a sentinel"),
    "grade-3": translatable("Chance to have drawn a second {name}"),
    "card": translatable("Chance to have drawn {name}"),
}


class _Target(NamedTuple):
    kind: str
    name: str | None
    copies: int  # among the cards that can be drawn
    obstacle: str | None = None


def draw_figures(deck: Deck[Card], wanted: Sequence[str]) -> Figures:
    """Without a ride deck, only the wanted cards have odds, and the first vanguard is not drawn."""
    cards = copies(deck.zone("main")) - (not deck.zone("ride"))
    cause = why_no_size(deck, odds.SMALLEST_DECK_TO_DRAW)
    targets = [one._replace(obstacle=cause or one.obstacle) for one in _targets(deck, wanted)]
    charts = [_chart(target, cards) for target in targets]
    if any(chart.bars for chart in charts):
        charts.append(Chart(tr("How these odds are worked out"), notes=_assumptions(cards)))
    values = [_values(target, cards) for target in targets]
    return Figures({"draw_odds": values}, tuple(charts))


def why_no_size(deck: Deck[Card], too_few: int) -> str | None:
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
            yield _named("grade-3", name, deck)
    yield from (_named("card", name, deck) for name in wanted)


def _named(kind: str, name: str, deck: Deck[Card]) -> _Target:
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


def as_values(chances: Mapping[str, Sequence[Fraction]]) -> dict[str, dict[str, float]]:
    """The chances of each turn, going first and second, as JSON has them."""
    return {
        f"going_{going}": {f"turn_{turn}": float(chance) for turn, chance in enumerate(turns, 1)}
        for going, turns in chances.items()
    }


def _values(target: _Target, cards: int) -> dict[str, object]:
    def by_turn(mulligan: bool) -> dict[str, dict[str, float]] | None:
        chances = partial(odds.draw_chances, cards, target.copies, mulligan=mulligan)
        return None if target.obstacle else as_values({g: chances(g) for g in odds.SEEN_BY_TURN})

    about = {"kind": target.kind, "name": target.name, "copies": target.copies, "cards": cards}
    chances = {"keeping": by_turn(False), "with_mulligan": by_turn(True)}
    return {**about, **chances, "no_odds": target.obstacle}


def _chart(target: _Target, cards: int) -> Chart:
    title = tr(_TITLES[target.kind], name=target.name)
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


def _assumptions(cards: int) -> tuple[str, ...]:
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
