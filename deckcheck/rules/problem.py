"""What a rule yields, and the helpers that count cards whose facts may be unknown."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from deckcheck.model.deck import Card, Entry, Match, copies
from deckcheck.model.language import tr, translatable, trn
from deckcheck.model.report import Severity

_MOST_LISTED = 8
_AND = translatable("{first} and {last}")


class Problem(NamedTuple):
    """A Finding in the making. `lines` is for places that are no card lines."""

    severity: Severity
    message: str
    fix: str
    entries: Sequence[Entry] = ()
    lines: Sequence[int] = ()
    suggestions: tuple[str, ...] = ()
    rule: str = ""  # the engine fills it in


Problems = Iterable[Problem]


error = partial(Problem, "error")
warning = partial(Problem, "warning")


def undecided(
    message: str, entries: Sequence[Entry] = (), fix: str = "", lines: Sequence[int] = ()
) -> Problem:
    """The rule lacks a fact. Name just the entries that lack it: their versions get tried."""
    usual = tr("give the missing fact with --cards, or mark it on the line and use --trust-list")
    return Problem("unverified", message, fix or usual, entries, lines)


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


def over_limit(
    limit: int, cards: Callable[[int], str], sure: list[Entry], maybe: Sequence[Entry] = ()
) -> Problems:
    """The problem, if any, of holding more than `limit`. `cards(5)` is "5 sentinels"."""
    held = copies(sure)
    if held > limit:
        yield error(too_many(cards(held), limit), remove(held - limit), sure)
    elif maybe and held + copies(maybe) > limit:
        most = tr("there may be up to {cards}", cards=cards(held + copies(maybe)))
        yield undecided(too_many(most, limit), maybe)


def too_many(cards: str, limit: int) -> str:
    return trn(
        "{cards}; at most {n} is allowed", "{cards}; at most {n} are allowed", limit, cards=cards
    )


def copies_of(name: str, count: int) -> str:
    return trn("{n} copy of {name}", "{n} copies of {name}", count, name=name)


def remove(count: int) -> str:
    return tr("remove {count}", count=count)


def clauses(parts: Iterable[str | None]) -> str:
    """ "A; B; C", without the empty ones."""
    return tr("; ").join(filter(None, parts))


def names(entries: Iterable[Entry]) -> str:
    """The entries' cards, for a message."""
    return listed(dict.fromkeys(entry.match.name for entry in entries))


def listed(words: Iterable[str], ending: str = _AND, most: int = _MOST_LISTED) -> str:
    """ "A, B and C". Semicolons separate names that have commas of their own."""
    *first, last = words
    if len(first) > most:
        first, last = first[:most], trn("{n} more", "{n} more", len(first) + 1 - most)
    has_commas = any("," in word for word in (*first, last))
    start = clauses(first) if has_commas else ", ".join(first)
    return tr(ending, first=start, last=last) if start else last


def either(words: Iterable[str]) -> str:
    """ "A, B or C"."""
    return listed(words, translatable("{first} or {last}"))
