"""Where each table of the list page stands: under which headings, tabs and date.

The page's other text is gathered, and never interpreted.
"""

import re
from collections.abc import Iterator

from deckcheck.files.days import DATE, dates_in
from deckcheck.model.names import one_line
from deckcheck.wiki.parse import markup
from deckcheck.wiki.parse.markup import Inline, Node, Passage, classes_of, passage_of
from deckcheck.wiki.parse.names import is_a_clan_or_nation
from deckcheck.wiki.parse.scope import Scope, is_a_scope, read_scope, says_nothing, scope_words
from deckcheck.wiki.parse.status import without_terms

_LABEL_LEVEL = 7  # a line that only names an edition is a heading below h6, and a format below it
_DATE_LINE = re.compile(r"(?i)\b(?:effective|in effect|in force|as of)\b")
_COMING = re.compile(r"(?i)\b(?:upcoming|announced|future)\b")
_CHANGES = re.compile(r"(?i)\b(?:(?:latest|recent) )?(?:changes|updates)\b")
_NOT_IN_FORCE = re.compile(
    r"(?i)(?!.*\bcurrent)(?:(?:previous|former|past|old|lifted|expired|removed)(?:ly|er)?\b"
    r"|unrestricted|no longer|.*\b(?:history|changelog|archives?|watch ?list)\b)"
)


class Section:
    """What stands under one heading, tab or caption."""

    def __init__(self, parent: "Section | None", heading: Passage, level: int = 0) -> None:
        self.parent, self.heading, self.level = parent, heading, level
        self.path: list[Section] = [self, *(parent.path if parent else ())]
        self.words = one_line(scope_words(heading))
        self.days = _days_in(self.words)  # by edition; "" is any
        self.has_table = False
        over = [section.words for section in self.path]
        self.is_in_force = not any(map(_NOT_IN_FORCE.match, over))
        self.is_coming = any(map(_COMING.search, over))
        # The rows of a change alter the list, rather than make it up.
        self.is_change = self.is_coming or any(map(_CHANGES.search, over))
        rest = _CHANGES.sub("", _COMING.sub("", _DATE_LINE.sub("", self.words)))
        self.scope, rest = read_scope(rest)
        # A heading may repeat what the rows say, as "Banned cards" and a clan's name do.
        is_known = is_a_clan_or_nation(rest) or says_nothing(without_terms(rest))
        self.is_understood = is_known and not heading.only("struck")

    def day(self, edition: str) -> str:
        """The nearest date over it, or "". A change does not take the date of the list above it."""
        dated = (section for section in self.path if section.is_change == self.is_change)
        days = (section.days.get(edition) or section.days.get("") for section in dated)
        return next(filter(None, days), "")

    def scope_of(self, row: Scope) -> Scope:
        """Where a row of this section holds."""
        for section in self.path:
            outer = section.scope
            if outer.editions and not section.is_understood:
                # "Outside Japan" names an edition, and may mean the other.
                outer = outer._replace(editions=(*outer.editions, "en"))
            row = row.within(outer)
        return row


def _days_in(text: str) -> dict[str, str]:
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
        self.prose: list[Passage] = []
        self.dated: list[Section] = []  # those that have a line such as "Effective from ..."
        self._section = self._tab = Section(None, Passage())
        self._read_children(page)

    def _read_children(self, parent: Node) -> None:
        pending = Passage()
        for node in parent.iter(include_text=True):
            holds_blocks = node.is_element_node and node.css_first("table, div, ul")
            if node.tag in markup.BLOCKS or holds_blocks:
                self._read_lines(pending, parent)
                pending = Passage()
                self._read_block(node)
            else:
                pending += passage_of(node)
        self._read_lines(pending, parent)

    def _read_block(self, node: Node) -> None:
        if node.tag in markup.HEADINGS:
            self._open(int(node.tag[1]), passage_of(node))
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

    def _open(self, level: int, heading: Passage) -> None:
        above = self._section
        while above is not self._tab and above.parent and above.level >= level:
            above = above.parent
        self._section = Section(above, heading, level)
        if self._section.is_in_force:
            self.prose.append(heading)

    def _read_lines(self, passage: Passage, parent: Node) -> None:
        for line in passage.lines():
            words = scope_words(line)
            days = _days_in(words)
            if parent.tag in ("p", "dt", "center") and is_a_scope(words) and not days:
                self._open(_LABEL_LEVEL + (not read_scope(words)[0].editions), line)
            elif self._section.is_in_force:
                self.prose.append(line)
                if days and (_DATE_LINE.search(words) or self._section.is_change):
                    self._date(days)

    def _date(self, days: dict[str, str]) -> None:
        """A section's first date counts. Another one after a table is for the tables below it."""
        if self._section.days and self._section.has_table:
            self._section = Section(self._section, Passage(), _LABEL_LEVEL + 2)
        self._section.days = days | self._section.days
        self.dated.append(self._section)


def _tabs(node: Node) -> Iterator[tuple[Passage, Node]]:
    """The label and content of each tab, or of a box that folds or is struck out."""
    unnamed, classes = Passage([Inline("text", "a tab with no label")]), classes_of(node)
    if "wds-tabber" in classes:
        panels = [child for child in node.iter() if "wds-tab__content" in classes_of(child)]
        buttons = [tab for child in node.iter() if child not in panels for tab in child.css("li")]
        for at, panel in enumerate(panels):
            yield passage_of(buttons[at]) if len(buttons) == len(panels) else unnamed, panel
    elif {"tabbertab", "tabber__panel"} & set(classes):
        label = markup.attribute(node, "data-title") or markup.attribute(node, "title")
        yield Passage([Inline("text", label)]) if label else unnamed, node
    elif markup.is_struck(node):
        yield passage_of(node), node
    elif node.tag in ("table", "details"):
        labels = [one for one in node.css("summary, th") if one not in _inner_headers(node)]
        yield passage_of(labels[0]) if labels else Passage(), node


def _inner_headers(node: Node) -> list[Node]:
    """A table that has any is only a frame around other tables."""
    return [header for table in node.css("table") if table != node for header in table.css("th")]
