import shutil
from pathlib import Path

import pytest


@pytest.fixture(params=["cbbc03d", "e13a2dc"])
def release(request):
    """The folder of a released commit. Its write_fixtures.py tells how the files were made."""
    return Path(__file__).parent / request.param


@pytest.fixture
def stored(release, isolated, tmp_path, monkeypatch):
    """A copy of what a user of the release has: the working folder, with the cache inside."""
    folder = shutil.copytree(release / "stored", tmp_path / "stored")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("DECKCHECK_CACHE_DIR", str(folder / "cache"))
    return folder
