"""Reading the card list's items and products."""

import json
from collections import Counter

import pytest

from deckcheck.games.vanguard.card import card_from
from deckcheck.model.names import fold
from deckcheck.publisher.items import printing_of, release_days
from tests.support.card_list import item

USUAL = {"type": "normal", "grade": 1, "trigger": "none", "sentinel": False}
USUAL |= {"clans": ["Kagero"], "nations": []}
NO_HOME = {"clans": None, "nations": None}


@pytest.mark.parametrize(
    ("stated", "facts"),
    [
        ({"card_kind": 1, "grade": 0}, {"grade": 0}),
        ({"grade": "X"}, {"grade": None}),
        ({"card_kind": "12"}, {"type": None, "trigger": None}),
        ({"card_kind": None}, {"type": None}),
        (
            {"card_kind": "2", "card_trigger": "Front +10000"},
            {"type": "trigger", "trigger": "front"},
        ),
        (
            {"card_kind": "2", "card_trigger": "無"},
            {"type": "trigger", "trigger": None},
        ),
        ({"card_kind": "8", "card_trigger": "Draw Trigger"}, {"type": "order", "trigger": "draw"}),
        ({"card_trigger": "Heal Trigger +5000"}, {"type": None, "trigger": "unknown"}),
        ({"card_kind": "5", "text": "(This card cannot be put in a deck)"}, {"type": "token"}),
        ({"text": "<b>[CONT]</b>&#58Sentinel<br />More."}, {"sentinel": True}),
        ({"text": ["[CONT]:Sentinel"]}, {"sentinel": None}),
        ({"text": "This card is also a <Narukami>."}, {"clans": ["Kagero", "Narukami"]}),
        ({"clan": "Gear Dragon"}, NO_HOME),
        ({"clan": "-"}, NO_HOME),
        (
            {"clan": "Zoo", "country": "-", "card_kind": "3"},
            {"type": "g-unit", "clans": [], "nations": ["Zoo"]},
        ),
        (
            {"clan": None, "regulation": "D", "country2": "Stoicheia"},
            {"clans": [], "nations": ["Dragon Empire", "Stoicheia"]},
        ),
    ],
)
def test_an_item_gives_only_what_it_states(stated, facts):
    expected = {key: fact for key, fact in (USUAL | facts).items() if fact is not None}
    assert printing_of(item("A", **stated))["facts"] == expected


@pytest.mark.parametrize(
    ("regulation", "series"),
    [
        ("G", ["original"]),
        ("D", ["d"]),
        ("D,V", ["v", "d"]),
        ("DV", ["v", "d"]),
        ("", []),
        ("Deluxe", []),
    ],
)
def test_the_regulation_gives_the_series(regulation, series):
    assert printing_of(item("A", regulation=regulation))["series"] == series


def test_a_name_loses_its_markup():
    assert printing_of(item(" <i>Trick</i> &amp Treat&notes "))["name"] == "Trick & Treat&notes"
    assert printing_of(item("-")) is None


def test_products_are_dated_by_id_and_code():
    products = [
        {"id": 1, "name": "【VGE-D-BT01】 Genesis", "release_date": "2021-05-14"},
        {"id": "2", "name": "[VGE-DZ-TD01~02] Start Up", "release_date": "2024-02-09"},
        {"id": "3", "name": "PR cards", "category_type": "pr", "release_date": "2020-01-01"},
        {"id": "4", "name": "[BT01]Descent", "release_date": "soon"},
    ]
    assert release_days(products) == {
        **dict.fromkeys(("1", "D-BT01"), "2021-05-14"),
        **dict.fromkeys(("2", "DZ-TD01", "DZ-TD02"), "2024-02-09"),
        **dict.fromkeys(("3", "4", "BT01"), ""),
    }


def test_real_items_agree_with_the_real_cards(card_list, run, real_records):
    def facts(record):
        card = card_from(record)
        home = {*(card.clans or card.nations or ())} if card.clans is not None else None
        stated = {"type": card.type, "grade": card.grade, "home": home, "sentinel": card.sentinel}
        return stated | {"copies": card.max_copies or 4}

    def by_printing(records):
        return {(fold(r["name"]), number): facts(r) for r in records for number in r["numbers"]}

    card_list.serve_real_cards()
    run("update", "--cards")
    ours = by_printing(map(json.loads, run("cards", "export").stdout.splitlines()))
    real, differences = by_printing(real_records), Counter()
    for printing, read in ours.items():
        known = {key: fact for key, fact in real[printing].items() if fact is not None}
        differing = [key for key in known if read[key] != known[key]]
        wrong = [key for key in differing if read[key] is not None]
        differences[", ".join(wrong) or ("not stated" if differing else "nothing")] += 1
    # "not stated" is a blank grade, but for 3. "home" is mostly a clan that the item does not give.
    assert differences == {
        "nothing": 20834,
        "not stated": 233,
        "home": 39,
        "type": 12,
        "sentinel": 8,
    }
