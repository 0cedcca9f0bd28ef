"""`deckcheck doctor`: the state of the cache and the sites, fit to paste into a bug report."""

import os
import platform
import time
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import chain, product
from tempfile import TemporaryFile
from typing import Any

from deckcheck.files.banlist_file import banlist_from, bundled_banlist
from deckcheck.files.cache import cache_folder, is_recent
from deckcheck.files.card_database import ALL_FETCHED, imported_cards
from deckcheck.files.documents import load_document
from deckcheck.games.registry import game_names
from deckcheck.games.vanguard.card import holes_in
from deckcheck.games.vanguard.numbers import EDITIONS
from deckcheck.model.errors import DeckcheckError, Warn
from deckcheck.model.records import Record
from deckcheck.net.addresses import WIKI_ALONE, offline_by_environment, publisher_url, wiki_url
from deckcheck.net.client import public_address
from deckcheck.net.replies import FetchError
from deckcheck.publisher.client import PublisherClient
from deckcheck.sources.sites import Sites
from deckcheck.version import __version__
from deckcheck.wiki.cache import ListCache, Revision, is_read_well
from deckcheck.wiki.client import WikiClient
from deckcheck.wiki.fetch.cards import cards_of
from deckcheck.wiki.fetch.lists import current_revision
from deckcheck.wiki.fetch.pages import fetch_pages
from deckcheck.wiki.parse.scope import FORMATS

_CANARY = os.path.join(os.path.dirname(__file__), "canary.yaml")
_CARDS = {str: {str: object}}
_CANARY_SHAPE = {"version": int, "lists": [str], "cards": _CARDS, "printings": _CARDS}
_MOST_CARDS_SHOWN = 25


def diagnosis(offline: bool, canary: bool) -> tuple[list[str], bool]:
    """The report's lines, and whether `canary` found a difference. No cached data changes."""
    offline = offline or offline_by_environment()
    if canary and offline:
        raise DeckcheckError("--canary must ask the wiki, but this run is offline")
    faults: list[str] = []
    folder, today = cache_folder(), date.today().isoformat()
    sites = Sites(folder, today, offline, faults.append)
    lists, cards = sites.wiki.lists, sites.wiki.cards.records().values()
    wiki, live = _wiki(sites, today)
    sections = {
        "Cache": list(_cache(folder, sites, faults.append)),
        "Ban lists": list(_lists(lists, today)),
        "Wiki": wiki,
        "Publisher": _publisher(offline),
        "Not understood": [*_gaps(live or lists.latest, lists), *_unread(cards)] or ["nothing"],
    }
    sections["Cache"] += [f"fault: {fault}" for fault in faults]
    drifted = list(_drift(live)) if canary else []
    if canary:
        sections["Canary"] = drifted or ["the list page and the known cards read as they should"]
    return list(_report(sections)), bool(drifted)


def _drift(live: Revision | None) -> Iterator[str]:
    """Each way in which the sites differ from `canary.yaml`."""
    expected = load_document(_CANARY, _CANARY_SHAPE, None)
    try:
        if live is None:
            yield "the list page could not be fetched"
        else:
            yield from _list_drift(live, expected["lists"])
            yield from _card_drift(WikiClient(wiki_url()), expected["cards"])
        if url := publisher_url():
            yield from _printing_drift(PublisherClient(url), expected["printings"])
    except FetchError as error:
        yield f"the known cards could not be fetched: {error}"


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
        yield from _differences(title, record, facts)
        if not record.get("numbers"):
            yield f"{title}: no card number was read"
        if "en" not in record.get("statuses", {}) or _unread_statuses(record):
            yield f"{title}: its Tournament Status was not read"


def _printing_drift(client: PublisherClient, printings: dict[str, Record]) -> Iterator[str]:
    """Each of the publisher's three requests is tried."""
    for number, facts in printings.items():
        hits = [client.printing(number), *(client.search(facts["name"]) or ())]
        found = [hit for hit in hits if hit and hit["numbers"] == [number]]
        if len(found) < 2:
            yield f"publisher, {number}: not found by both its number and its name"
        for hit in found[-1:]:
            yield from _differences(f"publisher, {number}", hit | hit["facts"], facts)
    if not any(client.release_days().values()):
        yield "publisher: no product has a release date"


def _differences(card: str, record: Record, expected: Record) -> Iterator[str]:
    for fact, value in expected.items():
        if record.get(fact) != value:
            yield f"{card}: {fact} is {record.get(fact)}, not {value}"


def _report(sections: dict[str, list[str]]) -> Iterator[str]:
    yield f"deckcheck {__version__}, Python {platform.python_version()}, {platform.system()}"
    home = os.path.expanduser("~").rstrip(os.sep) + os.sep
    for title, lines in sections.items():
        yield f"\n{title}"
        # A bug report is public, and a home folder holds a user's name.
        yield from (f"  {line}".replace(f" {home}", f" ~{os.sep}") for line in lines)


def _cache(folder: str, sites: Sites, warn: Warn) -> Iterator[str]:
    yield f"folder: {folder} ({_folder_state(folder)})"
    for game in game_names():
        yield f"imported cards, {game}: {imported_cards(folder, game, warn).size()}"
    stores = {
        "cards from the wiki": sites.wiki.cards,
        "printings from the publisher": sites.publisher,
    }
    for what, store in stores.items():
        everything = store.noted(ALL_FETCHED)
        when = f"last ran to its end {_age(everything)}" if everything else "has not run to its end"
        yield f"{what}: {store.size()} (`update --cards` {when})"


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
    fetched = f"fetched {_age(cache.fetched)}{'' if is_recent(cache.fetched) else ', stale'}"
    for name, edition in product(FORMATS, EDITIONS):
        key, banlist = f"{name}/{edition}", bundled_banlist(name, edition, today, None)
        origin, is_complete = "bundled", banlist.complete
        if latest and (document := cache.document(latest, key)):
            banlist = banlist_from(document, "cache")
            origin, is_complete = fetched, banlist.complete and is_read_well(latest, key)
        day, entries = banlist.effective or "on no stated day", len(banlist.entries)
        state = "complete" if is_complete else "incomplete"
        yield f"{key}: {origin}; effective {day}; entries: {entries}; {state}"
    if latest:
        yield f"source: {latest['credit']}"


def _wiki(sites: Sites, today: str) -> tuple[list[str], Revision | None]:
    lines = [f"address: {public_address(wiki_url())}"]
    if sites.offline:
        return [*lines, "not asked: this run is offline"], None
    if pause_cause := sites.wiki.access.obstacle("cards"):
        lines.append(f"checks make no request for a few minutes, because {pause_cause}")
    try:
        live = current_revision(WikiClient(wiki_url()), today)
    except FetchError as error:
        return [*lines, f"does not answer: {error}"], None
    return [*lines, f"answers; cards on the list page: {live['size']} ({live['credit']})"], live


def _publisher(offline: bool) -> list[str]:
    url = publisher_url()
    if offline or not url:
        return [f"not asked: {'this run is offline' if offline else WIKI_ALONE}"]
    try:
        state = f"answers; printings in its card list: {PublisherClient(url).page(1).total}"
    except FetchError as error:
        state = f"does not answer: {error}"
    return [f"address: {public_address(url)}", state]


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


def _unread(cards: Iterable[Record]) -> Iterator[str]:
    lines = []
    for card in cards:
        faults = [*card.get("unread", ()), *_unread_statuses(card)]
        if holes := holes_in(card):
            faults.append(f"no {', '.join(holes)}")
        if faults:
            lines.append(f"{card['page']}: {'; '.join(faults)}")
    yield from sorted(lines)[:_MOST_CARDS_SHOWN]
    if len(lines) > _MOST_CARDS_SHOWN:
        yield f"and {len(lines) - _MOST_CARDS_SHOWN} more card pages"


def _unread_statuses(card: Record) -> list[str]:
    entries = chain(*card.get("statuses", {}).values())
    return sorted(
        {f"status: {entry['note']}" for entry in entries if entry["kind"] == "unreadable"}
    )


def _age(moment: int) -> str:
    minutes = max(0, int(time.time() - moment) // 60)
    if minutes < 120:
        return f"{minutes} min ago"
    return f"{minutes // 60} hours ago" if minutes < 48 * 60 else f"{minutes // 1440} days ago"
