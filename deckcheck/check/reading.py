"""Files to lists, in batches: the cards that a batch lacks are fetched together."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from deckcheck.check.inputs import STANDARD_INPUT
from deckcheck.check.library import Warn
from deckcheck.check.options import Options
from deckcheck.model.config import Config
from deckcheck.model.decklist import Decklist, Header, Unreadable
from deckcheck.read.decks import read_path, read_stream, read_text
from deckcheck.read.vocabulary import VocabularyFor


class Read(NamedTuple):
    """A list, or the report of one that cannot be read, with the config of its folder."""

    config: Config
    decklist: Decklist | Unreadable


class Reader:
    def __init__(
        self, options: Options, vocabularies: Callable[[Config], VocabularyFor], tell: Warn
    ) -> None:
        self.extra_decks = 0  # in the events met so far, beyond one for each file
        self._options = options
        self._vocabularies = vocabularies
        self._tell = tell
        self._in_event = False

    def text(self, text: str, source: str) -> list[Read]:
        lists = read_text(text, source, self._vocabularies(Config()), self._split)
        return [Read(Config(), decklist) for decklist in lists]

    def batches(
        self, files: Iterable[str], config_in: Callable[[str], Config], size: int
    ) -> Iterator[list[Read]]:
        batch: list[Read] = []
        for path in files:
            config = config_in(os.path.dirname(path))
            self._in_event = False
            for decklist in self._lists(path, self._vocabularies(config)):
                batch.append(Read(config, decklist))
                # The other end of a pipe may wait for this answer before it writes again.
                if not self._in_event and (path == STANDARD_INPUT or len(batch) >= size):
                    yield batch
                    batch = []
        yield batch

    def _lists(self, path: str, vocabulary_for: VocabularyFor) -> Iterator[Decklist | Unreadable]:
        if path == STANDARD_INPUT:
            return read_stream(sys.stdin.buffer, "<stdin>", vocabulary_for, self._split)
        lists = read_path(path, vocabulary_for, self._split)
        if not self._options.players_from_files:
            return lists
        player = os.path.splitext(os.path.basename(path))[0]
        return (_played_by(decklist, player) for decklist in lists)

    def _split(
        self, rows: Any, source: str, vocabulary_for: VocabularyFor
    ) -> Iterator[Decklist | Unreadable] | None:
        from deckcheck.read.events.split import split_event

        lists = split_event(
            rows,
            source,
            vocabulary_for,
            player_column=self._options.player_column,
            list_column=self._options.list_column,
            tell=self._tell,
        )
        if lists is None:
            return None
        event = list(lists)
        self._in_event = True
        self.extra_decks += len(event) - 1
        return iter(event)


def _played_by(decklist: Decklist | Unreadable, player: str) -> Decklist | Unreadable:
    if isinstance(decklist, Unreadable):
        return decklist._replace(player=decklist.player or player)
    return decklist._replace(headers={"player": Header(player, 0), **decklist.headers})
