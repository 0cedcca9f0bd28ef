import os
import subprocess
import sys

import pytest
from platformdirs.macos import MacOS
from platformdirs.unix import Unix

from deckcheck.files.cache import cache_folder
from tests.support.places import ROOT


@pytest.fixture
def no_cache_variable(isolated, monkeypatch):
    monkeypatch.delenv("DECKCHECK_CACHE_DIR")
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)


@pytest.mark.skipif(os.name == "nt", reason="compares POSIX paths")
@pytest.mark.parametrize(("platform", "places"), [("linux", Unix), ("darwin", MacOS)])
def test_the_cache_is_where_platformdirs_puts_it(no_cache_variable, monkeypatch, platform, places):
    monkeypatch.setattr(sys, "platform", platform)
    assert cache_folder() == places("deckcheck").user_cache_dir


def test_windows_keeps_it_in_local_app_data(no_cache_variable, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setenv("LOCALAPPDATA", "Local")
    assert cache_folder() == os.path.join("Local", "deckcheck", "Cache")


@pytest.mark.parametrize("home", ["a file/home", "nowhere"], ids=["unwritable", "unknown"])
def test_a_check_runs_with_no_usable_home(no_cache_variable, tmp_path, home):
    (tmp_path / "a file").touch()
    value = str(tmp_path / home) if "/" in home else home
    result = subprocess.run(
        [sys.executable, "-m", "deckcheck", "check", ROOT / "examples/legal"],
        env=os.environ | dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA"), value),
        cwd=tmp_path,
        capture_output=True,
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert os.listdir(tmp_path) == ["a file"]
