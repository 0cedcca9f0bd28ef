"""`update --cards` on a real MediaWiki."""

import pytest

from deckcheck.wiki.cards import WikiCards
from tests.support.wiki_pages import DECK_PAGES, LIST_PAGE, card_page, list_page, unit
from tests.support.wiki_server import Answer

PAGES = DECK_PAGES | {
    LIST_PAGE: list_page(("[[Other]]", "Premium", "Cannot be used")),
    "Spark Order": card_page("DTable", grade=1, kind="Blitz Order", set1="D-BT90/001"),
    "Showcase": "{{:Ash Page}}",
    "Ash Page (ZERO)": unit(1, "BT90/009"),
    "User:Someone/Draft": unit(1, "BT90/099"),
}


def stored(cache):
    cards = WikiCards(cache, pytest.fail)
    try:
        return cards.records()
    finally:
        cards.close()


def last_line(result):
    assert result.exit_code == 0, result.stderr
    return result.stdout.splitlines()[-1]


def test_later_runs_fetch_what_changed_and_drop_what_is_gone(wiki, run, cache):
    wiki.edit(PAGES)
    assert last_line(run("update", "--cards")) == "Cards: 15 fetched, 0 dropped, 15 in the cache"
    assert stored(cache).keys() == {*DECK_PAGES, "Spark Order"}
    assert set(wiki.server.waits) == {0.25}
    wiki.server.count()
    assert last_line(run("update", "--cards")) == "Cards: 0 fetched, 0 dropped, 15 in the cache"
    assert wiki.server.count() == 3, "the list page, and a listing for each card template"

    wiki.edit(
        {
            "Ash Archer": unit(2, "BT90/008"),
            "Cinder Monk": "",
            "Pyre Tyrant": "#REDIRECT [[Pyre Dragon]]",
        }
    )
    wiki.delete("Cinder Rider")
    assert last_line(run("update", "--cards")).endswith("2 dropped, 13 in the cache")
    cards = stored(cache)
    assert cards["Ash Archer"]["grade"] == 2
    assert cards["Cinder Monk"]["grade"] == 2, "a blanked page keeps its card"


def test_an_edit_of_a_template_reaches_the_cards(wiki, run, cache):
    wiki.edit(PAGES)
    run("update", "--cards")
    wiki.edit({"Template:Guard": "No longer a guard."})
    wiki.run_jobs()
    run("update", "--cards")
    assert stored(cache)["Ash Shield, Orla"]["sentinel"] is False


def test_it_resumes_after_an_interruption(wiki, run, cache):
    filler = {
        f"Filler {index:02}{version}": unit(1, f"BT95/{index:03}")
        for index in range(20)
        for version in ("", " (V Series)", " (D Series)")
    }
    wiki.edit(PAGES | filler)
    wiki.server.intercept = lambda asked: (
        Answer(b"", 502) if "Pyre Dragon" in asked.get("titles", "") else None
    )
    failed = run("update", "--cards")
    assert (failed.exit_code, "HTTP 502" in failed.stderr) == (2, True)
    first = stored(cache)
    assert sum(title.startswith("Filler") for title in first) % 3 == 0, "versions stay together"
    wiki.server.fail_with(None)
    line = last_line(run("update", "--cards"))
    assert 0 < len(first) < 75
    assert line == f"Cards: {75 - len(first)} fetched, 0 dropped, 75 in the cache"


def test_cards_are_fetched_even_if_the_list_page_is_blank(wiki, run, cache):
    wiki.edit(PAGES | {LIST_PAGE: "Nothing here."})
    result = run("update", "--cards")
    assert (result.exit_code, len(stored(cache))) == (2, 15)
    assert "the ban lists were not updated" in result.stderr


def test_an_empty_listing_drops_nothing(wiki, run, cache):
    wiki.edit(PAGES)
    run("update", "--cards")
    nothing = Answer({"batchcomplete": True})
    wiki.server.intercept = lambda asked: nothing if "generator" in asked else None
    result = run("update", "--cards")
    assert (result.exit_code, len(stored(cache))) == (2, 15)
    assert "lists no card page" in result.stderr
