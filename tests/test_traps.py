"""Small files on which a reader can miscount unnoticed."""

import json

import pytest

from tests.support.command import invoke
from tests.support.places import SHARED, shared_file


def _traps():
    path = SHARED / "decks/traps.jsonl"
    text = path.read_text(encoding="utf-8") if path.exists() else '{"file": "absent"}'
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize("trap", _traps(), ids=lambda trap: trap["file"])
def test_a_trap_gets_a_right_verdict_for_each_deck(trap, corrected_cards):
    path = shared_file(f"decks/traps/{trap['file']}")

    result = invoke("check", "-o", "json", *trap["args"], path, env=corrected_cards)

    decks = json.loads(result.stdout)["decks"]
    verdicts = trap["verdicts"]
    assert len(decks) == len(verdicts), trap["why"]
    for deck, right in zip(decks, verdicts, strict=True):
        assert deck["verdict"] in right, (trap["why"], deck["findings"])
