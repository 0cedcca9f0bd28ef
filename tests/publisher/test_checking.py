"""A check that takes its cards from the publisher. Unless a test says so, the wiki answers 403."""

import json
import re
import subprocess
import sys
import time
from datetime import date
from pathlib import Path

import pytest

from deckcheck.net import client
from deckcheck.net.addresses import publisher_url
from tests.support.card_list import API, DECK_ITEMS, FAULTS, item
from tests.support.places import shared_file
from tests.support.wiki_pages import (
    DECK,
    DECK_PAGES,
    LIST_PAGE,
    card_page,
    deck_text,
    list_page,
    unit,
)

TODAY = date.today().isoformat()
LIST = {LIST_PAGE: list_page(("[[Other]]", "Premium", "Cannot be used"))}


@pytest.fixture
def site(card_list):
    card_list.items = list(DECK_ITEMS)
    return card_list


def findings(deck):
    return [(f["rule"], f["lines"]) for f in deck["findings"] if f["severity"] != "warning"]


def message(deck, rule):
    return next(f["message"] for f in deck["findings"] if f["rule"] == rule)


def test_a_real_deck_is_judged_with_about_one_request_a_name(card_list, judge):
    card_list.serve_real_cards()
    text = shared_file("decks/real/kagero-trial-deck.txt").read_text("utf-8")
    deck = judge(text, "-f", "g")
    assert (deck["verdict"], findings(deck)) == ("legal", [])
    assert 0 < card_list.count() <= len(deck["cards"]) + 3
    assert (judge(text, "-f", "g")["verdict"], card_list.count()) == ("legal", 0)
    assert findings(judge(text, "-f", "premium")) == [("banlist-missing", [])]
    assert all(agent.startswith("deckcheck/") for agent in card_list.user_agents)


def test_a_fifth_heal_is_illegal_and_the_report_names_the_source(site, judge):
    site.items.append(item("Ember Nurse", card_kind="2", grade="0", card_trigger="Heal Trigger"))
    deck = judge(deck_text().replace("4 Ember Scout", "3 Ember Scout\n1 Ember Nurse"), "-f", "g")
    assert (deck["verdict"], findings(deck)) == ("illegal", [("heal-limit", [2, 5])])
    assert deck["notes"] == [f"cards: from the publisher's site, as of {TODAY}"]
    assert site.count() == len(DECK) + 2, "each name, and the products"


@pytest.mark.parametrize(
    "written", ["ash shield orla", "BT90/006EN", "Ash Shield, Orla (Original)"]
)
def test_a_card_is_found_as_players_write_it(site, judge, written):
    deck = judge(deck_text().replace("Ash Shield, Orla", written), "-f", "g")
    assert (deck["verdict"], deck["cards"][5]["name"]) == ("legal", "Ash Shield, Orla")


def test_a_version_whose_name_is_punctuated_otherwise_is_found(site, judge):
    site.items += [item("Squire Allen", regulation="V"), item("Squire, Allen")]
    assert judge(deck_text(Ash_Page="Squire Allen"), "-f", "g")["verdict"] == "legal"


def test_a_card_that_only_speaks_of_a_name_is_not_that_card(site, judge):
    site.items.append(item("Herald", text='Search for "Lost One".'))
    for is_cold in (True, False):
        deck = judge(deck_text(Ash_Page="Lost One"), "-f", "g")
        assert (findings(deck), site.count() > 0) == ([("unknown-card", [9])], is_cold)
        assert deck["findings"][0]["fix"].startswith("correct the name; `deckcheck update --cards`")


def test_a_search_follows_its_pages(site, judge):
    site.most_per_page = 24
    site.items += [item("Spark", regulation="V"), *(item("Fan", text="Spark") for _ in range(200))]
    site.items.append(item("Spark"))
    assert judge(deck_text(Ash_Page="Spark"), "-f", "g")["verdict"] == "legal"
    assert site.keywords().count("Spark") == 9


def test_a_search_that_is_cut_short_proves_nothing(site, judge):
    site.items += [item("Spark", "V-BT99/001EN", regulation="V")]
    site.items += [*(item("Fan", text="Spark") for _ in range(1000)), item("Spark", "BT98/001EN")]
    unknown = [("unknown-card", [9])]
    assert findings(judge(deck_text(Ash_Page="Spark"), "-f", "g")) == unknown
    assert site.keywords().count("Spark") == 1
    assert findings(judge(deck_text(Ash_Page="Spark (V-BT99/001EN)"), "-f", "g")) == [
        ("card-pool", [9])
    ]
    deck = judge(deck_text(Ash_Page="Spark"), "-f", "g")
    assert findings(deck) == unknown
    assert "not every version of Spark is known" in message(deck, "unknown-card")
    assert judge(deck_text(Ash_Page="Spark (BT98/001EN)"), "-f", "g")["verdict"] == "legal"


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("4 Cinder Rider", "Beaters\n4 Cinder Rider", "legal"),
        ("4 Cinder Rider", "Gate\n4 Cinder Rider", "legal"),
        ("4 Cinder Rider", "Cut Short\n4 Cinder Rider", "unverified"),
        ("4 Cinder Rider", "1 Beaters\n4 Cinder Rider", "illegal"),
        ("1 Ash Page", "1 Ashpgae", "unverified"),
        ("1 Ember Whelp", "Wlehp", "unverified"),
    ],
)
def test_a_heading_that_a_whole_search_did_not_find_is_no_card(
    site, judge, run, folder, old, new, verdict
):
    site.items += [item("Fan", text="Cut Short") for _ in range(1001)]
    text = deck_text().replace(old, new)
    folder({"deck.txt": text})
    assert judge(text, "-f", "g")["verdict"] == verdict
    run("lock", "-f", "g", "deck.txt")
    for option in ("--offline", "--locked"):
        assert judge(text, "-f", "g", option)["verdict"] == verdict


def test_nonsense_names_are_bounded(site, run):
    result = run("check", "-f", "g", "-", stdin="".join(f"1 Qq{n}x Zz{n}\n" for n in range(200)))
    assert (site.count(), "too many names" in result.stderr) == (60, True)


def test_a_name_changes_no_path(site, judge):
    names = ["../../products?x=1#y", "//127.0.0.1:9/x", "A&page=2", "%2e%2e/Card"]
    judge(json.dumps({"main": dict.fromkeys(names, 4)}), "-f", "g")
    assert set(site.paths) == {f"{API}cards"}
    assert ("A&page=2" in site.keywords(), {a.get("page", "1") for a in site.requests}) == (
        True,
        {"1"},
    )


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_caches_nothing_and_is_remembered(site, judge, run, monkeypatch, cause):
    monkeypatch.setattr(client, "CHECKING", client.CHECKING._replace(first_reply=1.5))
    site.fail_with(FAULTS[cause])
    result = run("check", "-f", "g", "-", stdin=deck_text())
    assert (result.exit_code, cause in result.stderr, site.count() <= 3) == (3, True, True)
    assert "note: the publisher was not reached: " in result.stdout
    assert (
        "Check again with a network, or load cards with `deckcheck cards import`" in result.stdout
    )
    site.fail_with(None)
    assert (judge(deck_text(), "-f", "g")["verdict"], site.count()) == ("unverified", 0)
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 1000)
    assert judge(deck_text(), "-f", "g")["verdict"] == "legal"


def test_an_unwritable_cache_still_serves_the_run(site, judge, cache):
    Path(cache).write_text("a file where the folder should be", "utf-8")
    assert judge(deck_text(), "-f", "g")["verdict"] == "legal"


def test_offline_and_locked_ask_nothing(site, run, folder, new_cache):
    folder({"deck.txt": deck_text()})
    assert (run("check", "-f", "g", "--offline", "deck.txt").exit_code, site.count()) == (3, 0)
    assert run("lock", "-f", "g", "deck.txt").exit_code == 0
    assert "Bushiroad" in Path("deckcheck.lock").read_text("utf-8")
    new_cache()
    site.count()
    assert (run("check", "--locked", "deck.txt").exit_code, site.count()) == (0, 0)


def test_whoever_sets_only_the_wikis_address_has_chosen_their_source(monkeypatch):
    assert publisher_url() is None, "as in every test that has no stand-in"
    monkeypatch.delenv("DECKCHECK_WIKI_URL")
    assert publisher_url() == "https://en.cf-vanguard.com"


def test_offline_an_older_card_may_have_been_reprinted(site, judge):
    site.items = [one | {"regulation": "V"} for one in site.items] + [item("Old One")]
    text, said = (
        deck_text(Ash_Page="Old One"),
        "Old One is from the original series, and not in V Premium",
    )
    assert message(judge(text, "-f", "v-premium"), "card-pool") == said
    offline = judge(text, "-f", "v-premium", "--offline")
    assert message(offline, "card-pool") == f"{said}; the card data of {TODAY} has no reprint"


def test_a_card_is_dated_by_its_products_unless_one_has_no_date(site, judge):
    site.products.append({"id": "2", "name": "Demo Deck", "release_date": "2018-03-09"})
    site.items += [item("New One", expansion="2"), item("Promo", expansion="2"), item("Promo")]
    early = ("-f", "g", "--date", "2018-01-01", "--ignore", "banlist-missing")
    assert findings(judge(deck_text(Ash_Page="New One"), *early)) == [("not-released", [9])]
    assert findings(judge(deck_text(Ash_Page="Promo"), *early)) == []
    assert site.paths.count(f"{API}products") == 1


def test_an_imported_card_is_dated_by_its_number(site, judge, run, folder):
    site.products.append({"id": "2", "name": "[G-BT14] Apocrypha", "release_date": "2018-03-09"})
    folder({"cards.jsonl": json.dumps({"name": "New One", "numbers": ["G-BT14/001EN"]})})
    run("cards", "import", "cards.jsonl")
    assert ("not-released", [1]) in findings(judge("4 New One", "-f", "g", "--date", "2018-01-01"))


def test_only_what_the_wiki_lacks_is_asked_for(site, wiki, judge):
    japanese = card_page(grade=1, power=6000, clan="Kagero", set1="BT90/008")
    wiki.edit(DECK_PAGES | LIST)
    assert (judge(deck_text(), "-f", "g")["verdict"], site.count()) == ("legal", 0)
    wiki.edit({"Far East": japanese})
    site.items += [item("Far East", "BT91/008EN"), item("New One")]
    deck = judge(deck_text(Ash_Page="New One", Ash_Archer="Far East"), "-f", "g")
    assert (deck["verdict"], site.keywords()) == ("legal", ["Far East", "New One"])


def test_a_disagreement_is_a_question_if_it_decides(site, wiki, judge, run, folder):
    pages = {"Ember Scout": unit(0, "BT90/004", trig="Heal"), "Ash Page": unit(2, "BT90/009")}
    wiki.edit(DECK_PAGES | LIST | pages)
    assert judge(deck_text(), "-f", "g")["verdict"] == "illegal"
    site.items.append(item("Ember Scout", regulation="V"))
    run("update", "--cards", "--source", "publisher")
    deck = judge(deck_text(), "-f", "g")
    assert (deck["verdict"], findings(deck)) == ("unverified", [("ambiguous-card", [4])])
    assert message(deck, "ambiguous-card") == (
        "the sources disagree on Ember Scout: the wiki has trigger: heal, "
        "and the publisher trigger: draw"
    )
    assert deck["findings"][0]["fix"].startswith("show the organiser the card")
    folder({"deck.txt": deck_text(), "own.jsonl": '{"name": "Ember Scout", "trigger": "draw"}'})
    assert judge(deck_text(), "-f", "g", "--cards", "own.jsonl")["verdict"] == "legal"
    run("lock", "-f", "g", "deck.txt")
    assert "the sources disagree" in run("check", "--locked", "deck.txt").stdout


def test_a_card_of_two_series_is_in_both_formats(site, judge):
    site.items.append(item("Twice", regulation="D,V"))
    for format, expected in (("v-premium", False), ("d-standard", False), ("g", True)):
        assert (("card-pool", [1]) in findings(judge("4 Twice", "-f", format))) is expected


@pytest.mark.parametrize("is_imported", [False, True])
@pytest.mark.parametrize(
    ("kind", "number"), [("order", "DZ-PS09/TI01EN"), ("crest", "DZ-BT99/T01EN")]
)
def test_a_ticket_or_marker_is_no_deck_card(site, judge, run, folder, is_imported, kind, number):
    if is_imported:
        record = {"name": "Handout", "series": "original", "type": kind, "numbers": [number]}
        folder({"cards.jsonl": json.dumps(record)})
        run("cards", "import", "cards.jsonl")
    else:
        site.items.append(item("Handout", number, card_kind="6" if kind == "order" else "9"))
    beside = judge(deck_text() + "1 Handout\n", "-f", "g")
    assert (beside["verdict"], beside["counts"]["main"]) == ("legal", 50)
    assert judge(deck_text(Ash_Page="Handout"), "-f", "g")["verdict"] == "illegal"


def test_a_check_loads_a_site_only_to_ask_it_or_to_read_its_cache(site, run, folder):
    def loaded(*options):
        listing = (
            "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
        )
        code = f"{listing}\nfrom deckcheck.__main__ import main; main()"
        command = [sys.executable, "-c", code, "check", *options, "deck.txt"]
        done = subprocess.run(command, capture_output=True, text=True)
        assert "deck.txt: " in done.stdout
        return set(re.findall(r"deckcheck\.((?:wiki|publisher)\.\S+)", done.stderr))

    folder({"deck.txt": deck_text()})
    assert loaded("--offline") == set()
    run("lock", "-f", "g", "deck.txt")
    assert (loaded("--locked"), loaded("--offline")) == (set(), {"publisher.cache"})
    assert {name for name in loaded("-f", "g") if "publisher" in name} == {"publisher.cache"}


def test_an_update_ends_the_pause_after_a_fault(site, judge, run):
    site.fail_with(FAULTS["HTTP 403"])
    judge(deck_text(), "-f", "g")
    site.fail_with(None)
    run("update")
    assert judge(deck_text(), "-f", "g")["verdict"] == "legal"


@pytest.mark.parametrize("typed", ["spark", "BT98/001EN"])
def test_a_card_that_is_typed_as_an_answer_is_fetched(site, run, folder, typed):
    site.items.append(item("Spark", "BT98/001EN"))
    path = folder({"a.txt": deck_text(Ash_Page="Lost One")}) / "a.txt"
    run("fix", "-i", "-f", "g", "a.txt", stdin=f"{typed}\n")
    assert path.read_text(encoding="utf-8") == deck_text(Ash_Page="Spark")
