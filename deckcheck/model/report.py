"""The result of judging one deck. Every output is made from this alone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from deckcheck.model.banlist import BanList
from deckcheck.model.decklist import Change, Line
from deckcheck.model.envelope import Envelope
from deckcheck.model.language import ENGLISH

Severity = Literal["error", "unverified", "warning"]
Verdict = Literal["legal", "illegal", "unverified", "unreadable"]

_EXIT_CODES: dict[Verdict, int] = {"unreadable": 2, "illegal": 1, "unverified": 3, "legal": 0}


class Answer(NamedTuple):
    """One way to settle a question, and the verdict of the list with just this answer in it."""

    label: str
    verdict: Verdict
    reason: str = ""  # the first error, if there is then one
    how: str = ""  # the shortest thing to type
    changes: tuple[Change, ...] = ()


class Finding(NamedTuple):
    """One problem: the rule, the place, and what to change."""

    rule: str
    severity: Severity
    message: str
    fix: str = ""
    lines: tuple[int, ...] = ()
    cards: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()
    answers: tuple[Answer, ...] = ()


class Settled(NamedTuple):
    """A finding that a judge saw. `key` identifies it; `rule` and `message` are for people."""

    rule: str
    message: str
    key: str
    illegal_readings: int  # if there come to be more, as by a new ban, the finding opens again


class Approval(NamedTuple):
    """A judge's decision. It holds for a list with this player, digest and format."""

    player: str | None
    by: str | None
    date: str
    note: str | None
    format: str
    digest: str
    place: str  # the team and column, or else the file: it finds the list again once it has changed
    settles: tuple[Settled, ...]


class ListedCard(NamedTuple):
    """One card line. `name` is None for an unknown card.

    `facts` has the game's own keys, each None where it is unknown or differs between the versions
    that the line could mean. It is shared between reports: do not change it.
    """

    line: int
    zone: str
    copies: int
    written: str
    name: str | None
    facts: Mapping[str, Any]
    likely: str | None = None  # the one card that an unknown name plainly means


class Column(NamedTuple):
    """One of a game's columns on the registration sheet."""

    title: str
    cell: Callable[[ListedCard], str]


class Field(NamedTuple):
    """One of a game's boxes at the top of the registration sheet."""

    label: str
    keys: tuple[str, ...]  # of `Report.details`; the first that has a value is shown
    share: float  # of the row's width, of which the deck's name and format take 0.4


class Layout(NamedTuple):
    """A game's own words for the outputs. It goes to worker processes, so it holds no lambda."""

    zone_titles: Mapping[str, str] = {}  # these zones come first on a sheet, in this order
    groups: Mapping[str, str] = {}  # keys of `Report.details` to chart decks by, with titles
    fields: tuple[Field, ...] = ()
    columns: tuple[Column, ...] = ()  # at most three
    totals: Callable[[Sequence[ListedCard]], Iterable[str]] | None = None  # for a sheet's foot
    score_unit: str = ""
    marks: "Callable[[ListedCard, Report], Iterable[str]] | None" = None  # for the tick list

    def zone_title(self, zone: str) -> str:
        return self.zone_titles.get(zone, zone.capitalize())


class Report(NamedTuple):
    """A verdict with its reasons."""

    source: str
    verdict: Verdict
    findings: tuple[Finding, ...] = ()
    name: str | None = None
    player: str | None = None
    format: str | None = None  # as asked for, such as "standard"
    ruleset: str | None = None  # as applied, such as "v-premium"
    title: str | None = None  # the ruleset in players' words, such as "V Premium"
    date: str | None = None
    counts: Mapping[str, int] = {}
    cards: tuple[ListedCard, ...] = ()
    banlist: BanList | None = None
    notes: tuple[str, ...] = ()  # how it was judged: an inferred format, an ignored rule
    details: Mapping[str, Any] = {}  # what only this game has, such as a clan or a score
    summary: tuple[str, ...] = ()  # those of the details that a person should see, a line each
    lines: tuple[Line, ...] = ()  # the list as written
    layout: Layout = Layout()
    if_corrected: Verdict | None = None  # under --accept-names; None if every name is known
    envelope: Envelope = Envelope()
    lang: str = ENGLISH  # of its messages and notes
    has_own_day: bool = False  # the list's Date header chose another day than the event's
    has_all_names: bool = True  # false if a card is unknown, and only a few cards are at hand
    uncounted: tuple[str, ...] = ()  # zones whose count is a guess, as a card's zone is not known
    errors_if_corrected: tuple[str, ...] = ()  # why `if_corrected` is illegal
    approval: Approval | None = None  # a judge's, if it holds for this list
    settled: tuple[Finding, ...] = ()  # what the approval took out of `findings`

    @property
    def errors(self) -> tuple[str, ...]:
        return tuple(finding.message for finding in self.findings if finding.severity == "error")


def unreadable(source: str, cause: str, line: int | None = None) -> Report:
    """The report of something that holds no deck that can be judged."""
    finding = Finding("unreadable", "error", cause, lines=(line,) if line else ())
    return Report(source, "unreadable", (finding,))


def is_about_the_banlist(finding: Finding) -> bool:
    """Such a finding is the same for every deck that is judged by that list."""
    return finding.rule.startswith("banlist-") and not finding.cards


def is_about_the_team(finding: Finding) -> bool:
    return finding.rule.startswith("team-")


def needs_attention(report: Report) -> bool:
    """Whether the organiser should look at the deck, even if it is legal."""
    has_remark = any(f.lines or f.rule == "duplicate-player" for f in report.findings)
    return report.verdict != "legal" or report.has_own_day or has_remark


def exit_code(verdicts: Iterable[Verdict]) -> int:
    """The first of 2, 1, 3 and 0 that occurs. No deck at all is 2."""
    seen = set(verdicts)
    return next((code for verdict, code in _EXIT_CODES.items() if verdict in seen), 2)
