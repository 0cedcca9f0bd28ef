"""The index of every name on the wiki."""

import time
from datetime import date

import pytest

from deckcheck.wiki.source import Wiki
from tests.support.wiki_pages import DECK, DECK_PAGES, LIST_PAGE, deck_text, list_page, unit
from tests.support.wiki_server import Answer

PAGES = DECK_PAGES | {
    LIST_PAGE: list_page(("[[Some Other Card]]", "Premium", "Cannot be used")),
    "Ash Page": unit(1, "BT90/009", kanji="灰の小姓", kana="はいのこしょう"),
    "Far Away (V Series)": unit(1, "V-BT91/001"),
    "Far Away (ZERO)": unit(1, "BT91/002"),
    "Long Gone": "#REDIRECT [[Far Away (V Series)]]",
}
WHOLE = {name: name for name in (*DECK, "Far Away")} | {
    "Long Gone": "Far Away",
    "Orla, Scudo di Cenere": "Ash Shield, Orla",
    "灰の小姓": "Ash Page",
    "はいのこしょう": "Ash Page",
}
MISSPELT = deck_text() + "1 Qqq\n"


@pytest.fixture
def index(cache):
    def read():
        wiki = Wiki(cache, today=str(date.today()), offline=True, warn=pytest.fail)
        try:
            return wiki.cards.name_index
        finally:
            wiki.cards.close()

    return read


def listings(wiki):
    return sum(asked.get("geititle") == "Template:CardTable" for asked in wiki.server.requests)


def test_it_is_fetched_when_a_name_is_not_found_and_again_after_a_week(
    wiki, judge, index, monkeypatch
):
    wiki.edit(PAGES)
    judge(deck_text(), "-f", "g")
    assert index() is None
    now = time.time()
    for days, fetched in ((0, 1), (6, 1), (8, 2)):
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 86400)
        judge(MISSPELT, "-f", "g")
        assert (index(), listings(wiki)) == (WHOLE, fetched)


def test_an_update_gives_one_and_japanese_names_find_cards(wiki, run, judge, index):
    wiki.edit(PAGES)
    run("update", "--cards")
    assert index() == WHOLE
    for name in ("灰の小姓", "はいのこしょう"):
        assert judge(deck_text(Ash_Page=name), "-f", "g", "--offline")["verdict"] == "legal"


def test_a_japanese_name_is_found_by_search(wiki, judge):
    wiki.edit(PAGES)
    assert judge("4 灰の小姓\n", "-f", "g")["cards"][0]["name"] == "Ash Page"


def test_a_listing_that_is_cut_short_is_no_index(wiki, judge, index):
    def in_parts(asked):
        if "geicontinue" in asked:
            return Answer(b"", 502)
        return wiki.ask(asked | {"geilimit": "5"})

    wiki.edit(PAGES)
    wiki.server.intercept = in_parts
    judge(MISSPELT, "-f", "g")
    assert index() is None
    wiki.server.intercept = lambda asked: wiki.ask(asked | {"geilimit": "5"})
    judge(MISSPELT, "-f", "g")
    assert index() == WHOLE
