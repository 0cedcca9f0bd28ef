"""Write a list again, with official names, as text, YAML, JSON or CSV."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from deckcheck.check.judging import judge
from deckcheck.check.pipeline import check_paths
from deckcheck.check.ruleset import Ruleset
from deckcheck.check.run import Run
from deckcheck.commands.check import only_deck
from deckcheck.files.writing import write_file
from deckcheck.model.deck import Deck, Entry
from deckcheck.model.decklist import Line
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.names import fold
from deckcheck.model.report import Report
from deckcheck.report.decklist_clean import clean_list
from deckcheck.report.decklist_files import WRITERS
from deckcheck.report.wording import why_unreadable
from deckcheck.resolve.resolver import chosen_reading
from deckcheck.rules.common import unknown_card, unread_line

Choose = Callable[[str, int, Sequence[str]], str | None]
"""Given an unknown name, its line and the suggestions: the name meant, or None to keep it."""


class Converted(NamedTuple):
    """The new list, and the numbers of the old lines that it keeps as they were written."""

    text: str
    unsettled: tuple[int, ...]


def convert_list(run: Run, path: str, to: str = "text", choose: Choose | None = None) -> Converted:
    """The one deck at a path, or at "-". Raises DeckcheckError if there is not exactly one."""
    report, deck, ruleset = only_deck(check_paths(path, run), path, "convert takes one")
    if deck is None or ruleset is None:
        raise DeckcheckError(why_unreadable(report))
    if choose:
        deck = _corrected(deck, ruleset, report, choose)
    marked, unplaced = _needing_heading(deck, ruleset), _needing_no_zone(deck, ruleset)
    deck = _with_doubts_unread(deck, ruleset)
    clean = clean_list(deck, marked, unplaced, ruleset.game.vocabulary)
    unsettled = {entry.line for entry in deck.entries if entry.match.standing != "known"}
    unsettled |= {line.number for line in deck.unread}
    return Converted(WRITERS[to](clean), tuple(sorted(unsettled)))


def kind_of(path: str | None) -> str:
    """The kind of list that a file of this name holds."""
    suffix = os.path.splitext(path or "")[1][1:].lower()
    return {"yml": "yaml"}.get(suffix, suffix if suffix in WRITERS else "text")


def save(converted: Converted, path: str) -> None:
    # Without the mark, Excel reads a CSV in the system's own encoding.
    needs_mark = kind_of(path) == "csv" and not converted.text.isascii()
    write_file(path, converted.text.encode("utf-8-sig" if needs_mark else "utf-8"))


def _corrected(deck: Deck, ruleset: Ruleset, report: Report, choose: Choose) -> Deck:
    changes = {}
    for finding in report.findings:
        if finding.rule != unknown_card.ID or not finding.suggestions:
            continue
        written = finding.cards[0]
        if name := choose(written, finding.lines[0], finding.suggestions):
            for entry in deck.entries:
                if entry.match.standing == "unknown" and fold(entry.match.name) == fold(written):
                    line = deck.decklist.lines[entry.position]
                    reading = chosen_reading(line, entry)._replace(name=name)
                    changes[entry.position] = line._replace(readings=(reading,))
    return _with_lines(deck, ruleset, changes)


def _with_doubts_unread(deck: Deck, ruleset: Ruleset) -> Deck:
    """Mark as unread each line whose meaning decides the verdict, so it is kept as written."""
    if not deck.questions:
        return deck
    findings = judge(deck, ruleset).report.findings
    asked = {finding.lines for finding in findings if finding.rule == unread_line.ID}
    lines = deck.decklist.lines
    changes: dict[int, Entry | Line | None] = {}
    for question in deck.questions:
        if question.rule != unread_line.ID or question.lines not in asked:
            continue
        for at, line in enumerate(lines):
            is_open = line.fate == "in doubt" or bool(line.doubts)
            if is_open and line.number in question.lines:
                if line.kind == "heading":
                    changes |= question.other_answers[0]  # it no longer holds for the cards below
                changes[at] = line
    return deck.changed(changes)


def _needing_heading(deck: Deck, ruleset: Ruleset) -> set[int]:
    """The lines whose heading may choose their version, or the format that is inferred."""
    lines = enumerate(deck.decklist.lines)
    plain = _with_lines(deck, ruleset, {at: line._replace(section=()) for at, line in lines})
    versions = {entry.position: entry.match.versions for entry in plain.entries}
    is_inferred = "format" not in deck.decklist.headers
    return {
        entry.position
        for entry in deck.entries
        if entry.match.standing != "known"
        or versions.get(entry.position) != entry.match.versions
        or (is_inferred and len(ruleset.catalog.named(entry.match.name)) > 1)
    }


def _needing_no_zone(deck: Deck, ruleset: Ruleset) -> set[int]:
    """The lines under no zone heading, if giving them one would change the errors.

    That happens when a misspelt name could be a card of another zone.
    """
    lines = deck.decklist.lines
    placed = {e.position: lines[e.position]._replace(zone=e.zone) for e in deck.entries if e.loose}

    def errors(judged: Deck) -> set[str]:
        return {f.rule for f in judge(judged, ruleset).report.findings if f.severity == "error"}

    return set() if errors(_with_lines(deck, ruleset, placed)) == errors(deck) else set(placed)


def _with_lines(deck: Deck, ruleset: Ruleset, changes: Mapping[int, Line]) -> Deck:
    lines = tuple(changes.get(at, line) for at, line in enumerate(deck.decklist.lines))
    return ruleset.resolve(deck.decklist._replace(lines=lines))
