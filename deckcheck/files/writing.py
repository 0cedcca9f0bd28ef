"""Writing files: never half of one, never over another unasked, and no text as a formula."""

import os
import re
from contextlib import suppress

from deckcheck.model.errors import DeckcheckError


def refuse_existing(path: str, cause: str = "already exists") -> None:
    """For a file that a command is about to write, unless --force is given."""
    if os.path.lexists(path):
        raise DeckcheckError(f"{path} {cause}; give --force to replace it")


def write_output(path: str, content: bytes) -> None:
    """Write a file that the user asked for. Raises DeckcheckError."""
    try:
        write_whole(path, content)
    except OSError as error:
        raise DeckcheckError(f"{path} cannot be written: {error.strerror}") from None


def write_whole(path: str, content: bytes) -> None:
    """Replace a file in one step, making its folder if need be. Raises OSError."""
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    draft = f"{path}.{os.urandom(4).hex()}.tmp"
    try:
        with open(draft, "xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            os.remove(draft)


# Where decimals have a comma, a spreadsheet cuts at semicolons, so a cell can start there too.
_START = "(^|;)"
_FORMULA = r"""(?=[\s"\u200b\ufeff]{0,99}[=+\-@＝＋－＠])"""


def escaped(cell: str) -> str:
    """An apostrophe makes a spreadsheet take what follows as text."""
    return re.sub(_START + _FORMULA, r"\1'", cell)


def unescaped(cell: str) -> str:
    return re.sub(f"{_START}'{_FORMULA}", r"\1", cell) if "'" in cell else cell
