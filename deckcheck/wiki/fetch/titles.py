"""Asking the wiki for titles: those that begin in some way, or those of every card page."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from deckcheck.net.client import Json
from deckcheck.net.replies import FailedRequestError
from deckcheck.wiki.client import MOST_TITLES, WikiClient, batches, expecting_api_shape, pages_of
from deckcheck.wiki.fetch.pages import redirects_of
from deckcheck.wiki.parse.markup import parse_html, passage_of
from deckcheck.wiki.parse.wikitext import CARD_TEMPLATES
from deckcheck.wiki.titles import may_be_deck_card, stem

_MOST_INDEXES_A_PARSE = 90  # MediaWiki 1.43 stops at 100
_MOST_REPLIES_AN_INDEX = 150  # of 500 titles or redirects each; the wiki has about 16,000 cards
_NOT_IN_A_TITLE = re.compile(r"[#<>\[\]|{}\x00-\x1f]")


def version_titles(client: WikiClient, stems: Sequence[str], existing: str | None) -> list[str]:
    """The stems must be titles as the wiki returned them. `existing` is any page known to exist."""
    stems = [stem for stem in stems if not _NOT_IN_A_TITLE.search(stem)]
    control = [existing] if existing and not _NOT_IN_A_TITLE.search(existing) else []
    titles = titles_beginning(client, [f"{stem} (" for stem in stems], control)
    return list(filter(may_be_deck_card, titles))


def titles_beginning(
    client: WikiClient, prefixes: Sequence[str], control: Sequence[str] = ()
) -> list[str]:
    """The prefixes must hold no markup."""
    titles = client.fast_way(_from_prefix_index, prefixes, control)
    if titles is None:
        titles = _from_all_pages(client, prefixes)
    return [title for title in titles if title.startswith(tuple(prefixes))]


def _from_prefix_index(
    client: WikiClient, starts: Sequence[str], control: Sequence[str]
) -> list[str]:
    """One parse for many names. The known titles in `control` prove that the index works."""
    titles = []
    for batch in batches(starts, _MOST_INDEXES_A_PARSE):
        prefixes = [*control, *batch]
        html = client.render("\n".join(f"{{{{Special:PrefixIndex/{p}}}}}" for p in prefixes))
        listed = [inline.title for inline in passage_of(parse_html(html)).only("link")]
        if "PrefixIndex/" in html or not set(control) <= set(listed):
            raise FailedRequestError("the wiki does not transclude its page index")
        titles += listed
    return titles


@expecting_api_shape()
def _from_all_pages(client: WikiClient, prefixes: Sequence[str]) -> list[str]:
    """A request for each name, less those that an earlier reply reached as well."""
    titles = []
    left = sorted(prefixes, key=_index_order)
    while left:
        answer = client.ask("query", list="allpages", apfrom=left[0], aplimit="max")
        listed = [page["title"] for page in answer["query"]["allpages"]]
        titles += listed
        if "continue" not in answer:
            break
        last = _index_order(listed[-1])
        if last < _index_order(left[0]):
            raise FailedRequestError("the wiki lists other pages than were asked for")
        left = [each for each in left[1:] if _index_order(each) + "\U0010ffff" > last]
    return titles


def _index_order(title: str) -> str:
    return title.replace(" ", "_")


def card_stamps(client: WikiClient) -> dict[str, str | None]:
    """By title, a text that changes when the card's page does. None if the wiki gives none."""
    # An edit of a template changes only `touched`.
    return {
        page["title"]: f"{page['lastrevid']} {page.get('touched')}" if "lastrevid" in page else None
        for page in _card_pages(client, prop="info")
    }


def card_titles(client: WikiClient) -> dict[str, list[str]]:
    """Every card page's title, with the redirects to it. A listing that is cut short raises."""
    titles: dict[str, list[str]] = {}
    for page in _card_pages(client, prop="redirects", rdprop="title", rdlimit="max"):
        titles.setdefault(page["title"], []).extend(redirects_of(page))
    return titles


def batches_by_name(titles: Sequence[str]) -> Iterator[list[str]]:
    """Batches that keep a name's versions together: a lone one would pass for the only one."""
    batch: list[str] = []
    for _, group in groupby(sorted(titles, key=stem), stem):
        versions = list(group)
        if batch and len(batch) + len(versions) > MOST_TITLES:
            yield batch
            batch = []
        batch += versions
    if batch:
        yield batch


@expecting_api_shape()
def _card_pages(client: WikiClient, **asked: str) -> list[Json]:
    """Every page that uses a card template. A page may come several times, in parts."""
    asked |= {"generator": "embeddedin", "geinamespace": "0", "geilimit": "max"}
    cards = [
        page
        for name in CARD_TEMPLATES
        for result in client.query(_MOST_REPLIES_AN_INDEX, geititle=f"Template:{name}", **asked)
        for page in pages_of(result)
        if may_be_deck_card(page["title"])
    ]
    if not cards:
        raise FailedRequestError("the wiki lists no card page")
    return cards
