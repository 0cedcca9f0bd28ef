"""`deckcheck doctor`: the state of the cache and the wiki, fit to paste into a bug report."""

import os
import platform
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from tempfile import TemporaryFile
from typing import Any

from deckcheck.files.banlist_file import bundled_banlist
from deckcheck.files.cache import cache_folder, is_recent
from deckcheck.files.card_database import imported_cards
from deckcheck.files.documents import load_document
from deckcheck.files.shapes import check_shape
from deckcheck.games.registry import game_names
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.records import Record
from deckcheck.net.addresses import offline_by_environment, wiki_url
from deckcheck.net.client import public_address
from deckcheck.net.transport import FetchError
from deckcheck.sources.usual import Warn
from deckcheck.version import __version__
from deckcheck.wiki.cache import ListCache, Revision, WikiCards, is_read_well
from deckcheck.wiki.card_source import ALL_FETCHED
from deckcheck.wiki.client import WikiClient
from deckcheck.wiki.fetch.cards import cards_of
from deckcheck.wiki.fetch.lists import current_revision
from deckcheck.wiki.fetch.pages import fetch_pages
from deckcheck.wiki.parse.scope import EDITIONS, FORMATS
from deckcheck.wiki.source import Wiki

_CANARY = os.path.join(os.path.dirname(__file__), "canary.yaml")
_CANARY_SHAPE = {"version": int, "lists": [str], "cards": {str: {str: object}}}
_MOST_CARDS_SHOWN = 25
_NEEDED_FACTS = ("series", "type", "clans", "trigger", "sentinel")


def diagnosis(offline: bool, canary: bool) -> tuple[list[str], bool]:
    """The report's lines, and whether `canary` found a difference. No cached data changes."""
    offline = offline or offline_by_environment()
    if canary and offline:
        raise DeckcheckError("--canary must ask the wiki, but this run is offline")
    faults: list[str] = []
    folder, today = cache_folder(), date.today().isoformat()
    cache, wiki_cards = ListCache(folder, faults.append), WikiCards(folder, faults.append)
    cards = list(wiki_cards.records().values())
    sections = {
        "Cache": list(_cache(folder, wiki_cards, len(cards), faults.append)),
        "Ban lists": list(_lists(cache, today)),
    }
    sections["Wiki"], live = _wiki(folder, today, offline)
    not_understood = [*_gaps(live or cache.latest, cache), *_unread(cards)]
    sections["Not understood"] = not_understood or ["nothing"]
    sections["Cache"] += [f"fault: {fault}" for fault in faults]
    drifted = _drift(live) if canary else []
    if canary:
        sections["Canary"] = drifted or ["the list page and the known cards read as they should"]
    return list(_report(sections)), bool(drifted)


def _drift(live: Revision | None) -> list[str]:
    """Each way in which the wiki differs from `canary.yaml`."""
    if live is None:
        return ["the list page could not be fetched"]
    expected = load_document(
        _CANARY, lambda read, file: check_shape(read, _CANARY_SHAPE, file), None
    )
    try:
        with closing(WikiClient(wiki_url())) as client:
            return [*_list_drift(live, expected["lists"]), *_card_drift(client, expected["cards"])]
    except FetchError as error:
        return [f"the known cards could not be fetched: {error}"]


def _list_drift(revision: Revision, keys: list[str]) -> Iterator[str]:
    for key in keys:
        document = revision["lists"].get(key)
        if document is None:
            yield f"list page: no row for {key}"
        elif not document["complete"]:
            yield f"list page: {key} is incomplete"
        elif not document["effective"]:
            yield f"list page: {key} has no date"
        elif document["entries"] and all("doubt" in entry for entry in document["entries"]):
            yield f"list page: {key} has no plain row"


def _card_drift(client: WikiClient, cards: dict[str, dict[str, Any]]) -> Iterator[str]:
    pages = fetch_pages(client, list(cards)).pages.values()
    records = {record["page"]: record for record in cards_of(client, pages)}
    for title, facts in cards.items():
        record = records.get(title)
        if record is None:
            yield f"{title}: no card was read from this page"
            continue
        for fact, value in facts.items():
            if record.get(fact) != value:
                yield f"{title}: {fact} is {record.get(fact)}, not {value}"
        if not record.get("numbers"):
            yield f"{title}: no card number was read"
        statuses = record.get("statuses", {})
        kinds = {entry["kind"] for entries in statuses.values() for entry in entries}
        if "en" not in statuses or "unreadable" in kinds:
            yield f"{title}: its Tournament Status was not read"


def _report(sections: dict[str, list[str]]) -> Iterator[str]:
    yield f"deckcheck {__version__}, Python {platform.python_version()}, {platform.system()}"
    home = os.path.expanduser("~").rstrip(os.sep) + os.sep
    for title, lines in sections.items():
        yield f"\n{title}"
        # A bug report is public, and a home folder holds a user's name.
        yield from (f"  {line}".replace(f" {home}", f" ~{os.sep}") for line in lines)


def _cache(folder: str, wiki_cards: WikiCards, from_wiki: int, warn: Warn) -> Iterator[str]:
    yield f"folder: {folder} ({_folder_state(folder)})"
    for game in game_names():
        yield f"imported cards, {game}: {imported_cards(folder, game, warn).size()}"
    everything = wiki_cards.noted(ALL_FETCHED)
    when = f"last ran to its end {_age(everything)}" if everything else "has not run to its end"
    yield f"cards from the wiki: {from_wiki} (`update --cards` {when})"


def _folder_state(folder: str) -> str:
    try:
        with TemporaryFile(dir=folder, buffering=0) as file:
            file.write(b"probe")
    except FileNotFoundError:
        return "not made yet"
    except OSError as error:
        return f"cannot be written: {error.strerror}"
    return "writable"


def _lists(cache: ListCache, today: str) -> Iterator[str]:
    latest = cache.latest
    for key in (f"{name}/{edition}" for name in FORMATS for edition in EDITIONS):
        if latest and (document := cache.document(latest, key)):
            day = document.get("effective")
            complete = document.get("complete") and is_read_well(latest, key)
            entries = len(document["entries"])
            origin = f"fetched {_age(cache.fetched)}{'' if is_recent(cache.fetched) else ', stale'}"
        else:
            name, edition = key.split("/")
            banlist = bundled_banlist(name, edition, today, None)
            day, complete, entries = banlist.effective, banlist.complete, len(banlist.entries)
            origin = "bundled"
        state = "complete" if complete else "incomplete"
        yield f"{key}: {origin}; effective {day or 'on no stated day'}; entries: {entries}; {state}"
    if latest:
        yield f"source: {latest['credit']}"


def _wiki(folder: str, today: str, offline: bool) -> tuple[list[str], Revision | None]:
    lines = [f"address: {public_address(wiki_url())}"]
    if offline:
        return [*lines, "not asked: this run is offline"], None
    pause_cause = Wiki(folder, today=today, offline=False, warn=lambda _: None).access.obstacle(
        "cards"
    )
    if pause_cause:
        lines.append(f"checks make no request for a few minutes, because {pause_cause}")
    try:
        with closing(WikiClient(wiki_url())) as client:
            live = current_revision(client, today)
    except FetchError as error:
        return [*lines, f"does not answer: {error}"], None
    return [*lines, f"answers; cards on the list page: {live['size']} ({live['credit']})"], live


def _gaps(revision: Revision | None, cache: ListCache) -> Iterator[str]:
    if revision is None:
        return
    if not revision["size"]:
        yield "list page: no restriction could be read from it"
    documents = list(filter(None, [cache.document(revision, k) for k in list(revision["lists"])]))
    gaps = dict.fromkeys(gap for document in documents for gap in document.get("gaps") or ())
    yield from (f"list page: {gap}" for gap in gaps)
    doubts = (entry.get("doubt") for document in documents for entry in document["entries"])
    for row in dict.fromkeys(filter(None, doubts)):
        if not any(row.rpartition(": ")[2] in gap for gap in gaps):
            yield f'list page: the row "{row}" holds only if its cards\' pages agree'


def _unread(cards: list[Record]) -> Iterator[str]:
    lines = [f"{card['page']}: {'; '.join(found)}" for card in cards if (found := _faults(card))]
    yield from sorted(lines)[:_MOST_CARDS_SHOWN]
    if len(lines) > _MOST_CARDS_SHOWN:
        yield f"and {len(lines) - _MOST_CARDS_SHOWN} more card pages"


def _faults(card: Record) -> list[str]:
    entries = [entry for entries in card.get("statuses", {}).values() for entry in entries]
    statuses = dict.fromkeys(f"status: {e['note']}" for e in entries if e["kind"] == "unreadable")
    holes = [fact for fact in _NEEDED_FACTS if card.get(fact) is None]
    return [*card.get("unread", ()), *statuses, *([f"no {', '.join(holes)}"] if holes else [])]


def _age(moment: int) -> str:
    minutes = max(0, int(time.time() - moment) // 60)
    if minutes < 120:
        return f"{minutes} min ago"
    return f"{minutes // 60} hours ago" if minutes < 48 * 60 else f"{minutes // 1440} days ago"
