"""From files to lists. They come in batches, so that missing cards are fetched together."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from deckcheck.check.inputs import STANDARD_INPUT
from deckcheck.check.run import Run
from deckcheck.check.settings import vocabulary_for
from deckcheck.model.approval import APPROVALS_NAMES
from deckcheck.model.config import Config, each_of
from deckcheck.model.decklist import Decklist, Header, Unreadable
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.language import speaking, tr
from deckcheck.model.people import player_of
from deckcheck.read.decks import read_path, read_stream, read_text
from deckcheck.read.vocabulary import VocabularyFor

_DECKS_IN_A_BATCH = 1000

Lists = Iterator[Decklist | Unreadable]


class Read(NamedTuple):
    """A list with the config of its folder."""

    config: Config
    decklist: Decklist | Unreadable
    team: "tuple[tuple[Read, ...], ...] | None" = None  # in a team event: each member's lists
    folder: str | None = None  # where to look for approvals; None for a text
    replaced: "Read | None" = None  # under --latest: the player's last earlier list with cards

    def language(self, run: Run) -> str:
        return self.decklist.envelope.lang or run.language(self.config)


def batch_of_text(text: str, source: str, run: Run) -> list[Read]:
    reader = _Reader(run)
    reads = list(reader.read(partial(read_text, text, source), None))
    return _as_one_event(reads, reader, run)


def batch_of_bytes(content: bytes, path: str, run: Run) -> list[Read]:
    """Every list that a file would hold if this were its content, each on its own."""
    read_content = partial(read_stream, io.BytesIO(content), path)
    return list(_Reader(run).read(read_content, os.path.dirname(path)))


def batches_of_files(files: Sequence[str], run: Run) -> Iterator[list[Read]]:
    """An event is one batch, and each deck from standard input a batch of its own.

    With teams, --latest, --only, --skip or --keep-column, all the lists are one batch.
    """
    size = _DECKS_IN_A_BATCH if run.sources.fetch else 1
    reader, waits = _Reader(run), _needs_every_list(run)
    batch: list[Read] = []
    for path in files:
        folder = "" if _is_a_deck_code(path) else os.path.dirname(path)
        reader.is_in_event = False
        has_teams, is_pipe = _has_teams(run.config_in(folder), run), path == STANDARD_INPUT
        for read in reader.read(partial(_lists_in, path, run), folder):
            batch.append(read)
            waits = waits or (has_teams and (not is_pipe or bool(read.decklist.envelope.team)))
            # The other end of a pipe may wait for this answer before it writes again.
            if not waits and not reader.is_in_event and (is_pipe or len(batch) >= size):
                yield [_with_deck_log(one, run) for one in batch]
                batch = []
    yield _as_one_event(batch, reader, run)


def can_be_shared_out(files: Sequence[str], run: Run) -> bool:
    """Whether workers may take the files. Each sees only its share, and none may fetch a deck."""
    if STANDARD_INPUT in files or run.options.deck_log or _needs_every_list(run):
        return False
    if any(map(_is_a_deck_code, files)):
        return False
    return not any(_has_teams(run.config_in(d), run) for d in set(map(os.path.dirname, files)))


def _needs_every_list(run: Run) -> bool:
    options = run.options
    return any((options.latest, each_of(options.only), each_of(options.skip), options.keep_column))


def _has_teams(config: Config, run: Run) -> bool:
    format = run.options.format or config.format
    day = run.options.date or config.date or run.today
    return format is not None and run.sources.formats.on(format, day).has_teams


class _Reader:
    """Reads lists in the run's language, and splits the tables that hold many players' decks."""

    def __init__(self, run: Run) -> None:
        self.is_in_event = False
        self._run = run
        self._not_kept: dict[str, list[str | None]] = {name: [] for name in run.options.keep_column}

    def read(self, read_lists: Callable[..., Lists], folder: str | None) -> Iterator[Read]:
        """`read_lists` is a function of read/decks.py, with its source already given."""
        run = self._run
        config = Config() if folder is None else run.config_in(folder)
        vocabularies = partial(vocabulary_for, run.options, config, run.sources.formats, run.today)
        lists = read_lists(vocabularies, self._split)
        while True:
            # The readers word their remarks as they go, and `speaking` must not span a yield.
            with speaking(run.language(config)):
                one = next(lists, None)
            if one is None:
                return
            if isinstance(one, Decklist) and not one.envelope.team and (team := one.header("team")):
                one = one._replace(envelope=one.envelope._replace(team=team))
            yield Read(config, one, folder=folder)

    def _split(self, rows: Any, source: str, vocabularies: VocabularyFor) -> Lists | None:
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
        self.is_in_event = True
        run.progress.total += len(event.decks) - 1
        return iter(event.decks)

    def check_kept_columns(self) -> None:
        """Raise DeckcheckError for a column that no table has. Warn if only some lack it."""
        for name, faults in self._not_kept.items():
            if all(faults):
                no_table = f"--keep-column {name!r}: no file is a table of several players' lists"
                raise DeckcheckError(faults[0] if faults else no_table)
            for fault in filter(None, faults):
                self._run.sources.warn(fault)


def _as_one_event(reads: list[Read], reader: _Reader, run: Run) -> list[Read]:
    """Drop the lists that were replaced or not asked for, and put each with its team."""
    options = run.options
    has_teams = {config: _has_teams(config, run) for config in {read.config for read in reads}}
    if not (_needs_every_list(run) or any(has_teams.values())) or not reads:
        return [_with_deck_log(read, run) for read in reads]
    from deckcheck.check import entrants

    reader.check_kept_columns()
    all_read = len(reads)
    if options.latest:
        lists, languages = [read.decklist for read in reads], [read.language(run) for read in reads]
        reads = [
            reads[at]._replace(decklist=last, replaced=None if before is None else reads[before])
            for at, last, before in entrants.latest(lists, languages, run.sources.warn)
        ]
    lists = [read.decklist for read in reads]
    if dropped := entrants.named(lists, each_of(options.skip), "--skip"):
        whose = (f"{lists[at].source} ({player_of(lists[at])})" for at in dropped)
        run.sources.warn(f"--skip left out {', '.join(whose)}")
        reads = [read for at, read in enumerate(reads) if at not in dropped]
        lists = [read.decklist for read in reads]
    chosen = entrants.named(lists, each_of(options.only), "--only") or range(len(reads))
    run.progress.total -= all_read - len(chosen)
    ready = {at: _with_deck_log(reads[at], run) for at in chosen}
    teams: dict[int, tuple[tuple[Read, ...], ...]] = {}
    for members in entrants.teams(lists):
        places = [at for member in members for at in member]
        if any(at in ready and has_teams[reads[at].config] for at in places):
            ready |= {at: _with_deck_log(reads[at], run) for at in places if at not in ready}
            team = tuple(tuple(ready[at] for at in member) for member in members)
            teams |= dict.fromkeys(places, team)
    no_team = () if len(reads) > 1 else None  # a list that is checked alone needs no team
    for at in chosen:
        if has_teams[reads[at].config]:
            ready[at] = ready[at]._replace(team=teams.get(at, no_team))
    return [ready[at] for at in chosen]


def _with_deck_log(read: Read, run: Run) -> Read:
    """The deck of a Deck Log code, in place of the code."""
    if not (isinstance(read.decklist, Unreadable) and read.decklist.envelope.deck_log):
        return read
    from deckcheck.check.deck_log import from_deck_log

    with speaking(read.language(run)):
        return read._replace(decklist=from_deck_log(read.decklist, run))


def _is_a_deck_code(path: str) -> bool:
    if "decklog" not in path.lower():
        return False
    from deckcheck.read.deck_log_code import names_deck_log

    return names_deck_log(path)


def _lists_in(path: str, run: Run, vocabularies: VocabularyFor, split: Any) -> Lists:
    if _is_a_deck_code(path):
        from deckcheck.check.deck_log import named_deck

        yield named_deck(path, run)
    elif os.path.basename(path) in APPROVALS_NAMES:
        yield Unreadable(path, tr("this file holds a judge's approvals, and no deck"))
    elif path == STANDARD_INPUT:
        yield from read_stream(sys.stdin.buffer, "<stdin>", vocabularies, split)
    else:
        for one in read_path(path, vocabularies, split):
            yield _with_file_as_player(one, path) if run.options.players_from_files else one


def _with_file_as_player(decklist: Decklist | Unreadable, path: str) -> Decklist | Unreadable:
    player = os.path.splitext(os.path.basename(path))[0]
    if isinstance(decklist, Unreadable):
        return decklist._replace(player=decklist.player or player)
    return decklist._replace(headers={"player": Header(player), **decklist.headers})
