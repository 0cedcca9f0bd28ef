"""Reading YAML data files. Parsing YAML is slow, so the parsed form is kept in the cache."""

import json
import os
from contextlib import suppress
from typing import Any

from deckcheck.files.decoding import decoded, read_bytes
from deckcheck.files.limits import MIB
from deckcheck.files.shapes import Shape, check_file
from deckcheck.files.writing import write_file
from deckcheck.model.errors import DeckcheckError, errors_at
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


def read_text_file(path: str, limit: int = 16 * MIB) -> str:
    """The text of a data file. Raises DeckcheckError, naming the file."""
    with errors_at(path):
        return decoded(read_bytes(path, limit)).text


def load_document(path: str, shape: Shape, cache: str | None, version: int = 1) -> Any:
    """A YAML file of this shape. With no cache it is parsed anew."""
    text = read_text_file(path)
    stamp = [__version__, list(map(str, shape)), text]
    # Two files may come to share a name here. The stamp tells them apart.
    folder = os.path.basename(os.path.dirname(os.path.abspath(path)))
    name = f"{os.path.basename(path)[:60]}-{sum(os.fsencode(folder))}.json"
    kept = cache and os.path.join(cache, "parsed", name)
    if kept:
        with suppress(OSError, ValueError, TypeError), open(kept, "rb") as file:
            kept_stamp, document = json.loads(file.read())
            if kept_stamp == stamp:
                return document
    document = parsed(text, shape, path, version)
    if kept:
        with suppress(DeckcheckError):
            write_file(kept, json.dumps([stamp, document]).encode())
    return document


def parsed(content: str | bytes, shape: Shape, path: str, version: int) -> Any:
    """The YAML document of a file's content. Raises DeckcheckError, naming the file."""
    from deckcheck.files.yaml_text import load_yaml

    with errors_at(path):
        document = load_yaml(content if isinstance(content, str) else decoded(content).text)
    document = {} if document is None else document
    check_file(document, shape, path, version)
    return document
