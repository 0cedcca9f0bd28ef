"""The one way through: read, resolve, rules, Report."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence

from deckcheck.api.inputs import STANDARD_INPUT, deck_files
from deckcheck.api.judge import Judge, Judged, finish
from deckcheck.api.library import Library, Warn
from deckcheck.api.options import REGIONS, Options
from deckcheck.data.shapes import is_day
from deckcheck.games.registry import game_named, game_names
from deckcheck.model.banlist import BanList
from deckcheck.model.decklist import Decklist
from deckcheck.model.errors import DeckcheckError, did_you_mean
from deckcheck.model.report import Report
from deckcheck.read.decks import read_path, read_stream, read_text

# The cards that a batch lacks are fetched together.
_DECKS_IN_A_BATCH = 1000

Read = tuple[Judge, Decklist | Report]


class Checker:
    """Checks decks. Keep one for many decks: it remembers what it has looked up.

    A wrong option, or a wrong file that an option names, raises DeckcheckError. A deck that cannot
    be read does not: it gets a Report with the verdict `unreadable`.
    """

    def __init__(self, options: Options | None = None, *, warn: Warn | None = None) -> None:
        self.options = options or Options()
        self.library = Library(offline=self.options.offline, warn=warn or _warn_through_python)
        _check_options(self.options, self.library)
        self._judge = Judge(self.library, self.options)

    def check_text(self, text: str, source: str = "<text>") -> list[Report]:
        """A report for each deck in a text: one, unless it is JSON Lines or an event's table."""
        judge = self._judge
        batch = [(judge, read) for read in read_text(text, source, judge.vocabulary_for)]
        return list(map(finish, self._judged(batch)))

    def check_paths(self, paths: Iterable[str | os.PathLike[str]]) -> Iterator[Report]:
        """A report for each deck in these files and folders, in order. "-" is standard input."""
        return map(finish, self.judge_paths(paths))

    def judge_paths(self, paths: Iterable[str | os.PathLike[str]]) -> Iterator[Judged]:
        """The same, for commands that need the resolved deck too."""
        for batch in self._batches(deck_files(os.fspath(path) for path in paths)):
            yield from self._judged(batch)

    def banlists(self) -> dict[str, BanList | None]:
        """The list in force for the options' format, or else for each format, by its title."""
        day, asked = self.options.date or self.library.today, self.options.format
        referees = self._judge.referees(self.library.formats.on(asked, day) if asked else None, day)
        return {referee.format.title: referee.setting.banlist for referee in referees}

    def _batches(self, files: Iterable[str]) -> Iterator[list[Read]]:
        judge = self._judge
        batch: list[Read] = []
        for path in files:
            if path == STANDARD_INPUT:
                yield batch
                batch = []
                # The writer may be waiting for this deck's answer before it sends the next.
                for read in read_stream(sys.stdin.buffer, "<stdin>", judge.vocabulary_for):
                    yield [(judge, read)]
            else:
                batch += [(judge, read) for read in read_path(path, judge.vocabulary_for)]
            if len(batch) >= (1 if self.library.offline else _DECKS_IN_A_BATCH):
                yield batch
                batch = []
        yield batch

    def _judged(self, batch: Sequence[Read]) -> list[Judged]:
        """Judge with the cards at hand, and again if the wiki has any of those that were missed."""
        results = [judge.judge(read) for judge, read in batch]
        if self.library.offline:
            return results
        wanted = {
            card: None
            for report, deck, referee in results
            if deck and referee
            for card in referee.wanted(deck, report)
        }
        if not wanted or not self.library.learn(wanted):
            return results
        self._judge.forget_cards()
        return [judge.judge(read) for judge, read in batch]


def _check_options(options: Options, library: Library) -> None:
    """Refuse wrong options at once, before any deck is blamed for them."""
    if options.date is not None and not is_day(options.date):
        raise DeckcheckError(f"the date {options.date[:40]!r} is no day written YYYY-MM-DD")
    if options.region is not None and options.region not in REGIONS:
        hint = did_you_mean(options.region, REGIONS)
        raise DeckcheckError(f"unknown region {options.region[:40]!r}; {hint}")
    if options.format is not None:
        library.formats.on(options.format, options.date or library.today)
    if options.banlist is not None:
        library.own_banlist(options.banlist, library.today)
    for path in options.cards:
        library.card_file(path)
    for id in options.ignore:
        known = {rule.id for game in game_names() for rule in game_named(game).rules()}
        if id not in known:
            raise DeckcheckError(f"unknown rule {id[:40]!r}; {did_you_mean(id, known)}")


def _warn_through_python(message: str) -> None:
    import warnings

    warnings.warn(message, stacklevel=2)
