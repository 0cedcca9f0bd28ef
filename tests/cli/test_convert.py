import csv
import io
import json
import re

import pytest

from deckcheck.games.registry import game_named, game_names
from tests.support.events import decks_in, write_table
from tests.support.verdicts import LEGAL

UNNAMED = LEGAL[LEGAL.index("Main Deck") :]
KINDS = ("text", "yaml", "json", "csv")
LAYOUT_WARNINGS = ("count-mismatch", "passed-over")
MESSY = """My Gold Paladin list
format: g
Player: =Player 1

G-Zone
golden dragon scourge point dragon x4

Grade 1
# the guards
4x halo shield mark [BT06/017EN] (PG) // always four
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
        "4 Halo Shield, Mark (BT06/017EN) (Sentinel)  # always four\n"
        "2 Blaster Blaed (JP)\n\nStarter\n? 0 Wingal\n1 Black Dragon Whelp, Vortimer (FV)\n\n"
        "G Deck\n4 Golden Dragon, Scourge Point Dragon\n"
    )
    assert "line 11, 12" in result.stderr


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_is_lost(run, judge, messy, pool_cards, kind):
    converted = run("convert", messy, "--to", kind).stdout
    assert outcome(judge(converted)) == outcome(judge(MESSY))
    back = run("convert", "-", stdin=converted).stdout
    for kept in ("My Gold Paladin list", "the guards", "always four", "? 0 Wingal", "JP", "FV"):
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


def test_a_list_is_tidied_in_place_however_its_path_is_spelt(run, folder):
    path = folder({"a.txt": "Format: g\nsilent tom x4"}) / "a.txt"
    assert run("convert", "./a.txt", "--out", path, "--force").exit_code == 0
    assert path.read_text(encoding="utf-8") == "Format: g\n\nMain Deck\n4 Silent Tom\n"


def test_a_dash_is_standard_output(run, messy):
    assert run("convert", messy, "--out", "-").stdout.startswith("Format: g\n")


def test_the_name_of_the_file_gives_its_kind(run, messy, tmp_path):
    assert run("convert", messy, "--out", tmp_path / "deck.json").stdout == ""
    assert json.loads((tmp_path / "deck.json").read_bytes())["format"] == "g"


def test_interactive_takes_the_pick_and_its_zone(run, tmp_path, real_cards):
    path = tmp_path / "deck.txt"
    path.write_text("2 Wingall\n1 Genesis Dragon, Exelics Messiah (JP)\n3 Blaster Blaed\n")
    result = run("convert", path, "-i", "--out", tmp_path / "new.txt", stdin="1\n7\n1\n\n")
    assert "deck.txt:1: Wingall is not a known card\n  1. Wingal -> " in result.stderr
    assert (tmp_path / "new.txt").read_text() == (
        "Main Deck\n2 Wingal\n3 Blaster Blaed\n\nG Deck\n1 Genesis Dragon, Excelics Messiah (JP)\n"
    )


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["missing.txt"], "", "missing.txt: no such file"),
        (["-", "-i"], "4 Wingal", "name a file"),
        (["-", "--out", "deck.xlsx"], "4 Wingal", "convert writes no .xlsx"),
        (["-", "--out", "decks.jsonl"], "4 Wingal", "convert writes no .jsonl"),
    ],
)
def test_refusals(run, arguments, stdin, cause):
    result = run("convert", *arguments, stdin=stdin)
    assert (result.exit_code, result.stdout, cause in result.stderr) == (2, "", True)


@pytest.mark.parametrize(
    ("text", "options", "config", "first_line"),
    [
        (UNNAMED, [], "", "Format: g"),
        (UNNAMED, [], "format: premium", "Format: premium"),
        (f"Format: g\n{UNNAMED}", ["-f", "standard"], "", "Format: standard"),
        ("4 Nobody At All", [], "", "Main Deck"),
    ],
    ids=["inferred", "config", "flag", "no card known"],
)
def test_the_copy_states_its_format(run, folder, text, options, config, first_line):
    folder({"a.txt": text, ".deckcheck.yaml": config or "version: 1"})
    assert run("convert", "a.txt", *options).stdout.splitlines()[0] == first_line


def test_headings_follow_the_language(run, judge):
    text = "Player: A\nStarter\nLozenge Magus\nTriggers\n4 Psychic Bird\nG Zone\n4 Nobody At All"
    converted = run("convert", "-f", "g", "--lang", "fr", "-", stdin=text).stdout
    assert converted == (
        "Joueur: A\nFormat: g\n\nDeck principal\nVanguard de départ\n"
        "1 Lozenge Magus (Vanguard de départ)\n\n"
        "Déclencheurs\n4 Psychic Bird\n\nDeck G\n4 Nobody At All\n"
    )
    assert outcome(judge(converted)) == outcome(judge(text, "-f", "g"))


@pytest.mark.parametrize("game", game_names())
def test_every_zone_has_a_french_heading(game):
    vocabulary = game_named(game).vocabulary
    for title in map(vocabulary.heading_for, vocabulary.zones):
        assert vocabulary.translated(title, "fr") != title


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("comment", ["was 2 Lozenge Magus", "BT01 011", "or 4"])
def test_a_comment_raises_no_doubt_in_the_copy(run, judge, kind, comment):
    text = LEGAL.replace("Silent Tom", f"Silent Tom  # {comment}")
    converted = run("convert", "-", "--to", kind, stdin=text).stdout
    assert (judge(converted)["findings"], comment in converted) == ([], True)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "text",
    [
        LEGAL.replace("3 Silent Tom", "4 Silent Tom") + "Silent Tom should be 3",
        LEGAL.replace("3 Silent Tom", "5 Silent Tom (and 1 Lozenge Magus)"),
    ],
    ids=["a remark mends the error", "no answer mends it"],
)
def test_a_doubt_neither_makes_nor_hides_an_error(run, judge, kind, text):
    converted = run("convert", "-", "--to", kind, stdin=text).stdout
    assert judge(converted)["verdict"] == judge(text)["verdict"] != "legal"


@pytest.mark.parametrize("suffix", ["txt", "yaml", "json", "csv"])
def test_an_event_keeps_its_players_teams_and_verdicts_and_nothing_personal(run, folder, suffix):
    signed = f"Call me on 06 12 34 56 78\n{LEGAL}# discord: kai#1234\n"
    rows = [
        ["Email", "Your name", "Team", "Deck list", "Anything else?"],
        ["kai@example.com", "@Kai", "Q4", signed, "I am allergic to nuts"],
        ["b@example.com", "Player 2", "Q4", "", ""],
        ["c@example.com", "Player 3", "Q4", LEGAL, "Please add 2 Lozenge Magus"],
        ["d@example.com", "Player 4", "Solo", LEGAL, ""],
        ["e@example.com", "Player 4", "Solo", "4 Silent Tom\n4 Lozenge Magus", ""],
    ]
    here = folder({"teams.yaml": "version: 1\ntitle: Teams\nextends: g\nteam: {size: 3}"})
    event, copy = write_table(here / "event.csv", rows), here / f"copy.{suffix}"

    result = run("convert", event, "-f", "teams.yaml", "--out", copy)

    assert result.exit_code == 2
    assert "event.csv#row=3: no list was handed in" in result.stderr
    for path in (event, copy):
        assert [
            (d["player"], d["team"], d["verdict"]) for d in decks_in(path, "-f", "teams.yaml")
        ] == [
            ("@Kai", "Q4", "legal"),
            ("Player 2", "Q4", "unreadable"),
            ("Player 3", "Q4", "unverified"),
            ("Player 4", "Solo", "illegal"),
            ("Player 4", "Solo", "illegal"),
        ]
    assert not re.search("example|06 12|kai#|nuts", copy.read_text(encoding="utf-8"))


def test_a_text_of_many_decks_has_no_limit_on_lines(run, folder, monkeypatch):
    monkeypatch.setattr("deckcheck.read.text.line.DECK_LINES", 40)
    folder({f"decks/{n}.txt": LEGAL for n in range(3)})
    lines = run("convert", "decks").stdout.splitlines()
    folder({"all.txt": "\r\n".join(lines)})
    decks = decks_in("all.txt")
    assert [deck["verdict"] for deck in decks] == ["legal"] * 3
    assert decks[2]["cards"][-1]["line"] == len(lines)


@pytest.mark.parametrize("options", [[], ["--only", "A"]])
def test_a_file_of_several_decks_is_not_tidied_in_place(run, folder, options):
    folder({"all.txt": f"Player: A\n{UNNAMED}\nPlayer: B\n{UNNAMED}"})
    result = run("convert", "all.txt", "--out", "all.txt", "--force", *options)
    assert (result.exit_code, "one of this command's inputs" in result.stderr) == (2, True)


def test_a_remark_that_would_be_a_tag_as_a_comment_goes_above_its_card(run):
    converted = run("convert", "-", stdin=LEGAL.replace("Tom", "Tom <- cut, if the meta changes"))
    assert "# cut, if the meta changes\n3 Silent Tom\n" in converted.stdout
