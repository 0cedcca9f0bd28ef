import pytest

from deckcheck.model.decklist import Header
from tests.support.reading import cards, kinds, read, refusal, unread


def zones(text):
    return [zone for _, zone, _, _ in cards(text)]


def totals(text):
    """Each heading's line, what it states, and what stands under it."""
    deck = read(text)
    copies = [line.readings[-1].copies if line.kind == "card" else 0 for line in deck.lines]
    return [
        (deck.lines[total.heading].number, total.stated, sum(copies[at] for at in total.covers))
        for total in deck.totals
    ]


@pytest.mark.parametrize(
    "heading",
    [
        *("Grade 3", "Grade 3's", "Grade 3s:-", "G3", "Grado 3", "GRADE THREE", "## Grade 3"),
        *("[b]Grade 3[/b]", "=== Grade 3 ===", "// Grade 3", "**Grade 3 Units:**", "--Gr. 3--"),
        "Grade 3 (the main vanguards)",
    ],
)
def test_grade_headings(heading):
    first, second = read(f"{heading}\n4 Alfred").lines
    assert (first.kind, second.section) == ("heading", (("grade", 3),))


@pytest.mark.parametrize(
    "heading", ["8 Grade 3", "Grade 3 *8:", "G3 (8)", "Grade 3: 8", "Grade 3 - 8 cards", "Main (8)"]
)
def test_a_heading_with_a_total(heading):
    assert totals(f"{heading}\n4 Alfred\n3 Gancelot") == [(1, 8, 7)]


def test_a_total_includes_lower_headings():
    text = "Main (9)\nG0 (5)\nStarter (1)\n1 A\nTriggers (4)\n4 B\nG1 (3)\n4 C\nG Zone (2)\n2 D"
    assert totals(text) == [(1, 9, 9), (2, 5, 5), (3, 1, 1), (5, 4, 4), (7, 3, 4), (9, 2, 2)]


def test_a_total_need_not_include_the_heading_after_it():
    assert totals("Grade 1 (4)\n4 A\nTriggers (3)\n3 B") == [(1, 4, 4), (3, 3, 3)]


def test_a_total_with_nothing_under_it():
    assert totals("4 Wingal\n\nMain deck: 4") == []
    assert totals("Main\n4 Wingal\nG Deck (16)") == [(3, 16, 0)]


def test_a_tally_heads_nothing():
    deck = read("Grade 0: 17\nGrade 1: 14\nGrade 2: 11\n4 Wingal")
    assert [line.kind for line in deck.lines] == ["summary"] * 3 + ["card"]
    assert (deck.totals, deck.lines[3].section) == ((), ())


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        *((text, "summary") for text in ("Total: 50", "17 / 14 / 11 / 8", "50 cards", "8C/4D/4H")),
        *((text, "summary") for text in ("(8 Crit/4 Draw/4 Heal)", "Imaginary Gift: Protect")),
        *((text, "summary") for text in ("G0: 17 / G1: 14", "Grade ratio 17-14-11-8")),
        *((text, "comment") for text in ("# 4 Wingal", "// note", "-----", "~~4 Wingal~~")),
        ("https://example.org/deck/4", "comment"),
        *((text, "unread") for text in ("i like this one", "Fromat: g", "Win conditions:")),
        ("4 out of 5 games go the way that you want them to", "unread"),
        ("Wingal Brve", "card"),
    ],
)
def test_kinds_of_line_between_cards(text, kind):
    assert kinds(f"4 Pongal\n4 Margal\n{text}\n4 Toypugal")[2] == kind


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("G Deck\n4 A\n\n4 B\nMain Deck\n4 C\n\n4 D", ["g", "g", "main", "main"]),
        ("Strides\n4 A\nGrade 4\n4 B\nGrade 3\n4 C", ["g", "g", None]),
        ("G Zone\n4 A\nTriggers\n4 B", ["g", None]),
        ("Main Deck\nGrade 3\n4 A\nGrade 4\n4 B", ["main", "main"]),
        ("Ride Deck\nGrade 0\n1 A\nGrade 1\n1 B\nMain\n4 C", ["ride", "ride", "main"]),
        ("Ride Deck\nG0: Aa\nG1: Bb\nMain\n4 C", ["ride", "ride", "main"]),
        ("Ride Deck\n1 A\n1 B\nGrade 3\n4 C", ["ride", "ride", None]),
        ("Ride Line: Aa / Bb\n4 C", ["ride", "ride", None]),
        ("Decklist\n4 A", [None]),
        ("Main\n4 A\nTokens\n4 B\nG Deck\n4 C", ["main", "g"]),
    ],
)
def test_zones(text, expected):
    assert zones(text.replace("4 ", "4 Card ").replace("\n1 ", "\n1 Card ")) == expected


def test_a_side_deck_is_neither_counted_nor_passed_over():
    text = "4 Wingal\nSideboard\n2 Pongal"
    assert cards(text) == [(1, None, 4, "Wingal")]
    assert [line for line, _ in unread(text)] == [2]


@pytest.mark.parametrize("start", ["Starter\nBarcgal", "FV: Barcgal", "Starter - Barcgal"])
def test_a_starter_heading_marks_one_card(start):
    lines = read(f"{start}\n\n4 Wingal\n4 Pongal").lines
    sections = [line.section for line in lines if line.kind == "card"]
    assert sections == [(("first_vanguard", True),), (), ()]


def test_headers():
    deck = read("**Nom :** Duke\nformat = g\nG sleeves: clear\nPlayer:\n4 Wingal")
    assert deck.headers == {
        "name": Header("Duke", 1),
        "format": Header("g", 2),
        "g sleeves": Header("clear", 3),
    }


def test_a_header_that_contradicts_another_is_unread():
    assert unread("Format: g\nFormat: premium\n4 Wingal") == [
        (2, "line 1 already gives the format")
    ]


@pytest.mark.parametrize(
    ("top", "kind", "may_be_a_card"),
    [
        ("Spectral Duke\n", "title", True),
        ("My Gold Paladin list", "title", True),
        ("Worlds Top 8\n", "title", True),
        ("Dragonic Overlord\n\nMain Deck", "title", False),
        ("**Dragonic Overlord**", "title", False),
        ("Blaster Blaed", "unread", True),
        ("Black Dragon Whelp, Vortimr", "card", True),
        ("Protection: Twincast x4", "card", True),
    ],
)
def test_the_first_line(top, kind, may_be_a_card):
    line = read(f"{top}\n4 Wingal\n4 Pongal").lines[0]
    assert (line.kind, bool(line.readings)) == (kind, may_be_a_card)


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        ("1. Wingal\n2. Pongal\n3. Margal", [1, 1, 1]),
        ("1. 4x Wingal\n2. Pongal x3\n3. 2 Margal", [4, 3, 2]),
        ("1. Wingal\n4. Pongal\n3. Margal", [1, 4, 3]),
        ("-4 Wingal\n-3 Pongal\n-2 Margal", [4, 3, 2]),
    ],
)
def test_list_signs_are_told_from_counts(text, copies):
    assert [count for _, _, count, _ in cards(text)] == copies


@pytest.mark.parametrize(
    ("text", "cause"), [("", "it is empty"), ("# nothing\nGrade 3\n", "no card found")]
)
def test_no_deck(text, cause):
    assert refusal(text) == (cause, ())
