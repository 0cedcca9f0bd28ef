import json
import os

import pytest

from tests.support.places import ROOT
from tests.support.verdicts import FIFTH_HEAL, LEGAL, write_each_verdict, write_files

HEALS = (
    "5 heal triggers; at most 4 are allowed%0A"
    "4 Diviner, Sukunahikona (line 9), 1 Lozenge Magus (line 12). Remove 1."
)
not_on_windows = pytest.mark.skipif(os.name == "nt", reason="Windows forbids such names")


@pytest.fixture
def commands(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def check(*arguments, stdin=None):
        lines = run("check", "-o", "github", *arguments, stdin=stdin).stdout.splitlines()
        return [line for line in lines if line.startswith("::")]

    return check


@pytest.mark.parametrize(
    ("name", "escaped"),
    [
        ("bad, too.txt", "bad%2C too.txt"),
        ("100%2C.txt", "100%252C.txt"),
        ("./decks/n°1#2.txt", "decks/n°1#2.txt"),
        pytest.param("a::b:3", "a%3A%3Ab%3A3", marks=not_on_windows),
        pytest.param("a\r\nb.txt", "a%0D%0Ab.txt", marks=not_on_windows),
    ],
)
def test_a_file_name_is_escaped(commands, tmp_path, name, escaped):
    write_files(tmp_path, {name: FIFTH_HEAL})
    assert commands(name) == [f"::error file={escaped},line=9,title=heal-limit::{HEALS}"]


def test_a_message_is_escaped(commands):
    (command,) = commands("-", stdin=LEGAL.replace("Silent Tom", "100%0A Tom"))
    assert command.startswith("::error title=unknown-card::<stdin>: unverified: ")
    assert "100%250A Tom" in command


def test_only_a_legal_deck_has_no_error(commands, tmp_path):
    assert [line.split("::")[1] for line in commands(*write_each_verdict(tmp_path))] == [
        "error file=illegal.txt,line=9,title=heal-limit",
        "error file=unverified.txt,line=19,title=unknown-card",
        "error file=unreadable.txt,line=1,title=unreadable",
    ]


def test_a_warning_is_an_error_once_it_fails_the_deck(commands):
    deck = ROOT / "examples/legal/premium.txt"
    (warning,), (error,) = commands(deck), commands("--strict", deck)
    assert warning.startswith("::warning ") and "::the ban list is incomplete" in warning
    assert error.startswith("::error ") and "::unverified (--strict): the ban list" in error


def test_a_deck_of_json_lines_is_annotated_on_its_line_of_the_file(commands, tmp_path):
    lines = [json.dumps({"text": text}) for text in (LEGAL, FIFTH_HEAL)]
    write_files(tmp_path, {"team.jsonl": "\n".join(lines)})
    assert commands("team.jsonl") == [
        f"::error file=team.jsonl,line=2,title=heal-limit::team.jsonl:2: {HEALS}"
    ]


def test_one_of_several_decks_in_a_file_names_the_file_and_the_player(commands, tmp_path):
    deck = "player: Player {}\nformat: g\nmain:\n  Silent Tom: 4\n"
    write_files(tmp_path, {"team.yaml": f"{deck.format(1)}---\n{deck.format(2)}"})
    sizes = [line for line in commands("team.yaml") if "title=deck-size" in line]
    assert [line.partition(": the main deck")[0] for line in sizes] == [
        "::error file=team.yaml,line=1,title=deck-size::team.yaml#1 (Player 1)",
        "::error file=team.yaml,line=6,title=deck-size::team.yaml#2 (Player 2)",
    ]


def test_the_lines_of_a_pasted_list_are_not_taken_for_the_files(commands, tmp_path):
    rows = ["Your name,Deck list", f'Player 1,"{LEGAL}"', f'Player 2,"{FIFTH_HEAL}"']
    write_files(tmp_path, {"event.csv": "\n".join(rows)})
    assert commands("event.csv") == [
        f"::error file=event.csv,line=1,title=heal-limit::event.csv#row=3 (Player 2): {HEALS}"
    ]


def test_a_file_is_named_from_the_root_of_its_repository(commands, tmp_path, monkeypatch):
    write_files(tmp_path, {".git/HEAD": "", "decks/g/a.txt": FIFTH_HEAL})
    monkeypatch.chdir(tmp_path / "decks")
    for path in ("g/a.txt", tmp_path / "decks/g/a.txt"):
        assert commands(path)[0].startswith("::error file=decks/g/a.txt,line=9,")


def test_the_log_has_verdicts_notes_and_the_total(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_each_verdict(tmp_path)
    result = run("check", "-o", "github", "--ignore", "heal-limit", "legal.txt", "illegal.txt")
    assert result.stdout.splitlines() == [
        "legal.txt: LEGAL in G (ban list of 2018-06-01, bundled)",
        "  note: ignored rules: heal-limit",
        "illegal.txt: LEGAL in G (ban list of 2018-06-01, bundled)",
        "  note: ignored rules: heal-limit",
        "",
        "2 decks: 2 legal",
    ]
