"""From files to lists. They come in batches, so that missing cards are fetched together."""

import io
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
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.language import ENGLISH, speaking
from deckcheck.read.decks import read_path, read_stream, read_text
from deckcheck.read.vocabulary import VocabularyFor

_DECKS_IN_A_BATCH = 1000

Lists = Iterator[Decklist | Unreadable]


class Read(NamedTuple):
    """A list with the config of its folder."""

    config: Config
    decklist: Decklist | Unreadable
    team: "tuple[tuple[Read, ...], ...] | None" = None  # in a team event: each member's lists


def batch_of_text(text: str, source: str, run: Run) -> list[Read]:
    events, config = _Events(run), Config()
    lists = read_text(text, source, _vocabularies(config, run), events.split)
    return _as_one_event(list(_reads(lists, config, run)), events, run)


def batch_of_bytes(content: bytes, path: str, run: Run) -> list[Read]:
    """Every list that a file would hold if this were its content, each on its own."""
    events, config = _Events(run), _config_for(path, run)
    lists = read_stream(io.BytesIO(content), path, _vocabularies(config, run), events.split)
    return list(_reads(lists, config, run))


def batches_of_files(files: Sequence[str], run: Run) -> Iterator[list[Read]]:
    """An event is one batch, and each deck from standard input a batch of its own.

    Where one list bears on another, all wait for the last file.
    """
    size = _DECKS_IN_A_BATCH if run.sources.fetch else 1
    events, waits = _Events(run), _needs_every_list(run)
    batch: list[Read] = []
    for path in files:
        config, events.found = _config_for(path, run), False
        has_teams, is_pipe = _has_teams(config, run), path == STANDARD_INPUT
        for read in _reads(_lists_in(path, config, events, run), config, run):
            batch.append(read)
            waits = waits or (has_teams and (not is_pipe or bool(read.decklist.envelope.team)))
            # The other end of a pipe may wait for this answer before it writes again.
            if not waits and not events.found and (is_pipe or len(batch) >= size):
                yield [_fetched(one, run) for one in batch]
                batch = []
    yield _as_one_event(batch, events, run)


def can_be_shared_out(files: Sequence[str], run: Run) -> bool:
    """Whether workers may take the files. Each sees only its share, and none may fetch a deck."""
    if STANDARD_INPUT in files or run.options.deck_log or _needs_every_list(run):
        return False
    if any(map(_is_a_deck_code, files)):
        return False
    return not any(_has_teams(run.config_in(d), run) for d in set(map(os.path.dirname, files)))


def _needs_every_list(run: Run) -> bool:
    options = run.options
    return options.latest or options.only is not None or bool(options.keep_column)


def _has_teams(config: Config, run: Run) -> bool:
    format = run.options.format or config.format
    day = run.options.date or config.date or run.today
    return format is not None and run.sources.formats.on(format, day).has_teams


class _Events:
    """Splits the tables that hold many players' decks."""

    def __init__(self, run: Run) -> None:
        self.found = False
        self._run = run
        self._not_kept: dict[str, list[str | None]] = {name: [] for name in run.options.keep_column}

    def split(self, rows: Any, source: str, vocabularies: VocabularyFor) -> Lists | None:
        from deckcheck.read.events.split import split_event
        from deckcheck.read.events.table import Choices

        run, options = self._run, self._run.options
        choices = Choices(
            options.player_column, options.list_column, options.keep_column, options.latest
        )
        event = split_event(rows, source, vocabularies, choices)
        if event is None:
            return None
        if event.description:
            run.sources.warn(f"{source}: {event.description}")
        for name, faults in self._not_kept.items():
            faults.append(f"{source}: {event.not_kept[name]}" if name in event.not_kept else None)
        self.found = True
        run.progress.total += len(event.decks) - 1
        return iter(event.decks)

    def check_kept_columns(self) -> None:
        """Raise DeckcheckError for one that no table has. Tell of a table that alone lacks it."""
        for name, faults in self._not_kept.items():
            if all(faults):
                no_table = f"--keep-column {name!r}: no file is a table of several players' lists"
                raise DeckcheckError(faults[0] if faults else no_table)
            for fault in filter(None, faults):
                self._run.sources.warn(fault)


def _as_one_event(reads: list[Read], events: _Events, run: Run) -> list[Read]:
    """Drop the lists that were replaced or not asked for, and put each with its team."""
    options = run.options
    has_teams = {config: _has_teams(config, run) for config in {read.config for read in reads}}
    if not (_needs_every_list(run) or any(has_teams.values())) or not reads:
        return [_fetched(read, run) for read in reads]
    from deckcheck.check import entrants

    events.check_kept_columns()
    all_read = len(reads)
    if options.latest:
        languages = [_language(read.config, run) for read in reads]
        kept = entrants.latest([read.decklist for read in reads], languages, run.sources.warn)
        reads = [reads[at]._replace(decklist=decklist) for at, decklist in kept.items()]
    lists = [read.decklist for read in reads]
    chosen = range(len(reads)) if options.only is None else entrants.named(lists, options.only)
    run.progress.total -= all_read - len(chosen)
    ready = {at: _fetched(reads[at], run) for at in chosen}
    teams: dict[int, tuple[tuple[Read, ...], ...]] = {}
    for members in entrants.teams(lists):
        places = [at for member in members for at in member]
        if any(at in ready and has_teams[reads[at].config] for at in places):
            ready |= {at: _fetched(reads[at], run) for at in places if at not in ready}
            team = tuple(tuple(ready[at] for at in member) for member in members)
            teams |= dict.fromkeys(places, team)
    no_team = () if len(reads) > 1 else None
    return [
        ready[at]._replace(team=teams.get(at, no_team))
        if has_teams[reads[at].config]
        else ready[at]
        for at in chosen
    ]


def _reads(lists: Lists, config: Config, run: Run) -> Iterator[Read]:
    """The readers word their remarks as they go, so each step is taken in the run's language."""
    language = _language(config, run)
    while True:
        with speaking(language):
            one = next(lists, None)
        if one is None:
            return
        if isinstance(one, Decklist) and not one.envelope.team and (team := one.header("team")):
            one = one._replace(envelope=one.envelope._replace(team=team))
        yield Read(config, one)


def _fetched(read: Read, run: Run) -> Read:
    """The deck of a Deck Log code, in place of the code."""
    if not (isinstance(read.decklist, Unreadable) and read.decklist.envelope.deck_log):
        return read
    from deckcheck.check.deck_log import from_deck_log

    with speaking(_language(read.config, run)):
        return read._replace(decklist=from_deck_log(read.decklist, run))


def _language(config: Config, run: Run) -> str:
    return run.options.lang or config.lang or ENGLISH


def _config_for(path: str, run: Run) -> Config:
    return run.config_in("" if _is_a_deck_code(path) else os.path.dirname(path))


def _is_a_deck_code(path: str) -> bool:
    if "decklog" not in path.lower():
        return False
    from deckcheck.read.deck_log_code import names_deck_log

    return names_deck_log(path)


def _vocabularies(config: Config, run: Run) -> VocabularyFor:
    return partial(vocabulary_for, run.options, config, run.sources.formats, run.today)


def _lists_in(path: str, config: Config, events: _Events, run: Run) -> Lists:
    vocabularies, split = _vocabularies(config, run), events.split
    if _is_a_deck_code(path):
        from deckcheck.check.deck_log import named_deck

        if (deck := named_deck(path, run)) is not None:
            yield deck
            return
    if path == STANDARD_INPUT:
        yield from read_stream(sys.stdin.buffer, "<stdin>", vocabularies, split)
        return
    player = os.path.splitext(os.path.basename(path))[0]
    for one in read_path(path, vocabularies, split):
        yield _played_by(one, player) if run.options.players_from_files else one


def _played_by(decklist: Decklist | Unreadable, player: str) -> Decklist | Unreadable:
    if isinstance(decklist, Unreadable):
        return decklist._replace(player=decklist.player or player)
    return decklist._replace(headers={"player": Header(player, 0), **decklist.headers})
