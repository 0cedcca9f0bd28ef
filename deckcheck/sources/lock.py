"""The sources of `--locked`: the lock file alone, with no cache and no network."""

import os
from functools import cache, partial

from deckcheck.files.banlist_file import banlist_digest
from deckcheck.files.documents import nearest_file
from deckcheck.files.lock_file import LOCK_NAME, Lock, Use, read_lock
from deckcheck.games.registry import game_named
from deckcheck.model.banlist import Published
from deckcheck.model.config import Config, Options
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.format import Format
from deckcheck.model.language import tr, translatable
from deckcheck.model.names import fold
from deckcheck.model.report import Finding
from deckcheck.resolve.catalog import CardList
from deckcheck.sources.banlists import NoBanListError
from deckcheck.sources.usual import LockedNames, Sources, Warn, known_formats, read_card_file

_LOCK_AGAIN = translatable("run `deckcheck lock` again")


def open_lock(options: Options, warn: Warn) -> tuple[Options, Sources, str]:
    """From the nearest lock file: the options with its own filled in, its sources and its day."""
    path = nearest_file(os.curdir, LOCK_NAME)
    if path is None:
        raise DeckcheckError(f"there is no {LOCK_NAME} here; run `deckcheck lock` first")
    folder, lock = os.path.dirname(path), read_lock(path)
    for game, records in lock.cards.items():
        for at, record in enumerate(records):
            game_named(game).card_files.check_record(record, f"{path}: cards.{game}[{at}]")
    for file, digest in lock.digests.items():
        if _digest(os.path.join(folder, file)) != digest:
            warn(f"{file} has changed, and the locked list is used; {_LOCK_AGAIN}")
    sources = Sources(
        known_formats(None),
        cache(read_card_file),
        lambda game: [CardList(lock.cards.get(game.name, []).copy)],
        partial(_banlist, lock, folder),
        warn,
        deck_log_decks=dict(lock.deck_log),
        locked=LockedNames(lock.unknown, {fold(name) for name in lock.trusted}, lock.alike),
    )
    return with_locked_options(options, lock, folder), sources, lock.date


def _banlist(
    lock: Lock, folder: str, config: Config, format: Format, edition: str
) -> Published | None:
    use = use_of(format, edition, config, folder)
    if use in lock.banlists or not (format.banlist or use in lock.wrong_lists):
        return lock.banlists.get(use)
    name, day = format.name, format.day
    cause = tr("{lock} has no ban list for {format} on {day}", lock=LOCK_NAME, format=name, day=day)
    raise NoBanListError(cause, tr(_LOCK_AGAIN))


def not_locked(unknown: Finding) -> Finding:
    """An `unknown-card` finding, for a name that is new since the lock was written."""
    message = tr("{name} is not in {lock}", name=unknown.cards[0], lock=LOCK_NAME)
    return unknown._replace(message=message, fix=tr(_LOCK_AGAIN))


def use_of(format: Format, edition: str, config: Config, folder: str) -> Use:
    files = tuple(portable_path(path, folder) for path in config.banlists)
    return Use(format.name, edition, format.day, files)


def portable_path(path: str, folder: str) -> str:
    """A path that is the same on every machine that has the repository."""
    return "./" + os.path.relpath(path, folder).replace(os.sep, "/")


def _digest(path: str) -> str | None:
    try:
        return banlist_digest(path)
    except DeckcheckError:
        return None


def with_locked_options(options: Options, lock: Lock, folder: str) -> Options:
    """The options, with the lock's for those that were not given."""
    locked = dict(lock.options)
    locked["ignore"] = tuple(locked.get("ignore") or ())
    if "/" in (locked.get("format") or ""):
        locked["format"] = os.path.join(folder, locked["format"])
    return options._replace(**{k: v for k, v in locked.items() if not getattr(options, k)})
