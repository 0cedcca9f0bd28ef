import json
import os
import shutil
import subprocess
import sys

import yaml

from tests.support.places import ROOT, need, shared_file
from tests.support.wiki_pages import LIST_PAGE, TEMPLATES, list_page, unit
from tests.support.wiki_server import Answer


def test_with_an_empty_cache_offline(run):
    result = run("doctor")
    assert result.exit_code == 0
    for line in ("not asked: this run is offline", "g/en: bundled; effective 2018-06-01"):
        assert line in result.stdout


def test_it_says_why_the_wiki_does_not_answer_and_hides_a_password(wiki_server, run, monkeypatch):
    monkeypatch.setenv("DECKCHECK_WIKI_URL", wiki_server.url.replace("//", "//judge:secret@"))
    wiki_server.fail_with(Answer(b"<html>", 403))
    shown = run("doctor").stdout
    assert "does not answer: the wiki turned the request away (HTTP 403)" in shown
    assert (wiki_server.url in shown, "secret" in shown) == (True, False)


def test_it_quotes_what_was_not_understood(wiki, run):
    odd = unit("high", "BT90/001", trig="Sideways", status="Sealed (Premium)")
    wiki.edit({"Odd Card": odd, LIST_PAGE: list_page(("[[Odd Card]]", "Premium", "Sealed"))})
    run("update", "--cards")
    lines = run("doctor").stdout.splitlines()
    assert "  premium/en: fetched 0 min ago; effective 2021-01-29; entries: 1; incomplete" in lines
    assert lines[-3:] == [
        "Not understood",
        '  list page: the row "Kagero | Odd Card | Premium | Sealed" was not understood',
        "  Odd Card: grade: high; trigger: Sideways; status: Sealed (Premium)",
    ]


KNOWN = {
    "Blaster Blade": unit(2, "BT01/002", "Royal Paladin"),
    "Yggdrasil Maiden, Elaine": unit(0, "BT01/047", "Royal Paladin", trig="Heal"),
    "Flash Shield, Iseult (V Series)": unit(0, "V-BT01/001", trig="Draw", effect="{{Guard}}"),
    "Chronojet Dragon (D Series)": unit(3, "D-SS03/001", "Gear Chronicle", nation="Dark States"),
    LIST_PAGE: list_page(
        *(
            ("[[Other]]", format, "Cannot be used")
            for format in ("Standard", "V Premium", "Premium")
        ),
        effective="May 1st, 2022",
    ),
}


def test_the_canary_workflow_fails_with_its_report_when_the_markup_drifts(wiki, tmp_path):
    need(os.name == "posix" and shutil.which("bash"), "bash")
    workflow = yaml.safe_load((ROOT / ".github/workflows/wiki-canary.yml").read_text("utf-8"))
    summary = tmp_path / "summary.md"
    installed = 'deckcheck() { "$PYTHON" -m deckcheck "$@"; }\n'
    script = installed + workflow["jobs"]["canary"]["steps"][-1]["run"]

    def canary():
        summary.write_text("", "utf-8")
        env = {
            "GITHUB_STEP_SUMMARY": str(summary),
            "PYTHON": sys.executable,
            "PYTHONPATH": str(ROOT),
        }
        command = ["bash", "-eo", "pipefail", "-c", script]
        done = subprocess.run(command, env=os.environ | env, cwd=tmp_path, capture_output=True)
        report = summary.read_text("utf-8").partition("Canary\n")[2]
        return done.returncode, [line.strip() for line in report.splitlines()]

    wiki.edit(KNOWN)
    assert canary() == (0, ["the list page and the known cards read as they should"])
    drifted = TEMPLATES["Template:CardTable"].partition('<table class="tourneystatus">')[0]
    page = KNOWN[LIST_PAGE].replace("V Premium || Cannot be used", "V Premium || Sealed")
    wiki.edit({"Template:CardTable": drifted, LIST_PAGE: page})
    assert canary() == (
        1,
        [
            "list page: v-premium/en is incomplete",
            *(f"{title}: its Tournament Status was not read" for title in list(KNOWN)[:-1]),
        ],
    )
    wiki.server.fail_with(Answer(b"<html>", 403))
    assert canary() == (1, ["the list page could not be fetched"])


def test_the_canary_finds_no_fault_in_an_ordinary_page(wiki, run):
    wiki.edit(KNOWN)
    for line in shared_file("wiki/ordinary-pages.jsonl").read_text("utf-8").splitlines():
        page = json.loads(line)
        reply = Answer({"parse": {"title": LIST_PAGE, "revid": 1, "text": page["html"]}})
        wiki.server.intercept = lambda asked, reply=reply: reply if "page" in asked else None
        result = run("doctor", "--canary")
        assert (result.exit_code, "Not understood\n  nothing" in result.stdout) == (0, True), page


def test_the_canary_does_not_pass_offline(run):
    result = run("doctor", "--canary")
    assert (result.exit_code, "this run is offline" in result.stderr) == (2, True)
