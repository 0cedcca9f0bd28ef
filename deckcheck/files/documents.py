"""Reading YAML data files. Parsing YAML is slow, so the parsed form is kept in the cache."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from deckcheck.files.decoding import decoded, read_bytes
from deckcheck.model.errors import DeckcheckError, UnreadableError
from deckcheck.version import __version__

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def bundled_folder(name: str) -> str:
    """formats/ or banlists/: inside the package once installed, beside it in a checkout."""
    installed = os.path.join(_PACKAGE, "bundled", name)
    return installed if os.path.isdir(installed) else os.path.join(os.path.dirname(_PACKAGE), name)


def nearest_file(folder: str, *names: str) -> str | None:
    """The file of one of these names in the folder, or else in the nearest one above it."""
    folder, below = os.path.abspath(folder), None
    while folder != below:
        for name in names:
            path = os.path.join(folder, name)
            if os.path.isfile(path) or os.path.islink(path):  # reading a broken link says why
                return path
        folder, below = os.path.dirname(folder), folder
    return None


def read_text_file(path: str, limit: int = 16 * 2**20) -> str:
    """The text of a data file. Raises DeckcheckError, naming the file."""
    try:
        return decoded(read_bytes(path, limit)).text
    except UnreadableError as error:
        raise _refusal(path, error) from error


def load_document(path: str, check: Callable[[Any, str], None], cache: str | None) -> Any:
    """A YAML file that has passed `check(document, path)`. With no cache it is parsed anew."""
    text = read_text_file(path)
    stamp = [__version__, check.__name__, text]
    kept = None
    if cache:
        # Two files may come to share a name here. The stamp tells them apart.
        folder = os.path.basename(os.path.dirname(os.path.abspath(path)))
        name = f"{os.path.basename(path)[:60]}-{sum(os.fsencode(folder))}.json"
        kept = os.path.join(cache, "parsed", name)
        with suppress(OSError, ValueError, TypeError), open(kept, "rb") as file:
            kept_stamp, document = json.loads(file.read())
            if kept_stamp == stamp:
                return document

    from deckcheck.files.writing import write_file

    document = parsed(text, path)
    check(document, path)
    if kept:
        with suppress(DeckcheckError):
            write_file(kept, json.dumps([stamp, document]).encode())
    return document


def parsed(content: str | bytes, path: str) -> Any:
    """The YAML document of a file's content. Raises DeckcheckError, naming the file."""
    from deckcheck.files.yaml_text import load_yaml

    try:
        return load_yaml(content if isinstance(content, str) else decoded(content).text)
    except UnreadableError as error:
        raise _refusal(path, error) from error


def _refusal(path: str, error: UnreadableError) -> DeckcheckError:
    return DeckcheckError(f"{path}:{error.line}: {error}" if error.line else f"{path}: {error}")
