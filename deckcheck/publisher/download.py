"""Fetching the whole card list. Each page is stored at once, so a new run resumes."""

import time

from deckcheck.files.cache import is_recent
from deckcheck.files.card_database import ALL_FETCHED
from deckcheck.model.errors import Advance
from deckcheck.net.replies import FetchError
from deckcheck.publisher.cache import PublisherCards
from deckcheck.publisher.client import PublisherClient

_PROGRESS = "download"  # the note of how far one has come
_SECONDS_TO_RESUME = 7 * 86400
_MOST_PAGES = 5000
_SHARE_THAT_IS_ALL = 0.99  # the stated total may count a few printings that no page shows


def download(client: PublisherClient, cards: PublisherCards, advance: Advance) -> tuple[int, int]:
    """Return how many printings were fetched and dropped. Raises DeckcheckError."""
    client.in_bulk = True
    first, fetched = client.page(1), 0
    # With another page size or total, the pages hold other cards than they did.
    layout, state = [first.size, first.total], cards.noted(_PROGRESS)
    if not (state and state["layout"] == layout and is_recent(state["began"], _SECONDS_TO_RESUME)):
        state = {"began": int(time.time()), "layout": layout, "pages": 0, "items": 0}
    while state["items"] < first.total and state["pages"] < _MOST_PAGES:
        advance(state["items"], first.total)
        page = client.page(state["pages"] + 1) if state["pages"] else first
        if not page.size or page.total != first.total or (state["pages"] and page == first):
            break
        state |= {"pages": state["pages"] + 1, "items": state["items"] + page.size}
        cards.keep_printings(page.printings, {_PROGRESS: state})
        fetched += len(page.printings)
    if state["items"] <= _SHARE_THAT_IS_ALL * first.total:
        so_far = f"{state['items']} of its {first.total} printings"
        raise FetchError(f"the publisher's card list broke off after {so_far}; try again later")
    stored = cards.records()
    gone = [id for id, printing in stored.items() if printing["fetched"] < state["began"]]
    if 2 * len(gone) > len(stored):
        cards.keep([], {_PROGRESS: None})
        raise FetchError("the publisher's card list has lost most of its cards, so all are kept")
    cards.keep([], {ALL_FETCHED: state["began"], _PROGRESS: None}, gone)
    cards.keep_days(client.release_days())
    return fetched, len(gone)
