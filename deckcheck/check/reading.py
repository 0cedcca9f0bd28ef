"""From files to lists. They come in batches, so that missing cards are fetched together."""

import os
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from deckcheck.check.inputs import STANDARD_INPUT
from deckcheck.check.run import Run
from deckcheck.check.settings import vocabulary_for
from deckcheck.model.config import Config
from deckcheck.model.decklist import Decklist, Header, Unreadable
from deckcheck.read.decks import read_path, read_stream, read_text
from deckcheck.read.vocabulary import VocabularyFor

_DECKS_IN_A_BATCH = 1000

Lists = Iterator[Decklist | Unreadable]


class Read(NamedTuple):
    """A list with the config of its folder."""

    config: Config
    decklist: Decklist | Unreadable


def batch_of_text(text: str, source: str, run: Run) -> list[Read]:
    lists = read_text(text, source, _vocabularies(Config(), run), _Events(run).split)
    return [Read(Config(), decklist) for decklist in lists]


def batches_of_files(files: Sequence[str], run: Run) -> Iterator[list[Read]]:
    """An event is one batch, and each deck from standard input a batch of its own."""
    size = _DECKS_IN_A_BATCH if run.sources.fetch else 1
    batch: list[Read] = []
    for path in files:
        config, events = run.config_in(os.path.dirname(path)), _Events(run)
        for decklist in _lists_in(path, config, events, run):
            batch.append(Read(config, decklist))
            # The other end of a pipe may wait for this answer before it writes again.
            if not events.found and (path == STANDARD_INPUT or len(batch) >= size):
                yield batch
                batch = []
    yield batch


class _Events:
    """Splits the tables of one file that hold many players' decks."""

    def __init__(self, run: Run) -> None:
        self.found = False
        self._run = run

    def split(self, rows: Any, source: str, vocabularies: VocabularyFor) -> Lists | None:
        from deckcheck.read.events.split import split_event

        options = self._run.options
        lists = split_event(
            rows,
            source,
            vocabularies,
            player_column=options.player_column,
            list_column=options.list_column,
            tell=self._run.sources.warn,
        )
        if lists is None:
            return None
        event = list(lists)
        self.found = True
        self._run.progress.total += len(event) - 1
        return iter(event)


def _vocabularies(config: Config, run: Run) -> VocabularyFor:
    return partial(vocabulary_for, run.options, config, run.sources.formats, run.today)


def _lists_in(path: str, config: Config, events: _Events, run: Run) -> Lists:
    if path == STANDARD_INPUT:
        return read_stream(sys.stdin.buffer, "<stdin>", _vocabularies(config, run), events.split)
    lists = read_path(path, _vocabularies(config, run), events.split)
    player = os.path.splitext(os.path.basename(path))[0]
    return (_played_by(one, player) for one in lists) if run.options.players_from_files else lists


def _played_by(decklist: Decklist | Unreadable, player: str) -> Decklist | Unreadable:
    if isinstance(decklist, Unreadable):
        return decklist._replace(player=decklist.player or player)
    return decklist._replace(headers={"player": Header(player, 0), **decklist.headers})
