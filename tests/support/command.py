"""Fixtures that run the command."""

import json
import os

import pytest
from click.testing import CliRunner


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
