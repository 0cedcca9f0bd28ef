import csv
import io
import json

import pytest

KINDS = ("text", "yaml", "json", "csv")
LAYOUT_WARNINGS = ("count-mismatch", "passed-over")
MESSY = """My Gold Paladin list
format: g
Player: =Player 1

G-Zone
golden dragon scourge point dragon x4

Grade 1
# the guards
4x halo shield mark [BT06/017EN] (PG) // never cut these
2 Blaster Blaed [JP]
0 Wingal
Starter
black dragon whelp vortimer
"""


@pytest.fixture
def messy(tmp_path):
    path = tmp_path / "messy.txt"
    path.write_text(MESSY, encoding="utf-8")
    return path


def outcome(deck):
    cards = {}
    for card in deck["cards"]:
        key = (card["zone"], card["name"] or card["written"])
        cards[key] = cards.get(key, 0) + card["count"]
    rules = {
        (f["rule"], f["severity"]) for f in deck["findings"] if f["rule"] not in LAYOUT_WARNINGS
    }
    return deck["verdict"], deck["ruleset"], deck["name"], deck["player"], cards, rules


def test_clean_text(run, messy, real_cards):
    result = run("convert", messy)
    assert result.exit_code == 0
    assert result.stdout == (
        "Format: g\nPlayer: =Player 1\n# My Gold Paladin list\n\n"
        "Main Deck\nGrade 1\n# the guards\n"
        "4 Halo Shield, Mark (BT06/017EN) (Sentinel)  # never cut these\n"
        "2 Blaster Blaed (JP)\n\nStarter\n? 0 Wingal\n1 Black Dragon Whelp, Vortimer (FV)\n\n"
        "G Deck\n4 Golden Dragon, Scourge Point Dragon\n"
    )
    assert "line 11, 12" in result.stderr


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_is_lost(run, judge, messy, pool_cards, kind):
    converted = run("convert", messy, "--to", kind).stdout
    assert outcome(judge(converted)) == outcome(judge(MESSY))
    back = run("convert", "-", stdin=converted).stdout
    for kept in ("My Gold Paladin list", "the guards", "never cut these", "? 0 Wingal", "JP", "FV"):
        assert kept in back
    assert run("convert", "-", "--to", kind, stdin=converted).stdout == converted


def test_a_line_for_each_copy_becomes_one_line(run):
    converted = run("convert", "-f", "g", "-", stdin="Silent Tom\nsilent tom\n").stdout
    assert converted == "Format: g\n\nMain Deck\n2 Silent Tom\n"


def test_an_unknown_name_never_becomes_a_heading(run):
    stdin = '[{"name": "Wingal", "count": 4}, {"name": "Heal", "count": 2}]'
    assert run("convert", "-", stdin=stdin).stdout == 'Main Deck\n4 Wingal\n2 "Heal"\n'


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "text",
    [
        "4 Wingal\nCount Card",
        "4 Wingal\nSharon +*4/",
        "4 Wingal\n@×4 Dive Eagle",
        'Grade 0\n1 "x|2 Kirin;"\n4 Wingal\nGrade 1\n4 "x2 Vairina"',
        "BT01/001EN ]",
        "600 Wingal\n600 Wingal",
        "4 Diviner, Sukunahikona\nHeal: Lozenge Magus\n0 Wingal",
    ],
)
def test_odd_lists_keep_their_counts_and_verdict(run, judge, pool_cards, kind, text):
    before, after = judge(text), judge(run("convert", "-", "--to", kind, stdin=text).stdout)
    assert (after["counts"], after["verdict"]) == (before["counts"], before["verdict"])


def test_a_number_alone_keeps_its_number(run):
    converted = run("convert", "-", stdin="4 V-TD01/004EN").stdout
    assert converted == "Format: v-premium\n\nMain Deck\n4 Blaster Blade (V-TD01/004EN)\n"


def test_csv_cells_are_never_formulas(run, messy):
    rows = csv.DictReader(io.StringIO(run("convert", messy, "--to", "csv").stdout))
    assert {row["deck player"] for row in rows} == {"", "'=Player 1"}


def test_a_file_is_replaced_only_with_force(run, messy):
    refused = run("convert", messy, "--out", messy)
    assert (refused.exit_code, messy.read_text(encoding="utf-8")) == (2, MESSY)
    assert "--force" in refused.stderr
    assert run("convert", messy, "--out", messy, "--force").exit_code == 0
    assert messy.read_text(encoding="utf-8").startswith("Format: g\n")


def test_the_name_of_the_file_gives_its_kind(run, messy, tmp_path):
    assert run("convert", messy, "--out", tmp_path / "deck.json").stdout == ""
    assert json.loads((tmp_path / "deck.json").read_bytes())["format"] == "g"


def test_interactive_takes_the_pick_and_its_zone(run, tmp_path, real_cards):
    path = tmp_path / "deck.txt"
    path.write_text("2 Wingall\n1 Genesis Dragon, Exelics Messiah (JP)\n3 Blaster Blaed\n")
    result = run("convert", path, "-i", "--out", tmp_path / "new.txt", stdin="1\n7\n1\n0\n")
    assert "Line 1: Wingall is not a known card.\n  1. Wingal\n" in result.stderr
    assert (tmp_path / "new.txt").read_text() == (
        "Main Deck\n2 Wingal\n3 Blaster Blaed\n\nG Deck\n1 Genesis Dragon, Excelics Messiah (JP)\n"
    )


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["missing.txt"], "", "missing.txt: no such file"),
        (["-", "-i"], "4 Wingal", "name a file"),
    ],
)
def test_refusals(run, arguments, stdin, cause):
    result = run("convert", *arguments, stdin=stdin)
    assert (result.exit_code, result.stdout, cause in result.stderr) == (2, "", True)
