"""Where the cache is."""

import os

from deckcheck.data.writing import write_whole as write_whole


def cache_folder() -> str:
    """DECKCHECK_CACHE_DIR, or the system's usual place. It may not exist yet."""
    chosen = os.environ.get("DECKCHECK_CACHE_DIR")
    if chosen:
        return os.path.expanduser(chosen)
    from platformdirs import user_cache_dir

    return user_cache_dir("deckcheck", appauthor=False)
