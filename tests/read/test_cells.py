"""No cell, column, key or sheet is lost."""

import io
import json
from itertools import chain, repeat
from random import Random

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckcheck.model.decklist import Otherwise
from deckcheck.model.names import fold
from tests.support.decks import brief, deck
from tests.support.layouts import delimited, xlsx, zipped
from tests.support.places import tries
from tests.support.reading import cards, read, read_all, refusal, unread

ROWS = [("Qty", "Name"), (4, "Wingal"), (3, "Pongal")]
TITLES = [
    "Rarity",
    "Price",
    "Notes",
    "Category",
    "Maybeboard",
    "Set",
    "Copies",
    "Card",
    "Type",
    "Code",
    "Status",
    "",
]
CELLS = [
    "RR",
    "1.50",
    "$3",
    "maybe",
    "x",
    "no",
    "2",
    "17",
    "V-BT01",
    "BT01/011EN",
    "Japanese",
    "4 Margal",
    "Flogal",
    "Side deck",
    "G deck",
    "Total",
    "Grade 2",
    "ask the shop first",
    "Human",
    "n/a",
    "# later",
    "",
]


def with_column(title, cell):
    return delimited([("Qty", "Name", title), (4, "Wingal", cell)], ";")


def as_object(title, cell):
    return json.dumps({"main": [{"qty": 4, "name": "Wingal", title: cell}]}, indent=1)


def ledger(deck, number):
    """All that a deck's lines of this number hold, folded."""
    lines = [line for line in deck.lines if line.number == number]
    return fold("".join(t for e in lines for t in (e.text, *(part.text for part in e.parts))))


def random_table(random):
    counts, names = ["4", "1", "", "many"], ["Wingal", "Halo Shield, Mark", "", "Grade 1", "Total"]
    rows = [
        (
            random.choice(counts),
            random.choice(names),
            *random.choices(CELLS, k=random.randint(0, 5)),
        )
        for _ in range(random.randint(1, 4))
    ]
    return [
        ("Qty", "Name", *random.choices(TITLES, k=random.randint(1, 4))),
        ("2", "Pongal"),
        *rows,
    ]


def cells_not_in_the_ledger(rows):
    deck = read(delimited(rows, ";"), "deck.csv")
    return [c for at, row in enumerate(rows, 1) for c in row if fold(c) not in ledger(deck, at)]


def test_the_ledger_covers_every_cell():
    tables = (random_table(Random(seed)) for seed in range(tries(3000)))
    assert [rows for rows in tables if cells_not_in_the_ledger(rows)] == []


@pytest.mark.parametrize(
    "rows",
    [
        pytest.param([("4", "Grade 1", "RR")] * 2, id="totals"),
        pytest.param([("4", "Wingal", "G deck")] * 2, id="zones under another title"),
        pytest.param([("", "Maybeboard"), ("4", "Wingal", "RR")], id="set aside"),
    ],
)
def test_a_row_keeps_its_cells_whatever_its_neighbours_make_of_it(rows):
    assert cells_not_in_the_ledger([("Qty", "Name", "Rarity"), ("2", "Pongal"), *rows]) == []


def test_a_card_keeps_its_zone_when_its_count_is_on_the_next_row():
    deck = read("Name;Zone\nSaint Blow Dragon;G deck\n4;\nWingal;Main\n3;\n", "deck.csv")
    counted = [(line.readings[-1].copies, line.zone) for line in deck.lines if line.kind == "card"]
    assert counted == [(4, "g"), (3, "main")]


@given(st.dictionaries(st.sampled_from(TITLES[:-1]), st.sampled_from(CELLS), max_size=5))
def test_the_ledger_covers_every_value_of_a_card(keys):
    card = {"qty": "4", "name": "Wingal", "more": {"tags": ["a tag"]}, **keys}
    deck = read(json.dumps({"main": [card, "2 Pongal"]}), "deck.json")
    assert [v for v in ("a tag", *keys.values()) if fold(v) not in ledger(deck, 1)] == []


@pytest.mark.parametrize("layout", [with_column, as_object])
@pytest.mark.parametrize(
    ("title", "cell", "others"),
    [
        ("Category", "Maybeboard", [Otherwise(0)]),
        ("Type", "Maybeboard", [Otherwise(0)]),
        ("Notes", "cut", [Otherwise(0)]),
        ("Maybeboard", "TRUE", [Otherwise(0)]),
        ("In deck?", "no", [Otherwise(0)]),
        ("Pile", "G deck", [Otherwise(zone="g")]),
        ("Ride deck", "1", []),
        ("Foil qty", "1", [Otherwise(1), Otherwise(5)]),
        ("Printed in", "Japanese", [Otherwise(marks=(("language", "JP"),))]),
        ("Japanese", "x", [Otherwise(marks=(("language", "JP"),))]),
        ("Ref.no", "PR/0008EN", [Otherwise(number="PR/0008EN")]),
    ],
)
def test_a_cell_that_may_change_its_card_is_in_doubt(layout, title, cell, others):
    (part,) = (part for line in read(layout(title, cell)).lines for part in line.parts)
    assert (part.fate, list(part.others)) == ("in doubt", others)


@pytest.mark.parametrize("layout", [with_column, as_object])
@pytest.mark.parametrize(
    ("title", "cell"),
    [
        ("Price (EUR)", "2"),
        ("Whatever", "RRR"),
        ("Power", "8000"),
        ("Shield", "10k"),
        ("Qty owned", "3"),
        ("Added", "2026-11-20 18:07"),
        ("Sentinel", "no"),
        ("imageUrl", "https://example.org/1.png"),
        ("Maybeboard", "FALSE"),
    ],
)
def test_trivia_is_understood(layout, title, cell):
    lines = read(layout(title, cell)).lines
    assert [line.kind for line in lines] == ["heading", "card"]
    assert [part.fate for part in lines[1].parts] == ["understood"]


def listed():
    return [line.split(" ", 1) for line in deck().split("\n")[1:-1]]


def as_rows(title, cells):
    rows = [(*card, cell) for card, cell in zip(listed(), cells, strict=False)]
    return delimited([("Qty", "Name", title), *rows])


def as_objects(title, cells):
    pairs = zip(listed(), cells, strict=False)
    main = [{"qty": count, "name": name, title: cell} for (count, name), cell in pairs]
    return json.dumps({"format": "g", "main": main}, indent=1)


@pytest.mark.parametrize("layout", [as_rows, as_objects])
@pytest.mark.parametrize(
    ("title", "cell"),
    [
        ("Effect", "[AUTO]: Counter Blast 1, search your deck for up to one Rider 1, and ride it."),
        ("Set name", "Booster Set 2"),
        ("Japanese name", "ういんがる"),
        ("Role", "Search 1"),
    ],
)
def test_a_column_that_describes_every_card_costs_nothing(check, layout, title, cell):
    report = check(layout(title, repeat(cell)))
    assert (report.verdict, brief(report)) == ("legal", [])


@pytest.mark.parametrize("layout", [as_rows, as_objects])
@pytest.mark.parametrize("cell", ["cut", "Maybeboard", "+1 Rider 1"])
def test_such_a_column_can_still_change_the_deck(check, layout, cell):
    report = check(layout("Status", chain([cell], repeat("in the box"))))
    assert (report.verdict, report.findings[0].rule) == ("unverified", "unread-line")


def test_columns_known_by_their_cells():
    text = "Qty,Name,Pile,Print,Set,No.\n4,Wingal,Main,JP,,\n2,Saint Blow,G Zone,EN,G-BT01,002EN"
    assert [(line.zone, *line.readings[-1][2:]) for line in read(text).lines[1:]] == [
        ("main", None, (("language", "JP"),)),
        ("g", "G-BT01/002EN", (("series", "original"), ("language", "EN"))),
    ]


def test_a_sets_code_gives_the_series():
    assert read(with_column("Set", "V-BT01")).lines[1].readings[-1].marks == (("series", "v"),)


@pytest.mark.parametrize(
    ("title", "cells", "key"),
    [
        ("Format", ("V Premium", "v-premium"), "format"),
        ("Player", ("Léo", "LE\u0301O "), "player"),
        ("Sleeves", ("2", "2"), "sleeves"),
        ("Deck date", ("2020-02-20", "2020/02/20"), "date"),
    ],
)
def test_a_header_on_each_row_is_one_header(title, cells, key):
    text = delimited([(*row, cell) for row, cell in zip(ROWS, (title, *cells), strict=True)])
    assert (read(text).header(key), unread(text)) == (cells[0], [])


def test_a_header_that_changes_is_asked_about():
    text = "Qty,Name,Format\n4,Wingal,g\n4,Pongal,premium"
    assert unread(text) == [(3, "line 2 already gives the format")]


@pytest.mark.parametrize("rows", [[("will send it later",)], []])
def test_a_players_sheet_with_no_list_gives_a_result(rows):
    decks = read_all(xlsx(**{"Player 1": ROWS, "Player 2": rows}), "a.xlsx")
    assert [deck.source for deck in decks] == ["a.xlsx#Player 1", "a.xlsx#Player 2"]


def test_a_zones_sheet_joins_the_lone_list():
    content = xlsx(**{"G Deck": [("Saint Blow",)], "Sheet1": ROWS, "Maybeboard": ROWS})
    assert [card[1:] for card in cards(content)] == [
        (None, 4, "Wingal"),
        (None, 3, "Pongal"),
        ("g", 1, "Saint Blow"),
    ]


def test_a_sheet_of_notes_is_prose_and_one_of_prices_is_not_read():
    deck = read(xlsx(Duke=ROWS, Notes=[(2, "Margal")], Prices=ROWS, Sheet3=[]))
    assert [line.text for line in deck.lines if line.kind == "prose"] == ["Notes: 2 Margal"]
    assert deck.envelope.notes == ("these sheets were not read: Prices",)


def test_a_hidden_zone_is_asked_about():
    workbook = openpyxl.load_workbook(io.BytesIO(xlsx(Main=ROWS, Ride=ROWS)))
    workbook["Ride"].sheet_state = "hidden"
    workbook.save(content := io.BytesIO())
    assert unread(content.getvalue()) == [(1, "this sheet is hidden")]


def test_a_zip_of_one_csv():
    content = zipped({"form/Deck.csv": delimited(ROWS), "__MACOSX/form/._Deck.csv": "\0"})
    assert cards(content) == cards(delimited(ROWS))


@pytest.mark.parametrize(
    ("sizes", "cause"),
    [
        ((1, 1), "this archive holds several tables; unpack it first"),
        ((2**25 + 1,), "the file is larger than the limit of 32 MiB"),
    ],
)
def test_a_zip_that_is_refused(sizes, cause):
    assert refusal(zipped({f"{at}.csv": "a" * n for at, n in enumerate(sizes)}))[0] == cause


def test_an_event_names_the_sheets_that_it_left():
    def split(rows, source):
        return iter([source.unreadable("")] * 2) if len(rows) > 1 else None

    decks = read_all(xlsx(Replies=ROWS, Notes=[("Doors at ten",)]), split_table=split)
    assert [deck.envelope.notes for deck in decks] == [("these sheets were not read: Notes",), ()]


@pytest.mark.parametrize(
    ("title", "cell", "verdict", "findings"),
    [
        ("Price", "1.50", "legal", []),
        ("Notes", "never fewer", "legal", []),
        ("Shelf", "top left", "legal", []),
        ("Category", "Maybeboard", "unverified", [("unread-line", "unverified", [2])]),
        ("Other", "2 Rider 1", "unverified", [("unread-line", "unverified", [2])]),
    ],
)
def test_the_verdict(check, title, cell, verdict, findings):
    first, *rest = listed()
    report = check(delimited([("Qty", "Name", title), (*first, cell), *rest]))
    assert (report.verdict, brief(report)[:1]) == (verdict, findings)


def test_a_guessed_encoding_is_in_the_report(judge):
    assert "read as Windows-1252" in " ".join(judge(f"# Noël\n{deck()}".encode("cp1252"))["notes"])


def test_a_name_that_is_too_long_is_unread_with_or_without_a_count():
    rows = [("Qty", "Name"), (4, "Wingal"), (4, "some words " * 50), ("", "some words " * 50)]
    assert unread(delimited(rows)) == [(at, "it is too long for a card") for at in (3, 4)]
