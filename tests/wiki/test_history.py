"""The list of a past day, and lists that are announced."""

import time
from datetime import date, timedelta

import pytest

from tests.support.wiki_pages import DECK_PAGES, LIST_PAGE, deck_text, list_page, set_page
from tests.support.wiki_server import api_error


def bans(card, effective, format="Premium"):
    return list_page((f"[[{card}]]", format, "Cannot be used"), effective=effective)


HISTORY = {
    "2020-01-10": bans("Ash Page", "February 1st, 2020"),
    "2021-01-15": bans("Ash Archer", "January 29th, 2021"),
    "2021-06-01": "",
    "2021-06-02": bans("Ash Archer", "January 29th, 2021") + "\n<!-- Reverted. -->",
    # Written up a week after it took effect.
    "2022-03-08": bans("Cinder Monk", "March 1st, 2022"),
    "2023-01-01": bans("Pyre Dragon", "1 February 2023"),
}


def banned(deck):
    return [f["cards"][0] for f in deck["findings"] if f["rule"] == "banned"]


def warnings(deck):
    return [f["rule"] for f in deck["findings"] if f["severity"] == "warning"]


@pytest.mark.parametrize(
    ("day", "cards", "effective"),
    [
        ("2021-01-28", ["Ash Page"], "2020-02-01"),
        ("2021-01-29", ["Ash Archer"], "2021-01-29"),
        ("2021-06-01", ["Ash Archer"], "2021-01-29"),
        ("2022-03-02", ["Cinder Monk"], "2022-03-01"),
        ("2023-02-01", ["Pyre Dragon"], "2023-02-01"),
        ("2019-01-01", [], None),
    ],
)
def test_a_day_takes_the_list_in_force_and_keeps_it(wiki, judge, day, cards, effective):
    wiki.edit(DECK_PAGES | {LIST_PAGE: HISTORY})
    for _ in range(2):
        wiki.server.count()
        deck = judge(deck_text(), "-f", "premium", "--date", day)
        assert (banned(deck), deck["banlist"]["effective"]) == (cards, effective)
    assert wiki.server.count() == 0


def test_a_past_list_never_goes_stale(wiki, judge, monkeypatch):
    dated = set_page("BT90", "May 1, 2011 (EN)")  # a set with no date is asked for each day
    wiki.edit(DECK_PAGES | {LIST_PAGE: HISTORY, "Some Booster Set": dated})
    judge(deck_text(), "-f", "premium", "--date", "2020-06-01")
    later = time.time() + 400 * 86400
    monkeypatch.setattr(time, "time", lambda: later)
    wiki.server.count()
    deck = judge(deck_text(), "-f", "premium", "--date", "2020-07-01")
    assert (banned(deck), warnings(deck), wiki.server.count()) == (["Ash Page"], [], 0)


def test_standard_meant_the_v_series_until_may_2021(wiki, run):
    history = {
        "2020-01-01": bans("Old Card", "January 1st, 2020", "Standard"),
        "2022-01-01": bans("New Card", "January 1st, 2022", "Standard"),
    }
    wiki.edit({LIST_PAGE: history})
    assert "Old Card" in run("banlist", "v-premium", "--date", "2020-06-01").stdout
    assert "New Card" in run("banlist", "d-standard").stdout
    assert "New Card" not in run("banlist", "v-premium").stdout


def announce(wiki):
    soon = date.today() + timedelta(days=20)
    wiki.edit({LIST_PAGE: bans("Pyre Dragon", soon.isoformat())})
    return soon.isoformat()


def test_an_announced_ban_is_a_warning_until_its_day(wiki, judge, run):
    wiki.edit(DECK_PAGES | {LIST_PAGE: {"2021-01-15": bans("Other", "January 29th, 2021")}})
    soon = announce(wiki)
    assert run("update", "--cards").exit_code == 0
    deck = judge(deck_text(), "-f", "premium", "--offline")
    assert (deck["verdict"], deck["banlist"]["effective"]) == ("legal", "2021-01-29")
    (warning,) = deck["findings"]
    assert (warning["cards"], soon in warning["message"]) == (["Pyre Dragon"], True)
    assert banned(judge(deck_text(), "-f", "premium", "--date", soon)) == ["Pyre Dragon"]


def test_without_history_the_cached_list_serves_until_the_announced_one(wiki, judge, monkeypatch):
    wiki.edit(DECK_PAGES | {LIST_PAGE: {"2021-01-15": bans("Ash Page", "January 29th, 2021")}})
    judge(deck_text(), "-f", "premium")
    announce(wiki)
    tomorrow = time.time() + 25 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    wiki.server.intercept = lambda asked: api_error("denied") if "rvlimit" in asked else None
    deck = judge(deck_text(), "-f", "premium")
    assert (banned(deck), deck["banlist"]["complete"]) == (["Ash Page"], False)
