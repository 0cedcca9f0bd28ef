"""Lists that a judge would read at a glance, as they come from forms, chats, blogs and shops."""

import json

from tests.support.command import invoke
from tests.support.places import shared_file

# Each list that misses its label, and what it gets instead.
MISSES = {
    # A sentence adds the crest.
    "starter-label-and-ride": ("illegal", {"main": 51, "g": 0, "ride": 4}),
    # Nothing shows whether its "-1" and "+1" are in the list already.
    "change-log-at-the-end": ("unverified", {"main": 50, "g": 8, "ride": 5}),
}
WITH_A_WARNING = {"starter-label-and-ride"}


def test_ordinary_lists_get_their_verdict_and_counts(corrected_cards):
    misses, warned = {}, set()
    for line in shared_file("decks/ordinary.jsonl").read_bytes().splitlines():
        case = json.loads(line)
        arguments = ("check", "-o", "json", *case["args"], "-")
        result = invoke(*arguments, stdin=case["text"], env=corrected_cards)
        (deck,) = json.loads(result.stdout)["decks"]
        if (deck["verdict"], deck["counts"]) != (case["verdict"], case["counts"]):
            misses[case["id"]] = (deck["verdict"], deck["counts"])
        if any(finding["rule"] == "passed-over" for finding in deck["findings"]):
            warned.add(case["id"])

    assert (misses, warned) == (MISSES, WITH_A_WARNING)
