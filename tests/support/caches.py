"""Cache folders for tests. They share the parsed YAML, which takes longer than most tests."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def caches(tmp_path_factory):
    folder = tmp_path_factory.mktemp("caches")
    (folder / "parsed").mkdir()
    return folder


@pytest.fixture
def new_cache(caches, monkeypatch):
    """new_cache() moves the test to a cache with no cards and no lists, and gives its folder."""

    def move():
        # Not `mktemp`, which lists all the folders that it made before.
        folder = Path(tempfile.mkdtemp(dir=caches), "cache")
        folder.mkdir()
        with suppress(OSError):  # Windows lets few users make links
            (folder / "parsed").symlink_to(caches / "parsed")
        monkeypatch.setenv("DECKCHECK_CACHE_DIR", str(folder))
        return folder

    return move


@pytest.fixture
def cache(isolated, monkeypatch):
    """For a test of the cache itself: its folder, which does not exist yet and shares nothing."""
    folder = os.environ["DECKCHECK_CACHE_DIR"] + "-of-its-own"
    monkeypatch.setenv("DECKCHECK_CACHE_DIR", folder)
    return folder
