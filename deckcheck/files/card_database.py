"""Cards in SQLite. The file is opened, not loaded, so start-up does not grow with its size."""

import json
import os
import sqlite3
import weakref
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from operator import itemgetter
from typing import Any

from deckcheck.model.errors import DeckcheckError, Warn
from deckcheck.model.groups import grouped
from deckcheck.model.records import Record, name_keys, number_keys

VERSION = 1
WIKI_CARDS = "vanguard-wiki.sqlite"
PUBLISHER_CARDS = "vanguard-publisher.sqlite"
ALL_FETCHED = "all-fetched"  # the note of when the last whole download of a site began
_SECONDS_TO_WAIT_FOR_A_WRITER = 30
# In a large batch, one query for all names costs less than one for each.
_LOOKUPS_BEFORE_LOADING = 1000
_BY_KEY = "SELECT key, record FROM keys JOIN cards USING (id) WHERE kind = ?"
_CREATE_TABLES = (
    "CREATE TABLE cards (id TEXT PRIMARY KEY, name TEXT NOT NULL, record TEXT NOT NULL)",
    "CREATE TABLE keys (kind TEXT, key TEXT, id TEXT, PRIMARY KEY (kind, key, id)) WITHOUT ROWID",
    "CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE INDEX keys_by_id ON keys (id)",
    f"PRAGMA user_version = {VERSION}",
)


class CardDatabase:
    """A CardSource on disk. An absent file is empty; a broken one is empty and one warning."""

    def __init__(self, path: str, warn: Warn) -> None:
        self.path = path
        self._fault: str | None = None
        self._warn = warn
        self._connection: sqlite3.Connection | None = None
        self._opened = False
        self._lookups = 0
        self._by_name: dict[str, list[Any]] = {}

    def named(self, key: str) -> list[Record]:
        self._lookups += 1
        if self._lookups < _LOOKUPS_BEFORE_LOADING:
            return self._with_key("name", key)
        if self._lookups == _LOOKUPS_BEFORE_LOADING:
            self._by_name = grouped(self._rows(_BY_KEY, "name"), itemgetter(0))
        return self._decoded(self._by_name[key]) if key in self._by_name else []

    def numbered(self, number: str) -> list[Record]:
        return self._with_key("number", number)

    def names(self) -> Iterable[str]:
        return [name for (name,) in self._rows("SELECT DISTINCT name FROM cards")]

    def records(self) -> dict[str, Record]:
        """Every card by its id."""
        rows = self._rows("SELECT id, record FROM cards")
        return dict(zip((row[0] for row in rows), self._decoded(rows), strict=False))

    def size(self) -> int:
        return sum(count for (count,) in self._rows("SELECT count(*) FROM cards"))

    def noted(self, key: str) -> Any:
        """What `write` kept under this key, or None."""
        found = self._decoded(self._rows("SELECT value FROM notes WHERE key = ?", key))
        return found[0] if found else None

    def notes(self, prefix: str) -> dict[str, Any]:
        """Every note whose key has this prefix, by the rest of its key."""
        rows = self._rows("SELECT key, value FROM notes WHERE instr(key, ?) = 1", prefix)
        keys = (row[0].removeprefix(prefix) for row in rows)
        return dict(zip(keys, self._decoded(rows), strict=False))

    def write(
        self, cards: Mapping[str, Record], notes: Mapping[str, Any], gone: Iterable[str] = ()
    ) -> None:
        """Store cards by id and notes by key, and drop the cards that are `gone`, all or nothing.

        A note is any JSON value, and None forgets it. Raises DeckcheckError.
        """
        try:
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            self._set_aside_if_damaged()
            with closing(_connect(self.path)) as connection:
                _write(connection, cards, notes, gone)
        except (OSError, sqlite3.Error) as error:
            raise DeckcheckError(f"{self.path}: cannot write the card cache: {error}") from error

    def close(self) -> None:
        """Let go of the file. The next look-up opens it again."""
        if self._connection:
            self._connection.close()
        self._connection, self._opened = None, False
        self._lookups, self._by_name = 0, {}

    def _set_aside_if_damaged(self) -> None:
        """The file is kept, as it may hold the only copy of someone's imported cards."""
        self._rows("SELECT 1 FROM cards LIMIT 1")  # sets `_fault` if it is damaged
        self.close()
        if self._fault == "damaged":
            os.replace(self.path, f"{self.path}.damaged")
        self._fault = None

    def _with_key(self, kind: str, key: str) -> list[Record]:
        return self._decoded(self._rows(f"{_BY_KEY} AND key = ?", kind, key))

    def _rows(self, query: str, *values: str) -> list[Any]:
        try:
            if not self._opened:
                self._opened = True
                if not self._fault and os.path.exists(self.path):
                    self._connection = _connect(self.path)
                    if not _has_tables(self._connection):
                        self.close()
            return self._connection.execute(query, values).fetchall() if self._connection else []
        except sqlite3.OperationalError as error:
            self._give_up("unavailable", error)
        except sqlite3.DatabaseError as error:
            self._give_up("damaged", error)
        return []

    def _decoded(self, rows: list[Any]) -> list[Any]:
        try:
            return [json.loads(row[-1]) for row in rows]
        except ValueError as error:
            self._give_up("damaged", error)
            return []

    def _give_up(self, fault: str, error: Exception) -> None:
        self.close()
        self._fault = fault
        self._warn(f"{self.path} is {fault} ({error}); going on without its cards")


class FetchedCards(CardDatabase):
    """A site's cards. If the file cannot be written, a copy in memory serves the run."""

    id_key = "id"  # the key of a record that holds its id
    _copy: sqlite3.Connection | None = None

    def keep(
        self, records: Iterable[Record], notes: Mapping[str, Any], gone: Iterable[str] = ()
    ) -> None:
        """As `write`, but it raises only the first time that the file fails."""
        cards = {record[self.id_key]: record for record in records}
        try:
            if not self._copy:
                self.write(cards, notes, gone)
        except DeckcheckError:
            self._copy = self._copy_in_memory()
            raise
        finally:
            if self._copy:
                _write(self._copy, cards, notes, gone)
                self.close()

    def _copy_in_memory(self) -> sqlite3.Connection:
        copy = _connect(":memory:")
        weakref.finalize(self, copy.close)
        self.size()  # opens the file, if it can be read
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.backup(copy)
        return copy

    def _rows(self, query: str, *values: str) -> list[Any]:
        if self._copy:
            return self._copy.execute(query, values).fetchall()
        return super()._rows(query, *values)


def imported_cards(cache: str, game: str, warn: Warn) -> CardDatabase:
    """The cards of one game that `cards import` has stored."""
    return CardDatabase(os.path.join(cache, f"{game}-imported.sqlite"), warn)


def _connect(path: str) -> sqlite3.Connection:
    wait = _SECONDS_TO_WAIT_FOR_A_WRITER
    return sqlite3.connect(path, wait, isolation_level=None, check_same_thread=False)


def _write(
    connection: sqlite3.Connection,
    cards: Mapping[str, Record],
    notes: Mapping[str, Any],
    gone: Iterable[str],
) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for statement in () if _has_tables(connection) else _CREATE_TABLES:
            connection.execute(statement)
        for id in (*gone, *cards):
            connection.execute("DELETE FROM cards WHERE id = ?", (id,))
            connection.execute("DELETE FROM keys WHERE id = ?", (id,))
        for id, record in cards.items():
            row = (id, record["name"], json.dumps(record))
            connection.execute("INSERT INTO cards VALUES (?, ?, ?)", row)
            keys = [("name", key, id) for key in name_keys(record)]
            keys += [("number", key, id) for key in number_keys(record)]
            connection.executemany("INSERT INTO keys VALUES (?, ?, ?)", keys)
        for key, value in notes.items():
            connection.execute("DELETE FROM notes WHERE key = ?", (key,))
            if value is not None:
                connection.execute("INSERT INTO notes VALUES (?, ?)", (key, json.dumps(value)))


def _has_tables(connection: sqlite3.Connection) -> bool:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise sqlite3.OperationalError("a later release of deckcheck wrote it")
    return bool(version)
