import pickle

import pytest

from deckcheck.games.registry import game_named, game_names
from deckcheck.model.report import Column, Field, Layout, ListedCard, Report, unreadable
from deckcheck.report import as_html
from deckcheck.report.sheet.content import Sheet

CHESS = Report(
    "white.txt",
    "legal",
    counts={"board": 8},
    cards=(ListedCard(1, "board", 8, "Pawn", "Pawn", {"worth": "1"}),),
    details={"side": "White"},
    layout=Layout(
        zone_titles={"board": "On the board"},
        groups={"side": "Sides"},
        fields=(Field("Side", ("side",), 0.6),),
        columns=(Column("Worth", lambda card: card.facts["worth"]),),
        totals=lambda cards: [f"Kinds {len(cards)}"],
    ),
)


def test_a_sheet_has_the_games_own_words():
    sheet = Sheet(CHESS)
    assert [box[:2] for box in sheet.boxes[1]] == [
        ("Deck", None),
        ("Side", "White"),
        ("Format", None),
    ]
    assert [row.cells for row in sheet.rows] == [
        ("8", "On the board", "Number", "Worth"),
        ("8", "Pawn", "", "1"),
    ]
    assert sheet.totals == "On the board 8  ·  Kinds 1"


def test_a_page_has_the_games_own_charts():
    page = b"".join(as_html.whole([as_html.piece(CHESS)])).decode()
    assert "Sides" in page
    assert "Clans" not in page


def test_an_unreadable_list_gets_the_default_games_blank_sheet():
    sheet = Sheet(unreadable("empty.txt", "it is empty"))
    labels = [box.label for box in sheet.boxes[1]]
    assert labels == ["Deck", "First vanguard", "Clan or nation", "Format"]
    assert sheet.rows[0].cells == ("", "Cards", "Number", "Grade", "Trigger", "Sentinel")


@pytest.mark.parametrize("name", game_names())
def test_a_layout_can_come_back_from_a_worker_process(name):
    layout = game_named(name).layout
    assert pickle.loads(pickle.dumps(layout)) == layout
