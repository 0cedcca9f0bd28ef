"""A small JSON file in the cache. Whatever is wrong with it costs one warning, never the run."""

import json
import os
import sys
import time
from contextlib import suppress
from typing import Any

from deckcheck.files.shapes import Shape, check_shape
from deckcheck.files.writing import write_file
from deckcheck.model.errors import DeckcheckError, Warn

VERSION = 1
WIKI_LISTS = "wiki-lists.json"


def read_json(path: str, shape: Shape, warn: Warn) -> dict[str, Any] | None:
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
    with suppress(OSError, ValueError, RecursionError):
        if _is_newer(_load(path)):
            cause = "a later release of deckcheck wrote it, so it is left alone"
            raise DeckcheckError(f"{path}: {cause}")
    write_file(path, json.dumps(document | {"version": VERSION}).encode())


def _load(path: str) -> Any:
    with open(path, "rb") as file:
        return json.loads(file.read())


def _is_newer(document: Any) -> bool:
    version = document.get("version") if isinstance(document, dict) else None
    return isinstance(version, int) and version > VERSION


def cache_folder() -> str:
    """DECKCHECK_CACHE_DIR, or the system's usual place. It may not exist yet.

    These are the places that platformdirs gives, but importing it takes longer than a check.
    """
    home = os.path.expanduser("~")
    if chosen := os.environ.get("DECKCHECK_CACHE_DIR"):
        return os.path.expanduser(chosen)
    if not os.path.isabs(home):
        # With no home there is no cache. A shared temporary folder could be anyone's.
        return os.path.join(os.devnull, "deckcheck")
    platform: str = sys.platform
    if platform == "win32":
        local = os.environ.get("LOCALAPPDATA") or os.path.join(home, "AppData", "Local")
        return os.path.join(local, "deckcheck", "Cache")
    usual = os.path.join(home, "Library/Caches" if platform == "darwin" else ".cache")
    return os.path.join(os.environ.get("XDG_CACHE_HOME", "").strip() or usual, "deckcheck")


def is_recent(moment: object, seconds: int = 24 * 3600) -> bool:
    """False too for a moment in the future: a clock that was wrong must not keep data fresh."""
    return isinstance(moment, int) and -60 <= time.time() - moment < seconds
