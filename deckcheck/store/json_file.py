"""A small JSON file in the cache. Whatever is wrong with it costs one warning, never the run."""

import json
from collections.abc import Callable
from typing import Any

from deckcheck.data.shapes import Shape, check_shape
from deckcheck.model.errors import DeckcheckError

VERSION = 1


def read_json(path: str, shape: Shape, warn: Callable[[str], None]) -> dict[str, Any] | None:
    """None if the file is absent, damaged, or from a later release."""
    try:
        document = _load(path)
        if _is_newer(document):
            warn(f"a later release of deckcheck wrote {path}; going on without it")
            return None
        check_shape(document, {"version": int, **shape}, "it")
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, RecursionError, DeckcheckError):
        warn(f"{path} is damaged or cannot be read; going on without it")
        return None
    return dict(document)


def write_json(path: str, document: dict[str, Any]) -> None:
    """Raises DeckcheckError if the file cannot be written, or is a later release's."""
    from deckcheck.data.writing import write_whole

    try:
        is_newer = _is_newer(_load(path))
    except (OSError, ValueError, RecursionError):
        is_newer = False
    if is_newer:
        raise DeckcheckError(f"{path}: a later release of deckcheck wrote it, so it is left alone")
    try:
        write_whole(path, json.dumps(document | {"version": VERSION}).encode())
    except OSError as error:
        raise DeckcheckError(f"{path}: cannot write the cache: {error.strerror}") from error


def _load(path: str) -> Any:
    with open(path, "rb") as file:
        return json.loads(file.read())


def _is_newer(document: Any) -> bool:
    version = document.get("version") if isinstance(document, dict) else None
    return isinstance(version, int) and version > VERSION
