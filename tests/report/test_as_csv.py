import csv
import io

import pytest

from tests.support.events import HOSTILE_NAMES, write_event
from tests.support.places import ROOT
from tests.support.verdicts import FIFTH_HEAL, LEGAL


def csv_of(run, *paths):
    content = run("check", "-o", "csv", "--date", "2026-01-01", *paths).stdout_bytes
    assert content.startswith(b"\xef\xbb\xbf") and content.endswith(b"\r\n")
    return content.decode("utf-8-sig")


def rows_of(run, *paths):
    return list(csv.DictReader(io.StringIO(csv_of(run, *paths))))


def test_a_row_says_all_about_a_deck(run, tmp_path):
    path = write_event(tmp_path, [("Player É", FIFTH_HEAL), ("Player 2", "")])
    illegal, unreadable = rows_of(run, path)
    assert illegal == {
        "player": "Player É",
        "verdict": "illegal",
        "name": "Susanoo",
        "format": "g",
        "ruleset": "g",
        "date": "2026-01-01",
        "main": "50",
        "g": "8",
        "ride": "0",
        "clan": "Oracle Think Tank",
        "nation": "",
        "first_vanguard": "Imperial Shrine Guard, Hahiki",
        "errors": "heal-limit",
        "unverified": "",
        "warnings": "",
        "findings": "Line 9: 5 heal triggers; at most 4 are allowed.",
        "banlist": "ban list of 2018-06-01, bundled",
        "notes": "",
        "source": f"{path}#row=2",
        "team": "",
        "if_corrected": "",
        "approval": "",
        "message": "Hello Player É,\n\nYour deck is not legal in G as it stands.\n\n"
        "• 5 heal triggers; at most 4 are allowed. "
        "4 Diviner, Sukunahikona; 1 Lozenge Magus. Remove 1.\n\nPlease send a corrected list.",
    }
    assert (unreadable["verdict"], unreadable["main"]) == ("unreadable", "")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        (HOSTILE_NAMES[0], "'=1+1"),
        (HOSTILE_NAMES[1], "<script>x()</script>"),
        ("+1", "'+1"),
        ("-1+x", "'-1+x"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("＝1+1", "'＝1+1"),
        ("x;=1+1;", "x;'=1+1;"),
        ('x",=1+1', 'x",=1+1'),
    ],
)
def test_no_cell_becomes_a_formula(run, tmp_path, name, cell):
    path = write_event(tmp_path, [(name, LEGAL.replace("Susanoo\n", "=2+2\n", 1))])
    (row,) = rows_of(run, path, "--player-column", "B")
    assert (row["player"], row["name"]) == (cell, "'=2+2")
    as_french_excel = csv.reader(io.StringIO(csv_of(run, path)), delimiter=";")
    assert not [c for cells in as_french_excel for c in cells if c.startswith(tuple("=+-@"))]


def test_each_game_brings_its_own_columns(run):
    examples = ROOT / "examples"
    vanguard, other = rows_of(run, examples / "legal/g.txt", examples / "saint-seiya/setup.txt")
    assert (vanguard["main"], vanguard["hand"], vanguard["score"]) == ("50", "", "")
    assert (other["main"], other["hand"], other["score"]) == ("", "5", "0")
