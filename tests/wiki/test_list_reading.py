"""Rows, statuses and layouts of the list page, from its HTML."""

import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from deckcheck.files.banlist_file import banlist_from, check_banlist
from deckcheck.files.days import dates_in
from deckcheck.report.wording import entry_phrase
from deckcheck.wiki.parse.list_page import read_list_page
from tests.support.places import shared_file
from tests.support.wiki_pages import list_html


def link(title, text=None):
    return f'<a href="/wiki/{title.replace(" ", "_")}" title="{title}">{text or title}</a>'


def image(alt, file):
    return f'<img alt="{alt}" src="data:image/gif;base64,R0lG" data-image-name="{file}">'


def table(*rows):
    header, *body = rows
    cells = ["".join(f"<th>{cell}</th>" for cell in header)]
    cells += ["".join(c if c.startswith("<td") else f"<td>{c}</td>" for c in row) for row in body]
    return f"<table>{''.join(f'<tr>{row}</tr>' for row in cells)}</table>"


def documents(html):
    lists = read_list_page(html, "2026-01-01", follow=lambda titles: {})["lists"]
    for document in lists.values():
        check_banlist(document, "the page")
    return lists


def phrases(html, day="2026-01-01"):
    """The entries of each list that has any, each with "?" if in doubt, and "gap" for its gaps."""
    found = {
        key: ["gap"] * bool(document["gaps"])
        + [
            entry_phrase(entry._replace(doubt=None)) + "?" * bool(entry.doubt)
            for entry in banlist_from(document, "wiki", day).entries
        ]
        for key, document in documents(html).items()
    }
    return {key: entries for key, entries in found.items() if entries}


A, B, C = link("Alpha"), link("Beta (V Series)"), link("Gamma")
ODD = ["not understood: Alpha?"]
UNREAD = ["gap", *ODD]
HEADER = ("Name", "Format", "Status")


@pytest.mark.parametrize(
    ("status", "expected"),
    [
        ("Cannot be used", ["banned: Alpha"]),
        ("<b>BANNED</b><sup class=reference>[1]</sup>", ["banned: Alpha"]),
        ("Restricted&nbsp;to 2", ["limit 2: Alpha"]),
        ("Limited to one copy", ["limit 1: Alpha"]),
        ("Restricted First Vanguard", ["not-first-vanguard: Alpha"]),
        ("Cannot be used as the first vanguard", ["not-first-vanguard: Alpha"]),
        (image("Restricted to 1", "x.svg"), ["limit 1: Alpha"]),
        (image("thump", "Restrict2.svg"), ["limit 2: Alpha"]),
        (image("thump", "Restricted_to_1.png"), ["limit 1: Alpha"]),
        (image("thump", "FVRestrict.svg"), ["not-first-vanguard: Alpha"]),
        (f'<a title="Cannot be used">{image("thump", "x.svg")}</a>', ["banned: Alpha"]),
        ('<img src="/images/thumb/a/Banned.svg/100px-Banned.svg.png">', ["banned: Alpha"]),
        (image("thump", "x.svg") + " Cannot be used", ["banned: Alpha"]),
        (link("Card Restrictions", "Restricted to 1"), ["limit 1: Alpha"]),
        ("<s>Cannot be used</s> Restricted to 1", ["limit 1: Alpha?"]),
        ("Restricted to 1 (previously Cannot be used)", ODD),
        ("Removed Restriction", None),
        ("No longer banned", None),
        (f"Choice Restriction (with {C})", ["choice: Alpha / Gamma"]),
        ("Cannot be used with Over Triggers", ["choice: Alpha / over triggers"]),
        (
            "Double Restriction<br>Restricted to 1<br>Restricted First Vanguard",
            ["limit 1: Alpha", "not-first-vanguard: Alpha"],
        ),
        ('Only if all grade 3 units have "Jewel Knight" in their name', UNREAD),
        ("Restricted to 0", ["banned: Alpha"]),
        ("Double Restriction", ODD),
        ("Choice Restriction", ODD),
        ("Restricted", UNREAD),
        ("", UNREAD),
        (image("thump", "Mystery.svg"), UNREAD),
        ("Cannot be used unless your vanguard is red", ODD),
        ("Restricted to 1 / Sealed", ["gap", "limit 1: Alpha", *ODD]),
        ("No longer banned, but Restricted to 1", ODD),
        ("Cannot be used in the ride deck", ODD),
        ("Cannot be used until May 1st, 2027", ODD),
        ("Cannot be used (from May 1st, 2027)", None),
        ("Cannot be used until May 1st, 2025", None),
    ],
)
def test_a_status(status, expected):
    assert phrases(list_html((A, "Premium", status))).get("premium/en") == expected


@pytest.mark.parametrize(
    ("names", "groups"),
    [
        (f"{A}<br>{B}<br>{C}", "Alpha / Beta (V Series) / Gamma"),
        (f"<ul><li>{A}</li><li>{B}</li></ul>", "Alpha / Beta (V Series)"),
        (f"{A}<br>{link('Over Trigger', 'Over triggers')}", "Alpha / over triggers"),
        ("Alpha (Original)<br>Beta", "Alpha (Original) / Beta"),
        (
            f"{link('Beta (V Series)', 'Beta')}<br>{A} (Original)",
            "Beta (V Series) / Alpha",
        ),
    ],
)
def test_the_sides_of_a_choice(names, groups):
    html = list_html((names, "Premium", image("thump", "ChoiceRestrict.svg")))
    assert phrases(html) == {"premium/en": [f"choice: {groups}"]}


def test_a_link_to_a_bare_title_is_the_oldest_version():
    html = list_html(
        (A, "Premium", "Banned"), (B, "Premium", "Banned"), ("Gamma", "Premium", "Banned")
    )
    assert [entry["cards"] for entry in documents(html)["premium/en"]["entries"]] == [
        [{"name": "Alpha", "oldest": True}],
        ["Beta (V Series)"],
        ["Gamma"],
    ]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        (f"{image('', 'BT01-001.png')} <b>{A}</b>", ["banned: Alpha"]),
        ("All Set Up!", ["banned: All Set Up!"]),
        (f"{A} (Original and V Series)", ["banned: Alpha?"]),
        (f"{A} or {B}", ["banned: Alpha?", "banned: Beta (V Series)?"]),
        (link("Alpha", "Al"), ["banned: Alpha?"]),
        (f"<s>{A}</s>", None),
        (link("Kagero"), ["gap", "banned: Kagero?"]),
        (f"All cards named {A}", ["gap", "banned: Alpha?"]),
        (image("", "BT01-001.png"), ["gap"]),
    ],
)
def test_a_name(cell, expected):
    assert phrases(list_html((cell, "Premium", "Banned"))).get("premium/en") == expected


@pytest.mark.parametrize(
    ("header", "cell", "expected"),
    [
        ("Notes", "", ["banned: Alpha"]),
        ("Set", "BT01", ["banned: Alpha"]),
        ("Effective Date", "May 1st, 2025", ["banned: Alpha"]),
        ("Effective Date", "May 1st, 2027", None),
        ("Date lifted", "May 1st, 2025", None),
        ("Notes", "Lifted in Japan on May 1st, 2025", ["banned: Alpha?"]),
    ],
)
def test_another_column(header, cell, expected):
    html = table((*HEADER, header), (A, "Premium", "Banned", cell))
    assert phrases(html).get("premium/en") == expected


@pytest.mark.parametrize(
    ("format", "keys"),
    [
        ("Premium Standard", ["premium/en"]),
        ("V-Premium", ["v-premium/en"]),
        ("Standard / Premium", ["d-standard/en", "premium/en"]),
        ("Premium<br>Standard", ["d-standard/en", "premium/en"]),
        (image("V-icon", "V-icon.png") + " Standard", ["v-premium/en"]),
        ("Premium (JP only)", ["premium/jp"]),
        ("Premium (EN/JP)", ["premium/en", "premium/jp"]),
        ("Premium (Thai)", []),
        ("G Standard", ["g/en"]),
        ("All", ["d-standard/en", "g/en", "premium/en", "v-premium/en"]),
    ],
)
def test_a_format(format, keys):
    assert phrases(table(HEADER, (A, format, "Banned"))) == {key: ["banned: Alpha"] for key in keys}


def test_a_status_against_its_row_s_format_is_in_doubt_in_both():
    found = phrases(table(HEADER, (A, "Premium", "Banned (V Premium)")))
    assert found == {"premium/en": ["banned: Alpha?"], "v-premium/en": ["banned: Alpha?"]}


@pytest.mark.parametrize("format", ["Titan", ""])
def test_a_row_of_no_known_format_is_in_doubt_in_all_but_g(format):
    assert list(phrases(table(HEADER, (A, format, "Banned"))).values()) == [["banned: Alpha?"]] * 3


def test_a_legend_is_no_entry():
    terms = table(
        ("Name", "Description"), ("Cannot be used", "No copy."), ("Restricted to 1", "One.")
    )
    icons = table(
        ("Icon", "Meaning"), (image("Restricted to 2", "x.svg"), f"Not in a {link('deck')}.")
    )
    assert phrases(terms + icons + list_html((A, "Premium", "Banned"))) == {
        "premium/en": ["banned: Alpha"]
    }


def test_what_is_outside_plain_rows_is_kept_as_mentions():
    notes = f"<h2>Trivia</h2><p>{C} <s>{B}</s>{image('Delta', 'Epsilon.png')}</p>"
    reading = read_list_page(
        list_html((A, "Premium", "Banned")) + notes, "2026-01-01", dict.fromkeys
    )
    assert reading["lists"]["premium/en"]["complete"]
    assert reading["page"]["mentions"][1:] == ["Trivia", "Gamma", "Delta", "Epsilon.png"]


def test_each_edition_has_its_own_date():
    dates = "<p>Effective from May 1st, 2025 (English) and April 1st, 2025 (Japanese).</p>"
    lists = documents(dates + table(HEADER, (A, "Premium (EN/JP)", "Banned")))
    assert {key: (d["effective"], len(d["entries"])) for key, d in lists.items()} == {
        "premium/en": ("2025-05-01", 1),
        "premium/jp": ("2025-04-01", 1),
    }


def test_an_announced_section_adds_to_the_list_on_its_day():
    coming = "<h2>Upcoming</h2>" + list_html((C, "Premium", "Banned"), effective="March 1, 2027")
    html = list_html((A, "Premium", "Banned")) + coming
    assert phrases(html, "2027-02-28")["premium/en"] == ["banned: Alpha"]
    assert phrases(html, "2027-03-01")["premium/en"] == ["banned: Alpha", "banned: Gamma"]


def test_former_lists_are_passed_over():
    former = "<h2>Former restrictions</h2>" + list_html(
        (C, "Premium", "Banned"), effective="May 2019"
    )
    assert phrases(list_html((A, "Premium", "Banned")) + former) == {
        "premium/en": ["banned: Alpha"]
    }


def test_dates():
    text = "Jan. 29th, 2021; 3rd of March 2022; 2023/4/5; June 2024; February 30, 2025"
    assert dates_in(text) == ["2021-01-29", "2022-03-03", "2023-04-05", "2024-06-01"]


FRAGMENTS = [
    *("<table>", "</table>", "<tr>", "<td>", "<th>", "<td rowspan=3>", "<th colspan=2>", "<br>"),
    *("<h2>", "</h2>", "<li>", "<caption>", "Name", "Format", "Status", "Premium", "English"),
    *("Banned", "Choice Restriction", " with ", "(", ")", "/", " or ", "*", A, B, image("", "")),
    *("<table><tr><th>Name<th>Format<th>Status<tr><td>", "Effective from May 2020", "<img>"),
]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=40))
@example(["<li>", "<h2>"])
def test_any_page_gives_sound_lists(fragments):
    for document in documents("".join(fragments)).values():
        assert not (document["complete"] and document["gaps"])


def test_a_legend_of_headings_lifts_nothing_but_a_section_of_lifted_bans_does():
    terms = ("Cannot be used", "Restricted to 1", "Removed Restriction")
    legend = "".join(f"<dl><dt>{term}</dt><dd>What it means</dd></dl>" for term in terms)
    lifted = "<h2>Removed Restrictions</h2>" + table(HEADER, (C, "Premium", "Banned"))
    lists = table(HEADER, (A, "Premium", "Banned")) + table(HEADER, (B, "Premium", "Banned"))
    assert phrases(legend + lists + lifted) == {
        "premium/en": ["banned: Alpha", "banned: Beta (V Series)"]
    }


def test_a_later_row_ends_the_one_that_it_changes():
    changes = list_html(
        (A, "Premium", "Restricted to 1"), (C, "Premium", "Lifted"), effective="March 1, 2027"
    )
    listed = list_html((A, "Premium", "Banned"), (C, "Premium", "Banned"))
    html = f"{listed}<h2>Upcoming changes</h2>{changes}"
    assert phrases(html, "2027-02-28") == {"premium/en": ["banned: Alpha", "banned: Gamma"]}
    assert phrases(html, "2027-03-01") == {"premium/en": ["limit 1: Alpha"]}


def ordinary_pages():
    lines = shared_file("wiki/ordinary-pages.jsonl").read_text("utf-8").splitlines()
    return {page["id"]: page["html"] for page in map(json.loads, lines)}


def english_lists(html):
    return {key: document for key, document in documents(html).items() if key.endswith("/en")}


def test_every_ordinary_page_gives_the_complete_lists_of_the_plain_one():
    pages = ordinary_pages()
    plain = english_lists(pages["plain"])
    assert {key: (d["complete"], len(d["entries"])) for key, d in plain.items()} == {
        "d-standard/en": (True, 1),
        "premium/en": (True, 7),
        "v-premium/en": (True, 3),
    }
    assert "doubt" not in json.dumps(plain)
    assert len(pages) == 30
    assert [name for name, html in pages.items() if english_lists(html) != plain] == []


DATE, TABLE = "<p>Effective from May 1st, 2026.</p>", '<table class="wikitable"><tbody>'
MORE_DRESSES = {
    "a heading in other words": (DATE, f"<h2>Cards affected at this time</h2>{DATE}"),
    "a date in a sentence": (DATE, "<p>This list is <b>effective as of May 1, 2026</b>.</p>"),
    "a date in a heading": (DATE, "<h2>Restrictions (May 1st, 2026)</h2>"),
    "a date above other headings": (DATE, f"<h2>Overview</h2>{DATE}<h2>English</h2>"),
    "news": (DATE, f"{DATE}<p>A new list is effective from March 1st, 2027.</p>"),
    "a notice": (DATE, f"<table class=ambox><tr><td>This page needs work.</td></tr></table>{DATE}"),
    "formats in the opening": (DATE, f"<ul><li>Standard</li><li>Premium</li></ul>{DATE}"),
    "a legend in a table": (
        DATE,
        table(("Name", "Description"), ("Removed Restriction", "It is free again.")) + DATE,
    ),
    "a caption": (TABLE, "<table><caption>Restricted cards by clan</caption><tbody>"),
    "a title row": (TABLE, f"{TABLE}<tr><th colspan=4>Fighter's Rules</th></tr>"),
    "a closing row": ("</tbody>", "<tr><td colspan=4>Source: Bushiroad</td></tr></tbody>"),
    "an empty row": ("</tbody>", "<tr><td></td><td></td><td></td><td></td></tr></tbody>"),
    "a folded box": (TABLE, f'<div class="mw-collapsible-content" style="display:none">{TABLE}'),
    "a frame": (TABLE, f"<table><tr><th>English</th></tr><tr><td>{TABLE}"),
    "coloured cells": ("<td>", '<td style="background:#fdd" title="New">'),
    "a reference in a cell": ("Premium</td>", 'Premium<sup class="reference">[2]</sup></td>'),
    "a lazy image's twin": ("</a></span>", '</a><noscript><img src="x.svg"></noscript></span>'),
    "a link to a talk page": ("</table>", f"</table><p>{link('Talk:Card Restrictions')}</p>"),
}


@pytest.mark.parametrize("dress", MORE_DRESSES)
def test_the_real_page_in_another_dress(dress):
    plain = ordinary_pages()["plain"]
    old, new = MORE_DRESSES[dress]
    assert old in plain
    assert english_lists(plain.replace(old, new)) == english_lists(plain)
