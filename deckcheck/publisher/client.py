"""The card list's three requests. A player's words travel only as parameters."""

from typing import Any, NamedTuple

from deckcheck.model.causes import PUBLISHER
from deckcheck.model.records import Record
from deckcheck.net.client import Client, Json
from deckcheck.net.replies import FailedRequestError
from deckcheck.publisher.items import ITEM_KEYS, printing_of, release_days, whole_number

_API = "/manage/en-api/"
_PER_PAGE = 100  # the site may give fewer
_MOST_PAGES_OF_A_SEARCH = 10
_CHANGED_SHAPE = f"{PUBLISHER} sent a reply of an unknown shape"


class Page(NamedTuple):
    printings: list[Record]
    size: int  # its items, with any that name no card
    total: int  # the items of all pages


class PublisherClient(Client):
    """Each method raises FetchError, as it does for a reply of another shape."""

    site = PUBLISHER

    def page(self, number: int, **filters: str) -> Page:
        answer = self.request(f"{_API}cards", {**filters, "page": number, "per_page": _PER_PAGE})
        items, total = _objects(answer.get("items")), whole_number(answer.get("total"))
        if total is None or total < len(items):
            raise FailedRequestError(_CHANGED_SHAPE)
        return Page(_printings(items), len(items), total)

    def search(self, keyword: str) -> list[Record] | None:
        """Every printing that the site finds for a keyword. None if not all can be had."""
        found: dict[str, Record] = {}
        seen = 0
        for number in range(1, _MOST_PAGES_OF_A_SEARCH + 1):
            printings, size, total = self.page(number, keyword=keyword)
            new = {one["id"]: one for one in printings if one["id"] not in found}
            is_too_many = number == 1 and total > size * _MOST_PAGES_OF_A_SEARCH
            if is_too_many or (total and not new):
                break
            found, seen = found | new, seen + size
            if seen >= total:
                return list(found.values())
        return None

    def printing(self, number: str) -> Record | None:
        try:
            item = self.request(f"{_API}card", {"cardno": number}).get("card")
        except FailedRequestError as error:
            if error.code == 404:
                return None
            raise
        return _printings(_objects([item]))[0] if item else None

    def release_days(self) -> dict[str, str]:
        products = _objects(self.request(f"{_API}products", {}).get("items"))
        if not any({"id", "name", "release_date"} <= product.keys() for product in products):
            raise FailedRequestError(_CHANGED_SHAPE)
        return release_days(products)


def _objects(items: Any) -> list[Json]:
    if not (isinstance(items, list) and all(isinstance(item, dict) for item in items)):
        raise FailedRequestError(_CHANGED_SHAPE)
    return items


def _printings(items: list[Json]) -> list[Record]:
    """One item may lack a key. If all do, poorer records must not replace the cached ones."""
    printings = list(filter(None, map(printing_of, items)))
    if items and not (printings and any(item.keys() >= ITEM_KEYS for item in items)):
        raise FailedRequestError(_CHANGED_SHAPE)
    return printings
