"""Every bonus, zone and way to name a version, on the made-up cards."""

import pytest

PILIER = "1 Pilier de l'Océan"
MARINE, SHAINA = "1 Marine de l'Aigle", "1 Shaina d'Ophiuchus"


@pytest.mark.parametrize(
    ("text", "pv"),
    [
        ("1 Athéna\n8 Champion\nDétruites\n1 Champion", 0),
        ("1 Athéna\n9 Champion", 1),
        ("1 Athéna\n9 Champion\nMarquées\n9 Ikki du Phoenix\nEngagées\n1 Scribe", 2),
        ("1 Léda\n2 Spica", 2),
        ("1 Léda\nDétruites\n1 Spica", 0),
        ("1 Spica\nDéfausse\n1 Léda", 2),
        ("2 Spica", 0),
        ("2 Jango\n2 Dragon Noir\n1 Ghost Knight", 2),
        ("1 Jango\nAside\n1 Dragon Noir", 1),
        ("1 Jaki\nDétruites\n9 Champion", 1),
        ("1 Jaki\nDétruites\n9 Champion\n1 Scribe", 2),
        ("1 Hilda\n1 #709\n1 Gold Plate\nArmure\n1 #709", 4),
        (f"{PILIER} Atlantique Nord\n1 Admiral\n3 Sailor\n1 Rare Scale", 2 + 4),
        (f"{PILIER} Atlantique Sud\n2 Ghost Knight\n2 #717\n1 Silver Knight\n1 #6", 2 + 2),
        (f"{PILIER} Antarctique\n1 Silver Knight\nDétruites\n2 Ghost Knight\n1 Champion", 2 + 2),
        (f"{PILIER} Indien\nMarquées\n4 Champion\n1 Scribe", 2 + 3),
        (f"{PILIER} Indien\n1 Scribe\nMarquées\n4 Champion\n1 Gold Plate\n1 Old Sword", 2),
        (f"{PILIER} Pacifique Sud\n1 Gold Plate\n1 Rare Scale\n1 Royal Scale\n1 Admiral", 2 + 2),
        (f"{PILIER} Pacifique Nord\n2 Oracle\n1 Old Sword\n1 Royal Scale\n1 Admiral", 2 + 2),
        (MARINE, 3),
        (f"{PILIER} Arctique", 2),
    ],
)
def test_a_value_from_ones_own_cards(text, pv, player):
    deck = player(text)

    assert (deck["findings"], deck["points"][0]["pv"]) == ([], pv)


@pytest.mark.parametrize(
    ("mine", "others", "pv"),
    [
        (f"{MARINE}\n1 #716\n1 #717\n1 #719", ["2 #2\nDétruites\n7 #2"], 4),
        (f"{MARINE}\n3 Champion", ["1 #2", "3 #3"], 3),
        (f"{SHAINA}\n1 Silver Knight", ["1 Silver Knight\n2 Ghost Knight"], 4),
        (f"{SHAINA}\n1 Silver Knight", ["2 Silver Knight"], 3),
        (f"{PILIER} Arctique\nMarquées\n2 Champion", ["Marquées\n1 #2", "9 #3"], 2 + 3),
        (f"{PILIER} Arctique\nMarquées\n2 Champion", ["Marquées\n2 #2", "9 #3"], 2),
        (f"{MARINE}\n3 Champion", ["1 #2\n1 Inconnu (1 PV)"], 4),
        (f"{MARINE}\n3 Champion", ["2 #2\n1 Inconnu (1 PV)"], None),
    ],
)
def test_a_value_that_compares_players(mine, others, pv, table):
    assert table(mine, *others)["decks"][0]["points"][0]["pv"] == pv


@pytest.mark.parametrize(
    ("text", "findings"),
    [
        ("Armure\n1 Gold Plate\nEngagées\n1 Rare Scale", [("one-armour", [2, 4])]),
        ("Armure\n1 Gold Plate\n1 Robe Divine Omega (Vega)", [("one-armour", [2, 3])]),
        ("Armure\n1 Gold Plate\nEngagées\n1 Scribe\nMain\n1 Rare Scale", []),
        ("Armure\n1 Old Sword", [("wrong-zone", [2])]),
        *(
            (f"{zone}\n1 #719", [("wrong-zone", [2])])
            for zone in ("Discard", "Frozen", "Détruites")
        ),
        *((f"{zone}\n1 #719", []) for zone in ("Hand", "Draw", "Engaged", "Aside")),
        ("Terrain\n2 Scribe\n2 Potter\n2 Admiral", []),
        ("Terrain\n2 Scribe\n2 Potter\n2 Admiral\n1 Oracle", [("field-size", [2, 3, 4, 5])]),
        ("Main\n1 Scribe\nDétruites\n1 Scribe\nTerrain\n1 Scribe", [("copy-limit", [2, 4, 6])]),
        ("9 Champion\n5 #717\n2 #718\n1 #719", []),
        ("3 Sailor", []),
        ("2 #713\n2 #714", [("copy-limit", [1, 2])]),
    ],
)
def test_zones_and_copies(text, findings, player, found):
    assert found(player(text)) == [(rule, "error", lines) for rule, lines in findings]


@pytest.mark.parametrize(
    ("line", "number"),
    [
        ("1 champion", "#716"),
        ("Champion (#0717) x1", "#717"),
        ("#718", "#718"),
        ("1 Champion (Héros)", "#716"),
        ("1 Champion [chevalier de bronze]", "#717"),
        ("1 Champion (amélioré)", "#717"),
        ("1 Champion (heros transcende)", "#719"),
        ("1 Champion (3 PV)", "#718"),
        ("1 Champion # bought (late)", "#716"),
        ("1 Robe Divine Omega (Vega)", "#709"),
    ],
)
def test_a_line_picks_its_version(line, number, player):
    deck = player(f"Main\n{line}")

    assert (deck["points"][0]["number"], deck["findings"]) == (number, [])


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("1 Scribe #702", "ambiguous-card"),
        ("1 #716 (Héros Transcendé)", "ambiguous-card"),
        ("1 Champion (Transendé)", "ambiguous-card"),
        ("1 Champion #777", "unknown-card"),
    ],
)
def test_a_version_is_never_guessed(line, rule, player, found):
    deck = player(f"Défausse\n{line}")

    assert (found(deck), deck["score"]) == ([(rule, "unverified", [2])], None)


@pytest.mark.parametrize(
    ("lines", "verdict", "pv"),
    [
        ("1 Spica", "legal", 4),
        ("1 Spica (détruit)", "legal", 0),
        ("Cimetière\n1 Spica", "unverified", None),
        ("Spica + Jango", "legal", 5),
        ("1 Spica\nMerci pour la partie !", "legal", 4),
    ],
)
def test_nothing_that_may_change_the_score_is_passed_over(lines, verdict, pv, player):
    deck = player(f"Pioche\n1 Léda\n{lines}\n")
    assert (deck["verdict"], deck["score"]) == (verdict, pv)
