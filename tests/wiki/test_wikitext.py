"""Templates, words, set links and set dates in wikitext."""

import pytest

from deckcheck.games.vanguard.numbers import printings_in
from deckcheck.wiki.parse.markup import Passage
from deckcheck.wiki.parse.names import numbers_in
from deckcheck.wiki.parse.set_page import linked_sets, release_days
from deckcheck.wiki.parse.wikitext import plain_text, templates_in
from deckcheck.wiki.titles import may_be_deck_card, split_title
from tests.support.wiki_pages import set_page


@pytest.mark.parametrize(
    "value",
    [
        "[[A|b]] = c",
        "{{Ruby|a|b={{c|d}}}}",
        "<tabber>A=a\n|-|B={{b}}</tabber>",
        "<nowiki>}}|</nowiki>",
        "[[File:A.png|thumb|see [[B|b]]]]",
        "<nowiki> never closed",
        "[[never closed",
    ],
)
def test_a_value_is_not_cut_at_its_own_pipes(value):
    text = f"<!-- {{{{Old}}}} -->}}}}{{{{Template:Box|A = {value}<!-- | -->|b=1}}}}"
    assert next(templates_in(text)) == ("box", {"a": value, "b": "1"})


def test_plain_text():
    text = "#1 '''[[A|b]]''' {{c|{{d}}}}&amp; <u>e</u><BR />[[File:F.png]][https://g.test h] <Clan>"
    assert plain_text(text) == "#1 b & e\nh <Clan>"


def test_deep_nesting_is_not_followed():
    assert len(list(templates_in("{{a|" * 5000 + "}}" * 5000))) == 10


@pytest.mark.parametrize(
    ("written", "en", "jp"),
    [
        ("May 1, 2020 (JP)<br />June 2nd, 2020 (EN)", "2020-06-02", "2020-05-01"),
        ("May 1, 2020 (Japanese), June 2, 2020 (English)", "2020-06-02", "2020-05-01"),
        ("JP: May 1, 2020<br>EN: June 2, 2020", "2020-06-02", "2020-05-01"),
        ("May 1, 2020 (JP/EN)", "2020-05-01", "2020-05-01"),
        ("June 9, 2020 (EN)<br>June 2, 2020 (EN, preview)", "2020-06-09", None),
        ("June 9, 2020 (EN, deck)<br>June 2, 2020 (EN, box)", "2020-06-02", None),
        ("<s>May 8, 2020</s> June 2, 2020 (EN)", "2020-06-02", None),
        ("June 2, 2020 (EN)<ref>Announced on May 8, 2020</ref>", "2020-06-02", None),
        ("(JP) May 1, 2020 (EN) June 2, 2020 (KR) May 8, 2020", "2020-06-02", "2020-05-01"),
        ("May 1, 2020 (JP)<br>TBA (EN)<br>July 3, 2020 (KR)", None, "2020-05-01"),
        ("May 1, 2020", "2020-05-01", "2020-05-01"),
        ("May 1, 2020<br>June 2, 2020", None, None),
        ("{{Date|2020}}", None, None),
    ],
)
def test_release_days(written, en, jp):
    days = release_days(set_page("BT01", written))
    assert (days.get("en"), days.get("jp")) == (en, jp)


def test_a_number_belongs_to_the_link_before_it():
    written = ["[[set_One#Cards|One]] - BT01/001 ([[RRR]])<br>BT01/001EN", "PR/0001EN"]
    assert linked_sets(written, Passage()) == {"BT01/001": "Set One", "BT01/001EN": "Set One"}


def test_odd_numbers_and_their_editions():
    numbers = numbers_in("DZ-TB02/025CN (R) - DZ-SS04e/012EN<br>VPR/0001 2018, BSFo2021/VGD01")
    assert numbers == ["DZ-TB02/025CN", "DZ-SS04e/012EN", "VPR/0001", "BSFo2021/VGD01"]
    assert printings_in("en", numbers) == ["DZ-SS04e/012EN", "BSFo2021/VGD01"]
    assert printings_in("jp", numbers) == ["VPR/0001"]


def test_odd_titles():
    assert split_title("Alpha (Anti-Crest)") == ("Alpha", "Anti-Crest")
    assert not any(may_be_deck_card(f"Alpha ({kind})") for kind in ("Archetype", "Fighter Icon"))
