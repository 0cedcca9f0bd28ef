"""Misspelt names: candidates, `if_corrected`, --accept-names and rulings."""

import json

import pytest

from benchmarks.names import verdicts
from deckcheck.games.vanguard.game import Vanguard
from tests.support.decks import brief, card, deck
from tests.support.places import shared_file
from tests.support.verdicts import LEGAL
from tests.support.wiki_pages import DECK_PAGES, LIST_PAGE, deck_text, list_page

STRANGER = card("Stranger Knight", clans=["Genesis"])
TWINS = card("Red Twin, Rino"), card("Blue Twin, Rino")


@pytest.fixture
def whole(monkeypatch):
    """The few cards at hand count as all that there are."""
    monkeypatch.setattr(Vanguard, "fewest_names", 1)


def test_a_slip_leaves_the_deck_unverified_and_says_what_it_would_be(check, whole):
    report = check(deck("1 Ash Pgae"), card("Ash Page"))
    assert (report.verdict, report.if_corrected) == ("unverified", "legal")
    assert brief(report) == [("unknown-card", "unverified", [16])]
    assert report.findings[0].suggestions == ("Ash Page",)
    assert [(c.name, c.likely) for c in report.cards[-2:]] == [
        ("Soldier H", None),
        (None, "Ash Page"),
    ]


def test_accepted_it_is_the_verdict_with_a_warning(check, whole):
    report = check(deck("1 Ash Pgae"), card("Ash Page"), accept_names=True)
    assert (report.verdict, brief(report)) == ("legal", [("accepted-name", "warning", [16])])
    assert report.findings[0].message == '"Ash Pgae" was judged as Ash Page'


def test_a_deck_with_every_name_known_has_no_correction(check, whole):
    assert check(deck()).if_corrected is None


def test_spelling_outranks_the_clan(check, whole):
    report = check(deck("1 Stranger Knigt"), STRANGER, card("Strange Night"), accept_names=True)
    assert brief(report)[0] == ("single-clan", "error", [16])


def test_a_corrected_name_counts_with_the_lines_that_are_spelt_right(check, whole):
    assert check(deck("1 Wardne")).if_corrected == "illegal"


def test_candidates_that_agree_give_the_verdict_but_no_likely_name(check, whole):
    report = check(deck("1 Rino"), *TWINS, accept_names=True)
    assert (report.verdict, report.cards[-1].name, report.cards[-1].likely) == ("legal", None, None)
    assert report.findings[0].message == '"Rino" was judged as Blue Twin, Rino or Red Twin, Rino'


def test_candidates_that_differ_are_asked_about(check, whole):
    bans = [{"kind": "banned", "cards": ["Red Twin, Rino"]}]
    report = check(deck("1 Rino"), *TWINS, bans=bans, accept_names=True)
    assert (report.verdict, report.if_corrected) == ("unverified", "unverified")
    assert brief(report)[0] == ("unknown-card", "unverified", [16])
    assert report.findings[0].cards == ("Rino",)
    assert report.findings[0].suggestions == ("Blue Twin, Rino", "Red Twin, Rino")


@pytest.mark.parametrize(
    ("line", "other"),
    [
        ("1 Rino (Grade 1)", {"grade": 2}),
        ("1 Rino", {"series": "v"}),
        ("1 Rino", {"clans": ["Genesis"]}),
    ],
)
def test_the_marks_the_format_and_the_clan_settle_a_short_name(check, whole, line, other):
    report = check(deck(line), TWINS[0], card("Blue Twin, Rino", **other))
    assert report.cards[-1].likely == "Red Twin, Rino"


def test_a_number_settles_a_misspelt_name(check, whole):
    twins = card("Red Twin, Rino", numbers=["BT90/001EN"]), TWINS[1]
    assert check(deck("1 Rino (BT90/001EN)"), *twins).cards[-1].likely == "Red Twin, Rino"


def test_nothing_is_guessed_from_a_few_cards(check):
    report = check(deck("1 Ash Pgae"), card("Ash Page"), accept_names=True)
    assert (report.verdict, report.has_all_names) == ("unverified", False)
    assert (report.findings[0].suggestions, report.cards[-1].likely) == ((), None)


def test_the_wikis_index_gives_the_candidates_and_then_their_pages(wiki, judge):
    wiki.edit(DECK_PAGES | {LIST_PAGE: list_page(("[[Other]]", "Premium", "Cannot be used"))})
    result = judge(deck_text(Ash_Page="Ash Pgae"), "-f", "premium")
    assert (result["verdict"], result["if_corrected"]) == ("unverified", "legal")
    assert [c["likely"] for c in result["cards"] if not c["name"]] == ["Ash Page"]


def test_marks_that_would_settle_a_deck_are_told_to_ask_for_trust(check):
    (finding,) = check(deck("1 Newcomer (Grade 1)").replace("4 Medic", "4 Medic (Heal)")).findings
    assert finding.fix == "only --trust-list is missing: the list's own marks settle this deck"


def test_a_ruling_makes_a_nickname_a_card_and_is_noted(folder, decks):
    folder(
        {
            ".deckcheck.yaml": "names: {Tommy: Silent Tom}",
            "a.txt": LEGAL.replace("Silent Tom", "tommy"),
        }
    )
    result = decks("a.txt")["a.txt"]
    assert (result["verdict"], result["notes"]) == ("legal", ['by a ruling, "tommy" is Silent Tom'])


def test_a_ruling_for_no_card_is_refused(folder, run, whole):
    folder({".deckcheck.yaml": "names: {Tommy: Silent Tim}", "a.txt": LEGAL})
    result = run("check", "a.txt")
    assert result.exit_code == 2
    assert "names.Tommy: Silent Tim is no card's name; did you mean Silent Tom?" in result.stderr


def test_two_rulings_on_one_spelling_are_refused(folder, run):
    folder({".deckcheck.yaml": "names: {Tommy: Silent Tom, tommy: Blaster Blade}", "a.txt": LEGAL})
    result = run("check", "a.txt")
    assert result.exit_code == 2
    assert "names.tommy: another ruling makes this spelling Silent Tom" in result.stderr


def test_a_ruling_on_a_heading_gets_a_notice(folder, run):
    folder({".deckcheck.yaml": "names: {PG: Silent Tom}", "a.txt": LEGAL})
    assert "PG is read as a heading, so this ruling is not applied" in run("check", "a.txt").stderr


def test_a_ruling_never_changes_a_real_name(folder, run):
    folder({".deckcheck.yaml": "names: {Silent Tom: Blaster Blade}", "a.txt": LEGAL})
    result = run("check", "a.txt")
    assert result.exit_code == 0
    assert "Silent Tom is a card of its own, so this ruling is not applied" in result.stderr


def test_the_real_misspelt_lists(judge, run, real_cards):
    run("cards", "import", shared_file("cards/corrections.jsonl"))
    lines = shared_file("decks/misspelt.jsonl").read_text(encoding="utf-8").splitlines()
    right = 0
    for case in map(json.loads, lines):
        accepted = judge(case["text"], *case["args"], "--accept-names")
        assert accepted["verdict"] in (case["verdict"], "unverified"), case["id"]
        right += accepted["verdict"] == case["verdict"]
        plain = judge(case["text"], *case["args"])
        assert plain["if_corrected"] == (accepted["verdict"] if case["names"] else None)
        for line in plain["cards"]:
            assert line["likely"] in (None, case["names"].get(line["written"]))
    assert right >= 12


def test_another_clans_card_with_a_slip_is_illegal(real_records):
    found = verdicts(real_records, 150, without_the_card=False)
    assert found["illegal"] >= 0.9 * found.total() > 100
    assert found["legal"] == 0


def test_and_is_seldom_legal_if_the_catalogue_lacks_it(real_records):
    found = verdicts(real_records, 190, without_the_card=True)
    assert found.total() >= 150
    assert found["legal"] <= 1


def test_a_name_is_looked_up_on_the_wiki_before_it_is_corrected(wiki, judge, whole, tmp_path):
    wiki.edit(DECK_PAGES | {LIST_PAGE: list_page(("[[Ash Page]]", "Premium", "Cannot be used"))})
    own = tmp_path / "own.json"
    own.write_text(json.dumps([{"name": "Ash Sage", "grade": 1, "clans": ["Kagero"]}]))
    result = judge(deck_text(), "-f", "premium", "--accept-names", "--cards", str(own))
    assert [finding["rule"] for finding in result["findings"]] == ["banned"]
