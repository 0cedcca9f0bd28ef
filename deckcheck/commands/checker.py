"""The public way to check, compare and look up. docs/python.md describes it."""

import datetime
import logging
import os
from collections.abc import Iterable, Iterator, Sequence

from deckcheck.check.inputs import Paths
from deckcheck.check.judging import Judged
from deckcheck.check.pipeline import check_batch, check_paths, only_deck
from deckcheck.check.reading import Read, batch_of_paths, batch_of_text
from deckcheck.check.run import Run, start_run
from deckcheck.commands.cards import look_up
from deckcheck.commands.diff import compare
from deckcheck.commands.stats import stats_of
from deckcheck.files.formats import is_file_name
from deckcheck.model.config import Options
from deckcheck.model.errors import DeckcheckError, Warn
from deckcheck.model.figures import CardInfo, DeckDiff, Stats
from deckcheck.model.report import Report
from deckcheck.report.message import message_to_player

TextOrPath = str | os.PathLike[str]
"""A string is the list itself, and never a file's name: it may come from a stranger."""

_TEXT = "<text>"

player_message = message_to_player


class Checker:
    """Checks decks. Keep one for many decks: it remembers what it has looked up.

    A wrong option, or a wrong file that an option names, raises DeckcheckError. A deck that cannot
    be read does not: it gets a Report with the verdict `unreadable`. Notices, such as a damaged
    cache, go to `warn`, or else to the logger "deckcheck".
    """

    def __init__(self, options: Options | None = None, *, warn: Warn | None = None) -> None:
        self._run = start_run(options or Options(), warn or logging.getLogger("deckcheck").warning)
        self.options = self._run.options

    def check_text(
        self,
        text: str,
        source: str = _TEXT,
        *,
        format: str | None = None,
        date: datetime.date | str | None = None,
        lang: str | None = None,
    ) -> list[Report]:
        """A report for each deck in a text: one, unless it is JSON Lines or an event's table.

        The keywords replace those options. `format` may come from a stranger, so it names no file.
        """
        run = self._renewed()
        if format and is_file_name(format):
            raise DeckcheckError(f"{format[:60]!r} is no format's name; give a file in Options")
        day = date.strftime("%Y-%m-%d") if isinstance(date, datetime.date) else date
        asked = {"format": format, "date": day, "lang": lang}
        if given := {key: value for key, value in asked.items() if value}:
            run = run.with_options(**given)
        return [judged.report for judged in check_batch(batch_of_text(text, source, run), run)]

    def check_paths(self, paths: Paths) -> Iterator[Report]:
        """A report for each deck in these files and folders, in order. "-" is standard input."""
        return (judged.report for judged in check_paths(paths, self._renewed()))

    def player_message(self, report: Report) -> str:
        """What an organiser can send to the player unchanged."""
        return player_message(report)

    def look_up_card(self, name: str) -> list[CardInfo]:
        """Every version of a name, or the one with a number. Empty if it is not known."""
        return look_up(name, self._renewed())

    def deck_stats(self, deck: TextOrPath, cards: Sequence[str] = ()) -> Stats:
        """The figures of one deck, with the odds of drawing each of `cards`."""
        wanted = [cards] if isinstance(cards, str) else cards
        read, judged = self._only(deck)
        return stats_of(read, judged, self._run, wanted) if read else Stats(judged.report)

    def diff_decks(self, before: TextOrPath, after: TextOrPath) -> DeckDiff:
        """What changed from one deck to another."""
        return compare(self._only(before)[1], self._only(after)[1])

    def _only(self, deck: TextOrPath) -> tuple[Read | None, Judged]:
        run = self._renewed()
        if isinstance(deck, str):
            source, reads = _TEXT, batch_of_text(deck, _TEXT, run)
        else:
            source, reads = os.fspath(deck), batch_of_paths(deck, run)
        judged = only_deck(check_batch(reads, run), source, "pick one with the option `only`")
        return next(iter(reads), None), judged

    def _renewed(self) -> Run:
        self._run = self._run.renewed()
        return self._run


def check_text(text: str, options: Options | None = None) -> Report:
    """Judge the one deck in a text, in any layout that a file could have."""
    return _only(Checker(options).check_text(text), _TEXT)


def check_path(path: str | os.PathLike[str], options: Options | None = None) -> Report:
    """Judge the one deck in a file."""
    return _only(Checker(options).check_paths(path), os.fspath(path))


def check_many(paths: Paths, options: Options | None = None) -> Iterator[Report]:
    """Judge every deck in these files and folders, in order."""
    return Checker(options).check_paths(paths)


def look_up_card(name: str, options: Options | None = None) -> list[CardInfo]:
    """Every version of a name, or the one with a number. Empty if it is not known."""
    return Checker(options).look_up_card(name)


def deck_stats(
    deck: TextOrPath, options: Options | None = None, *, cards: Sequence[str] = ()
) -> Stats:
    """The figures of one deck, with the odds of drawing each of `cards`."""
    return Checker(options).deck_stats(deck, cards)


def diff_decks(before: TextOrPath, after: TextOrPath, options: Options | None = None) -> DeckDiff:
    """What changed from one deck to another."""
    return Checker(options).diff_decks(before, after)


def _only(reports: Iterable[Report], source: str) -> Report:
    return only_deck(map(Judged, reports), source, "use check_many or a Checker").report
