import gc
import os
import runpy
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.places import tries

GUARD = Path(__file__).parent / "guard"
GUARD_LOG = runpy.run_path(str(GUARD / "sitecustomize.py"))["LOG_VARIABLE"]

pytest_plugins = [
    f"tests.support.{name}"
    for name in (
        "caches",
        "command",
        "decks",
        "card_pools",
        "wiki_server",
        "mediawiki",
        "deck_log",
        "card_list",
    )
]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=tries(100)
)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "real_box: use the real Saint Seiya cards of ../shared")


def pytest_collection_finish():
    # Like the command itself. Otherwise each search for garbage walks every test and card.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)


@pytest.fixture(autouse=True)
def isolated(new_cache, monkeypatch):
    """Every test is offline with an empty cache, and fails if it tries to leave loopback."""
    folder = new_cache().parent
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each child compiles all
    monkeypatch.setenv("DECKCHECK_OFFLINE", "1")
    monkeypatch.setenv("DECKCHECK_WIKI_URL", "http://127.0.0.1:9/api.php")
    monkeypatch.delenv("DECKCHECK_CARDLIST_URL", raising=False)  # so the publisher is not asked
    monkeypatch.setenv("DECKCHECK_DECKLOG_URL", "http://127.0.0.1:9")
    monkeypatch.setenv("PYTHONPATH", str(GUARD), prepend=os.pathsep)
    monkeypatch.setenv("no_proxy", "*")
    log = folder / "left-loopback"
    monkeypatch.setenv(GUARD_LOG, str(log))
    yield
    assert not log.exists(), f"the test tried to reach {log.read_text()}"
