"""`deckcheck score`."""

import json

import pytest

from tests.support.places import ROOT

EXAMPLES = ROOT / "examples/saint-seiya"


def ranking(game):
    return [(place["rank"], place["source"], place["score"]) for place in game["ranking"]]


def test_the_example_set_up_is_legal(run):
    result = run("check", EXAMPLES / "setup.txt")

    assert result.exit_code == 0
    assert result.stdout.splitlines()[1:] == [
        "  score: 0 PV, from a deck of 10 cards",
        "     9 Seiya de Pégase #1   0 PV",
        "     1 Armure de Pégase     0 PV",
    ]


def test_the_example_game_needs_no_card_file(run):
    result = run("score", "-o", "json", EXAMPLES / "finished-game")

    game = json.loads(result.stdout)
    # Marine with the most heroes, Mu, 3 upgraded heroes, Cassios and a gold armour;
    # 2 upgraded heroes, Camus, Marine and Misty; 2 Jango with 2 names, 3 upgraded heroes and Jabu.
    assert [deck["score"] for deck in game["decks"]] == [
        4 + 5 + 3 + 1 + 3,
        2 + 6 + 3 + 1,
        4 + 3 + 2,
    ]
    assert (result.exit_code, game["winners"], game["tie"]) == (0, ["Player 1"], False)


@pytest.mark.real_box
def test_a_finished_game_of_three_with_all_three_bonuses(table):
    game = table(
        "Main\n9 Seiya de Pégase\n1 Athéna\n1 Marine de l'Aigle\nMarquées\n1 Gigas",
        "Hand\n5 Ikki du Phoenix\n2 Shaina d'Ophiuchus\n1 Marine de l'Aigle\nDestroyed\n1 #32",
        "Pioche\n1 Pilier de l'Océan Arctique\n1 Léda\n1 Spica\nGelées\n2 #13",
    )

    assert ranking(game) == [
        (1, "2.txt", 2 * 4 + 3),
        (1, "3.txt", (2 + 3) + 2 + 2 + 2),
        (3, "1.txt", 1 + 4 - 1),
    ]
    assert (game["exit"], game["winners"], game["tie"]) == (0, ["2.txt", "3.txt"], True)


def test_a_tie_is_shown_as_a_tie(run, files):
    result = run("score", *files("1 Cassios", "Player: Player 2\n1 #44", "1 #1"))

    assert result.stdout.splitlines()[-6:] == [
        "Ranking",
        "  1  1.txt       1 PV  tie",
        "  1  Player 2    1 PV  tie",
        "  3  3.txt       0 PV",
        "",
        "1.txt and Player 2 tie with 1 PV.",
    ]


def test_copies_are_counted_over_the_table(table):
    texts = "1 Scribe\nTerrain\n1 Scribe", "Détruites\n1 Scribe", "1 Potter"

    game = table(*texts)

    assert [deck["verdict"] for deck in game["decks"]] == ["illegal", "illegal", "legal"]
    assert (game["exit"], game["decks"][1]["findings"][0]["message"]) == (
        1,
        "3 copies of Scribe at the table (1.txt: 1, 2.txt: 1, the field: 1); the box holds 2",
    )
    assert table(*texts, options=("--ignore", "copy-limit"))["exit"] == 0


def test_the_field_is_one_however_many_files_list_it(table, found):
    field = "Terrain\n2 Scribe\n2 Potter\n1 Oracle\n"

    assert table(field + "1 Admiral", field + "1 Admiral", "1 Cassios")["exit"] == 0
    differing = table(field + "1 Admiral", field + "1 Traitor")
    assert found(differing["decks"][0]) == [("field-size", "error", [2, 3, 4, 5])]


def test_an_unknown_score_leaves_no_ranks(table):
    game = table("1 Inconnu", "1 Scribe")

    assert ranking(game) == [(None, "2.txt", 1), (None, "1.txt", None)]
    assert (game["exit"], game["winners"]) == (3, [])


def test_one_file_does_not_settle_a_bonus(table):
    game = table("1 Marine de l'Aigle\n1 #1")

    assert (game["exit"], ranking(game)) == (3, [(None, "1.txt", None)])


def test_stated_points_alone_give_a_ranking(run, files):
    result = run("score", *files("1 Hilda (4 PV)", "1 Saga des Gémeaux (6 PV)"))

    assert (result.exit_code, result.stdout.splitlines()[-1]) == (3, "2.txt wins with 6 PV.")


def test_an_unreadable_file_leaves_no_winner(run, files):
    result = run("score", *files("1 Cassios", "Format: g\n4 Barcgal"), "missing.txt")

    assert result.exit_code == 2
    assert "Cardfight!! Vanguard has no score" in result.stdout
    assert result.stdout.endswith("the score of 2.txt and missing.txt is not known.\n")


def test_a_file_given_twice_is_refused(run, files):
    result = run("score", *files("1 Cassios"), "./1.txt")

    assert (result.exit_code, result.stdout) == (2, "")
    assert "./1.txt is given twice" in result.stderr
