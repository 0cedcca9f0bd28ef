"""Whether a run may ask a site. A failure is kept on disk, so the next runs do not wait too."""

import os
import time
from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Literal, TypeVar, get_args

from deckcheck.files.cache import is_recent, read_json, write_json
from deckcheck.model.errors import DeckcheckError, Warn
from deckcheck.net.client import Client
from deckcheck.net.replies import FetchError, PassingFaultError, UnreachableError

T = TypeVar("T")
Site = Literal["wiki", "publisher"]
Part = Literal["list", "history", "cards", "sets", "names"]

_PAUSE_SECONDS = 5 * 60
_LONGEST_PAUSE_SECONDS = 3600
_FAILURES = {"url": str, "parts": {str: {"cause": str, "at": int, "seconds": int}}}


class Access:
    """A failure pauses requests for one `Part`; an unreachable site pauses them for all."""

    def __init__(self, cache: str, site: Site, client: Client, offline: bool, warn: Warn) -> None:
        self.offline = offline
        self.warn_once = lru_cache(warn)
        self._disk_has_failed = False
        self.trouble: str | None = None  # why cards could not be fetched in this run, as a clause
        self._path, self._client = _path_of(cache, site), client
        # Tells addresses apart without storing one, which may hold a password.
        self._url_digest = f"{crc32(os.fsencode(client.url)):08x}"
        known = read_json(self._path, _FAILURES, warn=lambda _: None)
        self._failures = known["parts"] if known and known["url"] == self._url_digest else {}
        self._is_passing: dict[str, bool] = {}  # for each part that has failed in this run

    def obstacle(self, part: Part) -> str | None:
        """Why no request is made for now, as a clause."""
        if self.offline:
            return "this run is offline"
        failed = self._failures.get(part)
        return failed["cause"] if failed and is_recent(failed["at"], failed["seconds"]) else None

    def attempt(self, part: Part, action: Callable[[], T]) -> T | None:
        """Return the action's result. If the site fails, warn once and return None."""
        cause = self.obstacle(part)
        if cause is None:
            try:
                return action()
            except FetchError as error:
                cause = str(error)
                self._remember(part, error)
            finally:
                if self._is_passing:
                    self._save_failures()
        if not self.offline:
            self.trouble = cause if part == "cards" else self.trouble
            self.warn_once(f"{cause}; going on without it (`deckcheck update` tries again)")
        return None

    def save(self, write: Callable[[], None]) -> None:
        """Write to the cache. If that fails, warn once and go on."""
        try:
            write()
        except DeckcheckError as error:
            if not self._disk_has_failed:
                self.warn_once(f"{error}; what was fetched serves this run only")
            self._disk_has_failed = True

    def _remember(self, part: Part, error: FetchError) -> None:
        seconds = int(min(max(error.retry_after, _PAUSE_SECONDS), _LONGEST_PAUSE_SECONDS))
        failure = {"cause": str(error), "at": int(time.time()), "seconds": seconds}
        for paused in get_args(Part) if isinstance(error, UnreachableError) else [part]:
            self._failures[paused] = failure
            self._is_passing[paused] = isinstance(error, PassingFaultError)

    def _save_failures(self) -> None:
        """A passing fault of a site that answers otherwise does not hold up the next run."""
        passed = self._is_passing if self._client.answers else {}
        parts = {part: failure for part, failure in self._failures.items() if not passed.get(part)}
        with suppress(DeckcheckError):
            write_json(self._path, {"url": self._url_digest, "parts": parts})


def forget_failures(cache: str) -> None:
    for site in get_args(Site):
        with suppress(OSError):
            os.remove(_path_of(cache, site))


def _path_of(cache: str, site: Site) -> str:
    return os.path.join(cache, f"{site}-failures.json")
