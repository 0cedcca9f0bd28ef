"""Where each table of the list page stands: under which headings, tabs and date.

The page's other text is gathered, and never interpreted.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from deckcheck.files.days import DATE, dates_in
from deckcheck.wiki.parse.markup import (
    BLOCKS,
    HEADINGS,
    Inline,
    Line,
    Node,
    attribute,
    classes_of,
    has_struck,
    inlines_of,
    is_struck,
    lines_of,
)
from deckcheck.wiki.parse.names import is_a_clan_or_nation
from deckcheck.wiki.parse.scope import Scope, only_scope, read_scope, says_nothing, scope_words
from deckcheck.wiki.parse.status import without_terms

_LABEL_LEVEL = 7  # a line that only names an edition is a heading below h6, and a format below it
_DATE_LINE = re.compile(r"(?i)\b(?:effective|in effect|in force|as of)\b")
_COMING = re.compile(r"(?i)\b(?:upcoming|announced|future)\b")
_CHANGES = re.compile(r"(?i)\b(?:(?:latest|recent) )?(?:changes|updates)\b")
_NOT_IN_FORCE = re.compile(
    r"(?i)(?!.*\bcurrent)(?:(?:previous|former|past|old|lifted|expired|removed)(?:ly|er)?\b"
    r"|unrestricted|no longer|.*\b(?:history|changelog|archives?|watch ?list)\b)"
)


@dataclass(eq=False)
class Section:
    """What stands under one heading, tab or caption."""

    parent: "Section | None" = None
    heading: Line = field(default_factory=list)
    level: int = 0
    has_table: bool = False

    def __post_init__(self) -> None:
        self.words = " ".join(scope_words(self.heading).split())
        self.path: list[Section] = [self, *(self.parent.path if self.parent else ())]
        rest = _CHANGES.sub("", _COMING.sub("", _DATE_LINE.sub("", self.words)))
        self.scope, rest = read_scope(rest)
        # A heading may repeat what the rows say, as "Banned cards" and a clan's name do.
        is_known = is_a_clan_or_nation(rest) or says_nothing(without_terms(rest))
        self.is_understood = is_known and not has_struck(self.heading)
        self.days = days_in(self.words)  # by edition; "" is any

    @property
    def is_in_force(self) -> bool:
        return not any(_NOT_IN_FORCE.match(section.words) for section in self.path)

    @property
    def is_coming(self) -> bool:
        return any(_COMING.search(section.words) for section in self.path)

    @property
    def is_change(self) -> bool:
        """Whether its rows change the list, rather than make it up."""
        return self.is_coming or any(_CHANGES.search(section.words) for section in self.path)

    def day(self, edition: str) -> str | None:
        """The nearest date over it. A change does not take the date of the list above it."""
        dated = (section for section in self.path if section.is_change == self.is_change)
        days = (section.days.get(edition) or section.days.get("") for section in dated)
        return next(filter(None, days), None)


def scope_under(headings: Sequence[Section], own: Scope) -> tuple[Scope, bool]:
    """Where a row holds, and whether the row and its headings agree on that."""
    agrees = True
    for heading in headings:
        outer = heading.scope
        if outer.editions and not heading.is_understood:
            # "Outside Japan" names an edition, and may mean the other.
            outer = outer._replace(editions=(*outer.editions, "en"))
        if own.clashes_with(outer):
            own, agrees = Scope(own.formats + outer.formats, own.editions + outer.editions), False
        own = own.within(outer)
    return own, agrees


def days_in(text: str) -> dict[str, str]:
    """The date of each edition that a line names, or else its first date."""
    days = dates_in(text)
    editions = [name for part in DATE.split(text) for name in read_scope(part)[0].editions]
    if len(editions) == len(days):
        return dict(zip(editions, days, strict=True))
    return {"": days[0]} if days else {}


class Outline:
    """The page's tables, each with its section, and its lines of other text."""

    def __init__(self, page: Node) -> None:
        self.tables: list[tuple[Node, Section]] = []
        self.prose: list[Line] = []
        self.dated: list[Section] = []  # those that have a line such as "Effective from ..."
        self._section = self._tab = Section()
        self._read_children(page)

    def _read_children(self, parent: Node) -> None:
        pending: Line = []
        for node in parent.iter(include_text=True):
            if node.tag in BLOCKS or (node.is_element_node and node.css_first("table, div, ul")):
                self._read_lines(pending, parent)
                pending = []
                self._read_block(node)
            else:
                pending += inlines_of(node)
        self._read_lines(pending, parent)

    def _read_block(self, node: Node) -> None:
        if node.tag in HEADINGS:
            self._open(int(node.tag[1]), inlines_of(node))
        elif node.tag == "table" and not _inner_headers(node):
            self._section.has_table = True
            self.tables.append((node, self._section))
        elif tabs := list(_tabs(node)):
            outside = self._section, self._tab
            for label, panel in tabs:
                self._section = self._tab = Section(outside[0], label)
                self._read_children(panel)
            self._section, self._tab = outside
        else:
            self._read_children(node)

    def _open(self, level: int, heading: Line) -> None:
        above = self._section
        while above is not self._tab and above.parent and above.level >= level:
            above = above.parent
        self._section = Section(above, heading, level)
        if self._section.is_in_force:
            self.prose.append(heading)

    def _read_lines(self, inlines: Line, parent: Node) -> None:
        for line in lines_of(inlines):
            words = scope_words(line)
            scope = only_scope(words) if parent.tag in ("p", "dt", "center") else None
            if scope and not DATE.search(words):
                self._open(_LABEL_LEVEL + (not scope.editions), line)
            elif self._section.is_in_force:
                self.prose.append(line)
                if days_in(words) and (_DATE_LINE.search(words) or self._section.is_change):
                    self._date(days_in(words))

    def _date(self, days: dict[str, str]) -> None:
        """A section's first date counts. Another one after a table is for the tables below it."""
        if self._section.days and self._section.has_table:
            self._section = Section(self._section, level=_LABEL_LEVEL + 2)
        self._section.days = days | self._section.days
        self.dated.append(self._section)


def _tabs(node: Node) -> Iterator[tuple[Line, Node]]:
    """The label and content of each tab, or of a box that folds or is struck out."""
    unnamed, classes = [Inline("text", "a tab with no label")], classes_of(node)
    if "wds-tabber" in classes:
        panels = [child for child in node.iter() if "wds-tab__content" in classes_of(child)]
        buttons = [tab for child in node.iter() if child not in panels for tab in child.css("li")]
        for at, panel in enumerate(panels):
            yield inlines_of(buttons[at]) if len(buttons) == len(panels) else unnamed, panel
    elif {"tabbertab", "tabber__panel"} & set(classes):
        label = attribute(node, "data-title") or attribute(node, "title")
        yield [Inline("text", label)] if label else unnamed, node
    elif is_struck(node):
        yield inlines_of(node), node
    elif node.tag in ("table", "details"):
        labels = [one for one in node.css("summary, th") if one not in _inner_headers(node)]
        yield inlines_of(labels[0]) if labels else [], node


def _inner_headers(node: Node) -> list[Node]:
    """A table that has any is only a frame around other tables."""
    return [header for table in node.css("table") if table != node for header in table.css("th")]
