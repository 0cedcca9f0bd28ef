import pytest

HEROES = {
    "Seiya de Pégase": "Armure de Pégase",
    "Shiryu du Dragon": "Armure du Dragon",
    "Hyoga du Cygne": "Armure du Cygne",
    "Shun d'Andromède": "Armure d'Andromède",
    "Ikki du Phoenix": "Armure du Phoenix",
}
SETUP = "Stage: setup\nMain\n4 Seiya de Pégase\n1 Armure de Pégase\nPioche\n5 Seiya de Pégase\n"


@pytest.mark.parametrize("hero", HEROES)
def test_each_starting_deck_is_legal(hero, alone):
    deck = alone(SETUP.replace("Seiya de Pégase", hero).replace("Armure de Pégase", HEROES[hero]))

    assert (deck["verdict"], deck["findings"]) == ("legal", [])
    assert (deck["counts"]["deck"], deck["score"]) == (10, 0)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("5 Seiya", "4 Seiya", "4 cards in the draw pile, not 5"),
        ("Armure de Pégase", "Armure du Cygne", "the deck cannot hold Armure du Cygne"),
        (
            "4 Seiya de Pégase",
            "1 Shiryu du Dragon\n3 Seiya de Pégase",
            "the deck cannot hold Shiryu du Dragon #2",
        ),
        ("4 Seiya de Pégase", "4 Ikki du Phoenix", "the deck cannot hold Ikki du Phoenix #5"),
        ("4 Seiya de Pégase", "4 Seiya de Pégase #11", "the deck cannot hold Seiya de Pégase #11"),
        (
            "4 Seiya de Pégase\n1",
            "3 Seiya de Pégase\n2",
            "the deck has 2 copies of Armure de Pégase, not 1",
        ),
        (
            "1 Armure de Pégase",
            "Armure\n1 Armure de Pégase",
            "4 cards in the hand, not 5; 1 card in the equipped armour, not 0",
        ),
        (
            "5 Seiya de Pégase",
            "5 Seiya de Pégase\nDéfausse\n1 Inconnu (1 PV)",
            "1 card in the discard pile, not 0",
        ),
    ],
)
def test_a_wrong_starting_deck_is_one_error(old, new, fault, alone):
    deck = alone(SETUP.replace(old, new))

    errors = [(f["rule"], f["message"]) for f in deck["findings"] if f["severity"] == "error"]
    assert errors == [("starting-deck", f"at set-up, {fault}")]


@pytest.mark.parametrize(
    ("stage", "verdict"),
    [
        *[(s, "illegal") for s in ("Set-up", "mise en place", "début de partie", "game start")],
        *[(s, "illegal") for s in ("turn 0", "Tour 0")],
        *[(s, "legal") for s in ("end", "fin de partie", "turn 5", "in play", "en cours", "game")],
        *[(s, "unverified") for s in ("setpu", "start of turn 1", "?")],
    ],
)
def test_the_stage_says_whether_sizes_matter(stage, verdict, alone):
    assert alone(f"Étape : {stage}\nMain\n7 Seiya de Pégase")["verdict"] == verdict


@pytest.mark.parametrize(
    ("text", "findings"),
    [
        (SETUP.replace("4 Seiya", "4 Seyia"), [("unknown-card", "unverified", [3])]),
        (
            SETUP.replace("4 Seiya", "4.5 Seiya"),
            [("starting-deck", "unverified", [1]), ("unread-line", "unverified", [3])],
        ),
        (
            "Stage: setup\n9 Seiya de Pégase\n1 Armure de Pégase",
            [("starting-deck", "unverified", [1])],
        ),
        ("Stage: setup\n8 Seiya de Pégase\n1 Armure de Pégase", [("starting-deck", "error", [1])]),
    ],
)
def test_a_starting_deck_is_not_guessed(text, findings, alone, found):
    assert found(alone(text)) == findings


@pytest.mark.real_box
@pytest.mark.parametrize(
    ("text", "findings"),
    [
        ("Armure\n1 Armure du Lion\nEngagées\n1 Ecaille du Kraken", [("one-armour", [2, 4])]),
        ("Armure\n1 Armure du Lion\n1 Robe Divine Beta (Merak)", [("one-armour", [2, 3])]),
        ("Engagées\n2 Armure du Cygne", [("one-armour", [2])]),
        ("Armure\n1 Armure du Lion\nEngagées\n1 Kiki\nMain\n1 Armure du Cygne", []),
        ("Armure\n1 Balmung", [("wrong-zone", [2])]),
        ("Défausse\n1 Seiya de Pégase #2006", [("wrong-zone", [2])]),
        ("Gelées\n1 Hyoga du Cygne (Héros Transcendé)", [("wrong-zone", [2])]),
        ("Détruites\n1 #2010", [("wrong-zone", [2])]),
        ("Main\n1 #2006\nPioche\n1 #2007\nEngagées\n1 #2008\nAside\n1 #2009", []),
        ("Terrain\n2 Kiki\n2 Oko\n2 Geist", []),
        ("Terrain\n2 Kiki\n2 Oko\n2 Geist\n1 Pope", [("field-size", [2, 3, 4, 5])]),
        ("Main\n1 Kiki\nDétruites\n1 Kiki\nTerrain\n1 Kiki", [("copy-limit", [2, 4, 6])]),
        ("9 Seiya de Pégase\n5 #11\n4 #1001\n1 #2006", []),
        ("10 Seiya de Pégase", [("copy-limit", [1])]),
        ("3 #1001\n2 #2001", [("copy-limit", [1, 2])]),
        ("5 Garde d'Asgard\n2 Encerclés\n2 Athéna\n2 Athéna #1013", []),
        ("6 Garde d'Asgard", [("copy-limit", [1])]),
    ],
)
def test_zones_and_copies(text, findings, player, found):
    assert found(player(text)) == [(rule, "error", lines) for rule, lines in findings]


@pytest.mark.parametrize(
    ("text", "errors"),
    [
        ("Armure\n1 Armure du Lion\n1 Armure du Cancer", ["one-armour"]),
        ("Armure\n1 Armure du Cygne\nEngagées\n1 Armure du Lion (Armure d'Or)", ["one-armour"]),
        ("Armure\n1 Armure du Cygne\nEngagées\n1 Armure du Lion", []),
        ("Défausse\n1 Seiya de Pégase (Héros Transcendé)", ["wrong-zone"]),
        ("Terrain\n7 Inconnu", ["field-size"]),
    ],
)
def test_what_can_be_decided_of_unknown_cards_is(text, errors, alone):
    deck = alone(text)

    assert [f["rule"] for f in deck["findings"] if f["severity"] == "error"] == errors
    assert deck["verdict"] == ("illegal" if errors else "unverified")


def test_trust_makes_stated_cards_legal_but_does_not_guess_an_armour(alone, found):
    text = "Armure\n1 Armure du Lion (3 PV)\nDéfausse\n1 Kiki (1 PV)\n"

    assert found(alone(text, "--trust-list")) == [("trusted-marks", "warning", [2, 4])]
    engaged = alone(text + "Engagées\n1 Armure du Cancer (3 PV)", "--trust-list")
    assert found(engaged)[0] == ("one-armour", "unverified", [6])


def test_an_unknown_card_leaves_the_starting_deck_undecided(alone, found):
    text = SETUP.replace("1 Armure de Pégase", "1 Inconnu")
    deck = alone(text, "--ignore", "unknown-card")

    assert ("starting-deck", "unverified", [4]) in found(deck)


def test_a_starting_deck_of_no_hero_at_all(alone):
    deck = alone("Stage: setup\nMain\n5 Inconnu\nPioche\n4 Mystère\n")

    assert (deck["verdict"], deck["findings"][0]["rule"]) == ("illegal", "starting-deck")


def test_too_many_copies_are_found_after_a_card_that_is_within_the_box(alone, found):
    deck = alone("Main\n1 Armure de Pégase\n10 Seiya de Pégase\n")

    assert found(deck) == [("copy-limit", "error", [3])]


def test_misstated_points_are_found_after_an_unknown_card(alone, found):
    deck = alone("Main\n1 Inconnu (1 PV)\n1 Armure de Pégase (3 PV)\n")

    assert ("score", "warning", [3]) in found(deck)


def test_a_full_field_is_told_how_many_to_remove(alone):
    finding = alone("Terrain\n8 Inconnu")["findings"][0]

    assert finding["message"] == "8 cards are on the field; it has 6 slots"
    assert finding["fix"] == "remove 2"
