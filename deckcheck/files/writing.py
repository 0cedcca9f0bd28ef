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
    if os.path.isfile(path):
        raise DeckcheckError(f"{path} {cause}; give --force to replace it")


def _refuse_read_only(path: str) -> None:
    if os.path.exists(path) and not (os.stat(path).st_mode & 0o222 and os.access(path, os.W_OK)):
        raise DeckcheckError(f"{path} is read-only, and was not changed")


def write_file(path: str, content: bytes, append: bool = False) -> None:
    """Replace a file in one step, making its folder if need be. Raises DeckcheckError.

    A link is followed, and a file keeps its mode and owner. A device or a pipe is written into.
    """
    try:
        _refuse_read_only(path)
        old = os.stat(path) if os.path.exists(path) else None
        if append or (old and (not stat.S_ISREG(old.st_mode) or is_standard_output(old))):
            with open(path, "ab") as file:
                file.write(content)
        else:
            _write_through_draft(os.path.realpath(path), content, old)
    except OSError as error:
        raise DeckcheckError(f"{path} cannot be written: {error.strerror}") from None


def check_rewritable(path: str) -> None:
    """Raises DeckcheckError unless the file can be replaced, which needs its folder too."""
    if not os.path.isfile(path):
        raise DeckcheckError(f"{path} is not a regular file, and was not changed")
    _refuse_read_only(path)
    if not os.access(os.path.dirname(os.path.realpath(path)), os.W_OK):
        raise DeckcheckError(f"{path} is in a read-only folder, and was not changed")


def rewrite(path: str, old: bytes, new: bytes) -> None:
    """Replace a user's own file. Raises DeckcheckError if it no longer holds `old`."""
    check_rewritable(path)
    with open(path, "rb") as file:
        if file.read() != old:
            raise DeckcheckError(f"{path} was changed meanwhile, and is left as it is")
    write_file(path, new)


def is_standard_output(file: os.stat_result) -> bool:
    """Whether the shell sends our output to this file, as in `> report.txt`."""
    with suppress(OSError):
        return os.path.samestat(file, os.fstat(1))
    return False


def _write_through_draft(path: str, content: bytes, old: os.stat_result | None) -> None:
    os.makedirs(os.path.dirname(path), exist_ok=True)
    draft = f"{path}.{os.urandom(4).hex()}.tmp"
    try:
        with open(draft, "xb") as file:
            if old:
                with suppress(OSError, AttributeError):  # Windows has no chown
                    os.chown(draft, old.st_uid, old.st_gid)
                os.chmod(draft, stat.S_IMODE(old.st_mode))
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
