"""Write lists again, with official names, as text, YAML, JSON or CSV."""

import os
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple
from zipfile import is_zipfile

from deckcheck.check.changes import Changer
from deckcheck.check.judging import Judged, judge
from deckcheck.check.ruleset import Ruleset
from deckcheck.commands.fix import Ask, Asked
from deckcheck.files.limits import DECK_SIZE
from deckcheck.files.writing import write_file
from deckcheck.model.deck import Deck, Entry
from deckcheck.model.decklist import Change, Line
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.language import speaking
from deckcheck.model.report import Report
from deckcheck.read.decks import read_text
from deckcheck.read.raw_line import Input
from deckcheck.report.decklist_clean import CleanList, clean_list, missing_list, without_comments
from deckcheck.report.decklist_files import WRITERS, as_text
from deckcheck.report.wording import why_unreadable


class Converted(NamedTuple):
    text: str
    notices: list[str]  # on what could not be made clean


def clean_copy(decks: Sequence[Judged], to: str = "text", ask: Ask | None = None) -> Converted:
    """One file's text for these decks. Raises DeckcheckError if none of them could be read."""
    if not any(one.deck for one in decks):
        raise DeckcheckError(why_unreadable(decks[0].report) if decks else "no decks found")
    lists: list[CleanList] = []
    notices: list[str] = []
    for report, deck, ruleset in decks:
        if deck and ruleset:
            with speaking(report.lang):
                format = _format_to_state(report, ruleset)
                if ask and (changes := list(_chosen(report, ask))):
                    deck = ruleset.resolve(Changer(deck.decklist, ruleset).applied(changes))
                    report = judge(deck, ruleset).report
                clean, notice = _faithful_copy(report, deck, ruleset, format)
            # Among other people's lists, any free text may be personal.
            is_private = len(decks) > 1 or report.envelope.sender.sign_up
            lists.append(without_comments(clean) if is_private else clean)
            notices += [f"{report.source}: {notice}"] if notice else []
        else:
            lists += [missing_list(report)] if report.player else []
            notices.append(why_unreadable(report))
    text = WRITERS[to](lists)
    if to in ("json", "yaml") and len(text) > DECK_SIZE:
        raise DeckcheckError(f"{len(lists)} decks are too many to read back as {to}; use --to csv")
    return Converted(text, notices)


def kind_of(path: str | None) -> str:
    """The kind of list that a file of this name holds."""
    suffix = os.path.splitext(path or "")[1][1:].lower()
    if suffix in ("xlsx", "ods", "pdf", "jsonl", "ndjson"):
        raise DeckcheckError(f"convert writes no .{suffix}; use .txt, .yaml, .json or .csv")
    return {"yml": "yaml"}.get(suffix, suffix if suffix in WRITERS else "text")


def is_all_of(path: str, decks: Sequence[Judged]) -> bool:
    """Whether a file holds this one list and nothing else, so that its copy may replace it."""
    sources = [os.path.realpath(one.report.source) for one in decks]
    return sources == [os.path.realpath(path)] and not is_zipfile(path)


def save(converted: Converted, path: str) -> None:
    # Without the mark, Excel reads a CSV in the system's own encoding.
    needs_mark = path.lower().endswith(".csv") and not converted.text.isascii()
    write_file(path, converted.text.encode("utf-8-sig" if needs_mark else "utf-8"))


def _chosen(report: Report, ask: Ask) -> Iterator[Change]:
    for f in (f for f in report.findings if f.rule == "unknown-card" and f.answers):
        answer = ask(Asked(report.source, f))
        yield from answer.changes if answer else ()


def _format_to_state(report: Report, ruleset: Ruleset) -> str | None:
    """The format that the deck was judged in, unless it is asked about or no card shows it."""
    is_asked = any(finding.rule == "ambiguous-format" for finding in report.findings)
    is_a_guess = not (ruleset.settings.format or any(card.name for card in report.cards))
    return None if is_asked or is_a_guess else report.format


def _faithful_copy(
    report: Report, deck: Deck, ruleset: Ruleset, format: str | None
) -> tuple[CleanList, str]:
    """The first copy that is judged as the deck is, and any notice about it."""
    marked, vocabulary = _needing_heading(deck, ruleset, format), ruleset.game.vocabulary
    ways = _with_doubts_unread(deck, report)
    # Without zones, a misspelt name can still be a card of any of them.
    for shown, keeps_zones in product(ways, (True, False)):
        clean = clean_list(shown, format, marked, keeps_zones, vocabulary)
        if _is_faithful(clean, report, deck, ruleset):
            lines = {entry.line for entry in shown.entries if entry.match.standing != "known"}
            kept = ", ".join(map(str, sorted(lines | {line.number for line in shown.unread})))
            notice = f"kept as written, since no known card was found there: line {kept}"
            return clean, kept and notice
    return clean_list(ways[0], format, marked, True, vocabulary), "check the copy, as it may differ"


def _is_faithful(clean: CleanList, report: Report, deck: Deck, ruleset: Ruleset) -> bool:
    copy, *others = read_text(as_text([clean]), Input("", lambda _: ruleset.game.vocabulary))
    if others or copy.fault:
        return False
    envelope = deck.decklist.envelope._replace(other_answers=(), unread_answers=())
    judged = judge(ruleset.resolve(copy._replace(envelope=envelope)), ruleset)
    return _outcome(judged.report) == _outcome(report)


def _outcome(report: Report) -> tuple[set[str], bool]:
    """The rules that are broken, or else whether a doubt is left. Headers keep their own doubts."""
    errors = {finding.rule for finding in report.findings if finding.severity == "error"}
    doubts = {finding.rule for finding in report.findings if finding.severity == "unverified"}
    return errors, not errors and bool(doubts - {"ambiguous-format", "ambiguous-date"})


def _with_doubts_unread(deck: Deck, report: Report) -> list[Deck]:
    """Ways to keep the report's questions about lines open, by writing lines as they were.

    First the lines in doubt alone, then also those that an answer changes, and last none.
    """
    lines = deck.decklist.lines
    asked = {line for f in report.findings if f.rule == "unread-line" for line in f.lines}
    doubted: dict[int, Entry | Line | None] = {}
    changed: dict[int, Entry | Line | None] = {}
    for question in (q for q in deck.questions if q.rule == "unread-line" and asked >= {*q.lines}):
        if any(lines[at].kind == "heading" for at in question.places):
            doubted |= question.other_answers[0]  # it no longer holds for the cards below
        doubted |= {at: lines[at] for at in question.places}
        changed |= {at: lines[at] for answer in question.other_answers for at in answer}
    return [deck.changed(doubted), deck.changed(doubted | changed), deck] if asked else [deck]


def _needing_heading(deck: Deck, ruleset: Ruleset, format: str | None) -> set[int]:
    """The lines whose heading may choose their version, or a format that is not stated."""
    lines = tuple(line._replace(section=()) for line in deck.decklist.lines)
    plain = ruleset.resolve(deck.decklist._replace(lines=lines))
    versions = {entry.position: entry.match.versions for entry in plain.entries}
    return {
        entry.position
        for entry in deck.entries
        if entry.match.standing != "known"
        or versions.get(entry.position) != entry.match.versions
        or (not format and len(ruleset.catalog.named(entry.match.name)) > 1)
    }
