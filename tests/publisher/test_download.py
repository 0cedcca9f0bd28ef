"""`update --cards` from the publisher, what it serves, and `doctor`."""

import json
import os
import time
from pathlib import Path

import pytest

from deckcheck.net import client
from tests.support.card_list import DECK_ITEMS, FAULTS, item
from tests.support.forks import Fork
from tests.support.places import need
from tests.support.wiki_pages import deck_text, list_html
from tests.support.wiki_server import Answer

UPDATE = ("update", "--cards")
OFFLINE = ("-f", "g", "--offline")


@pytest.fixture
def site(card_list):
    """Four pages, with a name that has a version on the first and on the last."""
    card_list.items = [item("Spark", regulation="V"), *DECK_ITEMS, item("Spark")]
    card_list.most_per_page = 5
    return card_list


def exported(run):
    return [json.loads(line) for line in run("cards", "export").stdout.splitlines()]


def pages(site):
    return [int(asked["page"]) for asked in site.requests if "page" in asked]


def test_it_takes_over_from_the_wiki_and_is_a_whole_index(site, wiki_server, run, judge):
    result = run(*UPDATE)
    assert "Cards: 16 printings fetched, 0 dropped, 16 in the cache" in result.stdout
    assert (result.exit_code, "the ban lists were not updated" in result.stderr) == (2, True)
    assert (pages(site), site.count(), wiki_server.count()) == ([1, 2, 3, 4], 5, 1)
    deck = judge(deck_text(Ash_Archer="Ash Arhcer"), "-f", "g")
    assert (deck["cards"][7]["likely"], deck["if_corrected"], site.count()) == (
        "Ash Archer",
        "legal",
        0,
    )


def test_it_can_be_told_which_source_to_use(site, wiki_server, run, monkeypatch):
    assert (run(*UPDATE, "--source", "wiki").exit_code, site.count()) == (2, 0)
    wiki_server.show_list(list_html(("Other", "Premium", "Cannot be used")))
    assert (run(*UPDATE, "--source", "publisher").exit_code, site.count()) == (0, 5)
    monkeypatch.delenv("DECKCHECK_CARDLIST_URL")
    assert "DECKCHECK_CARDLIST_URL is not" in run(*UPDATE, "--source", "publisher").stderr


def test_an_export_has_the_credit_and_serves_another_machine(site, run, judge, folder, new_cache):
    run(*UPDATE)
    assert ["Bushiroad" in card["credit"] for card in exported(run)] == [True] * 16
    folder({})
    run("cards", "export", "cards.jsonl")
    new_cache()
    run("cards", "import", "cards.jsonl")
    assert judge(deck_text(), *OFFLINE)["verdict"] == "legal"


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_loses_nothing(site, run, monkeypatch, cause):
    run(*UPDATE)
    before = exported(run)
    monkeypatch.setattr(client, "UPDATING", client.UPDATING._replace(later_replies=1.5))
    site.intercept = lambda asked: FAULTS[cause] if asked.get("page") == "2" else None
    result = run(*UPDATE)
    assert (result.exit_code, cause in result.stderr, exported(run)) == (2, True, before)


def test_a_kill_keeps_each_page_and_proves_nothing(site, run, judge):
    need(os.name == "posix", "POSIX signals")
    kill_before_the_last_page = (
        "import os; from deckcheck.publisher.client import PublisherClient as c; page = c.page\n"
        "c.page = lambda self, n: os.kill(os.getpid(), 9) if n == 4 else page(self, n)"
    )
    assert Fork(*UPDATE, prelude=kill_before_the_last_page).wait()[0] == -9
    text = deck_text(Ash_Page="Spark")
    assert (judge(text, *OFFLINE)["verdict"], exported(run)) == ("unverified", [])
    site.count()
    assert "1 printings fetched, 0 dropped, 16 in the cache" in run(*UPDATE).stdout
    assert (pages(site), judge(text, *OFFLINE)["verdict"]) == ([1, 4], "legal")


def test_a_list_that_has_changed_meanwhile_is_begun_again(site, run):
    site.intercept = lambda asked: Answer(b"", 403) if asked.get("page") == "3" else None
    run(*UPDATE)
    site.fail_with(None)
    site.items.insert(0, item("New One"))
    assert "17 printings fetched, 0 dropped, 17 in the cache" in run(*UPDATE).stdout


def test_an_early_empty_page_is_not_the_end(site, run):
    empty = Answer({"total": 16, "per_page": 5, "items": []})
    site.intercept = lambda asked: empty if asked.get("page") == "3" else None
    assert ("broke off after 10 of its 16" in run(*UPDATE).stderr, exported(run)) == (True, [])


def test_a_printing_that_is_gone_is_dropped_unless_most_are(site, run, monkeypatch):
    run(*UPDATE)
    now = time.time
    for minutes, left, kept in ((1, 15, 15), (2, 3, 15)):
        monkeypatch.setattr(time, "time", lambda minutes=minutes: now() + 60 * minutes)
        site.items = site.items[:left]
        run(*UPDATE)
        assert len(exported(run)) == kept


def test_the_wikis_database_is_not_touched(site, run, cache):
    run(*UPDATE)
    assert [path.name for path in Path(cache).glob("*.sqlite")] == ["vanguard-publisher.sqlite"]


def test_doctor_covers_the_publisher(site, run):
    run(*UPDATE)
    lines = run("doctor").stdout.splitlines()
    assert (
        "  printings from the publisher: 16 (`update --cards` last ran to its end 0 min ago)"
        in lines
    )
    assert "  answers; printings in its card list: 16" in lines
    site.fail_with(Answer(b"", 403))
    assert "does not answer: the publisher's site turned the request away" in run("doctor").stdout


def test_the_canary_reads_known_printings(card_list, run):
    def drift():
        return run("doctor", "--canary").stdout.partition("Canary\n")[2].splitlines()[1:]

    card_list.serve_real_cards()
    assert drift() == []
    card_list.items = [
        one | {"card_trigger": "icon7.png"} for one in card_list.items if one["card_kind"] == "2"
    ]
    assert drift() == [
        "  publisher, BT01/047EN: trigger is None, not heal",
        "  publisher, V-BT01/015EN: trigger is None, not draw",
        "  publisher, D-BT05/065EN: not found by both its number and its name",
    ]
