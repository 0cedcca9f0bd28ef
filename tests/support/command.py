"""Fixtures that run the command, and that fill its cache with the real cards."""

import json
import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.support.places import shared_file


def invoke(*arguments, stdin=None, env=None):
    from deckcheck.cli import cli

    words = [str(argument) for argument in arguments]
    return CliRunner().invoke(cli, words, input=stdin, env=env, catch_exceptions=False)


@pytest.fixture
def run():
    """run("check", path) gives a result with exit_code, stdout and stderr."""
    return invoke


@pytest.fixture
def judge():
    """judge(text, "-f", "g") gives the deck's JSON object."""

    def judge_text(text, *options):
        result = invoke("check", "-o", "json", *options, "-", stdin=text)
        assert result.stdout, result.stderr
        (deck,) = json.loads(result.stdout)["decks"]
        return deck

    return judge_text


@pytest.fixture(scope="session")
def real_records():
    with shared_file("cards/cards.jsonl").open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


@pytest.fixture(scope="session")
def cache_with_real_cards(tmp_path_factory):
    folder = tmp_path_factory.mktemp("real-cards")
    cards = shared_file("cards/cards.jsonl")
    result = invoke("cards", "import", cards, env={"DECKCHECK_CACHE_DIR": str(folder)})
    assert result.exit_code == 0, result.stderr
    return folder


@pytest.fixture
def real_cards(isolated, cache_with_real_cards):
    """This test's own cache, holding all the real cards."""
    folder = Path(os.environ["DECKCHECK_CACHE_DIR"])
    shutil.copytree(cache_with_real_cards, folder, dirs_exist_ok=True)
    return folder


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """folder({"decks/a.txt": text}) writes files into the working folder, a new one."""
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, content in files.items():
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path

    return write


@pytest.fixture
def decks():
    """decks("-f", "g", path) gives each deck's JSON object, by its source with forward slashes."""

    def check(*arguments):
        result = invoke("check", "-o", "json", *arguments)
        assert result.stdout, result.stderr
        return {d["source"].replace(os.sep, "/"): d for d in json.loads(result.stdout)["decks"]}

    return check
