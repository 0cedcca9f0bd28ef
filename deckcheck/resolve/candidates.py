"""Which of the names that are spelt alike a line can plausibly mean, given its deck."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from deckcheck.model.deck import Objection
from deckcheck.model.names import Alike

_OFFERED = 3
_MOST_CANDIDATES = 8
_LEAST_FOR_OTHER_WORDS = 0.6
_MOST_OF_A_NAME = 0.75
_CLEARLY_BETTER, _BETTER_THAN_A_NAMESAKE = 0.08, 0.16


class Guess(NamedTuple):
    candidates: tuple[str, ...]  # the line means one of these; none if it may mean another
    suggestions: tuple[str, ...]  # to show, the best first


def guess(alike: Sequence[Alike], against: Callable[[str], Collection[Objection]]) -> Guess:
    """Spelling outranks fit: only the line's own marks tell apart names that are a slip away."""
    if len(alike) == 1 and alike[0].how == "slip":
        return Guess((alike[0].name,), (alike[0].name,))
    objections = {one.name: against(one.name) for one in alike}

    def unless(found: list[Alike], *kinds: Objection) -> list[Alike]:
        for kind in kinds:
            found = [one for one in found if kind not in objections[one.name]] or found
        return found

    unmarked = [one for one in alike if "marks" not in objections[one.name]]

    def spelt(*ways: str) -> list[Alike]:
        return [one for one in alike if one.how in ways]

    if spelt("slip"):
        chosen = unless([one for one in alike if one.score == 1], "marks")
    elif spelt("short"):
        # "Rino" is short for many cards, and only the deck says which.
        chosen = _near_the_best(unless(spelt("short", "slips"), "marks", "pool", "home"), 0.3)
        best, against_all = chosen[0], objections[chosen[0].name]
        rivals = _translations([one for one in unmarked if one.how == "words"], objections)
        if against_all and not _outweighs(best, against_all):
            chosen = rivals
        else:
            chosen += [one for one in rivals if against_all or one.score >= best.score]
    elif spelt("slips"):
        chosen = _near_the_best(unless(spelt("slips", "longer"), "marks"), 0.05)
        chosen = [] if any(one.how == "longer" for one in chosen) else chosen
    else:
        chosen = _translations(unmarked, objections)
    ranked = sorted(alike, key=lambda a: (a not in chosen, len(objections[a.name]) / 8 - a.score))
    floor = ranked[0].score - 0.2 if ranked else 0
    offered = [one.name for one in ranked if one in chosen or (not chosen and one.score >= floor)]
    candidates = offered if 0 < len(chosen) <= _MOST_CANDIDATES else []
    return Guess(tuple(candidates), tuple(offered[: max(_OFFERED, len(candidates))]))


def _outweighs(short: Alike, objections: Collection[Objection]) -> bool:
    """A card that does not fit needs most of its name. Against the line's marks, it needs more."""
    if "marks" in objections:
        return short.score == 1 and len(objections) == 1
    return short.score >= _MOST_OF_A_NAME


def _translations(alike: list[Alike], objections: dict[str, Collection[Objection]]) -> list[Alike]:
    """Other words are weak evidence, so one of the names must also fit the deck in every way."""
    fitting = [one for one in alike if not objections[one.name]]
    if not fitting or fitting[0].score < _LEAST_FOR_OTHER_WORDS or fitting[0].how == "longer":
        return []
    better = [one for one in alike if one.score > fitting[0].score + _CLEARLY_BETTER]
    near = _near_the_best(fitting, _CLEARLY_BETTER)
    # Translators change titles freely, so a title counts for less between namesakes.
    last_part = fitting[0].name.rpartition(",")[2]
    namesakes = [one for one in fitting if one.name.rpartition(",")[2] == last_part]
    return better + list(dict.fromkeys(near + _near_the_best(namesakes, _BETTER_THAN_A_NAMESAKE)))


def _near_the_best(found: list[Alike], margin: float) -> list[Alike]:
    return [one for one in found if one.score >= found[0].score - margin - 1e-9]
