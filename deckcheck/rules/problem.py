"""What a rule yields, and the helpers that count cards whose facts may be unknown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.model.deck import Card, Entry, Match, copies
from deckcheck.model.report import Severity

SETTLE_FACTS = "give the missing fact with --cards, or mark it on the line and use --trust-list"


class Problem(NamedTuple):
    """A Finding before it has its rule's id. `lines` is for places that are no card lines."""

    severity: Severity
    message: str
    fix: str
    entries: Sequence[Entry] = ()
    lines: Sequence[int] = ()
    suggestions: tuple[str, ...] = ()


Problems = Iterator[Problem]


def error(
    message: str, fix: str, entries: Sequence[Entry] = (), lines: Sequence[int] = ()
) -> Problem:
    return Problem("error", message, fix, entries, lines)


def undecided(
    message: str, entries: Sequence[Entry] = (), fix: str = SETTLE_FACTS, lines: Sequence[int] = ()
) -> Problem:
    """The rule lacks a fact. Name just the entries that lack it: their versions get tried."""
    return Problem("unverified", message, fix, entries, lines)


def warning(
    message: str, fix: str, entries: Sequence[Entry] = (), lines: Sequence[int] = ()
) -> Problem:
    return Problem("warning", message, fix, entries, lines)


def split(
    entries: Iterable[Entry[Card]], question: Callable[[Match[Card]], bool | None]
) -> tuple[list[Entry[Card]], list[Entry[Card]]]:
    """The entries for which the answer is yes, and those for which it is not known."""
    sure, maybe = [], []
    for entry in entries:
        answer = entry.match[question]
        if answer:
            sure.append(entry)
        elif answer is None:
            maybe.append(entry)
    return sure, maybe


def at_most(limit: int, what: str, sure: list[Entry], maybe: list[Entry]) -> list[Problem]:
    """The problem, if any, of holding more than `limit` of `what`, a plural."""
    held = copies(sure)
    if held > limit:
        return [error(f"{held} {what}; {allowed(limit)}", f"remove {held - limit}", sure)]
    if maybe and held + copies(maybe) > limit:
        message = f"there may be up to {held + copies(maybe)} {what}; {allowed(limit)}"
        return [undecided(message, maybe)]
    return []


def allowed(limit: int) -> str:
    return f"at most {limit} {'is' if limit == 1 else 'are'} allowed"


def names(entries: Iterable[Entry]) -> str:
    """The entries' cards, for a message."""
    return listed(dict.fromkeys(entry.match.name for entry in entries))


def listed(words: Iterable[str], last: str = "and") -> str:
    """ "A, B and C". Semicolons part names that have commas of their own."""
    *first, final = words
    if len(first) > 8:
        first, final = first[:8], f"{len(first) - 7} more"
    between = "; " if any("," in word for word in (*first, final)) else ", "
    return f"{between.join(first)} {last} {final}" if first else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
