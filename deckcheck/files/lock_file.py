"""`deckcheck.lock`: sorted JSON with one card or ban-list entry a line, for readable diffs."""

import json
from datetime import date
from typing import Any, NamedTuple, get_args

from deckcheck.files.banlist_file import banlist_document, banlist_from, check_banlist
from deckcheck.files.documents import read_text_file
from deckcheck.files.shapes import check_shape, check_version, refuse
from deckcheck.model.banlist import BanList
from deckcheck.model.names import Alike
from deckcheck.model.records import Record

LOCK_NAME = "deckcheck.lock"
# Version 2 added the keys from `paths` on, and two options. Version 3 added the doubts about ban
# lists. A lock with no such doubt is written as version 2, which earlier releases can open.
VERSION = 3
_LARGEST_FILE = 64 * 2**20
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
LOCKED_OPTIONS = tuple(key.rstrip("?") for key in _OPTIONS)
_USE = {"format": str, "edition": str, "day": date, "files": [str]}
_SHAPE = {
    "version": int,
    "date": date,
    "options": _OPTIONS,
    "banlists": [
        {"for": _USE, "list": object, "stale?": str, "missing?": str, "announced?": object}
    ],
    "wrong_lists?": [_USE],
    "cards": {str: [{str: object}]},
    "unknown": {str: [str]},
    "trusted": [str],
    "paths?": [str],
    "digests?": {str: str},
    "deck_log?": {str: str},
    "alike?": {
        str: [{"name": str, "how": set(get_args(Alike.__annotations__["how"])), "score": float}]
    },
}


class Use(NamedTuple):
    """What a ban list was used for. `files` are the lists that the decks' config names."""

    format: str
    edition: str
    day: str
    files: tuple[str, ...]


class Lock(NamedTuple):
    date: str
    options: dict[str, Any]
    banlists: dict[Use, BanList]
    cards: dict[str, list[Record]]  # by game
    unknown: dict[str, list[str]]  # the names that were not known, with their suggestions
    trusted: list[str]  # those that were taken as marked instead
    paths: list[str]  # what was locked
    digests: dict[str, str]  # of the configs' ban-list files, by path
    deck_log: dict[str, str]  # the JSON of each deck from Deck Log, by its code
    alike: dict[str, tuple[Alike, ...]]  # the cards that each misspelt name may mean
    wrong_lists: set[Use]  # where the list of `--banlist` was for another format
    missing: dict[Use, str]  # where the wiki gave no list, and why


def read_lock(path: str) -> Lock:
    try:
        document = json.loads(read_text_file(path, _LARGEST_FILE))
    except (ValueError, RecursionError) as error:
        place = f"{path}:{getattr(error, 'lineno', 1)}"
        raise refuse(place, "", "this is not valid JSON; run `deckcheck lock` again") from error
    check_version(document, VERSION, path)
    check_shape(document, _SHAPE, path)
    banlists = {}
    for at, item in enumerate(document["banlists"]):
        place = f"{path}: banlists[{at}]"
        announced = _banlist(item["announced"], place) if item.get("announced") else None
        banlist = _banlist(item["list"], place)
        banlists[_use(item["for"])] = banlist._replace(stale=item.get("stale"), announced=announced)
    return Lock(
        document["date"],
        document["options"],
        banlists,
        document["cards"],
        document["unknown"],
        document["trusted"],
        paths=document.get("paths") or [],
        digests=document.get("digests") or {},
        deck_log=document.get("deck_log") or {},
        alike={
            written: tuple(Alike(**one) for one in found)
            for written, found in (document.get("alike") or {}).items()
        },
        wrong_lists=set(map(_use, document.get("wrong_lists") or ())),
        missing={_use(i["for"]): i["missing"] for i in document["banlists"] if i.get("missing")},
    )


def lock_text(lock: Lock) -> str:
    banlists = [
        {"for": use._asdict(), "list": banlist_document(banlist)}
        | ({"stale": banlist.stale} if banlist.stale else {})
        | ({"missing": lock.missing[use]} if use in lock.missing else {})
        | ({"announced": banlist_document(banlist.announced)} if banlist.announced else {})
        for use, banlist in sorted(lock.banlists.items())
    ]
    wrong_lists = [use._asdict() for use in sorted(lock.wrong_lists)]
    lists = (one for now in lock.banlists.values() for one in (now, now.announced) if one)
    has_doubt = wrong_lists or lock.missing or any(e.doubt for one in lists for e in one.entries)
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


def _banlist(document: Any, place: str) -> BanList:
    check_banlist(document, place)
    return banlist_from(document, "lock")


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


def _one_line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
