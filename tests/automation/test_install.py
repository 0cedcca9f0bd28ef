"""The installed command works away from the checkout, offline, with an empty cache."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest

from tests.support.places import ROOT, need
from tests.support.programs import run_program

SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def succeed(*command, env=None, **options):
    environment = os.environ | (env or {})
    result = subprocess.run(command, env=environment, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_command_judges_the_examples(source, checkout, offline_pip, tmp_path):
    programs, away = tmp_path / "venv" / SCRIPTS, tmp_path / "away"
    shutil.copytree(ROOT / "examples", away / "examples")
    need(find_spec("pip"), "pip")
    succeed(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    pip = (sys.executable, "-m", "pip", "--python", programs.parent)
    if source == "wheel":
        succeed(*pip, "wheel", "--no-deps", "-w", tmp_path, checkout, env=offline_pip)
        (package,) = tmp_path.glob("deckcheck-*.whl")
    else:
        identity = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
        for words in (["init"], ["add", "."], [*identity, "commit", "-m", "Test"]):
            assert run_program("git", *words, cwd=checkout).returncode == 0
        package = f"git+{checkout.as_uri()}"
    succeed(*pip, "install", package, env=offline_pip)
    checkout.rename(tmp_path / "out of reach")

    def exit_code(*arguments):
        command = [programs / "deckcheck", *arguments]
        return subprocess.run(command, cwd=away, capture_output=True).returncode

    assert exit_code("check", "examples/legal") == 0
    assert exit_code("check", "examples/illegal") == 1
    assert exit_code("check", "examples/legal", "-o", "html") == 0
    assert exit_code("check", "examples/saint-seiya") == 0
    assert exit_code("schema", "config") == 0
    assert exit_code("sheet", "examples/legal", "--event", "大会 ♥", "--out", "sheet.pdf") == 0
