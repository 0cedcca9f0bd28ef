import json

import pytest

from tests.support.programs import run_program

HEADINGS = {
    "hand": ["Main", "HAND:", "## Main (1)"],
    "draw": ["Pioche", "Draw pile", "Draw"],
    "discard": ["Défausse", "defausse :", "Discard pile"],
    "armour": ["Armure équipée", "ARMURE EQUIPEE", "Equipped armour", "Armor"],
    "marked": ["Marquées", "Marquées (blessées, gelées)", "Blessées", "Gelees", "Frozen"],
    "engaged": ["Engagées", "Cartes engagées", "Engaged"],
    "destroyed": ["Détruites", "Destroyed cards"],
    "aside": ["À l'écart", "A l’ecart", "Set aside"],
    "field": ["Terrain", "Field"],
}


@pytest.mark.parametrize(("zone", "heading"), [(z, h) for z in HEADINGS for h in HEADINGS[z]])
def test_a_heading_gives_its_zone(zone, heading, alone):
    deck = alone(f"Terrain\n1 Cassios\n{heading}\n1 Armure de Pégase")

    assert (deck["cards"][1]["zone"], deck["findings"]) == (zone, [])


@pytest.mark.parametrize("keys", [list(HEADINGS), [words[0] for words in HEADINGS.values()]])
def test_the_zones_are_keys_of_a_structured_list(keys, judge):
    zones = {key: {"Seiya de Pégase": 1} for key in keys} | {keys[3]: ["1 Armure de Pégase"]}

    deck = judge(json.dumps({"format": "Saint Seiya", **zones}))

    assert deck["counts"] == dict.fromkeys(HEADINGS, 1) | {"deck": 6}
    assert deck["verdict"] == "legal"


@pytest.mark.parametrize(
    "empty", ["Défausse", "Défausse : vide", "Discard (0)", "Discard\n(empty)", "Défausse : aucune"]
)
def test_an_empty_zone_is_no_card(empty, alone):
    deck = alone(f"Main\n1 Cassios\n{empty}\nPioche\n1 Cassios")

    assert (deck["findings"], deck["counts"]["deck"], deck["counts"]["draw"]) == ([], 2, 1)


def test_under_no_heading_a_card_is_in_the_deck_unless_its_line_says(alone):
    deck = alone("1 Cassios\n1 Mu du Bélier (détruit)")

    assert (deck["counts"]["deck"], deck["counts"]["destroyed"], deck["score"]) == (1, 1, 1)


@pytest.mark.real_box
@pytest.mark.parametrize(
    ("line", "number"),
    [
        ("1 shun d’andromede", "#4"),
        ("1 Shun d'Andromède #14", "#14"),
        ("Shun d'Andromède (#014) x1", "#14"),
        ("#1004", "#1004"),
        ("1 Shun d'Andromède (Héros)", "#4"),
        ("1 Shun d'Andromède (Héros - Chevalier de Bronze)", "#14"),
        ("1 Shun d'Andromède [chevalier de bronze]", "#14"),
        ("1 Shun d'Andromède (amélioré)", "#14"),
        ("1 Shun d'Andromède (heros transcende)", "#2009"),
        ("1 Shun d'Andromède (Héros Transcendé - Chevalier de Bronze) (0 PV)", "#2009"),
        ("1 Shun d'Andromède (1 PV)", "#14"),
        ("1 Shun d'Andromède (3 PV)", "#1004"),
        ("1 Shun d'Andromède (Poséidon)", "#2004"),
        ("1 Shun d'Andromède # bought (late)", "#4"),
        ("1 Athéna", "#16"),
        ("1 Athéna (2 PV)", "#1013"),
        ("1 Robe Divine Zeta (Alcor)", "#1022"),
    ],
)
def test_a_line_picks_its_version(line, number, player):
    deck = player(f"Main\n{line}")

    assert (deck["points"][0]["number"], deck["findings"]) == (number, [])


@pytest.mark.real_box
@pytest.mark.parametrize(
    ("line", "rule", "message"),
    [
        ("1 Mu du Bélier #31", "ambiguous-card", "#31 is Aldébaran du Taureau, not Mu du Bélier"),
        ("1 #1 (Héros Transcendé)", "ambiguous-card", "no Seiya de Pégase (#1, Héros Transcendé)"),
        ("1 Seiya de Pégase (Transendé)", "ambiguous-card", '"Transendé" is no class or #id'),
        ("1 Seiya de Pégase #777", "unknown-card", "no Seiya de Pégase (#777) is known"),
        ("1 Seiya de Pégase # 11", "ambiguous-card", '"11" is no class or #id'),
        ("1 #777", "unknown-card", "#777 is not a known card"),
    ],
)
def test_a_version_is_never_guessed(line, rule, message, player):
    deck = player(f"Défausse\n{line}")

    (finding,) = deck["findings"]
    assert (finding["rule"], deck["score"]) == (rule, None)
    assert message in finding["message"]


@pytest.mark.real_box
def test_every_card_is_found_by_its_name_class_and_id(player, all_cards):
    rows = [row.split(",") for row in all_cards[1].read_text(encoding="utf-8").splitlines()[1:]]
    lines = [f"1 {row[2]} {f'({row[3]}) ' if row[3] else ''}#{row[0]}" for row in rows]

    deck = player("Main\n" + "\n".join(lines))

    assert [line["number"] for line in deck["points"]] == [f"#{row[0]}" for row in rows]
    assert deck["verdict"] == "legal"


def test_the_wiki_is_never_contacted(run):
    environment = {"DECKCHECK_OFFLINE": "0"}  # its address is a closed port on this machine

    result = run("check", "-f", "saint-seiya", "-", stdin="1 Inconnu", env=environment)

    assert (result.exit_code, result.stderr) == (3, "")
    assert "wiki" not in result.stdout


def test_a_vanguard_check_does_not_import_the_game():
    program = (
        "import sys, deckcheck; deckcheck.check_text('4 Barcgal');"
        "print([name for name in sys.modules if 'seiya' in name])"
    )

    assert run_program("python", "-c", program).stdout.strip() == "[]"


@pytest.mark.parametrize(
    ("line", "score"),
    [
        ("2 Inconnu (-1 PV)", -2),
        ("2 Inconnu (−1 PV)", -2),
        ("2 Inconnu [+3pv]", 6),
        ("2 Inconnu (2 PV, Chevalier d'Or)", 4),
        ("2 Inconnu (#14000, 3 PV)", 6),
        ("2 Inconnu 3 PV", 6),
        ("2 Inconnu -1 PV", -2),
        ("2 Inconnu - 3 points de victoire", 6),
        ("Inconnu (PV : 3) x2", 6),
        ("2 Inconnu (1.5 PV)", None),
        ("2 Inconnu (3-4 PV)", None),
    ],
)
def test_stated_points_keep_their_sign(line, score, alone):
    assert alone(f"Main\n{line}")["score"] == score


@pytest.mark.parametrize(
    "zone",
    [
        "- 2 Seiya de Pégase #11",
        "- 2 #11",
        "- {count: 2, name: Seiya de Pégase, id: 11}",
        "- {count: 2, id: 11}",
    ],
)
def test_yaml_keeps_an_id(zone, alone):
    deck = alone(f"hand:\n  {zone}\n")

    assert (deck["score"], deck["counts"]["hand"], deck["findings"]) == (2, 2, [])


def test_an_id_that_is_a_whole_yaml_item_is_a_card(alone):
    assert alone("hand:\n  - 1 Cassios\n  - #30\n")["score"] == 1 + 5


@pytest.mark.real_box
def test_short_names_are_scored_where_their_candidates_agree(player, table):
    short = "Pioche\n1 Mu\n2 Seiya\n1 Marine (3 PV)"
    whole = "Pioche\n1 Mu du Bélier\n2 Seiya de Pégase\n1 Marine de l'Aigle (3 PV)"
    deck = player(short)
    assert (deck["verdict"], deck["score"]) == ("unverified", player(whole)["score"])
    assert table(short, "1 Scribe")["ranking"][0]["score"] == deck["score"] > 0


@pytest.mark.real_box
def test_a_short_name_whose_candidates_differ_has_no_score(player):
    deck = player("Pioche\n1 Armure d'Or")
    assert (deck["verdict"], deck["score"]) == ("unverified", None)


@pytest.mark.real_box
@pytest.mark.parametrize(
    ("text", "likely"),
    [
        ("Pioche\n9 Shiryu", "Shiryu du Dragon"),
        ("Main\n1 Shiryu\nPioche\n1 Shiryu", "Shiryu du Dragon"),
        ("Pioche\n1 Shiryu", None),
    ],
)
def test_a_short_name_is_no_card_of_which_the_box_has_too_few(text, likely, player):
    assert player(text)["cards"][0].get("likely") == likely


@pytest.mark.real_box
@pytest.mark.parametrize("line", ["2 Seiya amélioré", "2 Seiya de Pégase améliorés"])
def test_an_upgrade_needs_no_brackets(line, player):
    deck = player(f"Pioche\n{line}")
    assert (deck["score"], deck["points"][0]["number"]) == (2, "#11")
