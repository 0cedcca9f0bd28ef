"""Lists a word away from an awkward one, with the exact verdicts: doubt must not spread."""

import json

import pytest

from tests.awkward.cases import CEO, DEER, V0, V1, V2, V3, V_49, V, edit, table
from tests.support.command import invoke

BY_GRADE = f"Grade 0\n{V0}Grade 1\n{V1}Grade 2\n{V2}"
NEIGHBOURS = {
    "a result below": (f"{V}\n2 Losses vs Kagero\n", "legal"),
    "a result among the cards": (f"{V}2 Losses vs Kagero\n", "unverified"),
    "a result like a name": (f"{V}\n3 Wins\n", "unverified"),
    "an unknown card among the cards": (f"{V}1 Unheard Dragon\n", "illegal"),
    "an unknown card with a title": (f"{V}\n1 Unheard Dragon, Zork\n", "illegal"),
    "a placing": (f"{V}Top 8\n", "legal"),
    "an opponent's card": (f"{V}\nI lost to Dragonic Overlord in the final.\n", "legal"),
    "a wish": (f"{V}\nI might swap in Ruote Magus later.\n", "legal"),
    "a listed card": (f"{V}\nI run Silent Tom for the pressure.\n", "legal"),
    "a card that is not listed": (f"{V}\nI also run Ruote Magus\n", "legal"),
    "a card in a remark": (edit(V, CEO, f"{CEO} (sets up Silent Tom)"), "legal"),
    "a number in a remark": (edit(V, CEO, f"{CEO} (ride on turn 3)"), "legal"),
    "a short remark": (edit(V, DEER, f"{DEER} - not sure"), "legal"),
    "a remark in italics": (edit(V, DEER, f"{DEER} *maybe*"), "unverified"),
    "a footnote": (edit(V, CEO, f"{CEO}*") + "\n* Japanese\n", "unverified"),
    "a flag in the title": (f"Deck by Player 1 🇯🇵\n\n{V}", "legal"),
    "one label": (f"{V_49}\nOn the fence about\n1 Victorious Deer\n", "legal"),
    "several labels": (f"{V0}\nBoosters:\n{V1}\nAttackers:\n{V2}\nBosses:\n{V3}", "legal"),
    "two decks by grade": (f"{BY_GRADE}Grade 3\n{V3}\n{BY_GRADE}", "legal illegal"),
    "two decks with titles": (f"Old version\n{V}\nNew version\n{V_49}", "legal illegal"),
    "players and counts": (
        table(["Player", "Qty", "Zone"], *[[f"Player {i // 14}", 4, "main"] for i in range(42)]),
        "unreadable",
    ),
}


def _decks(text, path, env):
    path.write_text(text, encoding="utf-8")
    result = invoke("check", "-o", "json", "-f", "v-premium", "--date", "2026-12-24", path, env=env)
    return json.loads(result.stdout)["decks"]


@pytest.mark.parametrize(("text", "verdicts"), NEIGHBOURS.values(), ids=NEIGHBOURS)
def test_a_neighbour_has_its_own_verdict(text, verdicts, corrected_cards, tmp_path):
    decks = _decks(text, tmp_path / "deck.txt", corrected_cards)

    assert [deck["verdict"] for deck in decks] == verdicts.split()


def test_a_misspelt_name_is_told_from_its_mark_and_its_neighbour(corrected_cards, tmp_path):
    text = "4 Blaster Blad V\n1 Wingall FV\n4 Elixir Somelier Heal\n2 Wingal, 3 blaster blad\n"

    (deck,) = _decks(text, tmp_path / "deck.txt", corrected_cards)

    assert [(card["written"], card["likely"]) for card in deck["cards"]] == [
        ("Blaster Blad", "Blaster Blade"),
        ("Wingall", "Wingal"),
        ("Elixir Somelier", "Elixir Sommelier"),
        ("Wingal", None),
        ("blaster blad", "Blaster Blade"),
    ]
