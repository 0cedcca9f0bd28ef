"""The sources of `--locked`: the lock file alone, with no cache and no network."""

import os
from contextlib import suppress

from deckcheck.files.documents import nearest_file
from deckcheck.files.formats import is_file_name
from deckcheck.files.lock_file import LOCK_NAME, OPTION_KEYS, Lock, Use, banlist_digest, read_lock
from deckcheck.games.game import Game
from deckcheck.games.registry import game_named
from deckcheck.model.banlist import Published
from deckcheck.model.config import Config, Options
from deckcheck.model.deck_code import DeckCode
from deckcheck.model.errors import DeckcheckError, UnreadableError, Warn
from deckcheck.model.format import Format
from deckcheck.model.language import tr, translatable
from deckcheck.model.records import CardSource
from deckcheck.model.report import Finding
from deckcheck.resolve.catalog import CardList
from deckcheck.sources.usual import NoBanListError, Sources

_LOCK_AGAIN = translatable("run `deckcheck lock` again")


class LockedSources(Sources):
    """From the nearest lock file."""

    lock: Lock

    def __init__(self, warn: Warn) -> None:
        path = nearest_file(os.curdir, LOCK_NAME)
        if path is None:
            raise DeckcheckError(f"there is no {LOCK_NAME} here; run `deckcheck lock` first")
        self.folder, self.lock = os.path.dirname(path), read_lock(path)
        super().__init__(None, self.lock.date, offline=True, warn=warn)
        for game, records in self.lock.cards.items():
            for at, record in enumerate(records):
                game_named(game).card_files.check_record(record, f"{path}: cards.{game}[{at}]")
        for file, digest in self.lock.digests.items():
            with suppress(DeckcheckError):
                if banlist_digest(os.path.join(self.folder, file)) == digest:
                    continue
            warn(f"{file} has changed, and the locked list is used; {_LOCK_AGAIN}")

    def stored_cards(self, game: Game) -> list[CardSource]:
        return [CardList(self.lock.cards.get(game.name, []).copy)]

    def banlist(self, config: Config, format: Format, edition: str) -> Published | None:
        use, lock = use_of(format, edition, config, self.folder), self.lock
        if use in lock.banlists or not (format.banlist or use in lock.wrong_lists):
            return lock.banlists.get(use)
        name, day = format.name, format.day
        cause = tr(
            "{lock} has no ban list for {format} on {day}", lock=LOCK_NAME, format=name, day=day
        )
        raise NoBanListError(cause, tr(_LOCK_AGAIN))

    def deck_log_deck(self, code: DeckCode) -> str:
        if str(code) not in self.lock.deck_log:
            raise UnreadableError(tr("the Deck Log deck {code} is not locked", code=code.code))
        return self.lock.deck_log[str(code)]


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


def options_to_lock(options: Options) -> dict[str, object]:
    given = {key: value for key in OPTION_KEYS if (value := getattr(options, key))}
    if is_file_name(given.get("format", "")):
        given["format"] = portable_path(given["format"], os.curdir)
    return given


def with_locked_options(options: Options, lock: Lock, folder: str) -> Options:
    """The options, with the lock's for those that were not given."""
    locked = dict(lock.options)
    locked["ignore"] = tuple(locked.get("ignore") or ())
    if "/" in (locked.get("format") or ""):
        locked["format"] = os.path.join(folder, locked["format"])
    return options._replace(**{k: v for k, v in locked.items() if not getattr(options, k)})
