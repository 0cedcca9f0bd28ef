"""For each cause: what the player's message says and asks, and what the organiser reads."""

import json

import pytest

from deckcheck import Options, check_many, player_message
from tests.support.events import LINK, write_table
from tests.support.verdicts import FIFTH_HEAL, LEGAL

PROMO = LEGAL.replace("Silent Tom", "Brand New Promo")
FILES = {"pairs.yaml": "title: Pairs\nextends: g\nteam: {size: 2, different: clan}"}

NEW_LIST = "Please send a corrected list."
PLAIN_TEXT = "Please send the list as plain text: on each line, a count and a card's name."
MAKE_CLEAR = "Please send the list again with this made clear."
TEAM = (
    "No fault was found in your own list. "
    "Please settle the rest with your team, and tell the organiser."
)
IF_MISSPELT = (
    "If you wrote what is printed on the card, there is nothing for you to change: "
    "the organiser will finish the check. Otherwise please send the name as printed."
)
NOTHING = "There is nothing for you to change so far. The organiser will finish the check."
PAIRS, LATEST = {"format": "pairs.yaml"}, {"latest": True}
UNKNOWN_DECK = "\n".join(f"4 Newcomer {letter}" for letter in "ABCDEFGHIJKL") + "\n2 Newcomer M"

# The cause: the rows (the first is Ana's) and the options; then what Ana reads, what she is asked
# last, and what the organiser reads.
CAUSES = {
    "her deck breaks a rule": (
        [("Ana", "", "", FIFTH_HEAL)], {},
        "5 heal triggers", NEW_LIST, "5 heal triggers",
    ),
    "she sent a link": (
        [("Ana", "", "", LINK)], {},
        "Only a link", PLAIN_TEXT, "only a link",
    ),
    "a line cannot be read": (
        [("Ana", "", "", LEGAL + "-1 Blaster Blade")], {},
        '"-1 Blaster Blade"', MAKE_CLEAR, "cannot read",
    ),
    "a header is wrong": (
        [("Ana", "", "", "Language: Japanese\n" + LEGAL)], {},
        '"Language: Japanese"', NEW_LIST, "Japanese",
    ),
    "her teammate sent no list": (
        [("Ana", "Red", "", LEGAL), ("Bob", "Red", "", "")], PAIRS,
        "Ask Bob to send one.", TEAM, "teammate Bob has handed in no list",
    ),
    "her team is short": (
        [("Ana", "Red", "", LEGAL)], PAIRS,
        "Your team cannot play in Pairs as it stands.", TEAM, "team Red has 1 player",
    ),
    "her team's decks clash": (
        [("Ana", "Red", "", LEGAL), ("Bob", "Red", "", LEGAL)], PAIRS,
        "One of the two must change deck", TEAM, "teammate Bob also plays",
    ),
    "her team is short, and her deck illegal": (
        [("Ana", "Red", "", FIFTH_HEAL)], PAIRS,
        "Your deck is not legal", f"{NEW_LIST} {TEAM.partition('. ')[2]}", "team Red has 1 player",
    ),
    "we lack one card": (
        [("Ana", "", "", PROMO)], {},
        "Brand New Promo is not a known card.", IF_MISSPELT, "cards import",
    ),
    "we lack her cards": (
        [("Ana", "", "G", UNKNOWN_DECK)], {},
        "13 cards could not be looked up", NOTHING, "cards import",
    ),
    "her answer names no format": (
        [("Ana", "", "Modern", LEGAL)], {},
        "Your deck is legal in G.", "Your deck is legal in G.", "'Modern' is not known",
    ),
    "her answer names the wrong format": (
        [("Ana", "", "V Premium", LEGAL)], {},
        "Enter it in G", NEW_LIST, "this is a G deck",
    ),
    "two decks are in her cell": (
        [("Ana", "", "", f"{LEGAL}\n{LEGAL}")], {},
        "2 decks were handed in", "organiser needs to know which one counts.", "2 decks",
    ),
    "she signed up twice": (
        [("Ana", "", "", LEGAL), ("Ana", "", "", LEGAL)], {},
        "Your deck is legal in G.", "Your deck is legal in G.", "signed up twice",
    ),
    "a note replaces her list": (
        [("Ana", "", "", LEGAL), ("Ana", "", "", "same as before")], LATEST,
        "no list of cards", PLAIN_TEXT,
        'it says only: "same as before" | the earlier list, a.csv#row=2, is LEGAL in G',
    ),
}  # fmt: skip


@pytest.mark.parametrize("cause", CAUSES)
def test_who_is_told_what(folder, cause):
    rows, options, she_reads, she_is_asked, organiser_reads = CAUSES[cause]
    table = [["Name", "Team", "Format", "Deck list"], *rows, ("Zoe", "Blue", "G", LEGAL)]
    write_table(folder(FILES) / "a.csv", table)

    report, *_ = check_many("a.csv", Options(**options))
    french, *_ = check_many("a.csv", Options(**options, lang="fr"))

    message = player_message(report)
    assert she_reads in message
    assert message.endswith(she_is_asked)
    said = [text for finding in report.findings for text in (finding.message, finding.fix)]
    assert organiser_reads in " | ".join((*said, *report.notes))
    for only_for_the_organiser in ("--", "deckcheck", "row"):
        assert only_for_the_organiser not in message + player_message(french)


def test_a_requests_fix_names_no_option_but_a_files_does(judge):
    assert "cards import" in judge(PROMO)["findings"][0]["fix"]
    assert "--" not in judge(json.dumps({"text": PROMO}))["findings"][0]["fix"]
