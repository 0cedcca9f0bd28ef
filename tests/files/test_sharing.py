"""Files that another program has open. Windows locks them, so .ci/windows runs these too."""

import json
import os
import subprocess
import sys

import pytest

from deckcheck.files.writing import write_file
from tests.support.verdicts import LEGAL


def test_a_file_is_replaced_as_soon_as_its_reader_is_done(folder, monkeypatch):
    path = folder({"lists.json": "old"}) / "lists.json"
    with open(path, "rb") as reader:
        monkeypatch.setattr("time.sleep", lambda seconds: reader.close())
        write_file(str(path), b"new")
    assert (path.read_bytes(), os.listdir()) == (b"new", ["lists.json"])


@pytest.mark.skipif(os.name != "nt", reason="only Windows locks a file that is open")
def test_a_report_that_stays_open_elsewhere_is_an_error_and_is_kept(run, folder):
    path = folder({"deck.txt": LEGAL, "report.csv": "old"}) / "report.csv"
    with open(path, "rb"):
        result = run("check", "deck.txt", "--out", "report.csv")
    assert (result.exit_code, "report.csv cannot be written" in result.stderr) == (2, True)
    assert (path.read_bytes(), sorted(os.listdir())) == (b"old", ["deck.txt", "report.csv"])


def test_imports_and_checks_share_one_cache(run, folder):
    names = ["Mine Я", "Mine ♥", "Mine é"]
    folder({f"{name}.jsonl": json.dumps({"name": name, "grade": 1}) for name in names})
    folder({"deck.txt": LEGAL})
    jobs = [("check", "deck.txt"), *(("cards", "import", f"{name}.jsonl") for name in names)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    processes = [
        subprocess.Popen([sys.executable, "-m", "deckcheck", *job], **pipes) for job in jobs
    ]
    ends = [(process.communicate()[1], process.returncode) for process in processes]
    assert ends == [(b"", 0)] * len(jobs)
    exported = run("cards", "export").stdout.splitlines()
    assert sorted(json.loads(line)["name"] for line in exported) == sorted(names)
