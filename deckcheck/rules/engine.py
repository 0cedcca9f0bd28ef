"""Find the rules and run them. Where a line can mean several things, try each."""

import os
from collections.abc import Callable, Collection, Iterable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from deckcheck.model.deck import Changes, Deck, Entry, Match, Question
from deckcheck.model.format import Format, RuleOptions, Setting
from deckcheck.model.report import Finding, Verdict
from deckcheck.rules import doubt
from deckcheck.rules.common import ambiguous_card, banlist_missing, passed_over, unknown_card
from deckcheck.rules.problem import Problem

COMMON_RULES = "deckcheck.rules.common"

_SEVERITIES = ("error", "unverified", "warning")

Found = list[tuple[str, Problem]]
HomeZone = Callable[[Match], str | None]
"""The zone of a card under no heading. None if its versions belong in different zones."""
Settle = Callable[[Deck, Setting], Deck]
"""A game's way to choose versions once every question has an answer."""


class Rule(NamedTuple):
    id: str
    manual: str
    options: dict[Any, Any] | None
    check: Callable[[Deck, RuleOptions, Setting], Iterable[Problem]]

    @property
    def summary(self) -> str:
        return self.manual.partition("\n")[0]

    def applies_to(self, format: Format) -> bool:
        return format.rules.get(self.id, {} if self.options is None else None) is not None


@cache
def rules_in(package: str) -> tuple[Rule, ...]:
    """The rule of each module in a package."""
    (folder,) = import_module(package).__path__
    files = sorted(name for name in os.listdir(folder) if name.endswith(".py"))
    modules = (import_module(f"{package}.{name[:-3]}") for name in files if name[0].isalpha())
    return tuple(
        Rule(one.ID, (one.__doc__ or "").strip(), getattr(one, "OPTIONS", None), one.check)
        for one in modules
    )


class Engine:
    """The rules that apply in one setting."""

    def __init__(self, rules: Iterable[Rule], setting: Setting, home_zone: HomeZone) -> None:
        self.setting = setting
        self._home_zone = home_zone
        self._checks = [
            (rule.id, rule.check, setting.format.options(rule.id))
            for rule in rules
            if rule.applies_to(setting.format) and rule.id not in setting.ignored
        ]

    def findings(self, deck: Deck, settle: Settle = lambda deck, _: deck) -> list[Finding]:
        """Every problem of the deck, the gravest first."""
        found = self._over_answers(deck, settle)
        found += self._applying(_asked(q for q in deck.questions if not q.other_answers))
        # Whether an unknown name is a card at all is no further question.
        unknown = {e.line for rule, p in found if rule == unknown_card.ID for e in p.entries}
        said = {
            q.message for q in deck.questions if q.places and not q.remark and unknown >= {*q.lines}
        }
        found = _without_repeats([(rule, p) for rule, p in found if p.message not in said])
        if [rule for rule, p in found if p.severity != "warning"] == [banlist_missing.ID]:
            found = [(rule, banlist_missing.alone(p, self.setting)) for rule, p in found]
        findings = [_finding(rule, problem, deck) for rule, problem in found]
        return sorted(findings, key=lambda f: (_SEVERITIES.index(f.severity), f.lines[:1]))

    def _run(self, deck: Deck, only: Collection[str] | None = None) -> Found:
        setting = self.setting
        return [
            (rule, problem)
            for rule, check, options in self._checks
            if only is None or rule in only
            for problem in check(deck, options, setting)
        ]

    def _over_answers(self, deck: Deck, settle: Settle) -> Found:
        """The problems of the likeliest reading, if all readings have its verdict.

        Else those of the reading with the fewest errors, and the questions that decide.
        """
        questions = [question for question in deck.questions if question.other_answers]
        if not questions:
            return self._over_versions(settle(deck, self.setting), doubt.MOST_READINGS)
        # A further mark mends no error, and does its harm alone, so marks need no combining.
        on_marks = [q for q in questions if doubt.only_add_marks(deck, q.other_answers)]
        questions = [q for q in questions if q not in on_marks] + on_marks
        doubts = [[{}, *question.other_answers] for question in questions]
        on_cards, unmarked = doubts[: len(doubts) - len(on_marks)], (0,) * len(on_marks)
        likeliest = (0,) * len(doubts)
        judged: dict[doubt.Reading, Found] = {}
        broken: set[str] = set()  # the rules that a reading broke; the next is likely to as well

        def has_error(part: Deck) -> bool:
            return bool(_errors(self._run(part, broken)))

        @cache
        def verdict(reading: doubt.Reading) -> Verdict:
            meant = settle(doubt.answered(deck, doubts, reading), self.setting)
            if broken and has_error(meant) and not self._zone_unknown(meant.entries):
                return "illegal"
            most = doubt.MOST_READINGS if reading == likeliest else doubt.FEW_READINGS
            judged[reading] = self._over_versions(meant, most)
            broken.update(rule for rule, _ in _errors(judged[reading]))
            return verdict_of(problem for _, problem in _without_repeats(judged[reading]))

        def passes(reading: doubt.Reading) -> bool:
            return verdict(reading[: len(on_cards)] + unmarked) != "illegal"

        try:
            start = likeliest
            if not passes(likeliest):
                with_zones = [*on_cards, *self._zone_doubts(deck)]
                if (mended := doubt.find_passing(deck, with_zones, passes, has_error)) is None:
                    return judged[likeliest]
                start = mended[: len(on_cards)] + unmarked
            # Doubts that change no verdict alone may still do so together.
            deciding = doubt.deciding(doubts, [start], verdict) or doubt.deciding(
                doubts,
                [r + unmarked for r in doubt.readings(on_cards, doubt.FEW_READINGS)],
                verdict,
            )
        except doubt.TooManyReadingsError:
            asked = self._applying(_asked(questions))
            return _besides_errors(judged[likeliest]) + asked if asked else judged[likeliest]
        asked = self._applying(_asked(questions[at] for at in deciding))
        return min(judged.values(), key=_gravity) + asked if asked else judged[likeliest]

    def _over_versions(self, deck: Deck, most: int) -> Found:
        """The problems of the versions with the fewest errors. Asks where the versions differ."""
        found = self._run(deck)
        # Lines that say the same get the same version, so that splitting one changes nothing.
        alike: dict[object, dict[int, Entry]] = {}
        zone_unknown = self._zone_unknown(deck.entries)
        for entry in (e for _, p in found if p.severity == "unverified" for e in p.entries):
            if len(entry.match.versions) > 1 and entry not in zone_unknown:
                alike.setdefault(entry.match.versions, {})[entry.position] = entry
        groups = [[entry] for entry in zone_unknown] + [[*one.values()] for one in alike.values()]
        if not groups:
            return found
        doubts = list(map(self._each_version, groups))
        try:
            judged = {
                reading: self._run(doubt.answered(deck, doubts, reading))
                for reading in doubt.readings(doubts, most)
            }
        except doubt.TooManyReadingsError:
            sure = _errors(self._run(doubt.certain_part(deck, self._zone_doubts(deck))))
            found = sure + _besides_errors(found)
        else:
            outcomes = {reading: _outcome(found) for reading, found in judged.items()}
            found = min(judged.values(), key=_gravity)
            groups = [groups[at] for at in doubt.deciding(doubts, list(judged), outcomes.get)]
        asked = map(ambiguous_card.which_version, groups)
        return found + self._applying([(ambiguous_card.ID, problem) for problem in asked])

    def _zone_unknown(self, entries: Iterable[Entry]) -> list[Entry]:
        return [e for e in entries if e.loose and e.match[self._home_zone] is None]

    def _zone_doubts(self, deck: Deck) -> list[list[Changes]]:
        return [self._each_version([entry]) for entry in self._zone_unknown(deck.entries)]

    def _each_version(self, lines: list[Entry]) -> list[Changes]:
        def as_version(entry: Entry, card: object) -> Entry:
            match = entry.match.narrowed([card])
            zone = self._home_zone(match) if self._zone_unknown([entry]) else None
            return entry._replace(match=match, zone=zone or entry.zone)

        versions = lines[0].match.versions
        return [{e.position: as_version(e, card) for e in lines} for card in versions]

    def _applying(self, found: Found) -> Found:
        """Without the problems of rules that are switched off."""
        return [(rule, p) for rule, p in found if any(rule == id for id, _, _ in self._checks)]


def _asked(questions: Iterable[Question]) -> Found:
    return [
        (q.rule, Problem("unverified", q.message, q.fix, (), q.lines, q.suggestions))
        for q in questions
    ]


def _errors(found: Found) -> Found:
    return [(rule, problem) for rule, problem in found if problem.severity == "error"]


def _besides_errors(found: Found) -> Found:
    return [(rule, problem) for rule, problem in found if problem.severity != "error"]


def verdict_of(findings: Iterable[Finding | Problem], strict: bool = False) -> Verdict:
    severities = {finding.severity for finding in findings}
    if "error" in severities:
        return "illegal"
    return "unverified" if "unverified" in severities or (strict and severities) else "legal"


def _outcome(found: Found) -> frozenset[tuple[str, str]]:
    graver = ((rule, p.severity) for rule, p in _without_repeats(found) if p.severity != "warning")
    return frozenset(graver)


def _gravity(found: Found) -> tuple[int, int, int]:
    """Sorts by fewest errors, then fewest doubts, then most warnings, so that none is lost."""
    severities = [problem.severity for _, problem in found]
    return severities.count("error"), severities.count("unverified"), -severities.count("warning")


def _without_repeats(found: Found) -> Found:
    """An unknown card leaves most rules undecided. Saying so once is enough."""
    asked = {
        entry.position
        for rule, problem in found
        if rule in (unknown_card.ID, ambiguous_card.ID) and problem.severity == "unverified"
        for entry in problem.entries
    }
    doubted = {line for _, p in found if p.severity == "unverified" for line in _lines(p)}
    found = [(r, p) for r, p in found if r != passed_over.ID or not doubted >= {*p.lines}]
    return [
        (rule, problem)
        for rule, problem in found
        if rule in (unknown_card.ID, ambiguous_card.ID)
        or problem.severity != "unverified"
        or not problem.entries
        or any(entry.position not in asked for entry in problem.entries)
    ]


def _lines(problem: Problem) -> set[int]:
    return {*problem.lines, *(entry.line for entry in problem.entries)}


def _finding(rule: str, problem: Problem, deck: Deck) -> Finding:
    entries = sorted(problem.entries)
    names = [entry.match.name for entry in entries]
    if rule == unknown_card.ID and not entries:
        names = [e.written for e in deck.entries if e.may_mean and e.line in problem.lines][:1]
    return Finding(
        rule,
        problem.severity,
        problem.message,
        problem.fix,
        tuple(sorted(_lines(problem))),
        tuple(dict.fromkeys(names)),
        problem.suggestions,
    )
