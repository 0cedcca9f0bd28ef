"""A loopback server in the place of the publisher's card list."""

import gzip
import json
import re
from functools import cache
from itertools import count

import pytest

from tests.support.places import shared_file
from tests.support.wiki_pages import DECK_PAGES
from tests.support.wiki_server import Answer, WikiServer

API = "/manage/en-api/"
_numbers = count(1)


@cache
def real_items():
    with gzip.open(shared_file("official/items.jsonl.gz"), "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def item(name, number=None, **others):
    """A made-up printing: by default a Kagero of grade 1, of the original series."""
    return {
        "card_number": number or f"BT99/{next(_numbers):04}EN",
        "card_name": name,
        "card_kind": "1",
        "country": "Dragon Empire",
        "country2": "",
        "clan": "Kagero",
        "grade": "1",
        "card_trigger": "-",
        "regulation": "G",
        "text": "-",
        "expansion": "1",
    } | others


class CardList(WikiServer):
    """Serves `items` and `products`. A keyword is sought in names and text, in any case."""

    def __init__(self):
        super().__init__()
        self.url = self.url.removesuffix("/api.php")
        self.items, self.most_per_page = [], 100
        self.products = [{"id": "1", "name": "[BT99]Made Up", "release_date": ""}]
        self.upstream = self._reply

    def serve_real_cards(self):
        self.items = real_items()
        self.products = json.loads(shared_file("official/products.json").read_bytes())["items"]

    def keywords(self):
        return [asked["keyword"] for asked in self.requests if "keyword" in asked]

    def _reply(self, asked):
        path = self.paths[-1].removeprefix(API)
        if path == "products":
            return Answer({"items": self.products})
        if path == "card":
            card = next((one for one in self.items if one["card_number"] == asked["cardno"]), None)
            return Answer({"card": card}, 200 if card else 404)
        if path != "cards":
            return Answer(b"", 404)
        hits = self.items
        if keyword := asked.get("keyword", "").lower():
            hits = [one for one in hits if keyword in f"{one['card_name']}\n{one['text']}".lower()]
        size = min(int(asked["per_page"]), self.most_per_page)
        start = (int(asked["page"]) - 1) * size
        return Answer({"total": str(len(hits)), "per_page": size, "items": hits[start:][:size]})


@pytest.fixture
def card_list(wiki_server, monkeypatch):
    """This test is online, and the card list is this server. The wiki answers 403."""
    server = CardList()
    wiki_server.upstream = lambda asked: Answer(b"<html>Just a moment...</html>", 403)
    monkeypatch.setenv("DECKCHECK_CARDLIST_URL", server.url)
    yield server
    server.close()


def _deck_item(name, page):
    written = dict(re.findall(r"\|(\w+) = (.*)", page))
    return item(
        name,
        re.search(r"BT90/\d+EN", page)[0],
        grade=written["grade"],
        card_kind="2" if "trig" in written else "1",
        card_trigger=written.get("trig", "-"),
        text="[CONT]:Sentinel" if "{{Guard}}" in page else "-",
    )


# The test wiki's deck, as the publisher would list it.
DECK_ITEMS = [_deck_item(name, page) for name, page in DECK_PAGES.items()]
FAULTS = {
    "did not answer": Answer(lambda handler: handler.server.wiki.closing.wait()),
    "HTTP 403": Answer(b"<html>Forbidden</html>", 403),
    "HTTP 429": Answer(b"", 429, (("Retry-After", 600),)),
    "a web page": Answer(b"<!DOCTYPE html><p>Maintenance"),
    "over 16 MB": Answer(b" " * (17 << 20)),
    "unknown shape": Answer({"data": {"cards": []}}),
    "an unknown shape": Answer(
        {"total": 16, "items": [{"card_number": "BT90/005EN", "card_name": "Ember Drummer"}]}
    ),
}
