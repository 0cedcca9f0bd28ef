"""Tables that organisers lay out by hand, and the titles and times of further form builders."""

from pathlib import Path

import pytest

from tests.support.events import decks_in, outcomes, write_table
from tests.support.verdicts import FIFTH_HEAL, LEGAL

MAIN, _ = (part.strip().splitlines() for part in LEGAL.partition("Main Deck")[2].split("G Deck"))
D_LIST = (Path(__file__).parents[3] / "examples/legal/d-standard.txt").read_text(encoding="utf-8")


@pytest.fixture
def table(tmp_path):
    return lambda *rows: write_table(tmp_path / "a.csv", rows)


def test_a_column_for_each_player(table):
    rows = [[line, "", line] for line in MAIN]
    path = table(["Winter Cup"], ["Player 1", "Player 2", "Player 3"], *rows, ["", "", MAIN[0]])
    assert [(d["source"][-7:], d["player"], d["verdict"]) for d in decks_in(path, "-f", "g")] == [
        ("cell=A2", "Player 1", "legal"),
        ("cell=B2", "Player 2", "unreadable"),
        ("cell=C2", "Player 3", "illegal"),
    ]


def test_a_small_table_for_each_player(table):
    rows = [line.split(" ", 1) * 2 for line in MAIN]
    path = table(["Player 1", "", "Player 2", ""], ["Qty", "Card"] * 2, *rows)
    assert outcomes(path, "-f", "g") == [("Player 1", "legal"), ("Player 2", "legal")]


def test_the_halves_of_one_deck_are_not_two_players(table):
    rows = zip(MAIN[::2], [*MAIN[1::2], ""], strict=False)
    assert len(decks_in(table(["Left", "Right"], *rows), "-f", "g")) == 1


@pytest.mark.parametrize(
    "titles",
    [
        ("Name - First Name", "Name - Last Name"),
        ("Full name (First)", "Full name (Last)"),
        ("Nom - Prénom", "Nom - Nom de famille"),
    ],
)
def test_a_part_of_the_name_may_follow_the_question(table, titles):
    path = table([*titles, "Deck list"], ["Player", "One", FIFTH_HEAL], ["Player", "Two", LEGAL])
    assert outcomes(path, "--latest") == [("Player One", "illegal"), ("Player Two", "legal")]


def test_a_guardian_is_not_the_player(table):
    path = table(["Nom du responsable légal", "Nom", "Liste"], ["A Parent", "Player 1", LEGAL])
    assert outcomes(path) == [("Player 1", "legal")]


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("déc. 10, 2026", "nov. 30, 2026"),
        ("1er août 2026 10:00", "30 juillet 2026 11:00"),
        ("2 dicembre 2026", "30 ottobre 2026"),
        ("December 2nd, 2026 9:00 am", "November 30th, 2026 9:00 pm"),
    ],
)
def test_a_month_in_words_says_which_list_is_last(table, later, earlier):
    rows = [later, "Player 1", LEGAL], [earlier, "Player 1", FIFTH_HEAL]
    path = table(["Date", "Name", "Deck list"], *rows)
    assert outcomes(path, "--latest") == [("Player 1", "legal")]


def test_a_total_is_no_player(table):
    path = table(["#", "Player", "List"], ["1", "Player 1", LEGAL], ["Total", "1"])
    assert outcomes(path) == [("Player 1", "legal")]


def test_a_crest_column_adds_the_crest_once(table):
    without = D_LIST.replace("1 Energy Generator\n", "")
    path = table(
        ["Name", "Deck list", "Crest"],
        ["Player 1", without, "Energy Generator"],
        ["Player 2", D_LIST, "Energy Generator"],
        ["Player 3", D_LIST, "yes"],
    )
    assert [(d["verdict"], d["counts"]["ride"]) for d in decks_in(path)] == [("legal", 5)] * 3


@pytest.mark.parametrize("first", ["Some Stranger x1", "1 Some Stranger"])
def test_a_first_card_is_not_taken_for_a_player(table, first):
    path = table([first, first], *([line, line] for line in MAIN))
    assert outcomes(path, "-f", "g") == [(None, "illegal")]


def test_a_zone_that_is_pasted_twice_counts_once(table):
    g_deck = LEGAL.partition("G Deck")[2].strip()
    other = g_deck.replace("2 Soaring", "3 Soaring")
    path = table(
        ["Name", "Deck list", "G deck"], ["Player 1", LEGAL, g_deck], ["Player 2", LEGAL, other]
    )
    assert outcomes(path) == [("Player 1", "legal"), ("Player 2", "illegal")]


@pytest.mark.parametrize("cut", [6, 9])
def test_a_list_may_go_on_in_another_column(table, cut):
    halves = "\n".join(MAIN[:cut]), "\n".join(MAIN[cut:])
    path = table(["Name", "Deck list", "Deck list (continued)"], ["Player 1", *halves])
    assert outcomes(path, "-f", "g") == [("Player 1", "legal")]
