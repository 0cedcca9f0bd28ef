"""Writing files: never half of one, never over another unasked, and no text as a formula."""

import os
import re
import stat
import time
from contextlib import suppress

from deckcheck.model.errors import DeckcheckError

_SECONDS_TO_WAIT_FOR_A_READER = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1)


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


def rewrite(path: str, old: bytes, new: bytes) -> None:
    """Replace a user's own file, which keeps its mode, owner and symbolic links.

    Raises DeckcheckError if it is read-only, or no longer holds `old`.
    """
    target = os.path.realpath(path)
    try:
        status = os.stat(target)
        if not stat.S_ISREG(status.st_mode):
            raise DeckcheckError(f"{path} is not a regular file, and was not changed")
        if not (status.st_mode & 0o222 and os.access(target, os.W_OK)):
            raise DeckcheckError(f"{path} is read-only, and was not changed")
        with open(target, "rb") as file:
            if file.read() != old:
                raise DeckcheckError(f"{path} was changed meanwhile, and is left as it is")
        write_whole(target, new, status)
    except OSError as error:
        raise DeckcheckError(f"{path} cannot be written: {error.strerror}") from None


def write_whole(path: str, content: bytes, like: os.stat_result | None = None) -> None:
    """Replace a file in one step, making its folder if need be. Raises OSError.

    `like` gives its mode, and its owner as far as the system allows.
    """
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    draft = f"{path}.{os.urandom(4).hex()}.tmp"
    try:
        with open(draft, "xb") as file:
            if like:
                with suppress(OSError, AttributeError):  # Windows has no chown
                    os.chown(draft, like.st_uid, like.st_gid)
                os.chmod(draft, stat.S_IMODE(like.st_mode))
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        with suppress(OSError):
            os.remove(draft)


def _replace(draft: str, path: str) -> None:
    """Windows refuses while another run, or a virus scanner, has either file open."""
    for seconds in _SECONDS_TO_WAIT_FOR_A_READER if os.name == "nt" else ():
        with suppress(PermissionError):
            return os.replace(draft, path)
        time.sleep(seconds)
    return os.replace(draft, path)


# Where decimals have a comma, a spreadsheet cuts at semicolons, so a cell can start there too.
_START = "(^|;)"
_FORMULA = r"""(?=[\s"\u200b\ufeff]{0,99}[=+\-@＝＋－＠])"""


def escaped(cell: str) -> str:
    """An apostrophe makes a spreadsheet take what follows as text."""
    return re.sub(_START + _FORMULA, r"\1'", cell)


def unescaped(cell: str) -> str:
    return re.sub(f"{_START}'{_FORMULA}", r"\1", cell) if "'" in cell else cell
