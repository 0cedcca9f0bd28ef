"""Faults that a user can mend. The command line prints them without a traceback."""

from collections.abc import Iterable


class DeckcheckError(Exception):
    """A wrong option, or a wrong format, ban-list, card, config or lock file."""


class UnreadableError(DeckcheckError):
    """One deck cannot be read. It gets the verdict `unreadable`, and the others go on."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest choice, or else all of them."""
    from difflib import get_close_matches

    known = sorted(choices)
    nearest = get_close_matches(word.lower(), known, n=1)
    return f"did you mean {nearest[0]}?" if nearest else f"choose from {', '.join(known)}"
