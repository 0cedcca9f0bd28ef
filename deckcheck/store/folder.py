"""Where the cache is."""

import os
import sys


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
