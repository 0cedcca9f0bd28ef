"""From files to lists. They come in batches, so that missing cards are fetched together."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deckcheck.check.inputs import STANDARD_INPUT, Paths, deck_files
from deckcheck.check.run import Run
from deckcheck.games.registry import DEFAULT_GAME, game_named
from deckcheck.model.config import APPROVALS_NAMES, Config, each_of
from deckcheck.model.deck_code import DeckCode, deck_code, names_deck_log
from deckcheck.model.decklist import Decklist, Header
from deckcheck.model.errors import DeckcheckError, UnreadableError
from deckcheck.model.language import speaking, tr
from deckcheck.read.decks import read_path, read_stream, read_text
from deckcheck.read.raw_line import Decks, Input, Row
from deckcheck.read.vocabulary import Vocabulary

_DECKS_TO_FETCH_FOR = 1000
_DECKS_IN_A_BATCH = 100  # a stage runs a sixth faster over many decks than by turns with the others


class Read(NamedTuple):
    """A list with the config of its folder."""

    config: Config
    decklist: Decklist
    team: "list[Read] | None" = None  # in a team event: all its team's lists; empty if it has none
    folder: str | None = None  # where to look for approvals; None for a text
    replaced: "Read | None" = None  # under --latest: the player's last earlier list with cards

    def language(self, run: Run) -> str:
        return self.decklist.envelope.lang or run.language(self.config)


def batch_of_text(text: str, source: str, run: Run) -> list[Read]:
    return _as_one_event(list(_reads(partial(read_text, text), source, None, run)), run)


def batch_of_bytes(content: bytes, path: str, run: Run) -> list[Read]:
    """Every list that a file would hold if this were its content, each on its own."""
    return list(_reads(partial(read_stream, io.BytesIO(content)), path, os.path.dirname(path), run))


def batch_of_paths(paths: Paths, run: Run) -> list[Read]:
    return [read for batch in batches_of_files(deck_files(paths, run), run) for read in batch]


def batches_of_files(files: Sequence[str], run: Run) -> Iterator[list[Read]]:
    """With teams, --latest, --only, --skip or --keep-column, all the lists are one batch."""
    size = _DECKS_TO_FETCH_FOR if run.sources.fetch else _DECKS_IN_A_BATCH
    waits = _needs_every_list(run)
    batch: list[Read] = []
    for path in files:
        folder = "" if names_deck_log(path) else os.path.dirname(path)
        has_teams = _has_teams(run.config_in(folder), run)
        for read in _reads(partial(_lists_in, run), path, folder, run):
            batch.append(read)
            envelope = read.decklist.envelope
            # The other end of a pipe may wait for this answer before it writes again.
            is_awaited = path == STANDARD_INPUT and not envelope.sender.sign_up
            waits = waits or (has_teams and bool(envelope.team or not is_awaited))
            if not waits and (is_awaited or len(batch) >= size):
                yield [_with_deck_log(one, run) for one in batch]
                batch = []
    yield _as_one_event(batch, run)


def can_be_shared_out(files: Sequence[str], run: Run) -> bool:
    """Whether workers may take the files. Each sees only its share, and none may fetch a deck."""
    if STANDARD_INPUT in files or run.options.deck_log or _needs_every_list(run):
        return False
    if any(map(names_deck_log, files)):
        return False
    return not any(_has_teams(run.config_in(d), run) for d in set(map(os.path.dirname, files)))


def _needs_every_list(run: Run) -> bool:
    options = run.options
    return any((options.latest, each_of(options.only), each_of(options.skip), options.keep_column))


def _has_teams(config: Config, run: Run) -> bool:
    format = run.readings(config)[0].format
    return format is not None and format.has_teams


def _vocabulary(run: Run, config: Config, header: str | None) -> Vocabulary:
    """The words of the game in which a list with this Format header will be judged."""
    format = run.readings(config, header or "")[0].format
    return game_named(format.game if format else DEFAULT_GAME).vocabulary


def _reads(
    read: Callable[[Input], Decks], name: str, folder: str | None, run: Run
) -> Iterator[Read]:
    config = Config() if folder is None else run.config_in(folder)
    lists = read(Input(name, partial(_vocabulary, run, config), partial(_split, run)))
    while True:
        # The readers word their remarks as they go, and `speaking` must not span a yield.
        with speaking(run.language(config)):
            one = next(lists, None)
        if one is None:
            return
        if not one.envelope.team and (team := one.header("team")):
            one = one.with_envelope(team=team)
        asked = dict(one.envelope.settings)
        yield Read(config._replace(**asked) if asked else config, one, folder=folder)


def _split(run: Run, rows: Sequence[Row], source: Input) -> Decks | None:
    """Each player's deck, if the table is an event."""
    from deckcheck.read.events.split import split_event

    decks, description = split_event(rows, source, run.options)
    if description:
        run.sources.warn(f"{source.name}: {description}")
    run.progress.total += len(decks[1:])
    return iter(decks) if decks or description else None


def _as_one_event(reads: list[Read], run: Run) -> list[Read]:
    """Drop the lists that were replaced or not asked for, and put each with its team."""
    has_teams = {config: _has_teams(config, run) for config in {read.config for read in reads}}
    if not (_needs_every_list(run) or any(has_teams.values())) or not reads:
        return [_with_deck_log(read, run) for read in reads]
    from deckcheck.check import entrants

    options, warn, all_read = run.options, run.sources.warn, len(reads)
    for name in options.keep_column:
        if not any(name in read.decklist.envelope.kept_names for read in reads):
            raise DeckcheckError(f"--keep-column {name!r}: no table of sign-ups has this column")
    if options.latest:
        lists, languages = [read.decklist for read in reads], [read.language(run) for read in reads]
        reads = [
            reads[at]._replace(decklist=last, replaced=None if before is None else reads[before])
            for at, last, before in entrants.latest(lists, languages, warn)
        ]
    dropped = entrants.skipped([read.decklist for read in reads], each_of(options.skip), warn)
    reads = [read for at, read in enumerate(reads) if at not in dropped]
    lists = [read.decklist for read in reads]
    chosen = entrants.named(lists, each_of(options.only), "--only") or range(len(reads))
    run.progress.total -= all_read - len(chosen)
    ready = {at: _with_deck_log(reads[at], run) for at in chosen}
    # A team is judged whole, even if --only names one of its members.
    for team in entrants.teams(lists):
        if own := [at for at in team if at in ready and has_teams[reads[at].config]]:
            has_a_team = lists[own[0]].envelope.team
            mates = [ready.get(at) or _with_deck_log(reads[at], run) for at in team if has_a_team]
            if mates or len(reads) > 1:  # a list that is checked alone needs no team
                ready |= {at: ready[at]._replace(team=mates) for at in own}
    return list(ready.values())


def _with_deck_log(read: Read, run: Run) -> Read:
    """Under --deck-log, the deck of a cell or a request that holds only a code."""
    code = read.decklist.envelope.deck_log
    if not (code and run.options.deck_log):
        return read
    with speaking(read.language(run)):
        return read._replace(decklist=from_deck_log(code, read.decklist, run))


def _lists_in(run: Run, source: Input) -> Decks:
    path = source.name
    if names_deck_log(path):
        wrong = source.unreadable(tr("this is no Deck Log code: one has only letters and digits"))
        yield from_deck_log(code, wrong, run) if (code := deck_code(path)) else wrong
    elif os.path.basename(path) in APPROVALS_NAMES:
        yield source.unreadable(tr("this file holds a judge's approvals, and no deck"))
    elif path == STANDARD_INPUT:
        yield from read_stream(sys.stdin.buffer, source._replace(name="<stdin>"))
    else:
        player = run.options.players_from_files and os.path.splitext(os.path.basename(path))[0]
        for one in read_path(source):
            yield one.with_headers({"player": player}) if player and not one.player else one


def from_deck_log(code: DeckCode, unopened: Decklist, run: Run) -> Decklist:
    """The deck of a code, with the source, the headers and the envelope that came with it."""
    try:
        text = run.sources.deck_log_deck(code)
    except UnreadableError as error:
        return unopened._replace(fault=error)
    deck, *_ = read_text(text, Input("deck.json", lambda _: game_named(DEFAULT_GAME).vocabulary))
    # The reply is all on one line. A line for each card lets a finding point at one.
    return unopened._replace(
        lines=tuple(line._replace(number=number) for number, line in enumerate(deck.lines, 1)),
        headers={
            key: Header(one.value)
            for key, one in (*deck.headers.items(), *unopened.headers.items())
        },
        fault=deck.fault and UnreadableError(str(deck.fault)),
    )
