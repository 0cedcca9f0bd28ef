"""Fetching the release dates of sets."""

from collections.abc import Sequence

from deckcheck.wiki.client import WikiClient
from deckcheck.wiki.fetch.pages import fetch_pages
from deckcheck.wiki.fetch.titles import titles_beginning
from deckcheck.wiki.parse.set_page import code_of_set, release_days
from deckcheck.wiki.set_dates import BY_CODE, title_starts


def set_days(client: WikiClient, sets: Sequence[str]) -> dict[str, dict[str, str]]:
    """Each set's first day by edition. It is empty for a set with no page, or no date on it."""
    titles = [name for name in sets if not name.startswith(BY_CODE)]
    codes = [name for name in sets if name.startswith(BY_CODE)]
    found = titles_beginning(client, [start for code in codes for start in title_starts(code)])
    # The infobox is above the first heading, and the rest of a set's page is long.
    openings, _, moved = fetch_pages(client, [*titles, *found], rvsection=0)
    texts = {title: page.wikitext for title, page in openings.items()}
    texts |= {title: texts.get(target, "") for title, target in moved.items()}
    days = {name: release_days(texts.get(name, "")) for name in sets}
    for code in codes:
        pages = {texts.get(t, "") for t in found if t.startswith(tuple(title_starts(code)))}
        stating = [text for text in pages if code_of_set(text) == code.removeprefix(BY_CODE)]
        # The editions sometimes give one code to two products.
        if len(stating) == 1:
            days[code] = release_days(stating[0])
    return days
