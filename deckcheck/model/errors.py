"""Faults that a user can mend. The command line prints them without a traceback."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager


class DeckcheckError(Exception):
    """A wrong option, or a wrong format, ban-list, card, config or lock file."""


class UnreadableError(DeckcheckError):
    """One deck cannot be read. It gets the verdict `unreadable`, and the others go on."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


@contextmanager
def errors_at(place: str) -> Iterator[None]:
    """Start the message of any error with a file or a key, and with its line if it has one."""
    try:
        yield
    except DeckcheckError as error:
        line = f":{error.line}" if isinstance(error, UnreadableError) and error.line else ""
        raise DeckcheckError(f"{place}{line}: {error}") from error


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that is most like a mistyped word. `cutoff` is the least likeness, up to 1."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:100], list(choices), 1, cutoff)), None)


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest choice, or else all of them."""
    known = sorted(choices)
    near = nearest(word.lower(), known)
    return f"did you mean {near}?" if near else f"choose from {', '.join(known)}"


def unknown(what: str, word: str, choices: Iterable[str]) -> str:
    return f"unknown {what} {word[:60]!r}; {did_you_mean(word, choices)}"


Warn = Callable[[str], None]


Advance = Callable[[int, int], None]  # how much of a job is done, and of how much
