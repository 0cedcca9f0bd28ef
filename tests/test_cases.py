"""Real cards and real lists, through the command."""

import json

import pytest

from tests.support.places import SHARED, shared_file

# This deck has Knight of Excision, Diorruing, whose ban of 2026 the case does not know.
ALSO = {"d-standard.second-over": ["banned"]}


def _cases():
    path = SHARED / "decks/cases.jsonl"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else ['{"id": "absent"}']
    return [json.loads(line) for line in lines]


def rules_with(deck, severity):
    return sorted({f["rule"] for f in deck["findings"] if f["severity"] == severity})


@pytest.mark.parametrize("case", _cases(), ids=lambda case: case["id"])
def test_a_case_gives_its_verdict_and_rules(case, real_cards, judge, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in (case.get("files") or {}).items():
        (tmp_path / name).write_text(text, encoding="utf-8")

    deck = judge(case["text"], *case["args"])

    assert deck["verdict"] == case["verdict"]
    if case["verdict"] == "unverified":
        assert set(case["rules"]) <= set(rules_with(deck, "unverified"))
    else:
        assert rules_with(deck, "error") == sorted(case["rules"] + ALSO.get(case["id"], []))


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
