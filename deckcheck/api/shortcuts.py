"""One call for the usual cases. For many calls, a Checker is faster."""

import os
from collections.abc import Iterable, Iterator

from deckcheck.api.checker import Checker, Paths
from deckcheck.api.options import Options
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.report import Report, unreadable


def check_text(text: str, options: Options | None = None) -> Report:
    """Judge the one deck in a text, in any layout that a file could have."""
    return _only(Checker(options).check_text(text), "<text>")


def check_path(path: str | os.PathLike[str], options: Options | None = None) -> Report:
    """Judge the one deck in a file."""
    return _only(Checker(options).check_paths([path]), os.fspath(path))


def check_many(paths: Paths, options: Options | None = None) -> Iterator[Report]:
    """Judge every deck in these files and folders, in order."""
    return Checker(options).check_paths(paths)


def _only(reports: Iterable[Report], source: str) -> Report:
    first, *others = list(reports) or [unreadable(source, "it holds no deck")]
    if others:
        raise DeckcheckError(f"{source} holds {len(others) + 1} decks; use check_many or a Checker")
    return first
