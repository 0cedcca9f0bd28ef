"""Rendered HTML as what a reader sees: words, links, images and line breaks; tables as grids."""

import re
from collections.abc import Container, Iterable, Iterator
from typing import Literal, NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

from selectolax.lexbor import LexborHTMLParser, LexborNode

from deckcheck.wiki.parse.titles import visible

Node = LexborNode

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BLOCKS = frozenset(
    (*HEADINGS, "p", "div", "center", "blockquote", "pre", "section", "article", "details")
) | {"summary", "ul", "ol", "dl", "li", "dt", "dd", "table", "tr", "td", "th", "hr", "br"}
# Footnote marks, struck-out text and the page's furniture say nothing about a card.
_UNSEEN = (
    "script, style, noscript, s, del, strike, sup.reference, .references, .mw-editsection, "
    ".toc, #toc, .navbox, .sortkey, span[style*='line-through'], span[style*='display:none']"
)
_FURNITURE = "script, style, noscript, .mw-editsection, .toc, #toc"
# What only lays text out. Any other tag, class or style may mean something, such as "lifted".
_PLAIN_TAGS = {*HEADINGS, "body", "div", "section", "article", "center", "p", "br", "ul", "ol"} | {
    *("li", "table", "thead", "tbody", "tr", "td", "th", "a", "span", "b", "strong", "img"),
    *("figure", "figcaption"),
}
_PLAIN_CLASS = re.compile(
    r"(?:wiki|article-|fandom-|sort)?table.*|(?:un)?sortable|new|image.*|lazyload.*|center|tabber.*"
    r"|wds-.*|mw-(?:parser-output|content-.*|head.*|file.*|default-size|redirect|selflink|broken.*)"
    r"|selflink"
)
_PLAIN_STYLE = re.compile(
    r"(?:text-|vertical-)align|(?:m..-)?(?:width|height)|(?:padding|margin|border|overflow).*"
    r"|font-(?:size|weight)|white-space|float|clear"
)
_WIDEST_SPAN = 50
_FILE_PREFIXES = ("File:", "Image:")


class Inline(NamedTuple):
    """A run of text, a link, an image or a line break.

    `title` is a link's page. An image's `labels` are its alt, link title and file name.
    """

    kind: Literal["text", "link", "image", "break"]
    text: str = ""
    title: str = ""
    labels: tuple[str, ...] = ()
    redirect: bool = False
    missing: bool = False  # a link to a page that does not exist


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


def parse_html(html: str) -> Node:
    """What a reader sees."""
    return _parsed(html, without=_UNSEEN)


def whole_html(html: str) -> Node:
    """The page with its hidden and struck-out text too."""
    return _parsed(html, without=_FURNITURE)


def _parsed(html: str, without: str) -> Node:
    tree = LexborHTMLParser(f"<body>{html}")
    for node in reversed(tree.css(without)):
        node.decompose()
    assert tree.body is not None
    return tree.body


def is_unstyled(node: Node) -> bool:
    """Whether nothing in or around a node strikes, hides, colours or annotates it."""
    around = []
    above = node.parent
    while above is not None and above.tag != "body":
        around.append(above)
        above = above.parent
    is_nested = any(each.tag in ("td", "th", "li") for each in around)
    return not is_nested and all(map(_is_plain, [*around, *node.css("*"), node]))


def _is_plain(node: Node) -> bool:
    styles = (part.partition(":")[0].strip() for part in attribute(node, "style").split(";"))
    is_tab = any(name.startswith("tabber") for name in classes_of(node))
    has_tooltip = attribute(node, "title") and node.tag not in ("a", "img") and not is_tab
    return (
        node.tag in _PLAIN_TAGS
        and not has_tooltip
        and not {"bgcolor", "hidden"} & node.attributes.keys()
        and all(map(_PLAIN_CLASS.fullmatch, classes_of(node)))
        and all(_PLAIN_STYLE.fullmatch(style.lower()) for style in styles if style)
    )


def all_text(page: Node, skip: Container[int]) -> Iterator[str]:
    """Every row or paragraph, and every address and label, outside the nodes with these ids."""
    labels: list[str] = []

    def words(node: Node) -> str:
        if node.is_text_node or node.mem_id in skip:
            return node.text().replace("\n", " ") if node.is_text_node else " "
        for name, value in node.attributes.items() if node.is_element_node else ():
            if name in ("href", "src", "alt", "title") or name.startswith("data-"):
                labels.append("" if (value or "").startswith("data:") else unquote(value or ""))
        gap = " " if node.tag in ("td", "th", "br") else "\n" if node.tag in BLOCKS else ""
        return gap + "".join(map(words, node.iter(include_text=True))) + gap

    return filter(None, map(visible, [*words(page).split("\n"), *labels]))


def classes_of(node: Node) -> list[str]:
    return attribute(node, "class").split()


def attribute(node: Node, name: str) -> str:
    return (node.attributes.get(name) or "") if node.is_element_node else ""


def inlines_of(node: Node) -> list[Inline]:
    """What a node shows, in reading order."""
    if node.is_text_node:
        return [Inline("text", re.sub(r"\s+", " ", node.text()))]
    if node.tag == "img":
        return [_image(node)]
    if node.tag == "a" or "new" in classes_of(node):
        link = _link(node)
        if link:
            return [link]
    inner = [inline for child in node.iter(include_text=True) for inline in inlines_of(child)]
    return [Inline("break"), *inner, Inline("break")] if node.tag in BLOCKS else inner


def lines_of(inlines: Iterable[Inline]) -> list[list[Inline]]:
    """The lines that show something."""
    lines: list[list[Inline]] = [[]]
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
    shown = (f" [image {p.labels[-1]}] " if p.labels else p.text or " " for p in inlines)
    words = visible("".join(shown))
    return words if len(words) <= 140 else f"{words[:137]}..."


def grid_of(table: Node) -> list[list[Cell]]:
    """The rows of a table, each spanning cell repeated wherever it reaches."""
    grid: list[list[Cell]] = []
    hanging: dict[int, tuple[Cell, int]] = {}  # by column: a cell, and the row after its last
    for index, row in enumerate(_rows(table)):
        placed = {column: cell for column, (cell, end) in hanging.items() if end > index}
        column = 0
        for node in row.iter():
            if node.tag not in ("td", "th"):
                continue
            cell = Cell(inlines_of(node), node)
            for _ in range(min(_span(node, "colspan") or 1, _WIDEST_SPAN)):
                while column in placed:
                    column += 1
                placed[column] = cell
                # A rowspan of 0 reaches the end of the table.
                hanging[column] = (cell, index + (_span(node, "rowspan") or 10**6))
        if placed:
            grid.append([placed.get(at, Cell([])) for at in range(max(placed) + 1)])
    return grid


def distinct(cells: Iterable[Cell]) -> list[Cell]:
    """The cells, each spanning one once."""
    return list({id(cell): cell for cell in cells}.values())


def _rows(table: Node) -> Iterator[Node]:
    for child in table.iter():
        if child.tag == "tr":
            if any(cell.tag in ("td", "th") for cell in child.iter()):
                yield child
        elif child.tag in ("thead", "tbody", "tfoot"):
            yield from _rows(child)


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
    if {"external", "extiw"} & set(classes_of(link)):
        return None
    page = visible(_page_in(attribute(link, "href")) or title)
    for name in (title, page):
        if name.startswith(_FILE_PREFIXES):
            # A file that was never uploaded shows as a link, with its alt as the words.
            return Inline("image", labels=(text, name.partition(":")[2]))
    if not page:
        return None
    classes = classes_of(link)
    return Inline("link", text, page, redirect="mw-redirect" in classes, missing="new" in classes)


def _page_in(address: str) -> str:
    try:
        parts = urlsplit(address)
    except ValueError:
        return ""
    in_path = re.search(r"/(?:wiki|index\.php)/(.+)", parts.path)
    page = unquote(in_path[1]) if in_path else parse_qs(parts.query).get("title", [""])[0]
    return page.replace("_", " ")
