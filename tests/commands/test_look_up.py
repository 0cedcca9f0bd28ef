import json

import pytest

from tests.support.decks import card

CARDS = [
    card("Zed Guard", sentinel=True),
    card("Zed Guard", series="v", grade=0, clans=["Nova Grappler"]),
    card("Zed Medic", trigger="heal"),
    card("Zed, Great Wyrm", series="d", trigger="over"),
    card("Zed Mystery", grade=None, sentinel=None),
]
BANS = [
    {"kind": "banned", "cards": ["Zed Guard (V Series)"]},
    {"kind": "choice", "groups": [["Zed Medic"], [{"trigger": "over"}]]},
]


@pytest.fixture
def cards(run, folder):
    bans = json.dumps({"format": "premium", "complete": True, "entries": BANS})
    folder({"cards.jsonl": "".join(json.dumps(one) + "\n" for one in CARDS), "bans.yaml": bans})
    return lambda *words: run("cards", *words, "--cards", "cards.jsonl")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["WYRM", "great"], [3]),
        (["-f", "v-premium"], [1]),
        (["-f", "standard"], [1, 3]),
        (["-f", "premium", "--date", "2019-01-01", "--grade", "0"], [1, 2]),
        (["--clan", "nova grappler"], [1]),
        (["--nation", "Dragon Empire"], [3]),
        (["--grade", "1"], [0]),
        (["--trigger", "heal"], [2]),
        (["--trigger", "any"], [2, 3]),
        (["--sentinel"], [0]),
        (["--sentinel", "--grade", "3"], []),
    ],
)
def test_a_search(cards, words, expected):
    result = cards("search", "zed", "-o", "json", *words)
    found = [(one["name"], one["series"]) for one in json.loads(result.stdout)["cards"]]
    assert found == [(CARDS[at]["name"], CARDS[at]["series"]) for at in expected]
    assert result.exit_code == (0 if expected else 1)


def test_a_search_marks_a_ban_and_says_when_few_cards_are_at_hand(cards):
    result = cards("search", "zed guard", "-f", "premium", "--banlist", "bans.yaml")
    assert result.stdout.splitlines() == [
        "Zed Guard  (original, grade 1, Kagero, sentinel)",
        "Zed Guard  (v, grade 0, Nova Grappler, banned in premium)",
    ]
    assert "only a few cards are at hand" in result.stderr


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Zed Guard", [[], ["banned"]]),
        ("Zed Medic", [["choice"]]),
        ("Zed Great Wyrm", [["choice"]]),
    ],
)
def test_each_version_has_its_own_restrictions(cards, name, expected):
    result = cards("show", name, "-o", "json", "-f", "premium", "--banlist", "bans.yaml")
    found = json.loads(result.stdout)["cards"]
    assert [[entry["kind"] for entry in one["restrictions"]] for one in found] == expected


def test_no_restriction_is_claimed_only_from_a_whole_list(cards):
    words = ("show", "Zed Mystery", "-f", "premium")
    assert cards(*words, "--banlist", "bans.yaml").stdout.endswith("  restricted  no\n")
    assert cards(*words).stdout.endswith(
        "  restricted  not by the lists at hand\n  incomplete  the ban list of premium\n"
    )


def test_an_unknown_card_still_gives_json(cards):
    result = cards("show", "Qqq", "-o", "json")
    assert json.loads(result.stdout) == {"schema": 1, "cards": [], "suggestions": []}
    assert result.exit_code == 3
