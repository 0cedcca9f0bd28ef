"""The outputs by name. Each is the module `as_NAME`, with two functions:

piece(report)    one deck's part; in a large batch this runs in a worker process
whole(pieces)    the chunks to print, each as soon as it can be
"""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from deckcheck.model.report import Report, needs_attention

OUTPUTS = ("text", "json", "jsonl", "github", "sarif", "junit", "csv", "html")
_SUFFIXES = {
    **{f".{name}": name for name in ("json", "jsonl", "sarif", "csv", "html")},
    ".ndjson": "jsonl",
    ".xml": "junit",
    ".htm": "html",
}


class Output(NamedTuple):
    """An output, and the user's choices for it. It goes to worker processes."""

    name: str
    quiet: bool = False  # leave out the decks that need no attention
    explain: bool = False  # for text: show how each line was read
    title: str = ""  # for html: the event's

    def piece(self, report: Report) -> Any:
        piece = _module(self.name).piece(report)
        if self.quiet and not needs_attention(report):
            if self.name in ("text", "github"):
                return piece._replace(text="", without_caveats="")  # the totals still count it
            if self.name in ("json", "jsonl", "csv"):
                return None
        if self.explain:
            from deckcheck.report.explain import explained

            rows = "".join(f"{row}\n" for row in explained(report))
            return piece._replace(
                text=piece.text + rows, without_caveats=piece.without_caveats + rows
            )
        return piece

    def whole(self, pieces: Iterable[Any]) -> Iterator[str | bytes]:
        title = {"title": self.title} if self.name == "html" else {}
        shown = (piece for piece in pieces if piece is not None)
        yield from _module(self.name).whole(shown, **title)


def output_for(path: str | None) -> str:
    """The output that a file's suffix stands for."""
    return _SUFFIXES.get(os.path.splitext(path or "")[1].lower(), "text")


@cache
def _module(name: str) -> ModuleType:
    """Imported on first use, so that a check loads only the output that it writes."""
    return import_module(f"deckcheck.report.as_{name}")
