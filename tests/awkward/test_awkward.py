"""Each awkward list gets a verdict that its writer would call right."""

import json

import pytest

from tests.awkward.cases import CASES
from tests.support.command import invoke

# With a few cards at hand, a line with the shape of a name may be any other card.
NEED_EVERY_NAME = {"forum-furniture.txt"}
# A count of 0 is always asked about: before a starter it can be the grade.
ALWAYS_ASKED = {"zero-copies.txt"}


@pytest.mark.parametrize("cards", ["bundled", "real"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.file)
def test_an_awkward_list_gets_a_right_verdict_for_each_deck(case, cards, request, tmp_path):
    env = request.getfixturevalue("corrected_cards") if cards == "real" else {}
    path = tmp_path / case.file
    path.write_bytes(case.content.encode() if isinstance(case.content, str) else case.content)

    result = invoke("check", "-o", "json", "-f", case.format, "--date", "2026-12-24", path, env=env)

    decks = json.loads(result.stdout)["decks"]
    is_asked = case.file in ALWAYS_ASKED or (cards == "bundled" and case.file in NEED_EVERY_NAME)
    verdicts = [{"unverified"}] if is_asked else case.verdicts
    assert len(decks) == len(verdicts)
    for deck, right in zip(decks, verdicts, strict=True):
        assert deck["verdict"] in right, deck["findings"]
