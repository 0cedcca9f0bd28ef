"""A team and a kept column reach the outputs as text, and nothing else of a sign-up does."""

import csv
import io
import json
from xml.etree import ElementTree

import pytest
from selectolax.lexbor import LexborHTMLParser

from deckcheck.model.envelope import Envelope
from deckcheck.model.report import Layout, Report
from deckcheck.report.outputs import OUTPUTS
from deckcheck.report.standings import Standings, as_json_text, as_plain_text
from tests.support.events import HOSTILE_NAMES, write_table
from tests.support.verdicts import FIFTH_HEAL, LEGAL

FORMULA, SCRIPT = HOSTILE_NAMES


@pytest.fixture
def event(tmp_path):
    rows = [
        ["Email", "Your name", "Team", "Deck list", FORMULA, "Message"],
        ["p10@example.com", "Player 10", FORMULA, LEGAL, FORMULA, SCRIPT],
        ["p2@example.com", "Player 2", SCRIPT, LEGAL, "", ""],
        ["p9@example.com", "Player 9", FORMULA, LEGAL, "", ""],
        ["p1@example.com", "Player 1", "", LEGAL, "", ""],
        ["p3@example.com", "Player 3", SCRIPT, FIFTH_HEAL, "", ""],
    ]
    return write_table(tmp_path / "Winter Cup.csv", rows)


@pytest.mark.parametrize("output", OUTPUTS)
def test_every_output_names_the_team_and_no_address(run, event, output):
    text = run("check", "-o", output, event).stdout
    assert FORMULA in text
    assert "example.com" not in text


def test_the_csv_keeps_its_columns_and_adds_the_new_ones_as_text(run, event):
    kept = ("--keep-column", FORMULA, "--keep-column", "Message")
    text = run("check", "-o", "csv", *kept, event).stdout_bytes.decode("utf-8-sig")
    titles, first, *_ = csv.reader(io.StringIO(text))
    assert titles[-6:] == ["team", "if_corrected", "message", "'=1+1", "Message (2)", "approval"]
    assert first[-6:] == [
        *("'=1+1", "", "Hello Player 10,\n\nYour deck is legal in G.", "'=1+1", SCRIPT, "")
    ]


def test_junit_holds_a_team_as_text(run, event):
    cases = ElementTree.fromstring(run("check", "-o", "junit", event).stdout).iter("testcase")
    assert list(cases)[1].get("name").endswith(f"#row=3 (Player 2, team {SCRIPT})")


def test_the_page_keeps_a_team_together_and_sorts_by_name(run, event):
    page = LexborHTMLParser(run("check", "-o", "html", event).stdout)
    assert [node.text() for node in page.css("h1, h2, .team > h3, .who")] == [
        *("Winter Cup", "Needs attention 1", SCRIPT, "Player 3", "Player 2"),
        *("Ready to play 3", FORMULA, "Player 9", "Player 10", "No team", "Player 1"),
    ]
    assert len(page.css("script")) == 1


def test_the_standings_name_the_team():
    report = Report("1.txt", "legal", player="Player 1", envelope=Envelope(team="Red"))
    standings = Standings([report._replace(details={"score": 12}, layout=Layout(score_unit="PV"))])
    assert "  1  Player 1   12 PV  team Red" in as_plain_text(standings).splitlines()
    assert json.loads(as_json_text(standings))["ranking"][0]["team"] == "Red"
