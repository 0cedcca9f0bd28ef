"""A fault that passes leaves nothing wrong in the cache."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.wiki_pages import DECK_PAGES, LIST_PAGE, list_page, set_page, unit
from tests.support.wiki_server import Answer, api_error

PAGES = DECK_PAGES | {
    LIST_PAGE: list_page(("[[Some Other Card]]", "Premium", "Cannot be used")),
    "Some Booster Set": set_page("BT90", "May 1, 2011 (EN)"),
    "Coming Set": set_page("BT92", "May 1, 2099 (EN)"),
    "Ash Archer": unit(1, "BT90/008", status="Cannot be used (Premium)"),
    "Cinder Monk": unit(2, "BT92/001").replace("Some Booster Set", "Coming Set"),
    "Second Shield (Break Ride)": unit(1, "BT91/001", effect="{{Guard}}"),
    "Rider of Old": "#REDIRECT [[Cinder Rider]]",
}
TEXT = "1 Ember Whelp\n4 Ash Shield, Orla\n1 Second Shield\n4 Ash Archer\n4 Cinder Rider\n"
TEXT += "4 Cinder Monk\n4 pyre, dragon\n"
AS_A_PART = ("--ignore", "deck-size", "--ignore", "trigger-count")
WRONG = {"banned", "not-released", "sentinel-limit"}
INTERNAL = api_error("internal_api_error_DBQueryError")
FAULTS = {
    "an internal error": INTERNAL,
    "HTTP 503": Answer(b"", 503),
    "a dropped connection": Answer(lambda handler: None),
    "half a reply": Answer(b'{"query": {"pa'),
}


def faults_of(judge, *options):
    findings = judge(TEXT, "-f", "premium", *AS_A_PART, *options)["findings"]
    return {finding["rule"] for finding in findings if finding["severity"] != "warning"}


def knows_the_redirect(judge):
    return judge("4 Rider of Old\n", "-f", "g", "--offline")["cards"][0]["name"] == "Cinder Rider"


@pytest.mark.parametrize("times", [1, 3], ids=["once", "through every retry"])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_at_each_request_of_a_cold_check(wiki, judge, new_cache, fault, times):
    wiki.edit(PAGES)
    server = wiki.server
    assert faults_of(judge) == WRONG
    for at in range(server.count()):
        new_cache()
        server.count()
        server.intercept = lambda _, at=at: 0 < len(server.requests) - at <= times and FAULTS[fault]
        first = faults_of(judge)
        assert first == WRONG if times == 1 else first, at
        server.fail_with(None)
        assert (faults_of(judge), knows_the_redirect(judge)) == (WRONG, True), at


def test_an_internal_error_costs_an_update_one_request(wiki, run, judge, new_cache):
    wiki.edit(PAGES)
    server = wiki.server
    run("update", "--cards")
    usual = server.count()
    for at in range(1, usual + 1):
        new_cache()
        server.intercept = lambda _, at=at: len(server.requests) == at and INTERNAL
        assert (run("update", "--cards").exit_code, server.count()) == (0, usual + 1)
        assert (faults_of(judge, "--offline"), knows_the_redirect(judge)) == (WRONG, True)


def test_a_card_that_was_not_rendered_is_fetched_again(wiki, judge):
    wiki.edit(PAGES)
    wiki.server.intercept = lambda asked: (
        asked["action"] == "parse" and asked.get("page") != LIST_PAGE and api_error("denied")
    )
    assert "banned" not in faults_of(judge)
    wiki.server.fail_with(None)
    assert faults_of(judge) == WRONG


@pytest.mark.parametrize("command", [("update", "--cards"), ("check", "-f", "premium", "-")])
def test_what_an_earlier_release_cached_is_read_again(wiki, run, judge, cache, command):
    wiki.edit(PAGES)
    run("update", "--cards")
    with closing(sqlite3.connect(Path(cache, "vanguard-wiki.sqlite"))) as file, file:
        for title, text in file.execute("SELECT id, record FROM cards").fetchall():
            old = {k: v for k, v in json.loads(text).items() if k not in ("reader", "statuses")}
            file.execute("UPDATE cards SET record = ? WHERE id = ?", (json.dumps(old), title))
    assert faults_of(judge, "--offline") == WRONG - {"banned"}
    run(*command, stdin=TEXT)
    assert faults_of(judge, "--offline") == WRONG
