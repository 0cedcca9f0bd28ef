import pytest

from deckcheck.model.decklist import Reading
from tests.support.layouts import delimited
from tests.support.reading import cards, kinds, read, read_all, refusal, unread

MARK = "Halo Shield, Mark"


@pytest.mark.parametrize("source", ["-", "deck.csv"])
@pytest.mark.parametrize(
    "text",
    [
        f'Qty,Name\n4,"{MARK}"',
        f"Nom;Qté\n{MARK};4,00",
        f"Rarity\tCard Name\tQuantity\nRR\t{MARK}\t4",
        f"Qty, Name\n4, {MARK}",
        f"count,name\n4,{MARK}",
        f"name,count,notes\n{MARK},4,fine",
        f"count,name,notes,zone\n4,{MARK}",
        f"No.,Name,Copies\n1,{MARK},x4",
        f"Name,No.\n{MARK},4",
        f'Name,Rarity,Price\n"4 {MARK}",RR,1.50',
        f"sep=;\n4;{MARK}",
        f"\n4,{MARK}",
        f'\n"{MARK}",4',
    ],
)
def test_columns_and_delimiters(text, source):
    assert cards(text, source) == [(2, None, 4, MARK)]


@pytest.mark.parametrize("table", ["Qty,Name\n4,Wingal", "Name,Qty\nWingal,4"])
def test_a_sentence_under_a_table_is_a_remark(table):
    assert kinds(f"{table}\n\nThanks for checking this", "deck.csv") == ["heading", "card", "prose"]


def test_a_title_above_a_list_with_tabs():
    assert kinds("Spectral Duke\n\n4\tWingal\n4\tPongal") == ["prose", "blank", "card", "card"]


@pytest.mark.parametrize("source", ["-", "deck.csv"])
def test_a_lone_column(source):
    assert cards("Card Name\nWingal\nPongal", source) == [
        (2, None, 1, "Wingal"),
        (3, None, 1, "Pongal"),
    ]


def test_a_markdown_table():
    assert cards(f"| Qty | Name |\n|---:|---|\n| 4 | {MARK} |") == [(3, None, 4, MARK)]


def test_titles_headers_headings_and_totals_around_the_cards():
    text = (
        "Spring Open,,\nFormat,g,\nTable,12,\n,,\nQty,Name,Zone\n,Grade 3,\n4,Alfred,Main Deck\n"
        ",,\n8,Gancelot,G-Zone\n12,Total,\n12,,\n"
    )
    deck = read(text)
    assert cards(text) == [(7, "main", 4, "Alfred"), (9, "g", 8, "Gancelot")]
    assert (
        deck.header("format"),
        next(line.section for line in deck.lines if line.kind == "card"),
        unread(text),
    ) == (
        "g",
        (("grade", 3),),
        [],
    )


def test_numbers_and_marks():
    text = "Card No.,Name,Qty,Grade,Sentinel,Language\nBT06/017EN,Mark,4,1,yes,JP\nBT01/001,,2,,no,"
    assert [line.readings[-1] for line in read(text).lines[1:]] == [
        Reading(4, "Mark", "BT06/017EN", (("grade", 1), ("sentinel", True), ("language", "JP"))),
        Reading(2, "", "BT01/001"),
    ]


def test_a_name_that_starts_with_a_number_keeps_it():
    assert read("Qty,Name\n4,3 Apple Sisters").lines[1].readings == (Reading(4, "3 Apple Sisters"),)


def test_zones_without_column_titles():
    assert cards("4;Wingal;main\n2;Saint Blow;g") == [
        (1, "main", 4, "Wingal"),
        (2, "g", 2, "Saint Blow"),
    ]


def test_tables_side_by_side():
    text = "Main Deck,,,G Deck,\nQty,Name,,Qty,Name\n4,Wingal,,2,Saint Blow\n3,Pongal,,,"
    assert cards(text) == [
        (3, "main", 4, "Wingal"),
        (4, "main", 3, "Pongal"),
        (3, "g", 2, "Saint Blow"),
    ]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("four,Wingal,", "the count 'four' is not a number"),
        ("0,Wingal,", "the count is 0"),
        ("1.5,Wingal,", "the count 1.5 is not a whole number"),
        (",Wingal,", "its count is empty"),
        ("#REF!,Wingal,", "the count '#REF!' is not a number"),
        ("4,,main", "it names no card"),
        ("4,Wingal,binder", "its zone is not one of main, g, ride"),
        (",,,4,Wingal", "it is not in the table's columns"),
    ],
)
def test_a_bad_row_is_unread_with_its_reason(row, reason):
    assert unread(f"Qty,Name,Zone\n4,Pongal,main\n{row}") == [(3, reason)]


def test_a_quote_that_never_closes():
    text = 'Qty,Name,Notes\n4,Wingal,"good\n4,Pongal,\n'
    assert refusal(text) == ("a quote opens here and never closes", (2,))


def test_two_players_never_become_one_deck():
    text = "Player,Qty,Name\nPlayer 1,4,Wingal\nPlayer 2,4,Wingal"
    assert refusal(text) == ("the table holds the cards of several players", (3,))


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_a_table_of_lists_is_offered_to_split_table(delimiter):
    pasted = f"Qty\tName\n4\t{MARK}\n" + "4;Wingal\n" * 20
    rows = [("Who are you?", "Paste it here"), *((f"Player {n}", pasted) for n in range(5000))]

    def split(rows, source):
        assert (len(rows), rows[2].number, rows[2].cells) == (5001, 25, ["Player 1", pasted])
        return iter([source.unreadable("split")])

    (deck,) = read_all(delimited(rows, delimiter), split_table=split)
    assert str(deck.fault) == "split"


@pytest.mark.parametrize(
    ("cells", "zones"),
    [
        (("Ride", "", "Main", ""), ["ride", "ride", "main", "main"]),
        (("g", "g", "", ""), ["g", "g", None, None]),
    ],
)
def test_merged_zone_cells(cells, zones):
    text = "Zone,Qty,Name\n" + "".join(f"{cell},1,Wingal\n" for cell in cells)
    assert [zone for _, zone, _, _ in cards(text)] == zones


def test_a_column_for_each_heading():
    text = "Grade 1\tG Zone\n4 Wingal\t2 Saint Blow\n3 Pongal\t"
    assert cards(text) == [
        (2, None, 4, "Wingal"),
        (3, None, 3, "Pongal"),
        (2, "g", 2, "Saint Blow"),
    ]


@pytest.mark.parametrize("top", ["G0: 4, G1: 4", "Starter, Triggers", "Grade 1 | Sentinels"])
def test_headings_on_one_line_of_a_typed_list_make_no_columns(top):
    text = f"{top}\n4 Halo Shield, Mark | RR\n4 Little Sage,Marron"
    assert [card[2:] for card in cards(text)] == [(4, MARK), (4, "Little Sage,Marron")]


def test_counts_under_an_unknown_title_are_not_dropped():
    rows = "Wingal,4,1\nPongal,4,2\nMargal,3,2"
    assert [card[2] for card in cards(f"Name,Qty in deck,Owned\n{rows}")] == [4, 4, 3]
    assert refusal(f"Name,Played,Owned\n{rows}") == (
        '"Played" / "Owned" may be the number of copies; give that column the title Quantity',
        (1,),
    )


def test_a_card_in_columns_with_no_title():
    text = "Qty,Name,,,\n4,Wingal,,1,Pongal\n4,Margal,,Total,8\n4,Flogal,,4 is too many"
    assert unread(text) == [(2, "it is not in the table's columns")]


@pytest.mark.parametrize(
    "text", ["Qty,Name,Zone\n4,Wingal, main", "Qty,Name,Notes\n4, Wingal, good"]
)
def test_a_space_after_a_comma_does_not_join_cells(text):
    assert [card[2:] for card in cards(text)] == [(4, "Wingal")]


def test_a_numbered_line_above_the_column_titles_is_no_card():
    assert kinds("1. Wingal\nNom;Qté\n2. Pongal\n3. Margal")[:2] == ["prose", "heading"]
