"""The list page as sections. One with anything that is not understood has no plain row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from deckcheck.files.days import DATE, dates_in
from deckcheck.wiki.parse.list_prose import (
    Line,
    has_unknown_image,
    is_general,
    leading_term,
    notes_among,
)
from deckcheck.wiki.parse.markup import (
    BLOCKS,
    HEADINGS,
    Inline,
    Node,
    attribute,
    classes_of,
    glimpse,
    inlines_of,
    is_unstyled,
    lines_of,
)
from deckcheck.wiki.parse.scope import Scope, only_scope, read_scope, says_nothing, scope_words
from deckcheck.wiki.parse.status import Ruling, is_term, read_status

_LABEL_LEVEL = 7  # a line that only names an edition is a heading below h6, and a format below it
_TITLE = re.compile(
    r"(?i)\b(?:(?:ban(?:ned)?|restricted|limited)\b[ ,&/]*(?:and )?){2,}|\bban ?list"
)
_DATED = re.compile(r"(?i)\b(?:effective|in effect|in force|as of)\b(?: since\b)?")
_UNSEEN = re.compile(r"line-through|display: *none")
_COMING = re.compile(r"(?i)\b(?:upcoming|announced|future)(?: changes)?\b")
_ASIDE = re.compile(
    r"(?i)(?:previous|former|past|old|lifted|expired|removed) (?:lists?|restrictions?|bans)"
    r"|history|changelog|trivia|references|see also|external links|gallery|legend"
)


@dataclass
class Section:
    """What stands under one heading, tab or label. Subsections take on its meaning."""

    parent: "Section | None" = None
    level: int = 0
    heading: Line = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    boxed: list[Line] = field(default_factory=list)  # the rows of tables that are no list
    notes: list[Line] = field(default_factory=list)  # those of both that were not understood
    bullets: list[tuple[Line, Node]] = field(default_factory=list)
    tables: list[Node] = field(default_factory=list)
    scope: Scope = field(default_factory=Scope)
    status: Ruling | None = None
    days: dict[str, str] = field(default_factory=dict)  # by edition; "" is any
    is_coming: bool = False
    is_aside: bool = False  # about the past, or about something else
    odd: str | None = None  # the first thing in or above it that was not understood

    def understand(self) -> None:
        """Read the heading and the notes. The parent must have been read."""
        if above := self.parent:
            self.scope, self.status, self.days = above.scope, above.status, above.days
            self.is_coming, self.is_aside, self.odd = above.is_coming, above.is_aside, above.odd
        self._read_heading()
        dated = [line for line in (*self.lines, *self.boxed) if _days(scope_words(line))]
        if dated:
            self.days = _days(scope_words(dated[0]))
        self.notes = notes_among(
            [line for line in self.lines + self.boxed if line not in dated[:1]]
        )
        self.odd = self.odd or next(map(glimpse, self.notes), None)

    def _read_heading(self) -> None:
        words = " ".join(scope_words(self.heading).split())
        self.is_aside |= bool(_ASIDE.fullmatch(words))
        words, coming = _COMING.subn("", _TITLE.sub("", words))
        self.is_coming |= bool(coming)
        scope, rest = read_scope(words)
        rulings = read_status(self.heading) if is_term(words) else []
        if days := _days(f"effective {words}" if coming else words):
            self.days, scope = days, Scope(scope.formats)
        elif len(rulings) == 1 and rulings[0].terms != ("free",) and not DATE.search(words):
            self.status = rulings[0]
        elif DATE.search(words) or not says_nothing(rest) or has_unknown_image(self.heading):
            self.odd = self.odd or glimpse(self.heading)
        if self.is_aside or scope.clashes_with(self.scope):
            self.odd = self.odd or glimpse(self.heading)
        self.scope = scope.within(self.scope)


def sections_of(page: Node) -> list[Section]:
    """Every section, each after its parent. None has been understood yet."""
    outline = _Outline()
    outline.read_children(page)
    for label, following in pairwise(outline.sections):
        is_empty = not (label.lines or label.bullets or label.tables or following.parent is label)
        if label.level >= _LABEL_LEVEL and is_empty:
            # Labels side by side are the buttons of tabs whose markup is not known.
            following.lines.append(label.heading)
            (label.parent or label).lines.append(label.heading)
    return outline.sections


def _days(text: str) -> dict[str, str]:
    """The days of a line such as "Effective from May 1st, 2026" that says nothing else."""
    days, (scope, rest) = dates_in(text), read_scope(text)
    if not (days and _DATED.search(text) and is_general(_DATED.sub("", DATE.sub("", rest)))):
        return {}
    editions = [name for part in DATE.split(text) for name in read_scope(part)[0].editions]
    if len(editions) == len(days) > 1:
        return dict(zip(editions, days, strict=True))
    return {"": days[0]} if len(days) == 1 and not any(scope) else {}


class _Outline:
    def __init__(self) -> None:
        self.sections = [Section()]
        self._section = self._floor = self.sections[0]

    def read_children(self, parent: Node) -> None:
        pending: Line = []
        for node in parent.iter(include_text=True):
            if node.tag in ("s", "del", "strike") or _UNSEEN.search(attribute(node, "style")):
                self._section.lines.append([Inline("text", "(struck out or hidden)")])
            if node.tag in BLOCKS or (node.is_element_node and node.css_first("table, div, ul")):
                self._read_lines(pending, parent)
                pending = []
                self._read_block(node)
            else:
                pending += inlines_of(node)
        self._read_lines(pending, parent)

    def _read_block(self, node: Node) -> None:
        if {"navbox", "tabber__header", "tabbernav"} & set(classes_of(node)):
            return
        if node.tag in HEADINGS:
            self._open(int(node.tag[1]), inlines_of(node))
            if not is_unstyled(node):
                self._section.lines.append(inlines_of(node) or [Inline("text", "?")])
        elif node.tag == "table":
            self._section.tables.append(node)
        elif tabs := list(_tabs(node)):
            outside = self._section, self._floor
            for label, panel in tabs:
                self._section = self._floor = Section(outside[0], 0, label)
                self.sections.append(self._section)
                self.read_children(panel)
            self._section, self._floor = outside
        else:
            self.read_children(node)

    def _open(self, level: int, heading: Line) -> None:
        above = self._section
        while above is not self._floor and above.parent and above.level >= level:
            above = above.parent
        self._section = Section(above, level, heading)
        self.sections.append(self._section)

    def _read_lines(self, inlines: Line, parent: Node) -> None:
        for line in lines_of(inlines):
            words = scope_words(line)
            is_link = next((p.kind for p in line if p.text.strip()), "") == "link"
            if parent.tag == "li" and is_link and not leading_term(line):
                self._section.bullets.append((line, parent))
            elif (scope := only_scope(words)) and not DATE.search(words) and not is_link:
                self._open(_LABEL_LEVEL + (not scope.editions), line)
            else:
                self._section.lines.append(line)


def _tabs(node: Node) -> Iterator[tuple[Line, Node]]:
    """The label and the panel of each tab, in Fandom's markup or the Tabber extensions'."""
    unnamed, classes = [Inline("text", "a tab with no label")], classes_of(node)
    if "wds-tabber" in classes:
        panels = [child for child in node.iter() if "wds-tab__content" in classes_of(child)]
        buttons = [tab for child in node.iter() if child not in panels for tab in child.css("li")]
        for at, panel in enumerate(panels):
            yield inlines_of(buttons[at]) if len(buttons) == len(panels) else unnamed, panel
    elif {"tabbertab", "tabber__panel"} & set(classes):
        label = attribute(node, "data-title") or attribute(node, "title")
        yield [Inline("text", label)] if label else unnamed, node
