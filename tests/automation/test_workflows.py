"""The workflows and the GitLab job that the docs offer to copy."""

import shutil

import pytest
import yaml
from junitparser import JUnitXml

from tests.support.docs import files_shown
from tests.support.places import ROOT
from tests.support.programs import run_program
from tests.support.verdicts import FIFTH_HEAL, LEGAL, write_files

SHOWN = files_shown("automation.md")
WORKFLOWS = [f".github/workflows/{name}.yml" for name in ("decks", "new-bans", "scan")]


def lint(name, text, folder):
    write_files(folder, {name: text, ".git/HEAD": ""})
    shutil.copy(ROOT / "action.yml", folder)
    return run_program("actionlint", name, cwd=folder)


def with_local_action(name):
    """actionlint knows the inputs of an action only if it is in the same repository."""
    return SHOWN[name].replace("OWNER/deckcheck@v1.0.0", "./")


@pytest.mark.parametrize("name", WORKFLOWS)
def test_actionlint_accepts_a_workflow(name, tmp_path):
    for text in (SHOWN[name], with_local_action(name)):
        result = lint(name, text, tmp_path)
        assert (result.returncode, result.stdout) == (0, "")


def test_actionlint_would_notice_a_wrong_input(tmp_path):
    text = with_local_action(WORKFLOWS[0]).replace("paths:", "path:")
    assert 'input "path" is not defined' in lint(WORKFLOWS[0], text, tmp_path).stdout


def test_the_gitlab_job_follows_gitlabs_schema_and_leaves_its_report(tmp_path):
    text = SHOWN[".gitlab-ci.yml"]
    write_files(tmp_path, {"ci.yml": text, "decks/a.txt": LEGAL, "decks/b.txt": FIFTH_HEAL})
    valid = run_program(
        "check-jsonschema", "--builtin-schema=vendor.gitlab-ci", tmp_path / "ci.yml"
    )
    assert valid.returncode == 0, valid.stdout

    job = yaml.safe_load(text)["decks"]
    assert run_program("bash", "-ec", "\n".join(job["script"]), cwd=tmp_path).returncode == 1
    report = JUnitXml.fromfile(str(tmp_path / job["artifacts"]["reports"]["junit"]))
    assert (report.tests, report.failures) == (2, 1)
