import json

import pytest

from tests.support.places import example

LEGAL, ILLEGAL = example("legal/g.txt"), example("illegal/g.txt")

CALICO = example("illegal/premium.txt")


def test_a_new_list_names_the_deck_and_the_entry(run, folder):
    ban = (
        "format: g\neffective: 2099-01-01\nentries: [{kind: limit, limit: 1, cards: [Silent Tom]}]"
    )
    others = {"bad.txt": ILLEGAL, "premium.txt": example("legal/premium.txt")}
    folder({"next.yaml": ban, "a.txt": LEGAL} | others)
    result = run("impact", "--banlist", "next.yaml")
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "a.txt: becomes ILLEGAL (was legal)",
        "  restricted  3 copies of Silent Tom; at most 1 is allowed by the ban list",
        "    entry: limit 1: Silent Tom",
        "The verdict changes for 1 of 3",
    ]


def test_a_lifted_entry_makes_a_deck_legal(run, folder):
    folder({"next.yaml": "format: premium\nentries: []", "a.txt": CALICO})
    result = run("impact", "--banlist", "next.yaml", "-o", "json", "a.txt")
    (deck,) = json.loads(result.stdout)["decks"]
    assert (result.exit_code, deck["before"], deck["after"]) == (0, "illegal", "legal")
    assert [cause["entries"] for cause in deck["causes"]] == [
        ["not-first-vanguard: Magical Calico"]
    ]


@pytest.mark.parametrize(
    ("days", "code"),
    [
        ("--from 2021-01-28 --to 2021-01-29", 1),
        ("--from 2021-01-29 --date 2025-06-01", 0),
        ("--to 2021-01-28", 0),
    ],
)
def test_one_day_against_another(run, days, code):
    assert run("impact", *days.split(), "-", stdin=CALICO).exit_code == code


def test_the_other_day_is_today_unless_given(run):
    deck = example("legal/premium.txt")  # the format did not exist in 2017
    result = run("impact", "--from", "2017-01-01", "-o", "json", "-", stdin=deck)
    (change,) = json.loads(result.stdout)["decks"]
    assert (result.exit_code, change["before"], change["after"]) == (0, "illegal", "legal")


@pytest.mark.parametrize(
    "arguments", ["a.txt", "--from soon a.txt", "--from 2020-01-01 absent.txt"]
)
def test_nothing_to_compare_is_no_pass(run, folder, arguments):
    folder({"a.txt": LEGAL})
    assert run("impact", *arguments.split()).exit_code == 2


def test_a_list_that_is_for_none_of_the_decks_is_refused(run, folder):
    folder({"next.yaml": "format: premum\nentries: []", "a.txt": CALICO})
    result = run("impact", "--banlist", "next.yaml", "a.txt")
    assert result.exit_code == 2
    assert result.stderr == "deckcheck: next.yaml: format: none of the decks is in premum\n"
