"""A list that cannot be fetched, and one that an earlier release cached."""

import json
from pathlib import Path

import pytest

from tests.support.places import example
from tests.support.wiki_pages import list_html
from tests.support.wiki_server import Answer, api_error

CHALLENGE = Answer(b"<html>Just a moment...</html>", 403)


@pytest.mark.parametrize(("deck", "code"), [("legal/premium.txt", 3), ("legal/g.txt", 0)])
def test_an_unreachable_list_is_no_pass(wiki_server, run, deck, code):
    wiki_server.fail_with(CHALLENGE)
    for _ in range(2):
        result = run("check", "-", stdin=example(deck))
        assert (result.exit_code, "banlist-missing" in result.stdout) == (code, bool(code))
    assert run("check", "--offline", "-", stdin=example(deck)).exit_code == 0


def test_a_list_that_an_earlier_release_cached_serves_but_is_read_again(wiki_server, judge, cache):
    wiki_server.show_list(list_html(("Alpha", "Premium", "Banned")))
    judge("4 Alpha\n", "-f", "premium")
    file = Path(cache, "wiki-lists.json")
    state = json.loads(file.read_text("utf-8"))
    del state["latest"]["page"], state["latest"]["reader"]
    file.write_text(json.dumps(state), "utf-8")
    deck = judge("4 Alpha\n", "-f", "premium", "--offline")
    assert "banned" in [finding["rule"] for finding in deck["findings"]]
    assert (deck["banlist"]["origin"], deck["banlist"]["complete"]) == ("cache", False)
    banlist = judge("4 Alpha\n", "-f", "premium")["banlist"]
    assert (banlist["origin"], banlist["complete"]) == ("wiki", True)


@pytest.mark.parametrize(
    "flag", [{}, {"sha1hidden": True}], ids=["refused", "marked in the history"]
)
def test_a_hidden_revision_is_passed_over(wiki_server, judge, flag):
    def answer(asked):
        if "rvlimit" in asked:
            edits = [{"revid": n, "timestamp": f"202{n}-01-01T00:00:00Z"} for n in (3, 2, 1)]
            edits[1] |= flag
            return Answer(
                {"query": {"pages": [{"title": "Card Restrictions", "revisions": edits}]}}
            )
        if asked.get("oldid") == "2":
            return api_error("permissiondenied")
        if asked.get("oldid") == "1":
            old = list_html(("Alpha", "Premium", "Banned"), effective="January 1st, 2021")
            return Answer({"parse": {"revid": 1, "text": old}})
        return None

    wiki_server.show_list(list_html(("Beta", "Premium", "Banned"), effective="2023-01-01"), 3)
    wiki_server.intercept = answer
    deck = judge("4 Alpha\n", "-f", "premium", "--date", "2022-06-01")
    assert (deck["banlist"]["effective"], deck["banlist"]["complete"]) == ("2021-01-01", True)
    assert any(asked.get("oldid") == "2" for asked in wiki_server.requests) == (not flag)
