"""Findings as CI systems want them: in a file of the repository, on a line, failing or not."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from deckcheck.model.language import tr
from deckcheck.model.report import Report
from deckcheck.report import as_text
from deckcheck.report.printable import printable
from deckcheck.report.wording import advice, deck_name, labelled


class Annotation(NamedTuple):
    rule: str
    level: Literal["error", "warning"]
    message: tuple[str, ...]  # printable lines
    lines: tuple[int, ...]  # at least one


def place_of(source: str) -> tuple[str | None, str]:
    """A deck's file, or None for standard input, and its part of that: ":3" or "#Sheet1"."""
    # A file's own name may hold ":" or "#", so the longest one that exists is taken.
    cuts = [len(source), *reversed([mark.start() for mark in re.finditer("[:#]", source)])]
    cut = next((cut for cut in cuts if os.path.isfile(source[:cut])), len(source))
    if source.startswith("<") and not os.path.isfile(source[:cut]):
        return None, ""
    return _from_repository_root(source[:cut]).replace(os.sep, "/"), source[cut:]


def annotations(report: Report, file: str | None, part: str) -> Iterator[Annotation]:
    """Whatever keeps a deck from being legal is an error, so that it never looks like a pass."""
    only_warnings = all(finding.severity == "warning" for finding in report.findings)
    strict = only_warnings and report.verdict != "legal"
    start = report.lines[0].number if report.lines else 1
    deck = f"{deck_name(report)}: " if part or not file or report.envelope.team else ""
    for finding in report.findings:
        is_warning = finding.severity == "warning" and not strict
        said = finding.message if is_warning else labelled(finding.severity, finding.message)
        if strict:
            said = tr("unverified (--strict): {message}", message=finding.message)
        message = tuple(printable(line) for line in (deck + said, advice(finding, report)) if line)
        lines = _only_line(part) or finding.lines or (start,)
        yield Annotation(finding.rule, "warning" if is_warning else "error", message, lines)


def _only_line(part: str) -> tuple[int, ...]:
    """The line for all findings, if the deck is a line of JSON Lines or one cell."""
    if found := re.match(r":([0-9]+)", part):
        return (int(found[1]),)
    return (1,) if re.search(r"#(row=[0-9]+|cell=\w+)(?![-0-9])", part) else ()


def plain_text(report: Report) -> str:
    """The text output of one deck, without its colours."""
    return as_text.without_colours(as_text.piece(report).text)


def _from_repository_root(path: str) -> str:
    """The path from the repository's root, which CI hosts need. Outside git, the path as given."""
    folders = Path(os.path.abspath(path)).parents
    root = next((folder for folder in folders if os.path.exists(folder / ".git")), None)
    return os.path.relpath(path, root) if root else os.path.normpath(path)
