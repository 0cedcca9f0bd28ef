"""`deckcheck.lock`: sorted JSON with one card or ban-list entry a line, for readable diffs."""

import hashlib
import json
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import Any, NamedTuple, get_args

from deckcheck.files.banlist_file import BanListFile, banlist_document, banlist_from, check_banlist
from deckcheck.files.documents import read_text_file
from deckcheck.files.shapes import check_file, refuse
from deckcheck.model.banlist import BanList, Published
from deckcheck.model.names import Alike, Likeness
from deckcheck.model.records import Record

LOCK_NAME = "deckcheck.lock"
# Version 2 added the keys from `paths` on, and two options. Version 3 added the doubts about ban
# lists. A lock with no such doubt is written as version 2, which earlier releases can open.
VERSION = 3
_LARGEST_FILE = 64 * 2**20
_one_line = partial(json.dumps, ensure_ascii=False)
_OPTIONS = {
    "format?": str,
    "date?": date,
    "region?": str,
    "trust_list?": bool,
    "strict?": bool,
    "ignore?": [str],
    "accept_names?": bool,
    "deck_log?": bool,
}
OPTION_KEYS = tuple(key.rstrip("?") for key in _OPTIONS)
_USE = {"format": str, "edition": str, "day": date, "files": [str]}
_LIST = {"for": _USE, "list": object, "stale?": str, "missing?": str, "announced?": object}
_SHAPE = {
    "version": int,
    "date": date,
    "options": _OPTIONS,
    "banlists": [_LIST],
    "wrong_lists?": [_USE],
    "cards": {str: [{str: object}]},
    "unknown": {str: [str]},
    "trusted": [str],
    "paths?": [str],
    "digests?": {str: str},
    "deck_log?": {str: str},
    "alike?": {str: [{"name": str, "how": set(get_args(Likeness)), "score": float}]},
}


class Use(NamedTuple):
    """What a ban list was used for. `files` are the lists that the decks' config names."""

    format: str
    edition: str
    day: str
    files: tuple[str, ...]


@dataclass
class Lock:
    """The fields are the file's keys."""

    date: str
    options: dict[str, Any]
    paths: list[str] = field(default_factory=list)  # what was locked
    digests: dict[str, str] = field(default_factory=dict)  # of the configs' ban-list files, by path
    banlists: dict[Use, Published] = field(default_factory=dict)
    wrong_lists: set[Use] = field(default_factory=set)  # `--banlist` was for another format
    cards: dict[str, list[Record]] = field(default_factory=dict)  # by game
    unknown: dict[str, list[str]] = field(default_factory=dict)  # names, with their suggestions
    trusted: list[str] = field(default_factory=list)  # names that were taken as marked instead
    deck_log: dict[str, str] = field(default_factory=dict)  # each deck's JSON, by its code
    alike: dict[str, tuple[Alike, ...]] = field(default_factory=dict)  # what a misspelling may mean


def read_lock(path: str) -> Lock:
    try:
        document = json.loads(read_text_file(path, _LARGEST_FILE))
    except (ValueError, RecursionError) as error:
        place = f"{path}:{getattr(error, 'lineno', 1)}"
        raise refuse(place, "", "this is not valid JSON; run `deckcheck lock` again") from error
    check_file(document, _SHAPE, path, VERSION)
    given = {key: value for key, value in document.items() if value is not None}
    del given["version"]
    given["banlists"] = {
        _use(item["for"]): _published(item, f"{path}: banlists[{at}]")
        for at, item in enumerate(given["banlists"])
    }
    given["wrong_lists"] = set(map(_use, given.get("wrong_lists", ())))
    alike = given.get("alike", {})
    given["alike"] = {name: tuple(Alike(**one) for one in found) for name, found in alike.items()}
    return Lock(**given)


def lock_text(lock: Lock) -> str:
    banlists = [
        {"for": use._asdict(), "list": banlist_document(banlist)}
        | ({"stale": banlist.stale} if banlist.stale else {})
        | ({"missing": missing} if missing else {})
        | ({"announced": banlist_document(banlist.announced)} if banlist.announced else {})
        for use, (banlist, missing, _) in sorted(lock.banlists.items())
    ]
    wrong_lists = [use._asdict() for use in sorted(lock.wrong_lists)]
    has_doubt = wrong_lists or any(map(_is_in_doubt, lock.banlists.values()))
    document = {
        "version": VERSION if has_doubt else 2,
        "date": lock.date,
        "options": lock.options,
        "paths": sorted(lock.paths),
        "digests": dict(sorted(lock.digests.items())),
        "banlists": banlists,
        **({"wrong_lists": wrong_lists} if wrong_lists else {}),
        "cards": dict(sorted(lock.cards.items())),
        "unknown": dict(sorted(lock.unknown.items())),
        "trusted": sorted(set(lock.trusted)),
        "deck_log": dict(sorted(lock.deck_log.items())),
        "alike": {
            written: [one._asdict() | {"score": float(one.score)} for one in found]
            for written, found in sorted(lock.alike.items())
        },
    }
    return _laid_out(document, "") + "\n"


def _use(document: dict[str, Any]) -> Use:
    return Use(document["format"], document["edition"], document["day"], tuple(document["files"]))


def _published(item: dict[str, Any], place: str) -> Published:
    def banlist(key: str) -> BanList:
        check_banlist(item[key], place)
        return banlist_from(item[key], "lock")

    announced = banlist("announced") if item.get("announced") else None
    in_force = banlist("list")._replace(stale=item.get("stale"), announced=announced)
    return Published(in_force, item.get("missing"))


def _is_in_doubt(published: Published) -> bool:
    lists = filter(None, (published.banlist, published.banlist.announced))
    return bool(published.missing) or any(entry.doubt for one in lists for entry in one.entries)


def _laid_out(value: Any, indent: str) -> str:
    """Indented JSON, in which a card (`name`), an entry (`kind`) or a use (`day`) is one line."""
    inner = f"{indent}  "
    if isinstance(value, list) and value and isinstance(value[0], dict):
        items, brackets = [_laid_out(item, inner) for item in value], "[]"
    elif isinstance(value, dict) and value and not value.keys() & {"name", "kind", "day"}:
        items, brackets = [f"{_one_line(k)}: {_laid_out(v, inner)}" for k, v in value.items()], "{}"
    else:
        return _one_line(value)
    return f"{brackets[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{brackets[1]}"


def banlist_digest(path: str) -> str:
    """Changes with what a user's list says, but not with its comments or line ends."""
    text = json.dumps(BanListFile(path, None).document, sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]
