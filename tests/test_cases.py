"""Whole decks of made-up and of real cards, through the command."""

import pytest

from tests.support.cases import own_cases, shared_cases
from tests.support.places import shared_file


def rules_with(deck, severity):
    return sorted({f["rule"] for f in deck["findings"] if f["severity"] == severity})


@pytest.mark.parametrize(
    ("pool", "case"),
    [*(("made-up", case) for case in own_cases()), *(("real", case) for case in shared_cases())],
    ids=lambda value: value["id"] if isinstance(value, dict) else value,
)
def test_a_case_gives_its_verdict_and_rules(pool, case, pool_cards, judge, folder):
    folder(case.get("files") or {})

    deck = judge(case["text"], *case["args"])

    assert deck["verdict"] == case["verdict"]
    if case["verdict"] == "unverified":
        assert set(case["rules"]) <= set(rules_with(deck, "unverified"))
    else:
        assert rules_with(deck, "error") == sorted(case["rules"])


@pytest.mark.parametrize(
    ("name", "verdict", "errors"),
    [
        ("kagero-trial-deck.txt", "legal", []),
        ("gold-paladin-2012.txt", "legal", []),
        ("royal-paladin-2012-a.txt", "illegal", ["deck-size"]),
        ("bermuda-triangle-2014.txt", "illegal", ["deck-size"]),
    ],
)
def test_a_real_list_gets_its_verdict(name, verdict, errors, real_cards, judge):
    deck = judge(shared_file(f"decks/real/{name}").read_bytes(), "-f", "g")

    assert deck["verdict"] == verdict
    assert [f["rule"] for f in deck["findings"] if f["severity"] == "error"] == errors
