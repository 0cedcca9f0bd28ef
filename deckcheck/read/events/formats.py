"""The format that a player chose on a form, as in "Premium (Saturday)"."""

from collections.abc import Sequence
from functools import cache

from deckcheck.files.formats import Formats
from deckcheck.model.names import fold
from deckcheck.read.events.table import Column, one_line
from deckcheck.read.events.titles import FORMAT, subject_of, words_of

_LONGEST_ANSWER = 100


def format_column(columns: Sequence[Column]) -> Column | None:
    """A "Format" that is only ever "Online" or "In person" is about something else."""
    asked = (column for column in columns if subject_of(column.title) & FORMAT)
    return next((column for column in asked if any(map(format_in, set(column.filled)))), None)


def format_answered(answer: str) -> str | None:
    """An answer that names no single format is passed on, for the check to refuse."""
    return format_in(answer) or one_line(answer)[:_LONGEST_ANSWER] or None


def format_in(text: str) -> str | None:
    """The one format that a text names."""
    names, words = _names(), words_of(text[:_LONGEST_ANSWER])
    if whole := names.get("".join(word for word in words if word not in FORMAT)):
        return whole
    found = set()
    while words:
        size = next((size for size in (3, 2) if "".join(words[:size]) in names), 1)
        key, words = "".join(words[:size]), words[size:]
        if len(key) > 2 and key in names:
            found.add(names[key])
    # "Standard (V Premium)" names a format, and then the one that it stands for.
    exact = {name for name in found if not found.intersection(_stands_for(name))}
    return exact.pop() if len(exact) == 1 else None


@cache
def _formats() -> Formats:
    return Formats(lambda game: {}, cache=None)


@cache
def _names() -> dict[str, str]:
    return {
        fold(spelling): name
        for name, document in _formats().bundled().items()
        for spelling in (name, document["title"], *document.get("aliases", ()))
    }


def _stands_for(name: str) -> list[str]:
    return list(_formats().bundled()[name].get("stands_for", ()))
