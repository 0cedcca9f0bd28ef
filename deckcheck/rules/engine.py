"""Find the rules and run them. Where it matters which version a line means, try each."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib import import_module
from itertools import product
from math import prod
from typing import Any, NamedTuple

from deckcheck.model.deck import Deck, Entry, Match
from deckcheck.model.format import Format, RuleOptions, Setting
from deckcheck.model.report import Finding, Verdict
from deckcheck.rules.common import ambiguous_card, unknown_card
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
        found = self._run(deck)
        adrift = [e for e in deck.entries if e.loose and e.match[self._home_zone] is None]
        doubted = [e for _, p in found if p.severity == "unverified" for e in p.entries]
        open_entries = sorted({e for e in adrift + doubted if len(e.match.versions) > 1})
        if open_entries:
            found = self._over_versions(deck, found, open_entries, bool(adrift))
        findings = [_finding(rule, problem) for rule, problem in _without_echoes(found)]
        return sorted(findings, key=lambda f: (_SEVERITIES.index(f.severity), f.lines[:1]))

    def _run(self, deck: Deck) -> Found:
        setting = self.setting
        return [
            (rule, problem)
            for rule, check, options in self._checks
            for problem in check(deck, options, setting)
        ]

    def _over_versions(
        self, deck: Deck, found: Found, open_entries: list[Entry], zones_differ: bool
    ) -> Found:
        """The problems of the best choice of versions, and `ambiguous-card` where it matters."""
        # Lines that say the same are pinned together, so that splitting one changes nothing.
        by_versions: dict[object, list[Entry]] = {}
        for entry in open_entries:
            by_versions.setdefault(entry.match.versions, []).append(entry)
        groups = list(by_versions.values())
        choices = [range(len(group[0].match.versions)) for group in groups]
        if prod(map(len, choices)) > _MOST_DECKS_TO_TRY:
            sure = [(r, p) for r, p in found if not zones_differ or p.severity != "error"]
            return sure + self._ambiguous(open_entries)
        readings = {
            picks: self._run(self._pinned(deck, groups, picks)) for picks in product(*choices)
        }
        outcomes = {picks: _outcome(problems) for picks, problems in readings.items()}
        deciding = [
            entry
            for at, group in enumerate(groups)
            if any(outcomes[p] != outcomes[(*p[:at], 0, *p[at + 1 :])] for p in outcomes)
            for entry in group
        ]
        return min(readings.values(), key=_gravity) + self._ambiguous(deciding)

    def _pinned(self, deck: Deck, groups: list[list[Entry]], picks: Sequence[int]) -> Deck:
        """The deck with each group of lines taken as one of its versions."""
        pinned = {}
        for group, pick in zip(groups, picks, strict=True):
            for entry in group:
                match = entry.match.narrowed([entry.match.versions[pick]])
                zone = (entry.loose and self._home_zone(match)) or entry.zone
                pinned[entry.position] = entry._replace(match=match, zone=zone)
        return Deck(deck.decklist, [pinned.get(e.position, e) for e in deck.entries], deck.unread)

    def _ambiguous(self, entries: list[Entry]) -> Found:
        if all(rule != ambiguous_card.ID for rule, _, _ in self._checks):
            return []
        return [(ambiguous_card.ID, ambiguous_card.which_version(entry)) for entry in entries]


def verdict_of(findings: Iterable[Finding], strict: bool = False) -> Verdict:
    severities = {finding.severity for finding in findings}
    if "error" in severities:
        return "illegal"
    return "unverified" if "unverified" in severities or (strict and severities) else "legal"


def _outcome(found: Found) -> set[tuple[str, str]]:
    return {(rule, p.severity) for rule, p in _without_echoes(found) if p.severity != "warning"}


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
    return [
        (rule, problem)
        for rule, problem in found
        if rule in (unknown_card.ID, ambiguous_card.ID)
        or problem.severity != "unverified"
        or not problem.entries
        or any(entry.position not in asked for entry in problem.entries)
    ]


def _finding(rule: str, problem: Problem) -> Finding:
    entries = sorted(problem.entries)
    return Finding(
        rule,
        problem.severity,
        problem.message,
        problem.fix,
        tuple(sorted({*problem.lines, *(entry.line for entry in entries)})),
        tuple(dict.fromkeys(entry.match.name for entry in entries)),
        problem.suggestions,
    )
