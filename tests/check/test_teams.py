"""The rules that compare the decks of a team."""

import json

import pytest

from deckcheck import Checker, Options
from tests.support.decks import card
from tests.support.events import decks_in, write_table
from tests.support.places import ROOT
from tests.support.verdicts import LEGAL, UNKNOWN_CARD

D_DECK = (ROOT / "examples/legal/d-standard.txt").read_text(encoding="utf-8")
ORACLES, ROYALS, DRAGONS = "4 CEO Amaterasu\n4 Silent Tom", "4 Blaster Blade", "4 Vairina"


@pytest.fixture
def event(folder):
    def findings(team, rows, *options, extends="g"):
        home = folder(
            {"base.yaml": f"extends: {extends}\nteam: {team}", "cup.yaml": "extends: base.yaml"}
        )
        path = write_table(home / "a.csv", [["Name", "Team name", "Deck list"], *rows])
        return [
            [(f["severity"], f["message"]) for f in d["findings"] if f["rule"].startswith("team-")]
            for d in decks_in(path, "-f", "cup.yaml", *options)
        ]

    return findings


def test_each_deck_of_a_short_team_is_told(event):
    rows = [["A", "Red", LEGAL], ["B", "red", LEGAL], ["B", "Red", LEGAL], ["C", "", LEGAL]]
    short = [("error", "team Red has 2 players; it must have 3")]
    alone = [("unverified", "this is a team event, and the list names no team")]
    assert event("{size: 3}", rows) == [short, short, short, alone]
    assert event("{size: 3}", [*rows[:3], ["C", "Red", ""]]) == [[]] * 4


def test_a_clash_is_an_error_on_each_deck_of_the_team(event):
    rows = [["A", "Red", LEGAL], ["B", "Red", UNKNOWN_CARD], ["C", "Red", ROYALS]]
    assert event("{size: 3, different: clan}", [*rows, ["D", "Blue", LEGAL]])[:3] == [
        [("error", "teammate B also plays Oracle Think Tank")],
        [("error", "teammate A also plays Oracle Think Tank")],
        [("error", "teammates A and B both have Oracle Think Tank")],
    ]


@pytest.mark.parametrize(
    ("different", "other", "severities"),
    [
        ("clan", ROYALS, []),
        ("clan", "", ["unverified"]),
        ("clan", "4 Stranger One\n4 Stranger Two", ["unverified"]),
        ("nation", ROYALS, ["error"]),
        ("nation", DRAGONS, []),
    ],
)
def test_what_a_teammates_deck_means(event, different, other, severities):
    rows = [["A", "Red", LEGAL], ["B", "Red", other]]
    (found,) = event(f"{{different: {different}}}", rows, "--only", "A")
    assert [severity for severity, _ in found] == severities


@pytest.mark.parametrize(
    ("different", "own", "other", "extends", "severities"),
    [
        ("clan", "4 Stranger", ROYALS, "g", ["unverified"]),
        ("clan", "4 Ember", "4 Ember", "premium", ["unverified"]),
        ("clan", "4 Ember", "4 Veteran", "d-standard", ["error"]),
        ("clan", "4 Ember", "4 Sprout", "d-standard", []),
        ("nation", "4 Ember", "4 Ember", "premium", ["error"]),
        ("nation", "4 Sprout", "4 Sprout", "premium", ["unverified"]),
        ("nation", "4 Ember", "4 Sprout", "premium", []),
        ("ride-deck", D_DECK, "4 Ember\nRide Deck\n1 Sprout", "d-standard", []),
        ("ride-deck", D_DECK, "4 Ember\nRide Deck\n1 Stranger", "d-standard", ["unverified"]),
        ("ride-deck", D_DECK, "4 Ember", "d-standard", ["unverified"]),
        ("ride-deck", "4 Ember", "4 Ember", "premium", []),
    ],
    ids=lambda value: "list" if "\n" in value else None,
)
def test_a_clash_is_an_error_only_where_both_decks_are_sure(
    event, tmp_path, different, own, other, extends, severities
):
    cards = tmp_path / "cards.json"
    sprout = card("Sprout", series="d", nations=["Stoicheia"])
    veteran = card("Veteran", series="d", clans=["Kagero"])
    cards.write_text(json.dumps([card("Ember", series="d"), sprout, veteran]))
    rows = [["A", "Red", own], ["B", "Red", other]]
    found, _ = event(f"{{different: {different}}}", rows, "--cards", cards, extends=extends)
    assert [severity for severity, _ in found] == severities


@pytest.mark.parametrize(
    ("team", "message"),
    [
        ("{different: clan}", "the list names no team, so it was compared with no other"),
        ("{different: clan, size: 3}", "this is a team event, and the list names no team"),
    ],
)
def test_a_list_with_no_team_is_told_once(event, team, message):
    assert event(team, [["A", "", ROYALS], ["B", "Red", ROYALS]])[0] == [("unverified", message)]


@pytest.mark.parametrize(("players", "severities"), [(12, {"error"}), (13, {"unverified"})])
def test_a_team_of_more_than_twelve_is_not_compared(event, players, severities):
    rows = [[f"Player {at}", "Red", ROYALS] for at in range(players)]
    assert {severity for severity, _ in event("{different: clan}", rows)[0]} == severities


@pytest.mark.parametrize(
    ("lists", "clashes"),
    [
        ([ROYALS, ORACLES, DRAGONS], []),
        ([ROYALS] * 3, [f"teammate {name} also plays Royal Paladin" for name in "BC"]),
    ],
)
def test_a_team_of_three_hears_of_each_clash_once(event, lists, clashes):
    rows = [[name, "Red", text] for name, text in zip("ABC", lists, strict=True)]
    assert event("{different: clan}", rows)[0] == [("error", clash) for clash in clashes]


def test_a_clash_of_ride_decks_names_the_shared_lines(folder):
    lists = {
        f"{name}.txt": f"Player: {name}\nTeam: Red\nRide Deck\n1 {own}\n1 Sunrise Egg"
        for name, own in (("A", "Trickstar"), ("B", "Vairina"))
    }
    folder({**lists, "cup.yaml": "extends: d-standard\nteam: {different: ride-deck}"})
    first, _ = decks_in(*lists, "-f", "cup.yaml")
    assert [f["lines"] for f in first["findings"] if f["rule"] == "team-overlap"] == [[5]]


def test_a_teammate_with_two_lists_leaves_it_open_until_one_counts(event):
    rows = [["A", "Red", LEGAL], ["B", "Red", ORACLES], ["B", "Red", ROYALS]]
    assert [severity for severity, _ in event("{different: clan}", rows)[0]] == ["unverified"]
    assert event("{different: clan}", rows, "--latest") == [[], []]


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("Trickstar", []),
        ("Sunrise Egg", [("error", "teammate B also has Sunrise Egg in the ride deck")]),
    ],
)
def test_ride_decks_may_share_only_the_crest(event, name, found):
    rows = [["A", "Red", D_DECK], ["B", "Red", f"Ride Deck\n1 {name}\n1 Energy Generator"]]
    assert event("{different: ride-deck}", rows, extends="d-standard")[0] == found


def test_typed_lists_are_compared_across_folders_whatever_the_jobs(folder):
    text = LEGAL.replace("Format: g", "Team: Red")
    lists = {f"{name}/deck.txt": f"Player: {name}\n{text}" for name in "AB"}
    cup = "extends: g\nteam: {size: 2, different: clan}"
    folder({**lists, "cup.yaml": cup, ".deckcheck.yaml": "format: cup.yaml"})
    decks = decks_in(".", "-j", "2")
    assert [[f["rule"] for f in deck["findings"]] for deck in decks] == [["team-overlap"]] * 2
    assert [r.verdict for r in Checker().check_paths(".")] == ["illegal"] * 2
    ignoring = Checker(Options(ignore=("team-overlap",)))
    assert [r.verdict for r in ignoring.check_paths(".")] == ["legal"] * 2


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("extends: g\nteam: {different: clans}", "team.different: unknown value 'clans'; did you"),
        ("extends: g\nteam: {size: 0}", "team.size: give the number of players"),
        ("extends: g\nteam: {players: 3}", "team.players: unknown key"),
        ("extends: saint-seiya\nteam: {different: clan}", "team.different: unknown key"),
    ],
)
def test_a_wrong_team_key_is_refused(run, folder, text, error):
    folder({"cup.yaml": text})
    assert f"cup.yaml: {error}" in run("check", "-f", "cup.yaml", "-", stdin=LEGAL).stderr
