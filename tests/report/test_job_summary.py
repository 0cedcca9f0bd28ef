"""The summary, as a CommonMark reader sees it."""

import json
import os
import re

import pytest
from markdown_it import MarkdownIt

from deckcheck.report.as_text import Piece
from deckcheck.report.job_summary import job_summary
from tests.support.verdicts import FIFTH_HEAL, LEGAL, UNKNOWN_CARD


def blocks(markdown):
    """The text of each heading, paragraph and code block."""
    return [token.content for token in MarkdownIt().parse(markdown) if token.content]


@pytest.mark.parametrize("options", [("-q",), ("-o", "json", "--jobs", 2)])
def test_it_adds_every_deck_and_leaves_the_output_alone(run, folder, options):
    decks = {"a.txt": LEGAL, "b.txt": UNKNOWN_CARD, "c.txt": FIFTH_HEAL, "d.txt": ""}
    path = folder(decks | {"summary": "Before\n"}) / "summary"
    result = run("check", *options, "--summary", "summary", *decks)
    assert (result.exit_code, result.stdout) == (2, run("check", *options, *decks).stdout)
    before, heading, report = blocks(path.read_text(encoding="utf-8"))
    assert before == "Before"
    assert heading == "deckcheck: 4 decks: 1 legal, 1 illegal, 1 unverified, 1 unreadable"
    assert report == run("check", *reversed(decks)).stdout


def test_a_users_text_stays_in_the_code_block(run, folder):
    marked = "``` <b>@team</b> [a](b) #1 |\n```\n# Title\r```\u2028```"
    deck = json.dumps({"player": marked, "name": marked, "main": {marked: 4, "Silent Tom": 4}})
    path = folder({"```": deck, "  ```.json": deck}) / "summary"
    run("check", "--summary", "summary", *os.listdir())
    heading, report = blocks(path.read_text(encoding="utf-8"))
    assert heading.startswith("deckcheck: 2 decks") and report.count("<b>@team</b>") >= 2


def test_not_even_a_line_that_is_a_fence_ends_the_block():
    assert blocks(job_summary([Piece("legal", "```\n  ````\n# Title\n")], 2000))[1:] == [
        "    ```\n      ````\n# Title\n"
    ]


def many_decks(count):
    findings = "  a finding about é\n" * 10
    return [Piece("illegal", f"{number}.txt: ILLEGAL\n{findings}") for number in range(count)]


def test_findings_give_way_so_that_every_deck_fits():
    summary = job_summary(many_decks(1000), 50_000)
    assert re.findall(r"(\d+)\.txt", summary) == list(map(str, range(1000)))
    assert "a finding" not in summary
    assert blocks(summary)[-1] == "This is shortened: the full report is too long."


def test_decks_that_cannot_fit_are_still_counted():
    summary = job_summary([Piece("legal", "good.txt: LEGAL\n"), *many_decks(5000)], 50_000)
    assert 45_000 < len(summary.encode()) <= 50_000
    heading, report, _ = blocks(summary)
    assert heading == "deckcheck: 5001 decks: 1 legal, 5000 illegal"
    assert report.startswith("0.txt: ILLEGAL\n1.txt") and "good.txt" not in report


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("a.txt", "a.txt is one of this command's inputs; give --summary"),
        ("no/b", "no/b cannot be"),
    ],
)
def test_a_wrong_file_is_an_error_and_no_deck_is_changed(run, folder, name, cause):
    path = folder({"a.txt": LEGAL}) / "a.txt"
    result = run("check", "--summary", name, "a.txt")
    assert (result.exit_code, cause in result.stderr) == (2, True)
    assert path.read_text(encoding="utf-8") == LEGAL
