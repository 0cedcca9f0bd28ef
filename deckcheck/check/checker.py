"""The public way to check decks."""

import os
from collections.abc import Iterable, Iterator

from deckcheck.check.inputs import Paths
from deckcheck.check.pipeline import Judged, check_batch, check_paths
from deckcheck.check.reading import batch_of_text
from deckcheck.check.run import start_run
from deckcheck.model.config import Options
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.report import Report, unreadable
from deckcheck.sources.usual import Warn


class Checker:
    """Checks decks. Keep one for many decks: it remembers what it has looked up.

    A wrong option, or a wrong file that an option names, raises DeckcheckError. A deck that cannot
    be read does not: it gets a Report with the verdict `unreadable`. Notices, such as a damaged
    cache, go to `warn`, or else to the logger "deckcheck".
    """

    def __init__(self, options: Options | None = None, *, warn: Warn | None = None) -> None:
        self._run = start_run(options or Options(), warn or _log)
        self.options = self._run.options

    def check_text(self, text: str, source: str = "<text>") -> list[Report]:
        """A report for each deck in a text: one, unless it is JSON Lines or an event's table."""
        run = self._run = self._run.renewed()
        return list(map(Judged.finished, check_batch(batch_of_text(text, source, run), run)))

    def check_paths(self, paths: Paths) -> Iterator[Report]:
        """A report for each deck in these files and folders, in order. "-" is standard input."""
        run = self._run = self._run.renewed()
        return map(Judged.finished, check_paths(paths, run))


def check_text(text: str, options: Options | None = None) -> Report:
    """Judge the one deck in a text, in any layout that a file could have."""
    return _only(Checker(options).check_text(text), "<text>")


def check_path(path: str | os.PathLike[str], options: Options | None = None) -> Report:
    """Judge the one deck in a file."""
    return _only(Checker(options).check_paths(path), os.fspath(path))


def check_many(paths: Paths, options: Options | None = None) -> Iterator[Report]:
    """Judge every deck in these files and folders, in order."""
    return Checker(options).check_paths(paths)


def _only(reports: Iterable[Report], source: str) -> Report:
    first, *others = list(reports) or [unreadable(source, "it holds no deck")]
    if others:
        raise DeckcheckError(f"{source} holds {len(others) + 1} decks; use check_many or a Checker")
    return first


def _log(message: str) -> None:
    import logging

    logging.getLogger("deckcheck").warning("%s", message)
