"""Find the rules and run them. Where a line can mean several things, doubt.py tries each."""

import os
from collections.abc import Callable, Collection, Iterable
from functools import cache
from importlib import import_module
from inspect import unwrap
from types import ModuleType
from typing import Any, NamedTuple, get_args

from deckcheck.model.deck import Deck, Match
from deckcheck.model.format import Format, Setting
from deckcheck.model.language import tr
from deckcheck.model.report import Finding, Severity
from deckcheck.rules.common import banlist_missing
from deckcheck.rules.found import Found, asking, lines_of, with_severity, without_repeats
from deckcheck.rules.problem import Problem

COMMON_RULES = "deckcheck.rules.common"

_SEVERITIES = get_args(Severity)

HomeZone = Callable[[Match], str | None]
"""The zone of a card under no heading. None if its versions belong in different zones."""
Settle = Callable[[Deck, Setting], Deck]
"""A game's way to choose versions once every question has an answer."""


class Rule(NamedTuple):
    id: str
    manual: str
    options: dict[Any, Any] | None
    check: Callable[..., Iterable[Problem]]
    takes: tuple[str, ...]  # the parameters of `check` after the deck
    fix: str = ""  # a game's own wording, in place of each problem's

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
    return tuple(map(_rule_of, modules))


def id_of(module: ModuleType) -> str:
    return module.__name__.rpartition(".")[2].replace("_", "-")


def _rule_of(module: ModuleType) -> Rule:
    manual, check = (module.__doc__ or "").strip(), getattr(module, "check", lambda deck: ())
    code = unwrap(check).__code__  # inspect.signature would add a millisecond to each start
    takes = code.co_varnames[1 : code.co_argcount]
    return Rule(id_of(module), manual, getattr(module, "OPTIONS", None), check, takes)


class Engine:
    """The rules that apply in one setting."""

    def __init__(self, rules: Iterable[Rule], setting: Setting, home_zone: HomeZone) -> None:
        self.setting = setting
        self._home_zone = home_zone
        self._checks = {}
        for rule in rules:
            if rule.applies_to(setting.format) and rule.id not in setting.ignored:
                given = {"options": setting.format.options(rule.id), "setting": setting}
                self._checks[rule.id] = rule.check, [given[name] for name in rule.takes], rule.fix

    def findings(self, deck: Deck, settle: Settle = lambda deck, _: deck) -> list[Finding]:
        """Every problem of the deck, the gravest first."""
        found = self._over_readings(deck, lambda meant: settle(meant, self.setting))
        found += self._applying(asking(q for q in deck.questions if not q.other_answers))
        # Whether an unknown name is a card at all is no further question.
        unknown = {e.line for p in found if p.rule == "unknown-card" for e in p.entries}
        on_lines = (q for q in deck.questions if q.places and not q.remark)
        said = {question.message for question in on_lines if unknown >= {*question.lines}}
        found = without_repeats([problem for problem in found if problem.message not in said])
        if [p.rule for p in found if p.severity != "warning"] == ["banlist-missing"]:
            found = [banlist_missing.alone(problem, self.setting) for problem in found]
        findings = [_finding(problem, deck) for problem in found]
        return sorted(findings, key=lambda f: (_SEVERITIES.index(f.severity), f.lines[:1]))

    def _run(self, deck: Deck, only: Collection[str] | None = None) -> Found:
        return [
            problem._replace(rule=rule, fix=tr(fix) or problem.fix)
            for rule, (check, arguments, fix) in self._checks.items()
            if only is None or rule in only
            for problem in check(deck, *arguments)
        ]

    def _over_readings(self, deck: Deck, settle: Callable[[Deck], Deck]) -> Found:
        if not any(question.other_answers for question in deck.questions):
            found = self._run(settled := settle(deck))
            undecided = (e for p in with_severity("unverified", found) for e in p.entries)
            is_placed = all(e.match[self._home_zone] for e in settled.entries if e.loose)
            if is_placed and all(len(entry.match.versions) == 1 for entry in undecided):
                return found
        from deckcheck.rules.doubt import Search

        return Search(self._run, self._applying, self._home_zone, settle).over_answers(deck)

    def _applying(self, found: Found) -> Found:
        """Without the problems of rules that are switched off."""
        return [problem for problem in found if problem.rule in self._checks]


def _finding(problem: Problem, deck: Deck) -> Finding:
    severity, message, fix, entries, asked_lines, suggestions, rule = problem
    names = [entry.match.name for entry in sorted(entries)]
    if rule == "unknown-card" and not entries:
        names = [e.written for e in deck.entries if e.may_mean and e.line in asked_lines][:1]
    lines, cards = tuple(sorted(lines_of(problem))), tuple(dict.fromkeys(names))
    return Finding(rule, severity, message, fix, lines, cards, suggestions)
