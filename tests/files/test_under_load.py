"""Many runs on one cache, and runs that die at any moment, leave it whole."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.support.forks import Fork
from tests.support.places import ROOT
from tests.support.wiki_pages import DECK_PAGES, LIST_PAGE, list_page, unit

DECK = str(ROOT / "examples/legal/premium.txt")
MINE = [{"name": f"Mine {number}", "grade": 1} for number in range(20)]
# Ends the process, with no clean-up, at its nth step that can change a file.
DIE_AT = """
import os, sys
steps = iter(range({}, -1, -1))
def watch(frame, event, called):
    writing = ("execute", "executemany", "commit", "__exit__", "close", "fsync", "replace")
    module = frame.f_globals.get("__name__", "")
    ours = module.endswith(("files.cache", "card_database", "files.writing", "wiki.cache"))
    if event == "c_call" and called.__name__ in writing and ours and not next(steps):
        os._exit(99)
sys.setprofile(watch)
"""


@pytest.fixture
def filled(wiki, run, folder):
    wiki.edit(DECK_PAGES | {LIST_PAGE: list_page(("Silent Tom", "Premium", "Cannot be used"))})
    folder({"mine.jsonl": "".join(json.dumps(card) + "\n" for card in MINE)})
    folder({"wiki.txt": "Format: premium\n4 Ash Archer\n4 Silent Tom"})


def assert_whole(cache, run):
    for database in Path(cache).glob("*.sqlite"):
        with closing(sqlite3.connect(database)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    exported = run("cards", "export")
    assert (len(exported.stdout.splitlines()), exported.stderr) == (len(MINE) + len(DECK_PAGES), "")
    checked = run("check", "--offline", DECK)
    assert (checked.exit_code, checked.stderr) == (1, "")


def test_twenty_runs_at_once(filled, cache, run):
    jobs = [
        (("check", DECK), 1),
        (("check", "wiki.txt"), 1),
        (("update",), 0),
        (("update", "--cards"), 0),
        (("cards", "import", "mine.jsonl"), 0),
    ] * 4
    processes = [Fork(*arguments) for arguments, _ in jobs]
    ends = [(errors, code) for code, _, errors in map(Fork.wait, processes)]
    assert ends == [("", code) for _, code in jobs]
    assert_whole(cache, run)


def test_updates_and_imports_that_die_at_random_moments(filled, wiki, cache, run):
    run("update", "--cards")
    run("cards", "import", "mine.jsonl")
    random, deaths = Random(0), 0
    for round in range(16):
        if round % 2:
            wiki.edit({"Ash Archer": unit(1, f"BT90/{100 + round}")})
        job, steps = (
            (("update", "--cards"), 30) if round % 2 else (("cards", "import", "mine.jsonl"), 150)
        )
        code, _, _ = Fork(*job, prelude=DIE_AT.format(random.randrange(steps))).wait()
        deaths += code == 99
        assert_whole(cache, run)
    assert deaths >= 10
