"""Whatever the list page looks like, no verdict is wrong, and the card's own page settles it."""

import json

import pytest

from tests.support.wiki_server import Answer
from tests.wiki.awkward_lists import BANNED, FREE, PLAIN, table, tag

CARD = "Victorious Deer"
# The deck's cards come from a file, so that only the list page can send a check to their pages.
FACTS = {"series": "original", "type": "normal", "grade": 3, "clans": ["Great Nature"]}
CARDS = [{"name": name, "sentinel": False, **FACTS} for name in (CARD, "Pyre Tyrant")]


@pytest.fixture
def check(wiki_server, judge, new_cache, tmp_path):
    """check(list page, the card's status) judges the two cards by the ban list alone."""
    cards = tmp_path / "cards.jsonl"
    cards.write_text("\n".join(map(json.dumps, CARDS)), "utf-8")

    def check(html, status):
        statuses = {CARD: status, "Pyre Tyrant": "Unrestricted"}
        wiki_server.upstream = lambda asked: Answer(reply(asked, html, statuses))
        new_cache()
        deck = f"4 {CARD} (Original)\n4 Pyre Tyrant\n"
        ignored = [f"--ignore={rule}" for rule in ("deck-size", "trigger-count", "first-vanguard")]
        return judge(deck, "-f", "premium", "--cards", cards, *ignored)

    return check


def reply(asked, html, statuses):
    if asked["action"] == "parse":
        return {"parse": {"revid": 1, "text": asked.get("text", html)}}
    titles = asked.get("titles", "").split("\x1f")
    pages = [
        {"title": title, "revisions": [{"revid": 1, "content": card_page(asked, title, status)}]}
        for title, status in statuses.items()
        if title in titles
    ]
    redirects = [{"from": "Bambi", "to": CARD}] * ("Bambi" in titles)
    return {"query": {"pages": pages, "redirects": redirects, "allpages": [], "search": []}}


def card_page(asked, title, status):
    if "rvexpandtemplates" not in asked:
        return "{{CardTable|grade=3|power=11000|clan=Great Nature|set1=BT90/013EN}}"
    facts = tag("div class=info-main", table(("Name", title), header=()))
    statuses = table(("EN", status), header=["Tournament Status"])
    return tag("div class=cftable", facts + statuses.replace("wikitable", "tourneystatus"))


@pytest.mark.parametrize(
    ("pages", "status", "right"),
    [
        (BANNED, "Cannot be used (Premium)", {"illegal"}),
        (BANNED, "", {"illegal", "unverified"}),
        (FREE, "Unrestricted", {"legal"}),
        (FREE, "", {"legal", "unverified"}),
    ],
    ids=["banned", "banned, with no status", "free", "free, with no status"],
)
def test_no_verdict_is_wrong(check, pages, status, right):
    verdicts = {name: check(html, status)["verdict"] for name, html in pages.items()}
    assert {name: verdict for name, verdict in verdicts.items() if verdict not in right} == {}


@pytest.mark.parametrize("name", PLAIN)
def test_a_plain_page_is_complete_and_costs_no_card_page(check, wiki_server, name):
    deck = check(PLAIN[name], "")
    assert [(f["rule"], f["cards"]) for f in deck["findings"]] == [("banned", [CARD])]
    assert deck["banlist"]["complete"]
    assert wiki_server.count() == 1
