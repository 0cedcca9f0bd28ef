"""The list page from top to bottom: headings, tabs and dates give each row its meaning."""

import re
from collections.abc import Sequence

from deckcheck.files.days import DATE, dates_in
from deckcheck.wiki.parse.list_prose import announced_scope, is_only_cards, loose_rows
from deckcheck.wiki.parse.list_rows import Context, Row, starts_with_card, unread_rows
from deckcheck.wiki.parse.list_table import read_table
from deckcheck.wiki.parse.markup import (
    BLOCKS,
    HEADINGS,
    Cell,
    Inline,
    Node,
    attribute,
    classes_of,
    glimpse,
    grid_of,
    inlines_of,
    lines_of,
    parse_html,
    text_of,
)
from deckcheck.wiki.parse.names import Groups, read_names
from deckcheck.wiki.parse.scope import only_scope, read_scope, scope_words
from deckcheck.wiki.parse.status import is_term, read_status

_EFFECTIVE = re.compile(r"\b(?:effective|(?:in|into|takes?) effect|in force)\b", re.I)
_AS_OF = re.compile(r"\bas of\b", re.IGNORECASE)
_TERMS_OF_A_LEGEND = 3
_TAB_PANELS = {"tabbertab", "tabber__panel"}
# A wiki without the extension for tabs shows their markup as text.
_TAB_MARKUP = re.compile(r"(?:^|<tabber>|\|-\|)\s*([^=|<>]{1,40})=")


def read_rows(html: str) -> tuple[list[Row], Context]:
    """Every row of the page, and the first context that had a date."""
    reader = _PageReader()
    reader.read_children(parse_html(html))
    return reader.rows, reader.first_dated or Context()


class _PageReader:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.first_dated: Context | None = None
        self._context = Context()
        self._terms_without_rows = 0
        self._last_named: Groups = []  # the cards of the line above, if it had nothing else
        self._outer: list[tuple[str, Context]] = []  # each open heading, and what held before it

    def read_children(self, parent: Node) -> None:
        pending: list[Inline] = []
        for node in parent.iter(include_text=True):
            if node.tag in BLOCKS or (node.is_element_node and node.css_first("table, div, ul")):
                self._read_lines(pending, parent.tag)
                pending = []
                self._read_block(node)
            else:
                pending += inlines_of(node)
        self._read_lines(pending, parent.tag)

    def _read_block(self, node: Node) -> None:
        classes = set(classes_of(node))
        if node.tag in HEADINGS:
            self._open_section(node.tag, inlines_of(node))
        elif node.tag == "table":
            self._read_table(node)
        elif "wds-tabber" in classes:
            labels = [
                tab for child in node.iter() if not _is_panel(child) for tab in child.css("li")
            ]
            for index, panel in enumerate(filter(_is_panel, node.iter())):
                self._read_tab(inlines_of(labels[index]) if index < len(labels) else [], panel)
        elif classes & _TAB_PANELS:
            named = attribute(node, "data-title") or attribute(node, "title")
            label = named or re.sub(r"^tabber-(?:tabpanel-)?|-\d+$", "", attribute(node, "id"))
            self._read_tab([Inline("text", label.replace("_", " "))], node)
        elif not classes & {"tabber__header", "tabbernav"}:
            self.read_children(node)

    def _open_section(self, level: str, heading: Sequence[Inline]) -> None:
        effective, self._last_named = self._context.effective, []
        while self._outer and self._outer[-1][0] >= level:
            self._context = self._outer.pop()[1]
        self._outer.append((level, self._context))
        self._context = self._context._replace(effective=effective)
        self._enter(heading)
        self._read_date(text_of(heading))

    def _read_tab(self, label: Sequence[Inline], panel: Node) -> None:
        context, outer = self._context, self._outer
        self._context, self._outer = context.under(label), []
        self._read_date(text_of(label))
        self.read_children(panel)
        self._context, self._outer = context, outer

    def _read_table(self, table: Node) -> None:
        grid = grid_of(table)
        if any(cell.css_first("table th") for cell in table.css("td")):
            # A frame around other tables. A header above a cell is that cell's heading.
            above = grid[0] if all(cell.is_header for cell in grid[0]) else []
            for row in grid[bool(above) :]:
                for index, cell in enumerate(row):
                    if cell.node and not (index and cell is row[index - 1]):
                        self._read_tab(
                            above[index].inlines if index < len(above) else [], cell.node
                        )
            return
        outside, captions = self._context, table.css("caption")
        for caption in captions:
            self._context = self._context.under(inlines_of(caption))
            self._read_date(caption.text())
        for row in grid:
            if row[0] is row[-1]:
                self._read_date(row[0].text)
        if not self._context.aside:
            rows = read_table(grid, self._context)
            self._add(self._unknown_table(grid) if rows is None else rows)
        if captions:
            self._context = outside._replace(effective=self._context.effective)

    def _unknown_table(self, grid: Sequence[Sequence[Cell]]) -> list[Row]:
        """A gap, if a table without known headers looks like restrictions and not like a legend."""
        cells = [cell for row in grid for cell in row]
        has_status = any(ruling.terms for cell in cells for ruling in read_status(cell.inlines))
        has_cards = any(starts_with_card(cell.inlines) for cell in cells)
        has_format = any(only_scope(cell.text) for cell in cells)
        is_expected = has_format or self._context.status or self._context.scope.formats
        if not ((has_status and (has_cards or has_format)) or (has_cards and is_expected)):
            return []
        start = glimpse([inline for cell in cells[:8] for inline in cell.inlines])
        gap = f'the table that begins "{start}" was not understood'
        return [Row(self._context.scope, self._context, [], gap=gap)]

    def _read_lines(self, inlines: Sequence[Inline], tag: str | None) -> None:
        for line in lines_of(inlines):
            if self._context.aside:
                return
            words = scope_words(line).strip()
            for label in _TAB_MARKUP.findall(words):
                self._context = self._context.under([Inline("text", label)])
            self._read_date(_TAB_MARKUP.sub(" ", words))
            if only_scope(words) or (tag != "li" and is_term(words)):
                self._enter(line)
                if is_term(words):
                    # A status below a card's name: a row that is drawn without a table.
                    named, self._last_named = self._last_named, []
                    self._add(unread_rows(named, self._context, words) if named else [])
                continue
            rows = loose_rows(line, self._context, listed=tag == "li")
            self._add(rows)
            self._last_named = read_names(line)[0] if not rows and is_only_cards(line) else []
            if not rows and tag != "li":
                scope = announced_scope(line).within(self._context.scope)
                self._context = self._context._replace(scope=scope)

    def _enter(self, heading: Sequence[Inline]) -> None:
        self._context = self._context.under(heading)
        self._terms_without_rows += is_term(text_of(heading))

    def _add(self, rows: Sequence[Row]) -> None:
        """Under "Removed Restrictions", a row's status is the one that it used to have."""
        status, is_legend = self._context.status, self._terms_without_rows >= _TERMS_OF_A_LEGEND
        if status and status.terms == ("free",) and not is_legend:
            rows = [row._replace(entries=(), gap=None) for row in rows]
        if rows:
            self.rows += rows
            self._terms_without_rows = 0
            if is_legend and status and status.terms in (("free",), ("double",)):
                self._context = self._context._replace(status=None)

    def _read_date(self, text: str) -> None:
        said = _EFFECTIVE.search(text) or (None if self.first_dated else _AS_OF.search(text))
        days = dates_in(text[said.start() :]) if said else []
        if not days or self._context.aside:
            return
        editions = [name for part in DATE.split(text) for name in read_scope(part)[0].editions]
        if len(editions) == len(days):
            effective = {"": days[0], **dict(self._context.effective)}
            effective.update(zip(editions, days, strict=True))
        else:
            effective = {"": days[0]}
        self._context = self._context._replace(effective=tuple(effective.items()))
        self.first_dated = self.first_dated or self._context


def _is_panel(node: Node) -> bool:
    return "wds-tab__content" in classes_of(node)
