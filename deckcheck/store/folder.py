"""Where the cache is, and how a file is written so that a kill never leaves half of it."""

import os
from contextlib import suppress


def cache_folder() -> str:
    """DECKCHECK_CACHE_DIR, or the system's usual place. It may not exist yet."""
    chosen = os.environ.get("DECKCHECK_CACHE_DIR")
    if chosen:
        return os.path.expanduser(chosen)
    from platformdirs import user_cache_dir

    return user_cache_dir("deckcheck", appauthor=False)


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
