"""Rendered HTML as what a reader sees: words, links, images and line breaks; tables as grids."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from deckcheck.wiki.titles import shortened, visible

Node = LexborNode

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BLOCKS = frozenset(
    (*HEADINGS, "p", "div", "center", "blockquote", "pre", "section", "article", "details")
) | {"summary", "ul", "ol", "dl", "li", "dt", "dd", "table", "tr", "td", "th", "hr", "br"}
_FURNITURE = (
    "script, style, noscript, sup.reference, .mw-editsection, .toc, #toc, .navbox, .sortkey"
)
# What a card's page holds that says nothing about the card.
_UNSEEN = ".references, span[style*='display:none']"
_WIDEST_SPAN = 50


class Inline(NamedTuple):
    """A run of text, a link, an image, a line break, or the place of struck-out text.

    `title` is a link's page. An image's `labels` are its alt, link title and file name.
    """

    kind: Literal["text", "link", "image", "break", "struck"]
    text: str = ""
    title: str = ""
    labels: tuple[str, ...] = ()
    redirect: bool = False
    missing: bool = False  # a link to a page that does not exist


Line = list[Inline]


class Cell(NamedTuple):
    """A cell that spans rows or columns is the same object in each of them."""

    inlines: list[Inline]
    node: Node | None = None  # None where a row is short of cells

    @property
    def is_header(self) -> bool:
        return self.node is not None and self.node.tag == "th"

    @property
    def text(self) -> str:
        return text_of(self.inlines)


def parse_html(html: str, without: str = _UNSEEN) -> Node:
    """The page, less its furniture and the nodes that `without` selects."""
    tree = LexborHTMLParser(f"<body>{html}")
    for node in reversed(tree.css(f"{_FURNITURE}, {without}")):
        node.decompose()
    assert tree.body is not None
    return tree.body


def is_struck(node: Node) -> bool:
    return node.tag in ("s", "del", "strike") or "line-through" in attribute(node, "style")


def has_struck(inlines: Iterable[Inline]) -> bool:
    return any(inline.kind == "struck" for inline in inlines)


def classes_of(node: Node) -> list[str]:
    return attribute(node, "class").split()


def attribute(node: Node, name: str) -> str:
    return (node.attributes.get(name) or "") if node.is_element_node else ""


def inlines_of(node: Node) -> list[Inline]:
    """What a node shows, in reading order."""
    if node.is_text_node:
        return [Inline("text", re.sub(r"\s+", " ", node.text()))]
    if is_struck(node):
        return [Inline("struck")]
    if node.tag == "img":
        return [_image(node)]
    if node.tag == "a" or "new" in classes_of(node):
        link = _link(node)
        if link and not any(map(is_struck, node.css("*"))):
            return [link]
    inner = [inline for child in node.iter(include_text=True) for inline in inlines_of(child)]
    return [Inline("break"), *inner, Inline("break")] if node.tag in BLOCKS else inner


def lines_of(inlines: Iterable[Inline]) -> list[Line]:
    """The lines that show something."""
    lines: list[Line] = [[]]
    for inline in inlines:
        if inline.kind == "break":
            lines.append([])
        else:
            lines[-1].append(inline)
    return [line for line in lines if any(p.kind == "image" or p.text.strip() for p in line)]


def text_of(inlines: Iterable[Inline]) -> str:
    """The words alone, with a newline between lines."""
    lines = (visible("".join(inline.text for inline in line)) for line in lines_of(inlines))
    return "\n".join(filter(None, lines))


def glimpse(inlines: Iterable[Inline]) -> str:
    """The start of some content on one line, images included, to quote in a message."""
    shown = (f" [image {p.labels[0]}] " if p.labels else p.text or " " for p in inlines)
    return shortened(visible("".join(shown)))


def grid_of(table: Node) -> list[list[Cell]]:
    """The rows of a table, each spanning cell repeated wherever it reaches."""
    grid: list[list[Cell]] = []
    hanging: dict[int, tuple[Cell, int]] = {}  # by column: a cell, and the row after its last
    for index, row in enumerate(_rows(table)):
        placed = {column: cell for column, (cell, end) in hanging.items() if end > index}
        column = 0
        for node in row:
            cell = Cell(inlines_of(node), node)
            for _ in range(min(_span(node, "colspan") or 1, _WIDEST_SPAN)):
                while column in placed:
                    column += 1
                placed[column] = cell
                # A rowspan of 0 reaches the end of the table.
                hanging[column] = (cell, index + (_span(node, "rowspan") or 10**6))
        grid.append([placed.get(at, Cell([])) for at in range(max(placed) + 1)])
    return grid


def distinct(cells: Iterable[Cell]) -> list[Cell]:
    """The cells, each spanning one once."""
    return list({id(cell): cell for cell in cells}.values())


def _rows(table: Node) -> list[list[Node]]:
    """The cells of each row. The parser puts every row in a thead, a tbody or a tfoot."""
    rows = (row for part in table.iter() for row in part.iter() if row.tag == "tr")
    cells = ([node for node in row.iter() if node.tag in ("td", "th")] for row in rows)
    return list(filter(None, cells))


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
