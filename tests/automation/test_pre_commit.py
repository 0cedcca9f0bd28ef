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


@pytest.fixture(scope="module")
def installed_once(tmp_path_factory):
    """Holds our repository, and pre-commit's installation of it."""
    return tmp_path_factory.mktemp("pre-commit")


@pytest.fixture
def git(offline_pip, installed_once, tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    settings = tmp_path / "gitconfig"
    settings.write_text("[user]\nname = Player 1\nemail = player1@example.invalid\n")
    env = offline_pip | {
        "GIT_CONFIG_GLOBAL": str(settings),
        "GIT_CONFIG_NOSYSTEM": "1",
        "PRE_COMMIT_HOME": str(installed_once / "home"),
    }
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    return lambda folder, *arguments: run_program("git", *arguments, cwd=folder)


@pytest.fixture
def config(git, checkout, installed_once):
    """The manual's configuration, pointed at a repository of this checkout."""
    repository = installed_once / checkout.name
    if not repository.exists():
        checkout.rename(repository)
        for words in (["init"], ["add", "--all"], ["commit", "--message", "Change"]):
            git(repository, *words)
    shown = yaml.safe_load(files_shown("automation.md")[".pre-commit-config.yaml"])
    rev = git(repository, "rev-parse", "HEAD").stdout.strip()
    shown["repos"][0].update(repo=str(repository), rev=rev)
    return shown


def test_a_fifth_heal_stops_the_commit(git, config, tmp_path):
    def commit(folder, files):
        write_files(folder, files)
        git(folder, "init")
        git(folder, "add", "--all")
        return git(folder, "commit", "--message", "Change")

    shown = files_shown("automation.md")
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


def test_the_second_hook_corrects_a_name(git, config, tmp_path):
    config["repos"][0]["hooks"].insert(0, {"id": "deckcheck-fix"})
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
