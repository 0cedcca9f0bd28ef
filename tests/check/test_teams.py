"""The rules that compare the decks of a team."""

import pytest

from deckcheck import Checker, Options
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


def test_a_teammate_with_two_lists_leaves_it_open_until_one_counts(event):
    rows = [["A", "Red", LEGAL], ["B", "Red", ORACLES], ["B", "Red", ROYALS]]
    assert [severity for severity, _ in event("{different: clan}", rows)[0]] == ["unverified"]
    assert event("{different: clan}", rows, "--latest") == [[], []]


@pytest.mark.parametrize(
    ("card", "found"),
    [
        ("Trickstar", []),
        ("Sunrise Egg", [("error", "teammate B also has Sunrise Egg in the ride deck")]),
    ],
)
def test_ride_decks_may_share_only_the_crest(event, card, found):
    rows = [["A", "Red", D_DECK], ["B", "Red", f"Ride Deck\n1 {card}\n1 Energy Generator"]]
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
