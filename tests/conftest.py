import os
import pickle
import runpy
import tempfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

GUARD = Path(__file__).parent / "guard"
GUARD_LOG = runpy.run_path(str(GUARD / "sitecustomize.py"))["LOG_VARIABLE"]

pytest_plugins = [
    f"tests.support.{name}"
    for name in ("command", "decks", "card_pools", "wiki_server", "mediawiki", "deck_log")
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "real_box: use the real Saint Seiya cards of ../shared")


@pytest.fixture(scope="session", autouse=True)
def yaml_is_parsed_once():
    """With an empty cache, every test would spend most of its time on the bundled YAML."""
    from deckcheck.files import yaml_text

    load = yaml_text.load_yaml
    pickled = cache(lambda text: pickle.dumps(load(text)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(yaml_text, "load_yaml", lambda text: pickle.loads(pickled(text)))
        yield


@pytest.fixture(scope="session")
def own_folders(tmp_path_factory):
    """pytest numbers a folder by listing its neighbours, which is slow with thousands of them."""
    return tmp_path_factory.mktemp("isolated")


@pytest.fixture(autouse=True)
def isolated(own_folders, monkeypatch):
    """Every test is offline with an empty cache, and fails if it tries to leave loopback."""
    folder = Path(tempfile.mkdtemp(dir=own_folders))
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each child compiles all
    monkeypatch.setenv("DECKCHECK_CACHE_DIR", str(folder / "cache"))
    monkeypatch.setenv("DECKCHECK_OFFLINE", "1")
    monkeypatch.setenv("DECKCHECK_WIKI_URL", "http://127.0.0.1:9/api.php")
    monkeypatch.setenv("DECKCHECK_DECKLOG_URL", "http://127.0.0.1:9")
    monkeypatch.setenv("PYTHONPATH", str(GUARD), prepend=os.pathsep)
    monkeypatch.setenv("no_proxy", "*")
    log = folder / "left-loopback"
    monkeypatch.setenv(GUARD_LOG, str(log))
    yield
    assert not log.exists(), f"the test tried to reach {log.read_text()}"
