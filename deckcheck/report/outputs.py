"""The outputs by name. Each is the module `as_NAME`, with two functions:

piece(report)    one deck's part; in a large batch this runs in a worker process
whole(pieces)    the chunks to print, each as soon as it can be
"""

from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import Any, Protocol, cast

from deckcheck.model.report import Report

OUTPUTS = ("text", "json", "jsonl", "github", "sarif", "junit", "csv", "html")


class Output(Protocol):
    def piece(self, report: Report) -> Any: ...

    def whole(self, pieces: Iterable[Any]) -> Iterator[str | bytes]: ...


def output_named(name: str) -> Output:
    return cast(Output, import_module(f"deckcheck.report.as_{name}"))
