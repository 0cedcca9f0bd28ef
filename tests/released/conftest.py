import shutil
from pathlib import Path

import pytest


@pytest.fixture
def stored(isolated, tmp_path, monkeypatch):
    """A copy of what a user of the release has: the working folder, with the cache inside."""
    folder = shutil.copytree(Path(__file__).parent / "stored", tmp_path / "stored")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("DECKCHECK_CACHE_DIR", str(folder / "cache"))
    return folder
