"""The outputs by name. Each is the module `as_NAME`, with two functions:

piece(report)    one deck's part; in a large batch this runs in a worker process
whole(pieces)    the chunks to print, each as soon as it can be
"""

import os
import re
from collections.abc import Iterable, Iterator
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple, get_args

from deckcheck.model.language import languages, speaking
from deckcheck.model.report import Report, Verdict, needs_attention
from deckcheck.report.wording import word

OUTPUTS = ("text", "json", "jsonl", "github", "sarif", "junit", "csv", "html")
_SUFFIXES = {
    **{f".{name}": name for name in ("json", "jsonl", "sarif", "csv", "html")},
    ".ndjson": "jsonl",
    ".xml": "junit",
    ".htm": "html",
}
# How the outputs begin: JSON and SARIF; CSV; HTML and XML, and a job's summary.
_STARTS = (
    r'\W*\{("schema": \d+, "decks"|"source":.*"verdict":|"\$schema":.*"deckcheck")'
    r"|(?=.*\bverdict\b).*\bsource\b"
    r'|\W*<(!doctype html|\?xml)[\s\S]*="deckcheck"|\s*### deckcheck: '
)
_TOTALS = r"(?m)^\d+ \w+\s?: \d+ \w"


class Output(NamedTuple):
    """An output, and the user's choices for it. It goes to worker processes."""

    name: str
    quiet: bool = False  # leave out the decks that need no attention
    explain: bool = False  # for text: show how each line was read
    title: str = ""  # for html: the event's

    def piece(self, report: Report) -> Any:
        piece = self._module().piece(report)
        if self.quiet and not needs_attention(report):
            if self.name in ("text", "github"):
                return piece._replace(text="", without_caveats="")  # the totals still count it
            if self.name in ("json", "jsonl", "csv"):
                return None
        if self.explain:
            from deckcheck.report.explain import explained

            rows = "".join(f"{row}\n" for row in explained(report))
            in_a_batch = piece.without_caveats or piece.text
            return piece._replace(text=piece.text + rows, without_caveats=in_a_batch + rows)
        return piece

    def whole(self, pieces: Iterable[Any]) -> Iterator[str | bytes]:
        title = {"title": self.title} if self.name == "html" else {}
        shown = (piece for piece in pieces if piece is not None)
        yield from self._module().whole(shown, **title)

    def _module(self) -> ModuleType:
        """Imported on first use, so that a check loads only the output that it writes."""
        return import_module(f"deckcheck.report.as_{self.name}")


def output_for(path: str | None) -> str:
    """The output that a file's suffix stands for."""
    return _SUFFIXES.get(os.path.splitext(path or "")[1].lower(), "text")


def is_a_report(start: str) -> bool:
    """Whether a file that starts with this text is an earlier report, whatever its name."""
    if re.match(_STARTS, start):
        return True
    # The text output has no line like a card's: each is indented, or has a colon.
    if re.search(r"(?m)^[^\s:][^:\n]*\n", start):
        return False
    headline = re.match(r".*:\s([^\sa-z]{4,})", start)
    return bool(re.search(_TOTALS, start) or (headline and _starts_a_verdict(headline[1])))


def _starts_a_verdict(text: str) -> bool:
    for code in languages():
        with speaking(code):
            if any(word(verdict).upper().split()[0] == text for verdict in get_args(Verdict)):
                return True
    return False
