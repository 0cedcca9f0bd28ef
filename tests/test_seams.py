"""What CONTRIBUTING.md promises: a rule is one module, and a format is one file."""

import json
import runpy
import shutil
import subprocess
import sys

from tests.support.docs import blocks_of
from tests.support.places import ROOT, example


def test_the_contributing_guides_rule_and_format_work(tmp_path):
    for folder in ("deckcheck", "formats", "banlists"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    files = {block.title: block.text for block in blocks_of(ROOT / "CONTRIBUTING.md")}
    (tmp_path / "deckcheck/games/vanguard/rules/grade_limit.py").write_text(files["grade_limit.py"])
    (tmp_path / "formats/low-grade.yaml").write_text(files["low-grade.yaml"])

    def deckcheck(*arguments):
        command = [sys.executable, "-m", "deckcheck", *arguments]
        deck = example("legal/g.txt")
        return subprocess.run(command, cwd=tmp_path, input=deck, capture_output=True, text=True)

    report = json.loads(deckcheck("check", "-f", "low-grade", "-o", "jsonl").stdout)
    found = [(finding["rule"], finding["lines"]) for finding in report["findings"]]
    assert found == [("grade-limit", [20]), ("grade-limit", [21])]
    assert deckcheck("check").returncode == 0
    assert "low-grade" in deckcheck("formats").stdout
    assert "above a grade" in deckcheck("rules", "grade-limit").stdout


def test_the_page_of_rules_is_up_to_date():
    script = runpy.run_path(str(ROOT / "scripts/write_rules_page.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["rules_page"]()
