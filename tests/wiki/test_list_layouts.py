"""One list in many layouts, written on a real MediaWiki."""

import pytest

from tests.support.wiki_pages import DECK_PAGES, LIST_PAGE, deck_text

LEGEND = """'''Card Restrictions''' are rules for official [[tournament]]s.
* '''Choice Restriction''': A [[deck]] may include only one of these cards.
* [[File:Restrict1.svg|Restricted to 1]]: A deck may only have one copy.
* '''Restricted First Vanguard''': You cannot choose it as your [[first vanguard]].
* '''Cannot be used''': A deck cannot include this card at all.
* '''Double Restriction''': The card has two of these.

Effective from January 29th, 2023.
"""
LAYOUTS = {
    "as seen in 2021": """{| class="wikitable"
! Clan !! Name !! Format !! Description
|-
| rowspan=2 | [[Kagero]] || [[Cinder Rider]] || V Premium || [[File:A.svg|Cannot be used]]
|-
| [[Pyre Dragon|Pyre Dragon (Original)]] || [[Premium]] || [[File:A.svg|Cannot be used]]
|}""",
    "columns in another order, with spans": """{|
! Status !! Format !! colspan=2 | Card
|-
| rowspan=2 | Banned || Standard || colspan=2 | [[Cinder Rider]]
|-
| Premium Standard || colspan=2 | [[Pyre Dragon]]
|}""",
    "headings": """== Japanese Edition ==
=== Premium ===
{|
! Card Name !! Restriction
|-
| [[Cinder Rider]] || Cannot be used
|}
== English Edition ==
=== V Premium ===
{|
! Card Name !! Restriction
|-
| [[Cinder Monk]] || Cannot be used
|}
=== Premium ===
{|
! Card Name !! Restriction
|-
| [[Pyre Dragon]] || Cannot be used
|}
== Trivia ==
* [[Ash Archer]] was banned in Premium once.""",
    "tabs": """<div class="tabber wds-tabber"><div class="wds-tabs__wrapper"><ul class="wds-tabs">
<li class="wds-tabs__tab">Japanese</li><li class="wds-tabs__tab">English</li></ul></div>
<div class="wds-tab__content">
{|
! Name !! Format !! Description
|-
| [[Cinder Rider]] || Premium || Cannot be used
|}
</div><div class="wds-tab__content">
{|
! Name !! Format !! Description
|-
| [[Pyre Dragon]] || Premium || [[File:CannotBeUsed.svg|thump]]
|}
</div></div>""",
    "headings inside the table": """{|
! Nation !! Name !! Description
|-
! colspan=3 | Standard
|-
| Dragon Empire || [[Cinder Rider]] || Cannot be used
|-
! colspan=3 | Premium
|-
| Dragon Empire || Pyre Dragon || Cannot be used
|}""",
    "a link to a redirect": """{|
! Name !! Format !! Description
|-
| [[Old Name of Pyre]] || Premium || Cannot be used
|}""",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_ban_makes_the_deck_illegal_and_is_then_cached(wiki, judge, layout):
    redirect = {"Old Name of Pyre": "#REDIRECT [[Pyre Dragon]]"}
    wiki.edit({**DECK_PAGES, **redirect, LIST_PAGE: LEGEND + LAYOUTS[layout]})
    for origin in ("wiki", "cache"):
        wiki.server.count()
        deck = judge(deck_text(), "-f", "premium")
        assert [(f["rule"], f["cards"]) for f in deck["findings"]] == [("banned", ["Pyre Dragon"])]
        banlist = deck["banlist"]
        assert (banlist["origin"], banlist["effective"]) == (origin, "2023-01-29")
        assert banlist["complete"]
    assert wiki.server.count() == 0


def test_the_page_is_followed_when_it_moves(wiki, judge):
    moved = {LIST_PAGE: "#REDIRECT [[Deck Limits]]", "Deck Limits": LAYOUTS["headings"]}
    wiki.edit(DECK_PAGES | moved)
    assert judge(deck_text(), "-f", "premium")["verdict"] == "illegal"
