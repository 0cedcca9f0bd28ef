"""The ways to answer a deck's doubts, and which of the doubts matter.

A doubt is a list of its answers, the likeliest first. A reading picks one answer to each doubt.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

from deckcheck.model.deck import Changes, Deck, Entry, Match
from deckcheck.model.decklist import Line
from deckcheck.model.groups import grouped
from deckcheck.model.report import Verdict
from deckcheck.rules.common import ambiguous_card
from deckcheck.rules.found import Found, asking, verdict_of, with_severity, without_repeats

Doubts = Sequence[Sequence[Changes]]
Reading = tuple[int, ...]

_MOST_READINGS = 512  # to judge one by one
_FEW_READINGS = 64  # where each may take many judgements itself


class TooManyReadingsError(Exception):
    """There are too many readings to judge, so the doubts must be asked about."""


class Search(NamedTuple):
    """Judges a deck's readings, with an engine's rules."""

    run: Callable[[Deck, Collection[str] | None], Found]  # all the rules, or only these
    applying: Callable[[Found], Found]
    home_zone: Callable[[Match], str | None]
    settle: Callable[[Deck], Deck]

    def over_answers(self, deck: Deck) -> Found:
        """The problems of the likeliest reading, if all readings have its verdict.

        Else those of the reading with the fewest errors, and the questions that decide.
        """
        questions = [question for question in deck.questions if question.other_answers]
        # A further mark mends no error, and does its harm alone, so marks need no combining.
        on_marks = [q for q in questions if _only_add_marks(deck, q.other_answers)]
        questions = [q for q in questions if q not in on_marks] + on_marks
        doubts = [[{}, *question.other_answers] for question in questions]
        on_cards, unmarked = doubts[: len(doubts) - len(on_marks)], (0,) * len(on_marks)
        likeliest = (0,) * len(doubts)
        judged: dict[Reading, Found] = {}
        broken: set[str] = set()  # the rules that a reading broke; the next is likely to as well

        def has_error(part: Deck) -> bool:
            return verdict_of(self.run(part, broken)) == "illegal"

        @cache
        def verdict(reading: Reading) -> Verdict:
            meant = self.settle(answered(deck, doubts, reading))
            if broken and has_error(meant) and not self._zone_unknown(meant):
                return "illegal"
            most = _MOST_READINGS if reading == likeliest else _FEW_READINGS
            judged[reading] = self._over_versions(meant, most)
            broken.update(p.rule for p in with_severity("error", judged[reading]))
            return verdict_of(without_repeats(judged[reading]))

        def passes(reading: Reading) -> bool:
            return verdict(reading[: len(on_cards)] + unmarked) != "illegal"

        try:
            start = likeliest
            if not passes(likeliest):
                with_zones = [*on_cards, *self._zone_doubts(deck)]
                mended = _find_passing(deck, with_zones, passes, has_error) if on_cards else None
                if mended is None:
                    return judged[likeliest]
                start = mended[: len(on_cards)] + unmarked
            # Doubts that change no verdict alone may still do so together.
            if not (deciding := _deciding(doubts, [start], verdict)):
                every = [one + unmarked for one in readings(on_cards, _FEW_READINGS)]
                deciding = _deciding(doubts, every, verdict)
        except TooManyReadingsError:
            asked = self.applying(asking(questions))
            return _besides_errors(judged[likeliest]) + asked if asked else judged[likeliest]
        asked = self.applying(asking(questions[at] for at in deciding))
        return min(judged.values(), key=_gravity) + asked if asked else judged[likeliest]

    def _over_versions(self, deck: Deck, most: int) -> Found:
        """The problems of the versions with the fewest errors. Asks where the versions differ."""
        found = self.run(deck, None)
        # Lines that say the same get the same version, so that splitting one changes nothing.
        zone_unknown = self._zone_unknown(deck)
        undecided = {e: None for p in with_severity("unverified", found) for e in p.entries}
        several = (e for e in undecided if len(e.match.versions) > 1 and e not in zone_unknown)
        alike = grouped(several, lambda entry: entry.match.versions)
        groups = [*([entry] for entry in zone_unknown), *alike.values()]
        if not groups:
            return found
        doubts = [self._each_version(lines, lines[0] in zone_unknown) for lines in groups]
        try:
            judged = {r: self.run(answered(deck, doubts, r), None) for r in readings(doubts, most)}
        except TooManyReadingsError:
            certain = _certain_part(deck, self._zone_doubts(deck))
            found = with_severity("error", self.run(certain, None)) + _besides_errors(found)
        else:
            outcomes = {reading: _outcome(found) for reading, found in judged.items()}
            found = min(judged.values(), key=_gravity)
            groups = [groups[at] for at in _deciding(doubts, list(judged), outcomes.get)]
        return found + self.applying(list(map(ambiguous_card.which_version, groups)))

    def _zone_unknown(self, deck: Deck) -> list[Entry]:
        return [e for e in deck.entries if e.loose and e.match[self.home_zone] is None]

    def _zone_doubts(self, deck: Deck) -> list[list[Changes]]:
        return [self._each_version([entry], True) for entry in self._zone_unknown(deck)]

    def _each_version(self, lines: list[Entry], may_move: bool) -> list[Changes]:
        def as_version(entry: Entry, card: object) -> Entry:
            match = entry.match.narrowed([card])
            zone = self.home_zone(match) if may_move else None
            return entry._replace(match=match, zone=zone or entry.zone)

        versions = lines[0].match.versions
        return [{e.position: as_version(e, card) for e in lines} for card in versions]


def readings(doubts: Doubts, most: int = _MOST_READINGS) -> Iterator[Reading]:
    if prod(map(len, doubts)) > most:
        raise TooManyReadingsError
    return product(*(range(len(answers)) for answers in doubts))


def answered(deck: Deck, doubts: Doubts, reading: Reading) -> Deck:
    """The deck under a reading, which may leave the last doubts out."""
    chosen = (answers[pick] for answers, pick in zip(doubts, reading, strict=False))
    changes = {at: to for answer in chosen for at, to in answer.items()}
    return deck.changed(changes) if changes else deck


def _deciding(
    doubts: Doubts, among: Sequence[Reading], outcome: Callable[[Reading], object]
) -> list[int]:
    """The doubts whose answer alone changes the outcome of one of these readings."""
    return [
        at
        for at, answers in enumerate(doubts)
        if any(
            outcome((*reading[:at], pick, *reading[at + 1 :])) != outcome(reading)
            for reading in among
            for pick in range(len(answers))
        )
    ]


def _find_passing(
    deck: Deck, doubts: Doubts, passes: Callable[[Reading], bool], has_error: Callable[[Deck], bool]
) -> Reading | None:
    """A reading that passes, if any does.

    The doubts are answered one at a time. A branch ends once its certain part has an error.
    """
    # The opposite of the likeliest reading is tried first, since doubts often come in one kind.
    branches: list[Reading] = [(), tuple(len(answers) - 1 for answers in doubts)]
    for _ in range(_MOST_READINGS):
        if not branches:
            return None
        start = branches.pop()
        if not (rest := doubts[len(start) :]):
            if passes(start):
                return start
        elif not has_error(_certain_part(answered(deck, doubts, start), rest)):
            branches += [(*start, pick) for pick in reversed(range(len(rest[0])))]
    raise TooManyReadingsError


def _certain_part(deck: Deck, doubts: Doubts) -> Deck:
    """What the deck holds in every reading, with the rest as its `possible` cards.

    An error of this deck is one that no answer can mend.
    """
    listed = {entry.position: entry for entry in deck.entries}
    ways: dict[int, list[Entry | Line | None]] = {}
    for at, way in (change for answers in doubts for one in answers for change in one.items()):
        ways.setdefault(at, [listed.get(at)]).append(way)
    shared = {at: _shared(line_ways) for at, line_ways in ways.items()}
    part = deck.changed(shared)
    part.unread = [*deck.unread, *(w for each in ways.values() for w in each if type(w) is Line)]
    part.possible = [more for at in ways if (more := _beyond(shared[at], ways[at]))]
    return part


def _shared(ways: list[Entry | Line | None]) -> Entry | None:
    """If each way to take a line is one card in one zone: the fewest copies, in any version."""
    entries = [way for way in ways if isinstance(way, Entry)]
    cards = {(entry.match.name, entry.match.standing, entry.zone) for entry in entries}
    if len(entries) < len(ways) or len(cards) > 1:
        return None
    matches = [entry.match for entry in entries]
    match = matches[0].narrowed(list({card: None for one in matches for card in one.versions}))
    match.marks = dict(set.intersection(*(set(one.marks.items()) for one in matches)))
    match.number = match.number if all(one.number == match.number for one in matches) else None
    return entries[0]._replace(match=match, copies=min(entry.copies for entry in entries))


def _beyond(shared: Entry | None, ways: list[Entry | Line | None]) -> list[Entry]:
    held = shared.copies if shared else 0
    entries = (way for way in ways if isinstance(way, Entry) and way.copies > held)
    return [entry._replace(copies=entry.copies - held) for entry in entries]


def _only_add_marks(deck: Deck, answers: Sequence[Changes]) -> bool:
    """Whether these answers leave every card, count and zone as it is."""
    listed = {entry.position: entry for entry in deck.entries}
    return all(
        isinstance(new, Entry)
        and (old := listed.get(at))
        and (old.zone, old.copies, old.match.versions) == (new.zone, new.copies, new.match.versions)
        and old.match.marks.items() <= new.match.marks.items()
        for answer in answers
        for at, new in answer.items()
    )


def _besides_errors(found: Found) -> Found:
    return [problem for problem in found if problem.severity != "error"]


def _outcome(found: Found) -> set[tuple[str, str]]:
    return {(p.rule, p.severity) for p in without_repeats(found) if p.severity != "warning"}


def _gravity(found: Found) -> tuple[int, int, int]:
    """Sorts by fewest errors, then fewest doubts, then most warnings, so that none is lost."""
    severities = [problem.severity for problem in found]
    return severities.count("error"), severities.count("unverified"), -severities.count("warning")
