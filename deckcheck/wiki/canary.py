"""Whether the wiki still reads as it should: a few known cards, and the list page."""

import os
from collections.abc import Iterator
from typing import Any

from deckcheck.files.documents import load_document
from deckcheck.files.shapes import check_shape
from deckcheck.wiki.cache import Revision
from deckcheck.wiki.client import WikiClient
from deckcheck.wiki.fetch.cards import cards_of
from deckcheck.wiki.fetch.pages import fetch_pages

EXPECTED = os.path.join(os.path.dirname(__file__), "canary.yaml")
_SHAPE = {"version": int, "lists": [str], "cards": {str: {str: object}}}


def drift(client: WikiClient, list_page: Revision) -> list[str]:
    """Each way in which the wiki differs from `canary.yaml`. Raises WikiError."""
    expected = load_document(EXPECTED, _check, None)
    return [*_of_lists(list_page, expected["lists"]), *_of_cards(client, expected["cards"])]


def _check(document: Any, file: str) -> None:
    check_shape(document, _SHAPE, file)


def _of_lists(revision: Revision, keys: list[str]) -> Iterator[str]:
    for key in keys:
        document = revision["lists"].get(key)
        if document is None:
            yield f"list page: no row for {key}"
        elif not document["complete"]:
            yield f"list page: {key} is incomplete"
        elif not document["effective"]:
            yield f"list page: {key} has no date"


def _of_cards(client: WikiClient, cards: dict[str, dict[str, Any]]) -> Iterator[str]:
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
