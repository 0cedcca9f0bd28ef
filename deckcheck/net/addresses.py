"""Where the sites are, and which of them the environment lets a run ask."""

import os

WIKI_ALONE = "DECKCHECK_WIKI_URL is set, and DECKCHECK_CARDLIST_URL is not"


def offline_by_environment() -> bool:
    return os.environ.get("DECKCHECK_OFFLINE", "").lower() not in ("", "0", "false", "no")


def wiki_url() -> str:
    return os.environ.get("DECKCHECK_WIKI_URL") or "https://cardfight.fandom.com/api.php"


def publisher_url() -> str | None:
    """None if only the wiki's address is set: whoever does that has chosen their source."""
    usual = None if os.environ.get("DECKCHECK_WIKI_URL") else "https://en.cf-vanguard.com"
    return os.environ.get("DECKCHECK_CARDLIST_URL", "").rstrip("/") or usual
