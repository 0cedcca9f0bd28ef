"""The fenced blocks of the manual's pages."""

import re
from typing import NamedTuple

from markdown_it import MarkdownIt

from tests.support.places import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


class Block(NamedTuple):
    language: str
    title: str | None  # the name of the file that it shows
    text: str
    line: int


def blocks_of(page):
    for token in MarkdownIt().parse(page.read_text(encoding="utf-8")):
        if token.type == "fence":
            title = re.search(r'title="([^"]+)"', token.info)
            language = token.info.partition(" ")[0]
            yield Block(language, title and title[1], token.content, token.map[0] + 1)


def files_shown(page):
    """The text of each file that a page under docs/ shows, by its name."""
    return {block.title: block.text for block in blocks_of(ROOT / "docs" / page) if block.title}
