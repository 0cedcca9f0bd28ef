import datetime
import io

import openpyxl
import pytest

from tests.support.layouts import ods, ods_of, xlsx, zipped
from tests.support.reading import cards, read, read_all, refusal

ROWS = [(), ("My deck",), (), ("Qty", "Name"), (4, "Halo Shield, Mark")]
CELL = '<table:table-cell office:value-type="string" {}><text:p>1 Mark</text:p></table:table-cell>'


@pytest.mark.parametrize("content", [xlsx(Deck=ROWS), ods(ROWS)], ids=["xlsx", "ods"])
def test_a_card_keeps_its_row(content):
    assert cards(content) == [(5, None, 4, "Halo Shield, Mark")]


def test_the_empty_rows_that_libreoffice_repeats_are_not_counted():
    empty = '<table:table-cell table:number-columns-repeated="16384"/>'
    filler = f'<table:table-row table:number-rows-repeated="1048570">{empty}</table:table-row>'
    content = ods_of(f"<table:table-row>{CELL.format('')}</table:table-row>{filler}")
    assert cards(content) == [(1, None, 1, "Mark")]


def test_a_typed_list_in_one_column():
    content = xlsx(Deck=[("G Deck",), ("4x Saint Blow",)])
    assert cards(content) == [(2, "g", 4, "Saint Blow")]


def test_a_typed_list_in_one_cell():
    assert cards(xlsx(Deck=[("G Deck\n4x Saint Blow",)])) == [(1, "g", 4, "Saint Blow")]


def test_a_date_cell_is_a_date():
    assert (
        read(xlsx(Deck=[("Date", datetime.date(2018, 6, 1)), *ROWS])).header("date") == "2018-06-01"
    )


def test_sheets_named_after_zones_are_one_deck():
    assert [zone for _, zone, _, _ in cards(xlsx(Main=ROWS, Ride=ROWS))] == ["main", "ride"]


def test_other_sheets_are_a_deck_each_and_notes_are_none():
    decks = read_all(xlsx(Notes=[("Fill in a sheet",)], One=ROWS, Two=ROWS), "a.xlsx")
    assert [deck.source for deck in decks] == ["a.xlsx#One", "a.xlsx#Two"]


def test_one_far_cell_is_refused_before_its_grid_is_built():
    workbook, content = openpyxl.Workbook(), io.BytesIO()
    workbook.active["A1"] = workbook.active["XFD1048576"] = "Wingal"
    workbook.save(content)
    assert "limit of 2,500,000 cells" in refusal(content.getvalue())[0]


def test_repeated_ods_cells_are_counted():
    cell = CELL.format('table:number-columns-repeated="16000"')
    content = ods_of(f'<table:table-row table:number-rows-repeated="9999">{cell}</table:table-row>')
    assert "limit of 2,500,000 cells" in refusal(content)[0]


def test_one_long_string_used_many_times_is_counted():
    cells = "".join(f'<row><c r="A{row}" t="s"><v>0</v></c></row>' for row in range(1, 999))
    parts = {
        "xl/workbook.xml": "",
        "xl/sharedStrings.xml": f"<sst><si><t>{'a' * 10**6}</t></si></sst>",
        "xl/worksheets/sheet1.xml": f"<sheetData>{cells}</sheetData>",
    }
    assert refusal(zipped(parts))[0] == "the unpacked workbook is larger than the limit of 64 MiB"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (xlsx(Deck=ROWS)[:900], "cut, damaged or locked"),
        (xlsx(Deck=[]), "the workbook is empty"),
        (zipped({"xl/workbook.xml": "<"}), "the workbook is damaged"),
        (zipped({"word/document.xml": ""}), "a word processor's document"),
        (zipped({"deck.txt": "4 Wingal"}), "an archive, not a workbook"),
    ],
    ids=["cut", "empty", "damaged", "docx", "zip"],
)
def test_what_is_no_workbook(content, cause):
    assert cause in refusal(content)[0]


def test_a_new_sheet_is_a_deck_by_its_counts_however_long_its_lines():
    rows = [("4 Dragon Destroyer Battle Deity, Kamususanoo (G-BT01/004EN) (G Unit)",)] * 3
    prose = [("Please hand in your list before the doors open at ten",)] * 12
    decks = read_all(xlsx(Sheet1=rows, Sheet2=rows, Sheet3=prose), "a.xlsx")
    assert [deck.source for deck in decks] == ["a.xlsx#Sheet1", "a.xlsx#Sheet2"]
