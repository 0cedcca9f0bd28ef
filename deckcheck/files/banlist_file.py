"""A ban list to and from the plain form that YAML files, the cache and lock files hold."""

import math
import os
from datetime import date
from functools import partial
from typing import Any, get_args

from deckcheck.files.documents import bundled_folder, load_document
from deckcheck.files.shapes import check_file, refuse
from deckcheck.model.banlist import BanList, Condition, Kind, Origin, Restriction, Selector

VERSION = 1

_TRIGGERS = {"critical", "draw", "stand", "front", "heal", "over"}
_SELECTOR = (str, {"name?": str, "oldest?": bool, "trigger?": _TRIGGERS})
_ENTRY = {
    "kind": set(get_args(Kind)),
    "cards?": [_SELECTOR],
    "groups?": [[_SELECTOR]],
    "limit?": int,
    "condition?": {"grade": int, "name_contains": str},
    "note?": str,
    "from?": date,
    "until?": date,
    "seen?": date,
    "source?": str,
    "doubt?": str,
}
SHAPE = {
    "version?": int,
    "format": str,
    "edition?": {"en", "jp"},
    "effective?": date,
    "complete?": bool,
    "extends?": {"published"},
    "source?": str,
    "gaps?": [str],
    "entries": [_ENTRY],
}
# The keys that are alike in both forms: a list's, and an entry's.
_HEADING = ("format", "edition", "effective", "complete", "source")
_REMARKS = ("note", "seen", "source", "doubt")
NEEDED_KEYS = {
    "limit": {"cards", "limit"},
    "choice": {"groups"},
    "condition": {"cards", "condition"},
}


def check_banlist(document: Any, file: str) -> None:
    """Raise DeckcheckError, naming the file and key, unless this is a sound ban list."""
    check_file(document, SHAPE, file, VERSION)
    if document.get("extends", "published") is None:
        raise refuse(file, "extends", "write published, or remove the key to replace that list")
    for index, entry in enumerate(document["entries"]):
        _check_entry(entry, file, f"entries[{index}]")
        if entry["kind"] == "lifted" and not document.get("extends"):
            cause = "a lifted entry needs `extends: published`; in a whole list, leave the card out"
            raise refuse(file, f"entries[{index}].kind", cause)


def banlist_from(document: Any, origin: Origin, day: str | None = None) -> BanList:
    """The list of a checked document: as it stood on `day`, or else with every entry."""
    entries = document["entries"]
    changes = [document.get("effective")]
    if day:
        days = (entry.get(key) for entry in entries for key in ("from", "until"))
        changes += [changed for changed in days if changed and changed <= day]
        entries = [entry for entry in entries if _holds_on(entry, day)]
    return BanList(
        format=document["format"],
        edition=document.get("edition") or "en",
        effective=max(filter(None, changes), default=None),
        complete=bool(document.get("complete")),
        origin=origin,
        entries=tuple(map(_restriction, entries)),
        source=document.get("source"),
        gaps=tuple(document.get("gaps") or ()),
    )


def banlist_document(banlist: BanList) -> dict[str, Any]:
    """The plain form of a list, which `banlist_from` reads back."""
    facts = {key: getattr(banlist, key) for key in _HEADING}
    lists = {"gaps": list(banlist.gaps) or None, "entries": [*map(entry_document, banlist.entries)]}
    return _without_nulls({"version": VERSION, **facts, **lists})


def banlist_yaml(banlist: BanList) -> str:
    """The list as a file to start one's own from, with one entry a line."""
    import yaml

    document = banlist_document(banlist)
    dump: Any = partial(yaml.safe_dump, sort_keys=False, allow_unicode=True, width=math.inf)
    entries = [f"  - {dump(entry, default_flow_style=True)}" for entry in document.pop("entries")]
    return "".join([dump(document), "entries:\n" if entries else "entries: []\n", *entries])


def entry_document(
    entry: Restriction, since: str | None = None, until: str | None = None
) -> dict[str, Any]:
    groups = [[_selector_document(selector) for selector in group] for group in entry.groups]
    cards = {"groups": groups} if entry.kind == "choice" else {"cards": groups[0]}
    terms = {"limit": entry.limit, "condition": entry.condition and entry.condition._asdict()}
    remarks = {key: getattr(entry, key) for key in _REMARKS} | {"from": since, "until": until}
    return _without_nulls({"kind": entry.kind, **cards, **terms, **remarks})


def _check_entry(entry: dict[str, Any], file: str, key: str) -> None:
    kind = entry["kind"]
    needed = NEEDED_KEYS.get(kind, {"cards"})
    for name in ("cards", "groups", "limit", "condition"):
        if name in needed and entry.get(name) in (None, []):
            raise refuse(file, f"{key}.{name}", f"a {kind} entry needs this key")
        if name not in needed and entry.get(name) is not None:
            raise refuse(file, f"{key}.{name}", f"a {kind} entry does not take this key")
    if kind == "choice" and (len(entry["groups"]) < 2 or not all(entry["groups"])):
        raise refuse(file, f"{key}.groups", "a choice needs two or more groups, none empty")
    if any(bool(card.name) == bool(card.trigger) for card in _restriction(entry).cards()):
        raise refuse(file, key, "each card needs either a name or a trigger")


def _restriction(entry: dict[str, Any]) -> Restriction:
    def selector(item: Any) -> Selector:
        return Selector(item) if isinstance(item, str) else Selector(**item)

    groups = tuple(tuple(map(selector, group)) for group in entry.get("groups") or [entry["cards"]])
    condition = Condition(**entry["condition"]) if entry.get("condition") else None
    remarks = {key: entry.get(key) for key in _REMARKS}
    return Restriction(entry["kind"], groups, entry.get("limit"), condition, **remarks)


def _selector_document(selector: Selector) -> Any:
    if selector.name and not selector.oldest:
        return selector.name
    return {key: value for key, value in selector._asdict().items() if value}


def _holds_on(entry: dict[str, Any], day: str) -> bool:
    has_ended = entry.get("until") and entry["until"] <= day
    return (entry.get("from") or day) <= day and not has_ended


def _without_nulls(document: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in document.items() if value is not None}


def bundled_banlist(format: str, edition: str, day: str, cache: str | None) -> BanList:
    """The latest list on or before the day. Files are named FORMAT-EDITION-EFFECTIVE.yaml."""
    folder, prefix = bundled_folder("banlists"), f"{format}-{edition}-"
    in_force = [name for name in os.listdir(folder) if prefix < name <= f"{prefix}{day}.yaml"]
    if not in_force:
        gap = "no list is known for that day"
        return BanList(format, edition, None, complete=False, origin="bundled", gaps=(gap,))
    document = load_document(os.path.join(folder, max(in_force)), SHAPE, cache)
    return banlist_from(document, "bundled", day)


class BanListFile:
    """A user's list, as it is written."""

    def __init__(self, path: str, cache: str | None) -> None:
        self.path = path
        self.document = document = load_document(path, SHAPE, cache, VERSION)
        check_banlist(document, path)
        self.format: str = document["format"]
        self.edition: str = document.get("edition") or "en"
        self.effective: str = document.get("effective") or ""  # undated sorts before any day
        self.complete = bool(document.get("complete"))
        self.extends = bool(document.get("extends"))

    def on(self, day: str) -> BanList:
        banlist = banlist_from(self.document, "file", day)
        return banlist._replace(source=banlist.source or self.path)

    def entries_on(self, day: str) -> list[tuple[str, Restriction]]:
        """The entries that hold on the day, each with its first day."""
        return [
            (max(self.effective, entry.get("from") or ""), _restriction(entry))
            for entry in self.document["entries"]
            if _holds_on(entry, day)
        ]

    def days_of_change(self) -> set[str]:
        """The days on which the list may come to forbid more."""
        entries = self.document["entries"]
        days = (entry.get("until" if entry["kind"] == "lifted" else "from") for entry in entries)
        return set(filter(None, (self.effective, *days)))
