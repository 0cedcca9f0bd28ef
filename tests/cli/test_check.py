import os
import subprocess
import sys

import pytest

from tests.support.places import ROOT, example

LEGAL, ILLEGAL = example("legal/g.txt"), example("illegal/g.txt")

UNKNOWN = LEGAL.replace("3 Silent Tom", "3 Silent Tim")


def test_the_text_report(run, folder):
    folder({"duke.txt": ILLEGAL})
    assert run("check", "duke.txt").stdout.splitlines() == [
        "duke.txt: ILLEGAL in G (ban list of 2018-06-01, bundled)",
        "  duke.txt:6   heal-limit   5 heal triggers; at most 4 are allowed",
        " " * 28 + "4 Diviner, Sukunahikona (line 6), 1 Lozenge Magus (line 10). Remove 1.",
        "  duke.txt:18  single-clan  Blaster Blade is Royal Paladin; "
        "the other 57 cards are Oracle Think Tank",
        " " * 28 + "Replace 1 with Oracle Think Tank cards.",
    ]


def test_unknown_cards_are_grouped_with_the_ways_out(run):
    output = run("check", stdin=UNKNOWN.replace("CEO", "CFO")).stdout
    assert "2 cards are not known" in output
    assert "line 19: Silent Tim is not a known card" in output
    assert output.count("cards import") == 1
    assert "--trust-list" not in output  # these lines have no marks to trust


def test_the_json_report(judge):
    deck = judge(ILLEGAL, "--date", "2026-12-24")
    assert {key: deck[key] for key in ("format", "ruleset", "date", "verdict", "counts")} == {
        "format": "g",
        "ruleset": "g",
        "date": "2026-12-24",
        "verdict": "illegal",
        "counts": {"main": 50, "g": 8, "ride": 0},
    }
    name = "Imperial Shrine Guard, Hahiki"
    assert deck["cards"][0] == {
        "line": 5,
        "zone": "main",
        "count": 1,
        "written": name,
        "name": name,
        "likely": None,
        "number": "G-BT01/029EN",
        "grade": 0,
        "trigger": "none",
        "sentinel": False,
    }
    assert deck["findings"][0] == {
        "rule": "heal-limit",
        "severity": "error",
        "lines": [6, 10],
        "suggestions": [],
        "answers": [],
        "cards": ["Diviner, Sukunahikona", "Lozenge Magus"],
        "message": "5 heal triggers; at most 4 are allowed",
        "fix": "remove 1",
    }
    assert deck["banlist"].items() >= {"origin": "bundled", "effective": "2018-06-01"}.items()


@pytest.mark.parametrize(
    ("names", "code"),
    [("legal", 0), ("legal unknown", 3), ("unknown illegal", 1), ("illegal absent legal", 2)],
)
def test_the_exit_code_is_the_first_of_2_1_3_0(run, folder, names, code):
    folder({"legal": LEGAL, "illegal": ILLEGAL, "unknown": UNKNOWN})
    result = run("check", "-o", "jsonl", *names.split())
    assert (result.exit_code, len(result.stdout.splitlines())) == (code, len(names.split()))


@pytest.mark.parametrize("content", [b"", b"\x00\x01\x02\xff" * 99, b"# nothing but a comment\n"])
def test_a_file_with_no_deck_is_unreadable_and_the_others_are_judged(decks, folder, content):
    folder({"bad.txt": content, "good.txt": LEGAL})
    found = decks("bad.txt", "good.txt")
    assert [deck["verdict"] for deck in found.values()] == ["unreadable", "legal"]


def test_no_decks_found(run, folder):
    folder({"empty/README.md": "Decks"})
    result = run("check", "empty")
    assert (result.exit_code, result.stderr.splitlines()[-1]) == (2, "deckcheck: no decks found")


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("-f", "premum", "unknown format 'premum'; did you mean premium?"),
        ("-f", "vanguard", "unknown format 'vanguard'"),
        ("--date", "2026-02-30", "the date '2026-02-30' is not understood; write it YYYY-MM-DD"),
        ("--date", "04/03/2019", "the date '04/03/2019' can be 2019-03-04 or 2019-04-03"),
        ("--ignore", "heal-limt", "unknown rule 'heal-limt'; did you mean heal-limit?"),
        ("--banlist", "absent.yaml", "absent.yaml: "),
        ("--cards", "absent.jsonl", "absent.jsonl: "),
    ],
)
def test_a_wrong_option_is_refused(run, option, value, message):
    result = run("check", option, value, "-", stdin=LEGAL)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"deckcheck: {message}")


def test_a_flag_wins_over_the_header(judge):
    deck = judge(f"Date: 2019-01-01\n{LEGAL}", "-f", "premium", "--date", "2020-01-01")
    assert (deck["format"], deck["date"]) == ("premium", "2020-01-01")


@pytest.mark.parametrize("format", ["g", "v-premium", "premium", "d-standard"])
def test_a_format_is_inferred_and_the_report_says_so(judge, format):
    deck = judge(example(f"legal/{format}.txt").replace(f"Format: {format}", ""))
    assert (deck["format"], deck["verdict"]) == (format, "legal")
    assert "inferred" in deck["notes"][0]


def test_an_inferred_format_convicts_no_deck_whose_unknown_cards_may_point_elsewhere(judge):
    text = UNKNOWN.replace("Format: g", "").replace("4 CEO Amaterasu", "4 Tick Tock Worker")
    deck = judge(text, "--ignore", "single-clan", "--date", "2026-12-24")
    assert (deck["format"], deck["verdict"]) == ("premium", "unverified")


def test_an_ignored_rule_is_off_and_the_report_says_so(judge):
    deck = judge(ILLEGAL, "--ignore", "heal-limit", "--ignore", "single-clan")
    assert (deck["verdict"], deck["notes"]) == ("legal", ["ignored rules: heal-limit, single-clan"])


def test_ignoring_unknown_cards_does_not_make_them_harmless(judge):
    assert judge(UNKNOWN, "--ignore", "unknown-card")["verdict"] == "unverified"


def test_strict_makes_a_warning_unverified(judge):
    premium = example("legal/premium.txt")
    assert [f["rule"] for f in judge(premium)["findings"]] == ["banlist-incomplete"]
    assert judge(premium, "--strict")["verdict"] == "unverified"
    assert judge(LEGAL, "--strict")["verdict"] == "legal"


def test_the_region_picks_the_edition(judge):
    deck = judge(LEGAL, "--region", "jp", "--date", "2013-02-01")
    assert deck["findings"][0].items() >= {"rule": "restricted", "cards": ["Silent Tom"]}.items()


def test_a_ban_list_of_another_format_leaves_the_deck_unverified(judge, folder):
    folder({"bans.yaml": "format: standard\nentries: [{kind: banned, cards: [Silent Tom]}]"})
    other = judge(LEGAL, "--banlist", "bans.yaml")
    assert [(f["rule"], f["severity"]) for f in other["findings"]] == [
        ("banlist-missing", "unverified")
    ]
    assert judge(example("legal/v-premium.txt"), "--banlist", "bans.yaml")["verdict"] == "illegal"


def test_a_check_with_no_network_imports_only_what_it_uses(real_cards):
    script = (
        "import sys; from deckcheck.cli import cli\n"
        "try: cli(['check', sys.argv[1]])\n"
        "finally: print(*sys.modules, file=sys.stderr)"
    )
    command = [sys.executable, "-c", script, str(ROOT / "examples/legal/premium.txt")]
    for _ in ("to parse the data files", "to use them as parsed"):
        result = subprocess.run(command, capture_output=True, text=True, check=True)
    needless = {"requests", "selectolax", "yaml", "rapidfuzz", "rich", "deckcheck.wiki.parse"}
    needless |= {f"deckcheck.check.{name}" for name in ("answers", "approvals", "corrections")}
    needless |= {"deckcheck.check.entrants", "deckcheck.model.people", "deckcheck.read.events"}
    unused = ("candidates", "draft", "finder", "leftovers", "open_lines", "sections")
    needless |= {"deckcheck.rules.doubt", *(f"deckcheck.resolve.{name}" for name in unused)}
    needless |= {"deckcheck.files.days", "deckcheck.commands"}
    assert needless & set(result.stderr.split()) == set()
    assert "deckcheck.games.saint_seiya" not in result.stderr


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_console_that_cannot_print_a_name_still_gets_the_report(encoding):
    result = subprocess.run(
        [sys.executable, "-m", "deckcheck", "check", "-f", "v-premium"],
        input="4 PR♥ISM-Image, Rosa".encode(),
        env=os.environ | {"PYTHONIOENCODING": encoding, "LC_ALL": "C"},
        capture_output=True,
    )
    assert (result.returncode, result.stderr) == (1, b"")
    assert b"ISM-Image, Rosa is banned" in result.stdout


@pytest.mark.parametrize("day", ["24/03/2019", "March 24th, 2019", "2019/3/24"])
def test_the_date_option_takes_the_forms_of_a_header(judge, day):
    assert judge(LEGAL, "--date", day)["date"] == "2019-03-24"


def test_a_path_in_place_of_a_command_points_to_check(run):
    assert 'run: deckcheck check "my deck.txt"' in run("my deck.txt").stderr
    assert "No such command" in run("chekc").stderr


def test_help_hides_the_options_that_do_not_matter_and_they_are_still_accepted(run):
    assert "--strict" in run("check", "--help").stdout
    assert "--strict" not in run("convert", "--help").stdout
    assert run("convert", "--strict", stdin=LEGAL).exit_code == 0


def test_explain_keeps_the_verdict_of_each_deck_in_a_batch(run, folder):
    folder({"a.txt": LEGAL, "b.txt": ILLEGAL, "c.txt": example("legal/premium.txt")})
    lines = run("check", "--explain", ".").stdout.splitlines()
    headlines = [line.partition(" in ")[0] for line in lines if line[1:5] == ".txt"]
    assert headlines == ["a.txt: LEGAL", "b.txt: ILLEGAL", "c.txt: LEGAL"]
