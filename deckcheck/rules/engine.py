"""Find the rules and run them. Where a line can mean several things, try each."""

import os
from collections.abc import Callable, Iterable
from functools import cache, partial
from importlib import import_module
from typing import Any, NamedTuple

from deckcheck.model.deck import Deck, Entry, Match, Question
from deckcheck.model.format import Format, RuleOptions, Setting
from deckcheck.model.report import Finding, Verdict
from deckcheck.rules.common import ambiguous_card, banlist_missing, passed_over, unknown_card
from deckcheck.rules.doubt import combinations, judge_each_way
from deckcheck.rules.problem import Problem

COMMON_RULES = "deckcheck.rules.common"

_MOST_DECKS_TO_TRY = 512
_SEVERITIES = ("error", "unverified", "warning")

Found = list[tuple[str, Problem]]
HomeZone = Callable[[Match], str | None]
"""The zone of a card under no heading. None if its versions belong in different zones."""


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

    def findings(self, deck: Deck) -> list[Finding]:
        """Every problem of the deck, the gravest first."""
        found = self._over_answers(deck) if deck.questions else self._over_versions(deck)
        found = _without_echoes(found)
        if [rule for rule, p in found if p.severity != "warning"] == [banlist_missing.ID]:
            alone = banlist_missing.alone
            found = [
                (r, p if p.severity == "warning" else alone(p, self.setting)) for r, p in found
            ]
        findings = [_finding(rule, problem, deck) for rule, problem in found]
        return sorted(findings, key=lambda f: (_SEVERITIES.index(f.severity), f.lines[:1]))

    def _run(self, deck: Deck) -> Found:
        setting = self.setting
        return [
            (rule, problem)
            for rule, check, options in self._checks
            for problem in check(deck, options, setting)
        ]

    def _over_answers(self, deck: Deck) -> Found:
        """The likeliest reading's problems if all readings agree; else the kindest one's."""
        questions = [q for q in deck.questions if q.other_answers]
        always = _asked(q for q in deck.questions if not q.other_answers)
        doubts = [[{}, *question.other_answers] for question in questions]
        if (decks := combinations(doubts)) > _MOST_DECKS_TO_TRY:
            # Any error may be one that another reading would mend.
            sure = [(r, p) for r, p in self._over_versions(deck) if p.severity != "error"]
            return sure + self._applying(always + _asked(questions))
        judge = partial(self._over_versions, most=8 * _MOST_DECKS_TO_TRY // max(decks, 8))
        readings, deciding = judge_each_way(deck, doubts, judge, _verdict)
        asked = self._applying(_asked(questions[at] for at in deciding))
        found = min(readings, key=_gravity) if asked else readings[0]
        return found + self._applying(always) + asked

    def _over_versions(self, deck: Deck, most: int = _MOST_DECKS_TO_TRY) -> Found:
        """The kindest reading's problems, and `ambiguous-card` where the versions differ."""
        found = self._run(deck)
        adrift = [e for e in deck.entries if e.loose and e.match[self._home_zone] is None]
        doubted = [e for _, p in found if p.severity == "unverified" for e in p.entries]
        open_entries = sorted({e for e in adrift + doubted if len(e.match.versions) > 1})
        if not open_entries:
            return found
        # Lines that say the same are pinned together, so that splitting one changes nothing.
        by_versions: dict[object, list[Entry]] = {}
        for entry in open_entries:
            by_versions.setdefault(entry.match.versions, []).append(entry)
        groups = list(by_versions.values())
        doubts = [
            [{e.position: self._pinned(e, card) for e in group} for card in group[0].match.versions]
            for group in groups
        ]
        if combinations(doubts) > most:
            found = [(r, p) for r, p in found if not adrift or p.severity != "error"]
        else:
            readings, deciding = judge_each_way(deck, doubts, self._run, _outcome)
            found = min(readings, key=_gravity)
            open_entries = [entry for at in deciding for entry in groups[at]]
        which = ambiguous_card.which_version
        return found + self._applying([(ambiguous_card.ID, which(e)) for e in open_entries])

    def _pinned(self, entry: Entry, version: object) -> Entry:
        match = entry.match.narrowed([version])
        zone = (entry.loose and self._home_zone(match)) or entry.zone
        return entry._replace(match=match, zone=zone)

    def _applying(self, found: Found) -> Found:
        """Without the problems of rules that are switched off."""
        return [(rule, p) for rule, p in found if any(rule == id for id, _, _ in self._checks)]


def _asked(questions: Iterable[Question]) -> Found:
    return [
        (q.rule, Problem("unverified", q.message, q.fix, (), q.lines, q.suggestions))
        for q in questions
    ]


def _verdict(found: Found) -> Verdict:
    return verdict_of(problem for _, problem in _without_echoes(found))


def verdict_of(findings: Iterable[Finding | Problem], strict: bool = False) -> Verdict:
    severities = {finding.severity for finding in findings}
    if "error" in severities:
        return "illegal"
    return "unverified" if "unverified" in severities or (strict and severities) else "legal"


def _outcome(found: Found) -> frozenset[tuple[str, str]]:
    graver = ((rule, p.severity) for rule, p in _without_echoes(found) if p.severity != "warning")
    return frozenset(graver)


def _gravity(found: Found) -> tuple[int, int, int]:
    """Sorts by fewest errors, then fewest doubts, then most warnings, so that none is lost."""
    severities = [problem.severity for _, problem in found]
    return severities.count("error"), severities.count("unverified"), -severities.count("warning")


def _without_echoes(found: Found) -> Found:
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
