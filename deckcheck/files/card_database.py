"""Cards in SQLite. The file is opened, not loaded, so start-up does not grow with its size."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any

from deckcheck.model.errors import DeckcheckError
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


class Changes:
    """Writes that reach the file together or not at all."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def put(self, card_id: str, record: Record) -> None:
        """Store a card, in place of any with this id."""
        self.remove(card_id)
        row = (card_id, record["name"], json.dumps(record))
        self._connection.execute("INSERT INTO cards VALUES (?, ?, ?)", row)
        keys = [("name", key, card_id) for key in name_keys(record)]
        keys += [("number", key, card_id) for key in number_keys(record)]
        self._connection.executemany("INSERT INTO keys VALUES (?, ?, ?)", keys)

    def remove(self, card_id: str) -> None:
        self._connection.execute("DELETE FROM cards WHERE id = ?", (card_id,))
        self._connection.execute("DELETE FROM keys WHERE id = ?", (card_id,))

    def note(self, key: str, value: Any) -> None:
        """Keep a JSON value beside the cards. None forgets it."""
        if value is None:
            self._connection.execute("DELETE FROM notes WHERE key = ?", (key,))
        else:
            self._connection.execute("REPLACE INTO notes VALUES (?, ?)", (key, json.dumps(value)))


class CardDatabase:
    """A CardSource on disk. An absent file is empty; a broken one is empty and one warning."""

    def __init__(self, path: str, warn: Callable[[str], None]) -> None:
        self.path = path
        self.fault: str | None = None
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
            for row in self._rows(_BY_KEY, "name"):
                self._by_name.setdefault(row[0], []).append(row)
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
        """What `Changes.note` kept under this key, or None."""
        found = self._decoded(self._rows("SELECT value FROM notes WHERE key = ?", key))
        return found[0] if found else None

    def notes(self, prefix: str) -> dict[str, Any]:
        """Every note whose key has this prefix, by the rest of its key."""
        rows = self._rows("SELECT key, value FROM notes WHERE instr(key, ?) = 1", prefix)
        keys = (row[0].removeprefix(prefix) for row in rows)
        return dict(zip(keys, self._decoded(rows), strict=False))

    @contextmanager
    def changing(self) -> Iterator[Changes]:
        """One transaction. Raises DeckcheckError if the file cannot be written."""
        try:
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            self._set_aside_if_damaged()
            with closing(self._connect()) as connection, connection:
                connection.execute("BEGIN IMMEDIATE")
                if not _has_tables(connection):
                    for statement in _CREATE_TABLES:
                        connection.execute(statement)
                yield Changes(connection)
        except (OSError, sqlite3.Error) as error:
            raise DeckcheckError(f"{self.path}: cannot write the card cache: {error}") from error
        finally:
            self.close()

    def close(self) -> None:
        """Let go of the file. The next look-up opens it again."""
        if self._connection:
            self._connection.close()
        self._connection, self._opened = None, False
        self._lookups, self._by_name = 0, {}

    def _connect(self) -> sqlite3.Connection:
        wait = _SECONDS_TO_WAIT_FOR_A_WRITER
        return sqlite3.connect(self.path, wait, isolation_level=None, check_same_thread=False)

    def _set_aside_if_damaged(self) -> None:
        """The file is kept, as it may hold the only copy of someone's imported cards."""
        self._rows("SELECT 1 FROM cards LIMIT 1")  # sets `fault` if it is damaged
        self.close()
        if self.fault == "damaged":
            os.replace(self.path, f"{self.path}.damaged")
        self.fault = None

    def _with_key(self, kind: str, key: str) -> list[Record]:
        return self._decoded(self._rows(f"{_BY_KEY} AND key = ?", kind, key))

    def _rows(self, query: str, *values: str) -> list[Any]:
        try:
            if not self._opened:
                self._opened = True
                if not self.fault and os.path.exists(self.path):
                    self._connection = self._connect()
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
        self.fault = fault
        self._warn(f"{self.path} is {fault} ({error}); going on without its cards")


class FetchedCards(CardDatabase):
    """A site's cards, each by its value of `id_key`. Those that cannot be saved stay in memory."""

    def __init__(self, path: str, warn: Callable[[str], None], id_key: str) -> None:
        super().__init__(path, warn)
        self._id_key = id_key
        self._unsaved: dict[str, Record] = {}
        self._unsaved_notes: dict[str, Any] = {}

    def named(self, key: str) -> list[Record]:
        return self._with_unsaved(super().named(key), key, name_keys)

    def numbered(self, number: str) -> list[Record]:
        return self._with_unsaved(super().numbered(number), number, number_keys)

    def names(self) -> Iterable[str]:
        return list(dict.fromkeys([*super().names(), *(r["name"] for r in self._unsaved.values())]))

    def records(self) -> dict[str, Record]:
        return super().records() | self._unsaved

    def size(self) -> int:
        return len(self.records()) if self._unsaved else super().size()

    def noted(self, key: str) -> Any:
        return self._unsaved_notes.get(key) or super().noted(key)

    def keep(
        self, records: Iterable[Record], notes: Mapping[str, Any], gone: Iterable[str] = ()
    ) -> None:
        """Store cards and notes, and drop others, in one step. Raises DeckcheckError."""
        self._unsaved.update({record[self._id_key]: record for record in records})
        self._unsaved_notes.update(notes)
        with self.changing() as changes:
            for card_id in gone:
                changes.remove(card_id)
            for card_id, record in self._unsaved.items():
                changes.put(card_id, record)
            for key, value in self._unsaved_notes.items():
                changes.note(key, value)
        self._unsaved, self._unsaved_notes = {}, {}

    def _with_unsaved(
        self, saved: list[Record], key: str, keys_of: Callable[[Record], set[str]]
    ) -> list[Record]:
        if not self._unsaved:
            return saved
        newer = [record for record in self._unsaved.values() if key in keys_of(record)]
        return [record for record in saved if record[self._id_key] not in self._unsaved] + newer


def imported_cards(cache: str, game: str, warn: Callable[[str], None]) -> CardDatabase:
    """The cards of one game that `cards import` has stored."""
    return CardDatabase(os.path.join(cache, f"{game}-imported.sqlite"), warn)


def _has_tables(connection: sqlite3.Connection) -> bool:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise sqlite3.OperationalError("a later release of deckcheck wrote it")
    return bool(version)
