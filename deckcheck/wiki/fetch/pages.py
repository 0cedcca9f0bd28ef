"""Fetching pages in batches: their wikitext, and their HTML."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.net.client import Json
from deckcheck.wiki.client import WikiClient, batches, content_of, expecting_api_shape, pages_of
from deckcheck.wiki.parse.wikitext import Page

_PAGES: Json = {"prop": "revisions|redirects", "rvprop": "ids|content", "rvslots": "main"}
_PAGES |= {"redirects": 1, "rdlimit": "max", "rdnamespace": 0}
_MOST_PAGES_A_PARSE = 100  # MediaWiki's parser gives up on text of over 2 MB


class Fetched(NamedTuple):
    """What the wiki said of some titles, all in its own spelling."""

    pages: dict[str, Page]
    missing: list[str]  # valid titles that have no page
    moved: dict[str, str]  # redirects, with their targets


@expecting_api_shape()
def fetch_pages(client: WikiClient, titles: Sequence[str], **options: int) -> Fetched:
    """Redirects are followed."""
    fetched = Fetched({}, [], {})
    leading_to: dict[str, list[str]] = {}  # a page's redirects can take several replies
    for result in client.query_titles(list(dict.fromkeys(titles)), **_PAGES, **options):
        fetched.moved.update({step["from"]: step["to"] for step in result.get("redirects", ())})
        for page in pages_of(result):
            if page.get("ns", 0) != 0 or "invalid" in page:
                continue
            title = content_of(page["title"])
            leading_to.setdefault(title, []).extend(redirects_of(page))
            if page.get("missing", False) is not False:
                fetched.missing.append(title)
            for revision in page.get("revisions", ())[:1]:
                fetched.pages[title] = Page(title, revision.get("revid"), content_of(revision))
    for title, found in fetched.pages.items():
        fetched.pages[title] = found._replace(redirects=tuple(dict.fromkeys(leading_to[title])))
    return fetched


def redirects_of(page: Json) -> list[str]:
    return [content_of(source["title"]) for source in page.get("redirects", ())]


def render_pages(client: WikiClient, titles: Sequence[str]) -> dict[str, str]:
    """HTML by title. It is empty if the wiki refuses to render the page."""
    html = client.fast_way(_render_together, titles) or {}
    for title in titles:
        if title not in html:
            html[title] = client.if_it_works(_render, title) or ""
    return html


def _render_together(client: WikiClient, titles: Sequence[str]) -> dict[str, str]:
    """Expand each page under its own title, then parse them all at once.

    Transcluding them would be one request fewer, but would give their templates a wrong PAGENAME.
    """
    results = client.query_titles(titles, prop="revisions", rvprop="content", rvexpandtemplates=1)
    pages = (page for result in results for page in pages_of(result) if page.get("revisions"))
    expanded = {page["title"]: content_of(page["revisions"][0]) for page in pages}
    html: dict[str, str] = {}
    marker = f"deckcheck{os.urandom(8).hex()}"
    for group in batches([t for t in expanded if _can_be_joined(expanded[t])], _MOST_PAGES_A_PARSE):
        text = "".join(f"\n\n{marker}\n\n{expanded[title]}" for title in group)
        parts = client.render(f"{text}\n\n{marker}\n").split(marker)[1:-1]
        if len(parts) == len(group):
            html.update(zip(group, parts, strict=True))
    return html


def _can_be_joined(expanded: str) -> bool:
    """Whether a page renders the same beside others: nothing left open, nothing left to expand."""
    opened = len(re.findall(r"^[\s:]*\{\||<table\b", expanded, re.MULTILINE | re.IGNORECASE))
    closed = len(re.findall(r"^\s*\|\}|</table\b", expanded, re.MULTILINE | re.IGNORECASE))
    # Templates inside an extension's tag, such as a tabber, are expanded only by the parse.
    outside_tabs = re.sub(r"<(tabber|gallery|nowiki)\b.*?</\1>", "", expanded, flags=re.DOTALL)
    status = expanded.partition("Tournament Status")[2]
    is_expanded = "{{" not in outside_tabs and "{{" not in status and "PAGENAME" not in expanded
    return opened == closed and is_expanded


def _render(client: WikiClient, title: str) -> str:
    return client.parse(page=title)[0]


def expand(client: WikiClient, page: Page, part: str) -> str:
    """Part of a page's wikitext, with its templates expanded."""
    answer = client.ask("expandtemplates", title=page.title, text=part, prop="wikitext")
    return content_of(answer["expandtemplates"]["wikitext"])
