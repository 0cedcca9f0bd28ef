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
    first, *_, second = read(f"{heading}\n4 Alfred").lines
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


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Grade 1 (4)\n4 Aa\nTriggers (3)\n3 Bb", []),
        ("Grade 1 (7)\n4 Aa\nTriggers (3)\n3 Bb", []),
        ("Grade 1 (5)\n4 Aa\nTriggers (3)\n3 Bb", [[1]]),
        ("4 Aa\n\nMain deck: 4", []),
        ("Main\n4 Aa\nG Deck (16)", [[3]]),
    ],
)
def test_a_total_is_held_against_the_lines_that_it_may_cover(judge, text, lines):
    findings = judge(text, "-f", "g")["findings"]
    assert [one["lines"] for one in findings if one["rule"] == "count-mismatch"] == lines


def test_a_tally_heads_nothing():
    deck = read("Grade 0: 17\nGrade 1: 14\nGrade 2: 11\n4 Wingal")
    assert [line.kind for line in deck.lines] == ["summary"] * 3 + ["card"]
    assert (deck.totals, deck.lines[3].section) == ((), ())


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        *((text, "summary") for text in ("Total: 50", "17 / 14 / 11 / 8", "50 cards", "8C/4D/4H")),
        *((text, "summary") for text in ("(8 Crit/4 Draw/4 Heal)", "Imaginary Gift: Protect")),
        ("G0: 17 / G1: 14", "summary"),
        *((text, "comment") for text in ("# 4 Wingal", "// note", "-----", "~~4 Wingal~~")),
        ("https://example.org/deck/4", "comment"),
        *((text, "prose") for text in ("i like this one", "Win conditions:", "0:45 Grade 3s")),
        ("Fromat: g", "unread"),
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
        ("Main\n4 A\nTokens\n4 B\nG Deck\n4 C", ["main", None, "g"]),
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


@pytest.mark.parametrize("text", ["Name: Player 7\nDeck: Duke", "Deck: Duke\nName: Player 7"])
def test_a_name_beside_the_decks_is_the_players(text):
    deck = read(f"{text}\n4 Wingal")
    assert (deck.header("player"), deck.header("name")) == ("Player 7", "Duke")
    assert [line.kind for line in deck.lines] == ["header", "header", "card"]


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
        ("4 Aa\nand my ride deck is\n1 Bb\n1 Cc", [None, "ride", "ride"]),
        ("[8:02 PM] Player 1: Ride deck\n1 Aa", ["ride"]),
        ("1 Aa (Ride Deck)\nBb [RD]\n1 Cc - ride line\n4 Dd", ["ride", "ride", "ride", None]),
    ],
)
def test_ride_decks(text, expected):
    assert zones(text) == expected
    assert unread(text) == []


@pytest.mark.parametrize("line", ["4 Pongal (1 in the ride deck)", "Pongal x3 (+1 RD)"])
def test_one_of_several_copies_in_the_ride_deck(line):
    assert cards(line) == [(1, None, 3, "Pongal"), (1, "ride", 1, "Pongal")]


@pytest.mark.parametrize("heading", ["Ride Deck - Nirvana", "Ride Deck (Nirvana)"])
def test_a_word_beside_a_heading_does_not_end_it(heading):
    assert cards(f"{heading}\n1 Sunrise Egg") == [(2, "ride", 1, "Sunrise Egg")]


@pytest.mark.parametrize(
    ("rest", "copies"),
    [("Main Deck\n1 Barcgal", 1), ("Main Deck\n3 Barcgal", 4), ("Grade 0\n1 Barcgal", 2)],
)
def test_a_starter_that_is_named_and_listed(rest, copies):
    lines = [line for line in read(f"FV: Barcgal\n{rest}").lines if line.kind == "card"]
    assert sum(line.readings[-1].copies for line in lines) == copies
    assert ("first_vanguard", True) in lines[0].section + lines[0].readings[-1].marks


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
        "Wingal\n4\nPongal\nx3",
        "4\nWingal\n\n3\nPongal",
        "Wingal (Qty: 4)\nPongal (2 RR, 1 SP)",
        "4 Wingal (BT01) 044 *F*\n3 Pongal - $2.50",
        "4枚 Wingal\nPongal 3枚",
    ],
)
def test_pasted_from_elsewhere(text):
    assert [card[2:] for card in cards(text)] == [(4, "Wingal"), (3, "Pongal")]
