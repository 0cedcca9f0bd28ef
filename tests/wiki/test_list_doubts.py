"""What the list page says in passing is read, or makes the list incomplete. It is never lost."""

import pytest

from tests.support.wiki_pages import list_html
from tests.wiki.test_list_reading import HEADER, UNREAD, A, B, C, documents, link, phrases, table

KNOWN = list_html((C, "Premium", "Restricted to 1"))
LIMITED = "limit 1: Gamma"
MISSING = '<a class="new" title="Template:{0} (page does not exist)">Template:{0}</a>'


@pytest.mark.parametrize(
    "html",
    [
        f"<dl><dt>Cannot be used (Premium)</dt><dd>{A}</dd></dl>",
        f"<h2>Premium</h2><h3>Cannot be used</h3><p>{A}</p>",
        "<ul><li>Alpha - Cannot be used (Premium)</li></ul>",
        "<p>The following cards are restricted in the Premium format.</p>"
        + table(("Name", "Status"), (A, "Banned")),
    ],
)
def test_a_ban_outside_the_table_is_read(html):
    assert phrases(KNOWN + html) == {"premium/en": [LIMITED, "banned: Alpha"]}


@pytest.mark.parametrize(
    ("html", "doubted"),
    [
        (f"<p>In addition, {A} cannot be used in Premium.</p>", UNREAD[1:]),
        (f"<p>After much debate, {A} is now banned in Premium.</p>", UNREAD[1:]),
        (f"<div><div>{A}</div><div>Premium</div><div>Cannot be used</div></div>", UNREAD[1:]),
        (f"<p>| Kagero || {A} || Premium || Cannot be used</p>", UNREAD[1:]),
        (f"<h2>Premium</h2><p>{MISSING.format('More')}</p>", []),
        (f"<p>{MISSING.format('Banned cards')}</p>", []),
        ("<p><strong class=error>Lua error in Module:Rows at line 3.</strong></p>", []),
    ],
)
def test_what_may_be_a_ban_outside_the_table_is_a_gap(html, doubted):
    assert phrases(KNOWN + html)["premium/en"] == ["?", LIMITED, *doubted]


@pytest.mark.parametrize(
    "html",
    [
        f"<p>In 2012, {A} was banned.</p>",
        f"<p>{MISSING.format('Stub')}</p>",
        "<ul><li>Restricted to 1: One copy of this card.</li></ul>",
        f"<ul><li>Cannot be used: In a {link('deck')} cannot be included at all.</li></ul>",
        "<p>The following list differs from the Japanese one:</p>",
        "<p>Below are the English and the Japanese lists.</p>",
    ],
)
def test_other_prose_changes_nothing(html):
    assert phrases(html + KNOWN) == {"premium/en": [LIMITED]}


def test_a_lead_in_or_a_note_names_the_edition():
    ban = table(HEADER, (A, "Premium", "Banned"))
    lead_in = "<p>These apply only to the Japanese edition.</p>"
    noted = table((*HEADER, "Notes"), (A, "Premium", "Banned", "Japanese only"))
    for html in (lead_in + ban, noted):
        assert phrases(KNOWN + html) == {"premium/en": [LIMITED], "premium/jp": ["banned: Alpha"]}


@pytest.mark.parametrize(
    "status",
    [
        "No longer banned, but Restricted to 1",
        "Removed from Cannot be used, now Restricted to 1",
        "Cannot be used in the ride deck",
        "Cannot be used until May 1st, 2027",
    ],
)
def test_a_status_with_a_catch_is_neither_free_nor_banned(status):
    assert phrases(list_html((A, "Premium", status))) == {"premium/en": UNREAD}


@pytest.mark.parametrize(
    ("rows", "before", "after"),
    [
        (["Cannot be used (from May 1st, 2027)"], [], ["banned: Alpha"]),
        (["Removed Restriction (from May 1st, 2027)"], ["not understood: Alpha"], []),
        (["Cannot be used", "Removed Restriction (May 1st,2027)"], ["banned: Alpha"], []),
    ],
)
def test_a_status_with_a_day_of_its_own(rows, before, after):
    html = list_html(*((A, "Premium", status) for status in rows))
    assert phrases(html, "2027-04-30").get("premium/en", []) == before
    assert phrases(html, "2027-05-01").get("premium/en", []) == after


def test_a_lifted_ban_lines_up_with_its_format():
    html = list_html((A, "Premium<br>V Premium", "Removed Restriction<br>Cannot be used"))
    assert phrases(html) == {"v-premium/en": ["banned: Alpha"]}


def test_columns_that_repeat_are_tables_side_by_side():
    editions = "<table><tr><th colspan=2>English</th><th colspan=2>Japanese</th></tr>"
    rows = table(("Name", "Status") * 2, (A, "Banned", C, "Restricted to 1"), ("", "", B, "Banned"))
    assert phrases("<h2>Premium</h2>" + rows.replace("<table>", editions)) == {
        "premium/en": ["banned: Alpha"],
        "premium/jp": [LIMITED, "banned: Beta (V Series)"],
    }


@pytest.mark.parametrize(
    ("cell", "card"),
    [
        ("Alpha (NEW)", "Alpha"),
        ("1. Alpha (アルファ) [2]", "Alpha"),
        ("Alpha (G-BT06/061)", "Alpha (Original)"),
        (f"{A} (V-BT01/001)", "Alpha (V Series)"),
        (f"{A} (all versions)", "Alpha"),
        ("UFO (Unlucky Flying Object)", "UFO (Unlucky Flying Object)"),
        ("All Set Up!", "All Set Up!"),
    ],
)
def test_a_remark_beside_a_name(cell, card):
    document = documents(list_html((cell, "Premium", "Banned")))["premium/en"]
    assert (document["complete"], document["entries"]) == (
        True,
        [{"kind": "banned", "cards": [card]}],
    )


@pytest.mark.parametrize(
    "cell", ['All cards with "Alpha" in their name', link("Alpha (Archetype)", "Alpha")]
)
def test_a_family_of_cards_is_a_gap(cell):
    assert not documents(list_html((cell, "Premium", "Banned")))["premium/en"]["complete"]


def test_an_unread_remark_on_versions_puts_every_version_in_doubt():
    html = list_html((f"{A} (Original and V Series)", "Premium", "Banned"))
    assert [(e["kind"], e["cards"]) for e in documents(html)["premium/en"]["entries"]] == [
        ("banned", [{"name": "Alpha", "oldest": True}]),
        ("unreadable", ["Alpha"]),
    ]
