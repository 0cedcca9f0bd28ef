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


def test_a_range_of_grades_is_no_grade_and_no_total():
    deck = read("Grades 1-3\n4 Wingal")
    assert (deck.lines[0].kind, deck.lines[1].section, deck.totals) == ("heading", (), ())


def test_a_long_remark_does_not_make_a_card_a_sentence():
    line = "3 Wingal (or 3 Pongal, if so play one more of these since it is able to pull them)"
    assert [copies for _, _, copies, _ in cards(f"4 Margal\n{line}")] == [4, 3]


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
        *((text, "prose") for text in ("i like this one", "Win conditions:", "0:45 Grade 3s")),
        ("4 out of 5 games go the way that you want them to", "prose"),
        ("Fromat: g", "unread"),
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
        ("Dragonic Overlord\n\nMain Deck", "title", True),
        ("**Dragonic Overlord**", "title", False),
        ("Blaster Blaed", "title", True),
        ("Black Dragon Whelp, Vortimr", "title", True),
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
        ("01. Wingal\n02. Pongal x2\n03. Margal", [1, 2, 1]),
        ("01 Aa\n02 Bb\n03 Cc\n04 Dd\n05 Ee", [1] * 5),
        ("01 Aa\n04 Bb\n03 Cc", [1, 4, 3]),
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


GRADED_RIDE = "Ride Deck\nG0: Aa\nG1: Bb\nG2: Cc\nG3: Dd\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{GRADED_RIDE}Grade 3\n4 Ee", [*["ride"] * 4, None]),
        (f"{GRADED_RIDE}Triggers\n4 Ee", [*["ride"] * 4, None]),
        ("Ride Deck\n0: Aa\n1: Bb\n2: Cc\n3: Dd", ["ride"] * 4),
        ("Ride Line: Aa | Bb | Cc | Dd\n4 Ee", [*["ride"] * 4, None]),
        ("Ride Deck + Crest\n1 Aa\n1 Bb", ["ride", "ride"]),
        ("Main\n4 Aa\nCrest\n1 Bb\n4 Cc", ["main", "ride", "main"]),
        ("Main\n4 Aa\nCrest: Bb\n4 Cc", ["main", "ride", "main"]),
        ("1 Aa (Ride Deck)\nBb [RD]\n1 Cc - ride line\n4 Dd", ["ride", "ride", "ride", None]),
    ],
)
def test_ride_decks(text, expected):
    assert zones(text) == expected
    assert unread(text) == []


def test_a_ride_mark_on_several_copies():
    assert unread("4 Wingal\n4 Pongal (1 in the ride deck)") == [
        (2, "give the copies in the ride deck a line of their own")
    ]


@pytest.mark.parametrize("heading", ["\nSub Deck", "Units", "Rest of the deck:"])
def test_an_unknown_zone_heading_is_unread_and_ends_the_zone(heading):
    text = f"G Deck\n4 Saint Blow\n{heading}\n4 Wingal"
    assert (zones(text), len(unread(text))) == (["g", None], 1)


@pytest.mark.parametrize("heading", ["Grade 2 - Attackers", "Grade 2 (Attackers)"])
def test_a_word_beside_a_heading_counts_only_if_it_is_a_card(heading):
    label, word, card = read(f"{heading}\n4 Wingal").lines
    assert (label.kind, word.kind, card.kind) == ("heading", "title", "card")
    assert word.readings[-1].name == "Attackers"


@pytest.mark.parametrize(
    ("rest", "copies"),
    [("Main Deck\n1 Barcgal", 1), ("Main Deck\n3 Barcgal", 4), ("Grade 0\n1 Barcgal", 2)],
)
def test_a_starter_that_is_named_and_listed(rest, copies):
    lines = [line for line in read(f"FV: Barcgal\n{rest}").lines if line.kind == "card"]
    assert sum(line.readings[-1].copies for line in lines) == copies
    assert ("first_vanguard", True) in lines[0].section + lines[0].readings[-1].marks


@pytest.mark.parametrize(
    "top", ["12 Crit Galahad", "12 May 2016", "Deck 2: Duke", "Age: 17", "Player ID: 123456"]
)
def test_a_number_above_the_list_is_no_count(top):
    assert cards(f"{top}\n\n4 Wingal") == [(3, None, 4, "Wingal")]


@pytest.mark.parametrize(
    "text",
    [
        "4 Wingal\t3 Pongal",
        "4 Wingal\n~~3 Margal~~ 3 Pongal",
        "4 Wingal\nhttps://example.org/a 3 Pongal",
        "o 4 Wingal\n\uf0b7 3 Pongal",
        '"4 Wingal\n3 Pongal"\n',
        '"4x Wingal",\n"3x Pongal"',
        '<p><span style="color:red">4 Wingal</span><br /> 3 Pongal<br /></p>',
        *(f"4 Wingal{end}3 Pongal" for end in "\v\f\x85\u2028\u2029"),
        "\x1b[1;32m4 Wingal\x1b[0m\n3 Pongal",
        "Wingal\n4\nPongal\nx3",
        "4\nWingal\n\n3\nPongal",
        "Wingal (Qty: 4)\nPongal (2 RR, 1 SP)",
        "4 Wingal (BT01) 044 *F*\n3 Pongal - $2.50",
        "4枚 Wingal\nPongal 3枚",
    ],
)
def test_pasted_from_elsewhere(text):
    assert [card[2:] for card in cards(text)] == [(4, "Wingal"), (3, "Pongal")]
