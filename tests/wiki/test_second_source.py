"""When the list page fails, the cards' own pages say what is forbidden."""

import time
from datetime import date, timedelta

import pytest

from tests.support.wiki_pages import DECK_PAGES, LIST_PAGE, deck_text, list_page, unit
from tests.support.wiki_server import Answer

SENTENCE = {LIST_PAGE: "This page is being rewritten."}
BY_PAGE_NAME = {
    "Template:CardRestriction": "{{#switch:{{PAGENAME}}|Pyre Dragon=Cannot be used (Premium)"
    "|Unrestricted}}"
}


def errors(deck):
    return [(f["rule"], f["cards"]) for f in deck["findings"] if f["severity"] == "error"]


@pytest.mark.parametrize(
    "pages",
    [{"Pyre Dragon": unit(3, "BT90/013", status="Cannot be used (Premium)")}, BY_PAGE_NAME],
    ids=["on the page", "by PAGENAME"],
)
def test_a_card_that_its_own_page_bans_is_banned(wiki, judge, pages):
    wiki.edit(DECK_PAGES | SENTENCE | pages)
    for options in ((), (), ("--offline",)):
        deck = judge(deck_text(), "-f", "premium", *options)
        assert errors(deck) == [("banned", ["Pyre Dragon"])]
        assert "/wiki/Pyre_Dragon, revision" in deck["findings"][0]["message"]
    assert judge(deck_text(), "-f", "g")["verdict"] == "legal"
    assert errors(judge(deck_text(), "-f", "premium", "--region", "jp")) == []


def test_a_choice_on_two_pages_is_one_finding(wiki, judge):
    status = "[[File:ChoiceRestrict.svg|thump]] (Premium; with [[{}]])"
    dragon = unit(3, "BT90/013", status=status.format("Pyre Tyrant"))
    tyrant = unit(3, "BT90/014", status=status.format("Pyre Dragon"))
    wiki.edit(DECK_PAGES | SENTENCE | {"Pyre Dragon": dragon, "Pyre Tyrant": tyrant})
    assert [rule for rule, _ in errors(judge(deck_text(), "-f", "premium"))] == [
        "choice-restriction"
    ]


def test_a_status_that_cannot_be_read_is_unverified(wiki, judge):
    odd = unit(3, "BT90/013", status="[[File:Mystery.svg|thump]] (Premium)")
    wiki.edit(DECK_PAGES | SENTENCE | {"Pyre Dragon": odd})
    assert judge(deck_text(), "-f", "premium")["verdict"] == "unverified"
    assert judge(deck_text(), "-f", "g")["verdict"] == "legal"


def test_it_serves_imported_cards_when_only_the_list_page_fails(wiki, judge, run, tmp_path):
    file = tmp_path / "cards.jsonl"
    file.write_text('{"name": "Pyre Dragon", "series": "original", "type": "normal"}', "utf-8")
    run("cards", "import", file)
    wiki.edit(DECK_PAGES | BY_PAGE_NAME)
    wiki.server.intercept = lambda asked: Answer(b"", 500) if "page" in asked else None
    assert errors(judge(deck_text(), "-f", "premium")) == [("banned", ["Pyre Dragon"])]


def test_it_fills_in_for_a_row_that_names_no_card(wiki, judge):
    partly = list_page(("[[Other]]", "Premium", "Cannot be used"), ("", "Premium", "Sealed"))
    wiki.edit(DECK_PAGES | BY_PAGE_NAME | {LIST_PAGE: partly})
    deck = judge(deck_text(), "-f", "premium")
    assert errors(deck) == [("banned", ["Pyre Dragon"])]
    assert not deck["banlist"]["complete"]


def test_a_whole_page_without_the_format_costs_no_further_request(wiki, judge):
    wiki.edit({LIST_PAGE: list_page(("[[Other]]", "V Premium", "Cannot be used"))})
    deck = judge("4 Doctoroid Refros\n", "-f", "g")
    assert deck["banlist"]["origin"] == "bundled"
    assert wiki.server.count() == 1


@pytest.mark.parametrize("page", [SENTENCE, {}], ids=["one sentence", "no page"])
def test_with_no_list_at_all_it_speaks_for_a_recent_day_only(wiki, judge, page):
    wiki.edit(DECK_PAGES | BY_PAGE_NAME | page)
    for days, expected in ((2, [("banned", ["Pyre Dragon"])]), (31, [])):
        day = (date.today() - timedelta(days)).isoformat()
        assert errors(judge(deck_text(), "-f", "premium", "--date", day)) == expected


def doubted(deck):
    return [f["cards"] for f in deck["findings"] if f["severity"] == "unverified"]


def test_a_mention_is_settled_by_a_page_of_today_or_offline_of_this_month(wiki, judge, monkeypatch):
    listed = list_page(("[[Other]]", "Premium", "Cannot be used"))
    wiki.edit(DECK_PAGES | {LIST_PAGE: listed + "\n==Trivia==\nPyre Dragon is big."})
    assert judge(deck_text(), "-f", "premium")["findings"] == []
    wiki.edit(BY_PAGE_NAME)
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 31 * 86400)
    assert doubted(judge(deck_text(), "-f", "premium", "--offline")) == [["Pyre Dragon"]]
    monkeypatch.setattr(time, "time", lambda: now + 25 * 3600)
    assert judge(deck_text(), "-f", "premium", "--offline")["findings"] == []
    assert errors(judge(deck_text(), "-f", "premium")) == [("banned", ["Pyre Dragon"])]


def test_a_status_with_a_day_of_its_own_is_read_for_the_day_of_the_check(wiki, judge):
    def day(ahead):
        return (date.today() + timedelta(ahead)).isoformat()

    coming = unit(3, "BT90/013", status=f"Cannot be used (Premium; from {day(10)})")
    whole = list_page(("[[Other]]", "Premium", "Cannot be used"))
    wiki.edit(DECK_PAGES | {LIST_PAGE: whole, "Pyre Dragon": coming})
    verdicts = [
        judge(deck_text(), "-f", "premium", "--date", day(ahead))["verdict"] for ahead in (0, 9, 10)
    ]
    assert verdicts == ["legal", "legal", "unverified"]


@pytest.mark.parametrize(
    ("status", "severity"), [("Restricted to 1 (Premium)", "error"), ("", "unverified")]
)
def test_a_card_s_own_page_confirms_an_old_bundled_entry(wiki, judge, status, severity):
    card, day = "Enigmatic Assassin", "2040-01-01"  # long after it was last seen on the list
    wiki.edit(DECK_PAGES | SENTENCE | {card: unit(3, "BT90/013", status=status)})
    deck = judge(deck_text(Pyre_Dragon=card), "-f", "premium", "--date", day)
    (finding,) = (f for f in deck["findings"] if f["rule"] == "restricted")
    assert (finding["severity"], finding["cards"]) == (severity, [card])
    assert ("Tournament Status" in finding["message"]) == bool(status)
    assert ("last seen" in finding["message"]) != bool(status)
