"""The real pre-commit installs our hook from a git repository, and git runs it on each commit."""

import os

import pytest
import yaml

from tests.support.docs import files_shown
from tests.support.programs import run_program
from tests.support.verdicts import FIFTH_HEAL, LEGAL, UNKNOWN_CARD, write_files

NO_DECKS = {
    "README.md": "# Our decks\n\nBring 4 of each.\n",
    "LICENSE": "Anyone may copy these lists.\n",
    "requirements.txt": "pre-commit>=4\n",
    "package.json": '{"name": "decks", "private": true}\n',
    ".gitignore": "*.sarif\n",
    ".deckcheck.yaml": "exclude: [drafts/]\n",
    "drafts/idea.txt": FIFTH_HEAL,
    "next-bans.yaml": "format: g\nentries:\n  - {kind: banned, cards: [Silent Tom]}\n",
    "league.yaml": "extends: g\nrules:\n  heal-limit: {at_most: 3}\n",
}


@pytest.fixture
def git(offline_pip, tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    settings = tmp_path / "gitconfig"
    settings.write_text("[user]\nname = Player 1\nemail = player1@example.invalid\n")
    env = offline_pip | {
        "GIT_CONFIG_GLOBAL": str(settings),
        "GIT_CONFIG_NOSYSTEM": "1",
        "PRE_COMMIT_HOME": str(tmp_path / "pre-commit"),
    }
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    return lambda folder, *arguments: run_program("git", *arguments, cwd=folder)


def test_a_fifth_heal_stops_the_commit(git, checkout, tmp_path):
    def commit(folder, files):
        write_files(folder, files)
        git(folder, "init")
        git(folder, "add", "--all")
        return git(folder, "commit", "--message", "Change")

    commit(checkout, {})
    shown = files_shown("automation.md")
    config = yaml.safe_load(shown[".pre-commit-config.yaml"])
    config["repos"][0].update(
        repo=str(checkout), rev=git(checkout, "rev-parse", "HEAD").stdout.strip()
    )
    decks = tmp_path / "decks"
    commit(decks, {".pre-commit-config.yaml": yaml.safe_dump(config)})
    installed = run_program("pre-commit", "install", "--install-hooks", cwd=decks)
    assert installed.returncode == 0, installed.stdout

    del shown[".pre-commit-config.yaml"]
    for files in (NO_DECKS | shown, {"susanoo.txt": LEGAL, "--date=x.txt": LEGAL}):
        accepted = commit(decks, files)
        assert accepted.returncode == 0 and "Passed" in accepted.stdout, accepted.stdout

    for text, finding in (
        (FIFTH_HEAL, "susanoo.txt:9  heal-limit  5 heal triggers; at most 4 are allowed"),
        (UNKNOWN_CARD, "susanoo.txt:19  unknown-card"),
    ):
        stopped = commit(decks, {"susanoo.txt": text})
        assert stopped.returncode == 1 and finding in stopped.stdout, stopped.stdout
    assert git(decks, "show", "HEAD:susanoo.txt").stdout == LEGAL


def test_the_second_hook_corrects_a_name(git, checkout, tmp_path):
    git(checkout, "init")
    git(checkout, "add", "--all")
    git(checkout, "commit", "--message", "Change")
    config = yaml.safe_load(files_shown("automation.md")[".pre-commit-config.yaml"])
    config["repos"][0]["hooks"].insert(0, {"id": "deckcheck-fix"})
    rev = git(checkout, "rev-parse", "HEAD").stdout.strip()
    config["repos"][0].update(repo=str(checkout), rev=rev)
    decks = tmp_path / "decks"
    files = {
        ".pre-commit-config.yaml": yaml.safe_dump(config),
        ".deckcheck.yaml": "names: {Silent Tomm: Silent Tom}\n",
        "README.md": NO_DECKS["README.md"],
        "susanoo.txt": UNKNOWN_CARD,
    }
    write_files(decks, files)
    git(decks, "init")
    for is_first in (True, False):
        git(decks, "add", "--all")
        result = run_program("pre-commit", "run", cwd=decks)
        assert result.returncode == is_first, result.stdout
        assert ("susanoo.txt:19: Silent Tomm -> Silent Tom" in result.stdout) == is_first
        assert (decks / "susanoo.txt").read_text(encoding="utf-8") == LEGAL
