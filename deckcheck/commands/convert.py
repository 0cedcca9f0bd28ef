"""Write a list again, with official names, as text, YAML, JSON or CSV."""

import os
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from deckcheck.check.checker import Checker
from deckcheck.check.referee import Referee
from deckcheck.files.writing import write_whole
from deckcheck.model.deck import Deck
from deckcheck.model.decklist import Line
from deckcheck.model.errors import DeckcheckError, did_you_mean
from deckcheck.model.names import fold
from deckcheck.model.report import Report
from deckcheck.report.decklist_clean import chosen_reading, clean_list
from deckcheck.report.decklist_files import WRITERS
from deckcheck.rules.common import unknown_card

Choose = Callable[[str, int, Sequence[str]], str | None]
"""Given an unknown name, its line and the suggestions: the name meant, or None to keep it."""


class Converted(NamedTuple):
    """The new list, and the numbers of the old lines that it keeps as they were written."""

    text: str
    unsettled: tuple[int, ...]


def convert(
    checker: Checker, path: str, to: str = "text", choose: Choose | None = None
) -> Converted:
    """The one deck at a path, or at "-". Raises DeckcheckError if there is not exactly one."""
    if to not in WRITERS:
        raise DeckcheckError(f"cannot write {to!r}; {did_you_mean(to, WRITERS)}")
    report, deck, referee = _only_deck(checker, path)
    if choose:
        deck = _corrected(deck, referee, referee.with_suggestions(deck, report), choose)
    marked, unplaced = _marked(deck, referee), _unplaced(deck, referee)
    clean = clean_list(deck, marked, unplaced, referee.game.vocabulary)
    unsettled = {entry.line for entry in deck.entries if entry.match.standing != "known"}
    unsettled |= {line.number for line in deck.unread}
    return Converted(WRITERS[to](clean), tuple(sorted(unsettled)))


def kind_of(path: str | None) -> str:
    """The kind of list that a file of this name holds."""
    suffix = os.path.splitext(path or "")[1][1:].lower()
    return {"yml": "yaml"}.get(suffix, suffix if suffix in WRITERS else "text")


def refuse_existing(path: str) -> None:
    if os.path.lexists(path):
        raise DeckcheckError(f"{path} already exists; give --force to replace it")


def save(converted: Converted, path: str, *, force: bool = False) -> None:
    """Write the list in UTF-8. Only `force` replaces a file."""
    if not force:
        refuse_existing(path)
    # Without the mark, Excel reads a CSV in the system's own encoding.
    needs_mark = kind_of(path) == "csv" and not converted.text.isascii()
    try:
        write_whole(path, converted.text.encode("utf-8-sig" if needs_mark else "utf-8"))
    except OSError as error:
        raise DeckcheckError(f"{path} cannot be written: {error.strerror}") from None


def _only_deck(checker: Checker, path: str) -> tuple[Report, Deck, Referee]:
    found = list(islice(checker.judge_paths([path]), 2))
    if len(found) != 1:
        held = "several decks; convert takes one" if found else "no deck"
        raise DeckcheckError(f"{path} holds {held}")
    report, deck, referee = found[0]
    if deck is None or referee is None:
        fault = report.findings[0]
        place = ":".join((report.source, *map(str, fault.lines)))
        raise DeckcheckError(f"{place}: {fault.message}")
    return report, deck, referee


def _corrected(deck: Deck, referee: Referee, report: Report, choose: Choose) -> Deck:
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
    return _with_lines(deck, referee, changes)


def _marked(deck: Deck, referee: Referee) -> set[int]:
    """The lines whose heading may choose their version, or the format that is inferred."""
    lines = enumerate(deck.decklist.lines)
    plain = _with_lines(deck, referee, {at: line._replace(section=()) for at, line in lines})
    versions = {entry.position: entry.match.versions for entry in plain.entries}
    is_inferred = "format" not in deck.decklist.headers
    return {
        entry.position
        for entry in deck.entries
        if entry.match.standing != "known"
        or versions.get(entry.position) != entry.match.versions
        or (is_inferred and len(referee.catalog.named(entry.match.name)) > 1)
    }


def _unplaced(deck: Deck, referee: Referee) -> set[int]:
    """The lines under no zone heading, if giving them one would change the errors.

    That happens when a misspelt name could be a card of another zone.
    """
    lines = deck.decklist.lines
    placed = {e.position: lines[e.position]._replace(zone=e.zone) for e in deck.entries if e.loose}

    def errors(judged: Deck) -> set[str]:
        return {f.rule for f in referee.judge(judged).findings if f.severity == "error"}

    return set() if errors(_with_lines(deck, referee, placed)) == errors(deck) else set(placed)


def _with_lines(deck: Deck, referee: Referee, changes: Mapping[int, Line]) -> Deck:
    lines = tuple(changes.get(at, line) for at, line in enumerate(deck.decklist.lines))
    return referee.resolve(deck.decklist._replace(lines=lines))
