"""What the rules found in one reading of a deck, and the verdict that it comes to."""

from collections.abc import Iterable

from deckcheck.model.deck import Question
from deckcheck.model.report import Finding, Severity, Verdict
from deckcheck.rules.problem import Problem

Found = list[Problem]


def verdict_of(findings: Iterable[Finding | Problem], strict: bool = False) -> Verdict:
    severities = {finding.severity for finding in findings}
    if "error" in severities:
        return "illegal"
    return "unverified" if "unverified" in severities or (strict and severities) else "legal"


def asking(questions: Iterable[Question]) -> Found:
    return [
        Problem("unverified", q.message, q.fix, (), q.lines, q.suggestions, q.rule)
        for q in questions
    ]


def with_severity(severity: Severity, found: Found) -> Found:
    return [problem for problem in found if problem.severity == severity]


def without_repeats(found: Found) -> Found:
    """An unknown card leaves most rules undecided. Saying so once is enough."""
    about_cards = ("unknown-card", "ambiguous-card")
    undecided = with_severity("unverified", found)
    asked = {entry.position for p in undecided if p.rule in about_cards for entry in p.entries}
    doubted = {line for problem in undecided for line in lines_of(problem)}

    def is_a_repeat(problem: Problem) -> bool:
        if problem.rule == "passed-over":
            return doubted >= {*problem.lines}
        places = {entry.position for entry in problem.entries}
        is_undecided = problem.severity == "unverified" and problem.rule not in about_cards
        return is_undecided and bool(places) and places <= asked

    return [problem for problem in found if not is_a_repeat(problem)]


def lines_of(problem: Problem) -> set[int]:
    return {*problem.lines, *(entry.line for entry in problem.entries)}
