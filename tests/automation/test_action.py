"""The Action's shell steps, run as a runner would. The steps that it `uses` cannot run here."""

import json
import os
import re
import sys
from typing import NamedTuple

import pytest
import yaml

from tests.support.docs import files_shown
from tests.support.places import ROOT
from tests.support.programs import program, run_program
from tests.support.verdicts import DECKS, FIFTH_HEAL, LEGAL, UNKNOWN_CARD, write_files

ACTION = yaml.safe_load((ROOT / "action.yml").read_text(encoding="utf-8"))
SHELL_STEPS = {step["id"]: step for step in ACTION["runs"]["steps"] if "run" in step}
BAN_TOM = "format: g\ncomplete: true\nentries: [{kind: banned, cards: [Silent Tom]}]\n"


class Step(NamedTuple):
    code: int
    log: str
    outputs: dict


class Runner:
    def __init__(self, folder):
        self.workspace, self.temp = folder / "workspace", folder / "runner temp"
        self.summary = folder / "summary"
        self.workspace.mkdir()
        self.temp.mkdir()
        self.context = {
            "runner.temp": str(self.temp),
            "steps.python.outputs.python-path": sys.executable,
            "steps.install.outputs.deckcheck": program("deckcheck"),
            "steps.install.outputs.libraries": os.environ.get("LD_LIBRARY_PATH", ""),
        }

    def run(self, id, inputs=None, env=None):
        given = {name: spec.get("default", "") for name, spec in ACTION["inputs"].items()}
        assert set(inputs or {}) <= set(given)
        context = self.context | {f"inputs.{k}": v for k, v in (given | (inputs or {})).items()}

        def filled(text):
            return re.sub(r"\$\{\{ (\S+) \}\}", lambda found: context[found[1]], text)

        step, script, outputs = SHELL_STEPS[id], self.temp / "step.sh", self.temp / "outputs"
        script.write_text(step["run"], newline="\n")
        outputs.write_text("")
        result = run_program(
            *("bash", "--noprofile", "--norc", "-eo", "pipefail", script),
            cwd=self.workspace / filled(step.get("working-directory", ".")),
            env={"RUNNER_TEMP": str(self.temp), "GITHUB_OUTPUT": str(outputs)}
            | {"RUNNER_OS": "Linux", "GITHUB_STEP_SUMMARY": str(self.summary)}
            | {name: filled(value) for name, value in step["env"].items()}
            | (env or {}),
        )
        set_outputs = dict(line.split("=", 1) for line in outputs.read_text().splitlines())
        self.context |= {f"steps.{id}.outputs.{k}": v for k, v in set_outputs.items()}
        return Step(result.returncode, result.stdout, set_outputs)

    def check(self, files, inputs=None):
        write_files(self.workspace, files)
        return self.run("check", inputs)


@pytest.fixture
def runner(tmp_path):
    return Runner(tmp_path)


def test_it_installs_deckcheck_and_annotates_with_it(runner, checkout, offline_pip):
    write_files(runner.workspace, {"pip.py": "raise SystemExit('the checkout was imported')"})
    install = runner.run("install", env=offline_pip | {"GITHUB_ACTION_PATH": str(checkout)})
    assert (install.code, install.log) == (0, "")
    assert install.outputs["deckcheck"].startswith(str(runner.temp))

    workflow = yaml.safe_load(files_shown("automation.md")[".github/workflows/decks.yml"])
    inputs = workflow["jobs"]["check"]["steps"][-1]["with"]
    check = runner.check({"decks/bad, too.txt": FIFTH_HEAL, "decks/good.txt": LEGAL}, inputs)
    assert check.code == 1
    assert "\n::error file=decks/bad%2C too.txt,line=9,title=heal-limit::" in check.log

    schema = run_program(install.outputs["deckcheck"], "schema", "output")
    assert json.loads(schema.stdout)["required"] == ["schema", "decks"]


@pytest.mark.parametrize(
    ("verdict", "code"), [("legal", 0), ("illegal", 1), ("unreadable", 2), ("unverified", 3)]
)
def test_the_exit_code_ends_the_step_and_is_its_output(runner, verdict, code):
    step = runner.check({"deck.txt": DECKS[verdict]}, {"paths": "deck.txt"})
    assert (step.code, step.outputs) == (code, {"exit-code": str(code)})


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ({"format": "premium"}, "LEGAL in Premium"),
        ({"format": "premium", "date": "2016-01-01"}, "Premium did not exist before"),
        ({"region": "jp"}, "Japanese ban list"),
        ({"banlist": "our bans.yaml"}, "title=banned"),
        ({"ignore": "sleeves\n\n  language \n"}, "ignored rules: sleeves, language"),
        ({"format": "premium", "strict": "true"}, "UNVERIFIED in Premium"),
        ({"trust-list": "True"}, "note: --trust-list"),
        ({"cards": "missing.jsonl"}, "missing.jsonl: no such file"),
        ({"working-directory": "other", "paths": "."}, "2 decks: 2 legal"),
        ({"paths": "deck.txt\nother/a b.txt\n"}, "2 decks: 2 legal"),
        ({"strict": "yes"}, "::error::the input strict must be true or false"),
    ],
)
def test_each_input_reaches_deckcheck(runner, inputs, expected):
    files = dict.fromkeys(("deck.txt", "other/a b.txt", "other/c.txt"), LEGAL)
    step = runner.check(files | {"our bans.yaml": BAN_TOM}, {"paths": "deck.txt"} | inputs)
    assert expected in step.log


def test_accept_names_judges_a_slip_as_it_was_meant(runner):
    # Names are corrected only by a catalogue that is large enough to be whole.
    cards = "".join(json.dumps({"name": f"Stranger {n}", "grade": 1}) + "\n" for n in range(5000))
    inputs = {"paths": "deck.txt", "cards": "cards.jsonl"}
    assert runner.check({"deck.txt": UNKNOWN_CARD, "cards.jsonl": cards}, inputs).code == 3
    assert runner.check({}, inputs | {"accept-names": "true"}).code == 0


def test_a_python_that_cannot_find_its_own_library_is_shown_where_it_is(runner, tmp_path):
    """As on a self-hosted runner, whose tool folder is not the one that Python was built for."""
    needs_library = '#!/bin/sh\n[ -e "${LD_LIBRARY_PATH%%:*}/libpython.so" ] || exit 127\n'
    makes_venv = 'if [ "$2" = venv ]; then mkdir -p "$3/bin"; cp "$0" "$3/bin/python"; \\\n'
    makes_venv += 'cp "$0" "$3/bin/deckcheck"; fi\n'
    write_files(
        tmp_path, {"tool/bin/python": needs_library + makes_venv, "tool/lib/libpython.so": ""}
    )
    (tmp_path / "tool/bin/python").chmod(0o755)
    runner.context["steps.python.outputs.python-path"] = str(tmp_path / "tool/bin/python")
    assert runner.run("install", env={"GITHUB_ACTION_PATH": "."}).code == 0
    assert runner.check({}).code == 0


@pytest.mark.parametrize("inputs", [{}, {"output": "sarif", "output-file": "a.sarif"}])
def test_the_jobs_summary_has_every_deck(runner, inputs):
    files = {f"{number}.txt": FIFTH_HEAL for number in range(12)}
    assert runner.check(files | {"good.txt": LEGAL}, inputs).code == 1
    summary = runner.summary.read_text(encoding="utf-8")
    assert re.findall(r"(?m)^(\S+): (?:IL)?LEGAL", summary) == [*sorted(files), "good.txt"]


def test_the_summary_can_be_switched_off(runner):
    assert runner.check({"good.txt": LEGAL}, {"summary": "false"}).code == 0
    assert not runner.summary.exists()


def test_offline_keeps_off_the_wiki(runner, wiki_server):
    runner.check({"deck.txt": UNKNOWN_CARD}, {"offline": "true"})
    assert wiki_server.count() == 0
    runner.check({})
    assert wiki_server.count() > 0


def test_no_deck_passes_after_a_failed_update(runner, wiki_server):
    step = runner.check({"deck.txt": LEGAL}, {"update": "true"})
    assert wiki_server.count() > 0
    assert (step.code, step.outputs) == (2, {"exit-code": "2"})
    assert "LEGAL" not in step.log


def test_a_locked_check_uses_the_lock_file(runner):
    write_files(runner.workspace, {"deck.txt": LEGAL})
    run_program("deckcheck", "lock", cwd=runner.workspace)
    step = runner.check({}, {"locked": "true"})
    assert step.code == 0
    assert "deck.txt: LEGAL in G (ban list of 2018-06-01, locked)" in step.log


def test_a_report_goes_to_a_file_that_is_not_taken_for_a_deck(runner):
    step = runner.check({"deck.txt": FIFTH_HEAL}, {"output": "json", "output-file": "out/a.json"})
    decks = json.loads((runner.workspace / "out/a.json").read_text())["decks"]
    assert (step.code, [deck["source"] for deck in decks]) == (1, ["deck.txt"])


def test_the_cache_that_is_kept_is_the_one_that_is_used(runner):
    runner.check({"deck.txt": LEGAL})
    steps = ACTION["runs"]["steps"]
    kept = [step["with"]["path"] for step in steps if "actions/cache/" in step.get("uses", "")]
    assert kept == ["${{ runner.temp }}/deckcheck-cache"] * 2
    assert os.listdir(runner.temp / "deckcheck-cache")


@pytest.mark.parametrize("name", ["$(touch ran) `touch ran`; touch ran &.txt", "--strict"])
def test_an_input_stays_text(runner, name):
    step = runner.check({name: LEGAL}, {"paths": name})
    assert step.log.startswith(f"{name}: LEGAL")
    assert os.listdir(runner.workspace) == [name]


@pytest.mark.parametrize("id", SHELL_STEPS)
def test_a_script_is_sound_and_has_nothing_pasted_into_it(id):
    script = SHELL_STEPS[id]["run"]
    assert "${{" not in script
    result = run_program("shellcheck", "--shell=bash", "-", input=script)
    assert (result.returncode, result.stdout) == (0, "")


def test_the_metadata_follows_githubs_schema():
    schema = "--builtin-schema=vendor.github-actions"
    result = run_program("check-jsonschema", schema, ROOT / "action.yml")
    assert result.returncode == 0, result.stdout


def test_every_input_is_documented():
    page = (ROOT / "docs/automation.md").read_text(encoding="utf-8")
    assert [name for name in ACTION["inputs"] if f"`{name}`" not in page] == []
