"""What the list page says, one row at a time, before it is sorted into formats and editions."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.model.banlist import Restriction
from deckcheck.wiki.parse.markup import Inline
from deckcheck.wiki.parse.names import Groups
from deckcheck.wiki.parse.scope import Scope, read_scope, says_nothing, scope_words
from deckcheck.wiki.parse.status import Ruling, is_card_link, read_status, restrictions_of

_ASIDE = re.compile(
    r"^(?!.*\b(?:current|present)\b).*\b(?:previous|former|past|old (?:list|restriction)s?|outdated"
    r"|history|historical|archived?|trivia|references|see also|external links|gallery)\b",
    re.IGNORECASE,
)


class Context(NamedTuple):
    """What the headings, tabs and dates around a row say about it."""

    scope: Scope = Scope()
    status: Ruling | None = None
    effective: tuple[tuple[str, str], ...] = ()  # (edition, day); the edition "" is any
    aside: bool = False  # a section on the past, or on something else

    def under(self, heading: Sequence[Inline]) -> "Context":
        words = scope_words(heading)
        rulings = [ruling for ruling in read_status(heading) if ruling.terms]
        status = self.status
        if rulings:
            # "Banned and Restricted Cards" is a title, not a status.
            is_one = len(rulings[0].terms) == 1 and not re.search(r" and |[,&]", words)
            status = rulings[0] if is_one else None
        return self._replace(
            scope=read_scope(words)[0].within(self.scope),
            status=status,
            aside=self.aside or bool(_ASIDE.search(" ".join(words.split()))),
        )


class Row(NamedTuple):
    """`gap` says what was not understood. A row that lifts a restriction has no entries."""

    scope: Scope
    context: Context
    groups: Groups
    entries: tuple[Restriction, ...] = ()
    since: str | None = None  # from its status or a column of dates
    gap: str | None = None


def rows_for(
    groups: Groups, rulings: Sequence[Ruling], context: Context, quoted: str, since: str | None
) -> list[Row]:
    """The rows for some cards and their status. `quoted` is the row as written."""
    gap = f'the row "{quoted}" was not understood'
    if not groups:
        return [Row(context.scope, context, [], gap=gap)]
    rows = []
    for ruling in rulings or [context.status or Ruling(unclear="no status given")]:
        entries = tuple(restrictions_of(ruling, groups))
        is_unclear = any(entry.kind == "unreadable" for entry in entries)
        scope = ruling.scope.within(context.scope)
        day = ruling.since or since
        rows.append(Row(scope, context, groups, entries, day, gap if is_unclear else None))
    return rows


def unread_rows(groups: Groups, context: Context, quoted: str) -> list[Row]:
    """The rows for cards that the page restricts, or may, in a way that was not understood."""
    return rows_for(groups, [Ruling(unclear=quoted)], context, quoted, None)


def scopes_in(inlines: Sequence[Inline]) -> Scope | None:
    """Return the scope that a cell names, or None if the cell says anything else too."""
    scope, rest = read_scope(scope_words(inlines))
    return scope if says_nothing(rest) and (any(scope) or not _has_image(inlines)) else None


def starts_with_card(inlines: Sequence[Inline]) -> bool:
    first = next((inline for inline in inlines if inline.text.strip()), None)
    return first is not None and first.kind == "link" and is_card_link(first)


def _has_image(inlines: Sequence[Inline]) -> bool:
    return any(inline.kind == "image" for inline in inlines)
