"""Decks from Deck Log, the publisher's deck builder. Its interface is unofficial."""

import json
import os
import time
from time import sleep
from typing import Any

from deckcheck.files.cache import is_recent, read_json, write_json
from deckcheck.games.registry import DEFAULT_GAME, game_named
from deckcheck.model.causes import translated_cause
from deckcheck.model.deck_code import DeckCode, Site
from deckcheck.model.errors import DeckcheckError, UnreadableError, Warn
from deckcheck.model.language import tr
from deckcheck.net import client
from deckcheck.net.replies import FetchError, UnreachableError
from deckcheck.read.structured.deck_log import is_of_the_game, needed_part

# Each site's host, and the paths of a deck's page and of its JSON.
_SITES: dict[Site, tuple[str, str, str]] = {
    "en": ("https://decklog-en.bushiroad.com", "/view/", "/system/app/api/view/"),
    "en-ja": ("https://decklog-en.bushiroad.com", "/ja/view/", "/system/app-ja/api/view/"),
    "jp": ("https://decklog.bushiroad.com", "/view/", "/system/app/api/view/"),
}
_STORED = {"fetched": int, "deck": {str: object}}
_PAUSE_SECONDS = 0.5
_SILENCES_BEFORE_GIVING_UP = 3


class DeckLog:
    """Asks for one deck at a time, and never twice in a run."""

    def __init__(self, cache: str, offline: bool, warn: Warn) -> None:
        self._folder = os.path.join(cache, "deck-log")
        self._offline, self._warn = offline, warn
        self._failures: dict[DeckCode, UnreadableError] = {}
        self._pause = 0.0
        self._silences = 0  # in a row

    def deck(self, code: DeckCode) -> str:
        """The deck's JSON, fetched unless the cache is fresh. Raises UnreadableError."""
        path = os.path.join(self._folder, f"{code}.json")
        stored = read_json(path, _STORED, self._warn)
        if stored and (self._offline or is_recent(stored["fetched"])):
            return json.dumps(stored["deck"], ensure_ascii=False)
        try:
            deck = self._fetched(code)
            write_json(path, {"fetched": int(time.time()), "deck": deck})
        except UnreadableError as error:
            self._failures[code] = error
            if not stored:
                raise
            self._warn(f"{error}; the copy of {code.code} in the cache is used")
            deck = stored["deck"]
        except DeckcheckError as error:
            self._warn(f"{error}; what was fetched serves this run only")
        return json.dumps(deck, ensure_ascii=False)

    def _fetched(self, code: DeckCode) -> dict[str, Any]:
        if self._offline:
            cause = tr("deck {code} has not been fetched from Deck Log yet", code=code.code)
            raise UnreadableError(cause)
        if code in self._failures:
            raise self._failures[code]
        try:
            deck = json.loads(self._reply(code).decode(errors="replace"))
        except (ValueError, RecursionError):
            deck = None
        if deck == []:
            raise UnreadableError(tr("Deck Log has no deck {code}", code=code.code))
        vocabulary = game_named(DEFAULT_GAME).vocabulary
        if not isinstance(deck, dict) or not isinstance(deck.get("list"), list) or not deck["list"]:
            raise UnreadableError(tr("Deck Log's reply holds no deck"))
        if not is_of_the_game(str(deck.get("game_title_id")), vocabulary):
            raise UnreadableError(tr("Deck Log's deck {code} is for another game", code=code.code))
        return needed_part(deck, vocabulary)

    def _reply(self, code: DeckCode) -> bytes:
        from deckcheck.net.transport import exchange  # a cached deck needs no request

        if self._silences >= _SILENCES_BEFORE_GIVING_UP:
            raise UnreadableError(tr("Deck Log was not asked, since it has stopped answering"))
        host, page, api = _SITES[code.site]
        address = os.environ.get("DECKCHECK_DECKLOG_URL", "").rstrip("/") or host
        options = {"headers": {"Referer": host + page + code.code}, "allow_redirects": False}
        sleep(self._pause)
        self._pause = _PAUSE_SECONDS
        try:
            url, seconds = address + api + code.code, client.CHECKING.first_reply
            reply = exchange("Deck Log", "POST", url, seconds, **options)
        except FetchError as error:
            self._silences += isinstance(error, UnreachableError)
            raise UnreadableError(translated_cause(str(error))) from error
        self._silences = 0
        if reply.status == 429:
            self._pause = min(reply.retry_after or client.SHORT_WAIT, client.CHECKING.retry_after)
        if reply.status != 200:
            cause = tr("Deck Log refused to give the deck (HTTP {status})", status=reply.status)
            raise UnreadableError(cause)
        return reply.body
