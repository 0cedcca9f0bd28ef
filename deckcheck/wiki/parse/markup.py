"""Rendered HTML as what a reader sees: words, links, images and line breaks; tables as grids."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from deckcheck.model.decklist import shortened
from deckcheck.wiki.titles import LONGEST_QUOTE, visible

Node = LexborNode
Kind = Literal["text", "link", "image", "break", "struck"]

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BLOCKS = frozenset(
    (*HEADINGS, "p", "div", "center", "blockquote", "pre", "section", "article", "details")
) | {"summary", "ul", "ol", "dl", "li", "dt", "dd", "table", "tr", "td", "th", "hr", "br"}
_FURNITURE = "script, style, noscript, sup.reference, .mw-editsection, .toc, .navbox, .sortkey"
_FILE_NAME = re.compile(r"(?i)(?:File:)?(?:\d+px-)?(.+)\.(?:svg|png|gif|jpe?g|webp)")
_WORD_BREAK = re.compile(r"[_-]|(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z\d])(?=[A-Z][a-z])")
_WIDEST_SPAN = 50


class Inline(NamedTuple):
    """A run of text, a link, an image, a line break, or the place of struck-out text.

    `title` is a link's page. An image's `labels` are its alt, link title and file name.
    """

    kind: Kind
    text: str = ""
    title: str = ""
    labels: tuple[str, ...] = ()
    redirect: bool = False
    missing: bool = False  # a link to a page that does not exist

    def label_words(self) -> Iterator[str]:
        """Each label as words: "ChoiceRestrict2.svg" gives "Choice Restrict 2"."""
        for label in self.labels:
            file = _FILE_NAME.fullmatch(label)
            yield _WORD_BREAK.sub(" ", file[1]) if file else label


class Passage(list[Inline]):
    """What a line, a cell or another part of a page shows, in reading order."""

    is_header = False  # of a table's row or column

    def only(self, kind: Kind) -> "Passage":
        return Passage(part for part in self if part.kind == kind)

    def lines(self) -> list["Passage"]:
        """The lines that show something."""
        runs = (Passage(run) for _, run in groupby(self, key=lambda part: part.kind == "break"))
        return [line for line in runs if line.only("image") or line.text]

    @property
    def text(self) -> str:
        """The words alone, with a newline between lines."""
        words = "".join("\n" if part.kind == "break" else part.text for part in self)
        return "\n".join(filter(None, map(visible, words.split("\n"))))

    def glimpse(self) -> str:
        """Its start on one line, images included, to quote in a message."""
        shown = (f" [image {p.labels[0]}] " if p.labels else p.text or " " for p in self)
        return shortened(visible("".join(shown)), LONGEST_QUOTE)


def parse_html(html: str, without: str = "rt, rp") -> Node:
    """The page, less its furniture and the nodes that `without` selects: by default, furigana."""
    tree = LexborHTMLParser(f"<body>{html}")
    for node in reversed(tree.css(f"{_FURNITURE}, {without}")):
        node.decompose()
    assert tree.body is not None
    return tree.body


def is_struck(node: Node) -> bool:
    return node.tag in ("s", "del", "strike") or "line-through" in attribute(node, "style")


def classes_of(node: Node) -> list[str]:
    return attribute(node, "class").split()


def attribute(node: Node, name: str) -> str:
    return (node.attributes.get(name) or "") if node.is_element_node else ""


def passage_of(node: Node) -> Passage:
    passage = Passage(_inlines(node))
    passage.is_header = node.tag == "th"
    return passage


def _inlines(node: Node) -> list[Inline]:
    if node.is_text_node:
        return [Inline("text", re.sub(r"\s+", " ", node.text()))]
    if is_struck(node):
        return [Inline("struck")]
    if node.tag == "img":
        return [_image(node)]
    is_link = node.tag == "a" or "new" in classes_of(node)
    if is_link and not any(map(is_struck, node.css("*"))) and (link := _link(node)):
        return [link]
    inner = [inline for child in node.iter(include_text=True) for inline in _inlines(child)]
    return [Inline("break"), *inner, Inline("break")] if node.tag in BLOCKS else inner


def grid_of(table: Node) -> list[list[Passage]]:
    """The rows that are not struck out. A spanning cell is the same object wherever it reaches."""
    # The parser puts every row in a thead, a tbody or a tfoot.
    rows = (row for part in table.iter() for row in part.iter() if row.tag == "tr")
    grid = []
    hanging: dict[int, tuple[Passage, int]] = {}  # by column: a cell, and the row after its last
    for index, row in enumerate(row for row in rows if any(row.iter())):
        placed = {column: cell for column, (cell, end) in hanging.items() if end > index}
        column = 0
        for node in (node for node in row.iter() if node.tag in ("td", "th")):
            cell = passage_of(node)
            for _ in range(min(_span(node, "colspan") or 1, _WIDEST_SPAN)):
                while column in placed:
                    column += 1
                placed[column] = cell
                # A rowspan of 0 reaches the end of the table.
                hanging[column] = (cell, index + (_span(node, "rowspan") or 10**6))
        if placed and not (is_struck(row) or is_struck(table)):
            grid.append([placed.get(at, Passage()) for at in range(max(placed) + 1)])
    return grid


def distinct(cells: Iterable[Passage]) -> list[Passage]:
    """The cells, each spanning one once."""
    return list({id(cell): cell for cell in cells}.values())


def _span(cell: Node, name: str) -> int:
    digits = re.match(r"\s*([0-9]{1,6})", attribute(cell, name))
    return int(digits[1]) if digits else 1


def _image(image: Node, link_title: str = "") -> Inline:
    # Images load lazily: `src` is then a placeholder.
    address = unquote(attribute(image, "data-src") or attribute(image, "src"))
    in_address = re.search(r"[^/]+\.(?:svg|png|gif|jpe?g|webp)", address, re.IGNORECASE)
    file = attribute(image, "data-image-name") or (in_address[0] if in_address else "")
    labels = (attribute(image, "alt"), attribute(image, "title"), link_title, file)
    return Inline("image", title=link_title, labels=tuple(filter(None, labels)))


def _link(link: Node) -> Inline | None:
    """None for a link that leads to no page of the wiki: only its words count."""
    title = attribute(link, "title").removesuffix(" (page does not exist)")
    text, image = re.sub(r"\s+", " ", link.text()), link.css_first("img")
    if image is not None and not text.strip():
        return _image(image, title)
    classes = set(classes_of(link))
    if not title or {"external", "extiw"} & classes:
        return None
    if title.startswith(("File:", "Image:")):
        # A file that was never uploaded shows as a link, with its alt as the words.
        return Inline("image", labels=(text, title.partition(":")[2]))
    redirect, missing = "mw-redirect" in classes, "new" in classes
    return Inline("link", text, visible(title), redirect=redirect, missing=missing)
