import json

import pytest

from tests.support import layouts
from tests.support.decks import STOCK, deck
from tests.support.events import write_event


@pytest.fixture
def diff(run, folder):
    def diff_of(before, after, *options, name="b.txt"):
        cards = "".join(json.dumps(card) + "\n" for card in STOCK)
        folder({"a.txt": before, name: after, "cards.jsonl": cards})
        return run("diff", "--cards", "cards.jsonl", "-f", "g", *options, "a.txt", name)

    return diff_of


def changes(result):
    return [tuple(change.values()) for change in json.loads(result.stdout)["changes"]]


def test_the_layout_is_no_change(diff):
    table = layouts.delimited(layouts.table({"main": [(1, "Qqq"), (4, "Scout")]}))
    result = diff("scout x3\n1 QQQ\n1 Scout\n", table, name="b.csv")
    assert result.stdout.endswith("\nThe two lists have the same cards.\n")
    assert result.exit_code == 0


def test_changes_come_by_zone_with_both_verdicts(diff):
    result = diff(deck(), deck("1 Medic", g=["2 Titan A"]))
    assert result.stdout.splitlines() == [
        *("- a.txt: LEGAL in G", "+ b.txt: ILLEGAL in G", ""),
        *("Main deck (50)", "  +1 Medic (4 -> 5)", "  -1 Soldier H (4 -> 3)", ""),
        *("G deck (0 -> 2)", "  +2 Titan A (0 -> 2)"),
    ]
    assert result.exit_code == 1


def test_a_move_to_another_zone_is_a_change(diff):
    result = diff("Main Deck\n1 Chick", "Ride Deck\n1 Chick", "-o", "json")
    assert changes(result) == [("main", "Chick", 1, 0, None), ("ride", "Chick", 0, 1, None)]


def test_another_version_is_a_change_only_where_both_lists_show_theirs(diff):
    options = ("-f", "premium", "-o", "json")
    assert changes(diff("4 Scout (V Series)", "4 Scout (D Series)", *options)) == [
        ("main", "Scout", 0, 4, "d"),
        ("main", "Scout", 4, 0, "v"),
    ]
    assert changes(diff("4 Scout (V Series)", "4 Scout", *options)) == []


def test_an_unread_line_is_never_passed_over(diff):
    result = diff("4 Scout", "4 Scout\n2.5 Medic", "-o", "json")
    assert (json.loads(result.stdout)["unread"], result.exit_code) == (["2.5 Medic"], 1)


def test_an_unreadable_deck_has_no_changes(diff):
    result = diff("4 Scout", b"%PDF-1.4", "-o", "json")
    found = json.loads(result.stdout)
    assert (found["changed"], found["after"]["verdict"], result.exit_code) == (
        None,
        "unreadable",
        2,
    )


def test_an_event_needs_a_player(run, tmp_path):
    path = write_event(tmp_path, [("Player 1", deck()), ("Player 2", deck("1 Medic"))])
    refused = run("diff", path, path)
    assert refused.exit_code == 2 and "holds 2 decks; pick one with --only" in refused.stderr
    assert run("diff", "--only", "Player 2", path, path).exit_code == 0
