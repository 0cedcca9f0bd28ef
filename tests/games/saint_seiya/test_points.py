"""Each expected value is worked out from the card's wording, not from the format file."""

import csv

import pytest
import yaml

from tests.support.places import ROOT

PILIER = "1 Pilier de l'Océan"


def first_value(deck):
    return deck["points"][0]["pv"]


@pytest.mark.real_box
@pytest.mark.parametrize(
    ("text", "pv"),
    [
        # One for each full ten cards of the deck, herself included.
        ("1 Athéna\n8 Seiya de Pégase\nDétruites\n1 Seiya de Pégase", 0),
        ("1 Athéna\n9 Seiya de Pégase", 1),
        ("1 Athéna\n9 Seiya de Pégase\nMarquées\n9 Ikki du Phoenix\nEngagées\n2 Kiki", 2),
        # Each is worth 2 with the other.
        ("1 Léda\n2 Spica", 2),
        ("1 Léda\nDétruites\n1 Spica", 0),
        ("1 Spica\nDéfausse\n1 Léda", 2),
        ("2 Spica", 0),
        # Jango, Pégase Noir and Cygne Noir are three names.
        ("2 Jango\n2 Pégase Noir\n1 Cygne Noir\n1 Geist\nAside\n1 Dragon Noir", 3),
        # One for each full five destroyed.
        ("1 Jaki\nDétruites\n9 Seiya de Pégase", 1),
        ("1 Jaki\nDétruites\n9 Seiya de Pégase\n1 Kiki", 2),
        # Two for each Robe Divine, and none for another armour.
        ("1 Hilda\n1 #1015\n1 Armure du Lion\nArmure\n1 #1022\nDétruites\n1 #1016", 4),
        # A general, Thétis and two soldiers. A scale is no Marina.
        (f"{PILIER} Atlantique Nord\n1 #2013\n1 #2020\n2 Soldat Marina\n1 #2037", 2 + 4),
        # Geist, Jabu and the upgraded Seiya. Misty is Peu Commun; an armour is no Chevalier.
        (f"{PILIER} Atlantique Sud\n2 Geist\n1 #80\n2 #11\n1 #44\n1 #6\n1 #2", 2 + 3),
        # Two Geist and Mu. Kiki, an armour and a plain hero are no Chevaliers.
        (f"{PILIER} Antarctique\n1 #31\nDétruites\n2 Geist\n1 #30\n1 Kiki\n1 #6\n1 #1", 2 + 3),
        # Five marked characters; an armour and a relic are none.
        (f"{PILIER} Indien\nMarquées\n4 Seiya de Pégase\n1 Kiki", 2 + 3),
        (f"{PILIER} Indien\n1 Kiki\nMarquées\n4 Seiya de Pégase\n1 #6\n1 Balmung", 2),
        # A gold armour and a Rare scale. #2029 is Très Rare, and Mu is no armour.
        (f"{PILIER} Pacifique Sud\n1 #18\n1 #2029\n1 #6\n1 #30\nArmure\n1 #2030", 2 + 2),
        # Two Athéna and the Pope. A relic and a scale are no characters.
        (f"{PILIER} Pacifique Nord\n2 Athéna\n1 Pope\n1 Balmung\n1 #2029\n1 #30", 2 + 3),
        # With nothing to count, nobody has the most.
        ("1 Marine de l'Aigle", 3),
        (f"{PILIER} Arctique", 2),
    ],
)
def test_a_value_from_ones_own_cards(text, pv, player):
    deck = player(text)

    assert (deck["findings"], first_value(deck)) == ([], pv)


@pytest.mark.real_box
@pytest.mark.parametrize(
    ("mine", "others", "pv"),
    [
        ("1 Marine de l'Aigle\n1 #1\n1 #11\n1 #2006", ["2 #2\nDétruites\n7 #2"], 4),
        ("1 Marine de l'Aigle\n3 #1", ["1 #2", "3 #3"], 3),
        ("1 Marine de l'Aigle\n3 #1", ["4 #2"], 3),
        ("1 Shaina d'Ophiuchus\n1 #44", ["1 #45\n2 Geist"], 4),
        ("1 Shaina d'Ophiuchus\n1 #44", ["2 #45"], 3),
        (f"{PILIER} Arctique\nMarquées\n2 #1", ["Marquées\n1 #2", "9 #3"], 2 + 3),
        (f"{PILIER} Arctique\nMarquées\n2 #1", ["Marquées\n2 #2", "9 #3"], 2),
        # An unknown card matters only if it could change who leads.
        ("1 Marine de l'Aigle\n3 #1", ["1 #2\n1 Inconnu (1 PV)"], 4),
        ("1 Marine de l'Aigle\n3 #1", ["2 #2\n1 Inconnu (1 PV)"], None),
        ("1 Marine de l'Aigle\n3 #1", ["2 #2\n1 Inconnu (Chevalier d'Or) (1 PV)"], 4),
        ("1 Marine de l'Aigle\n3 #1", ["1 #2\n2.5 Shiryu du Dragon"], None),
    ],
)
def test_a_value_that_compares_players(mine, others, pv, table):
    assert first_value(table(mine, *others)["decks"][0]) == pv


@pytest.mark.real_box
def test_every_variable_card_has_a_value(all_cards):
    with all_cards[1].open(encoding="utf-8") as file:
        variable = {f"{row['name']} #{row['id']}" for row in csv.DictReader(file) if row["pv_rule"]}
    format = yaml.safe_load((ROOT / "formats/saint-seiya.yaml").read_text(encoding="utf-8"))

    assert set(format["rules"]["score"]) == variable


def test_a_comparing_bonus_has_no_score_in_one_file(alone, found):
    deck = alone("1 Marine de l'Aigle\n3 Seiya de Pégase")

    assert (deck["verdict"], deck["score"]) == ("legal", None)
    assert found(deck) == [("score", "warning", [1])]
    assert deck["findings"][0]["cards"] == ["Marine de l'Aigle"]


def test_only_the_deck_is_counted_and_scored(player):
    deck = player(
        "Main\n1 Traitor\nPioche\n1 #30\nDéfausse\n2 #80\nArmure équipée\n1 #26\nMarquées\n1 #40\n"
        "Engagées\n1 Scribe\nDétruites\n1 Admiral\nÀ l'écart\n5 #11\nTerrain\n1 Potter"
    )

    assert deck["score"] == -1 + 5 + 2 * 2 + 3 + 6 + 1
    assert list(deck["counts"].values()) == [1, 1, 2, 1, 1, 1, 1, 5, 1, 7]


def test_an_unknown_card_has_no_score_unless_it_is_outside_the_deck(alone):
    deck = alone("1 Mu du Bélier\n1 Kiki")

    assert (deck["score"], deck["findings"][0]["cards"]) == (None, ["Kiki"])
    assert "online" not in deck["findings"][0]["fix"]
    assert alone("1 Mu du Bélier\nDétruites\n1 Kiki")["score"] == 5


def test_an_unread_line_leaves_no_score(alone):
    assert alone("1 Mu du Bélier\n1.5 Cassios")["score"] is None


def test_stated_points_give_a_score_but_no_verdict(alone):
    deck = alone("2 Kiki (1 PV)\n1 Hilda (4 PV)\n9 Seiya de Pégase\n2 Seiya de Pégase (3 PV)")

    assert (deck["score"], deck["verdict"]) == (12, "unverified")
    assert {finding["rule"] for finding in deck["findings"]} == {"unknown-card"}


def test_stated_points_win_with_a_warning(alone, found):
    deck = alone("1 Mu du Bélier (4 PV)\n1 Cassios (1 PV)")

    assert (deck["score"], found(deck)) == (5, [("score", "warning", [1])])


def test_a_house_format_changes_one_value(table, tmp_path):
    (tmp_path / "house.yaml").write_text(
        'extends: saint-seiya\nrules:\n  score:\n    "Marine de l\'Aigle #42":\n'
        "      {base: 3, points: 1, most: shared, count: {class: Héros}, counted: Héros}\n",
        encoding="utf-8",
    )

    game = table("1 #42\n3 #1", "3 #2\n1 Jango", options=("-f", "house.yaml"))

    assert [deck["score"] for deck in game["decks"]] == [4, 1]
