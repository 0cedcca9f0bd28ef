"""Card records for pages: render them, read them, and credit them."""

import time
from collections.abc import Iterable
from functools import partial

from deckcheck.model.records import Record
from deckcheck.wiki.cards.page import may_be_card, read_card
from deckcheck.wiki.client import WikiClient
from deckcheck.wiki.pages import Page, expand, render_pages


def cards_of(client: WikiClient, pages: Iterable[Page]) -> list[Record]:
    """A record for each page that is a card. `rendered` is false if only wikitext was read."""
    pages = [page for page in pages if may_be_card(page)]
    html = render_pages(client, pages)
    titles = {page.title for page in pages}
    records = []
    for page in pages:
        record = read_card(page, html.get(page.title), partial(expand, client, page))
        if record:
            if record["series"] is None and f"{page.title} (V Series)" in titles:
                record["series"] = "original"  # the bare title is the oldest card of its name
            record["credit"] = client.credit(page.title, page.revision)
            record["fetched"] = int(time.time())
            records.append(record if page.title in html else record | {"rendered": False})
    return records
