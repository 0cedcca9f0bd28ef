"""The readers know no game: another one brings its own words."""

import pytest

from deckcheck.games.vanguard.vocabulary import VOCABULARY
from deckcheck.model.decklist import Reading
from deckcheck.read.decks import read_text
from deckcheck.read.raw_line import Input
from deckcheck.read.vocabulary import Heading, Vocabulary

BOARD_GAME = Vocabulary(
    zones=("hand", "draw"),
    heading_words={Heading("hand"): "main", Heading("draw"): "pioche"},
    number=r"#\d{1,3}",
    header_words={"stage": "étape"},
    mark_words={(("class", "Bronze"),): "bronze"},
    figures={"pv": r"(?<![\w.])([-−]?\d{1,3}) ?pv\b"},
)


def cards(text, source="-"):
    (deck,) = read_text(text, Input(source, lambda _: BOARD_GAME))
    return [(line.zone, line.readings[-1]) for line in deck.lines if line.kind == "card"]


def test_the_format_header_chooses_the_words():
    text = "Format: board\nÉtape: setup\nMain\n1 Mu"
    (deck,) = read_text(
        text, Input("-", lambda name: BOARD_GAME if name == "board" else VOCABULARY)
    )
    assert (deck.header("stage"), deck.lines[-1].zone) == ("setup", "hand")


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("1 Mu (5 PV)", Reading(1, "Mu", None, (("pv", 5),))),
        ("Mu : 5 PV", Reading(1, "Mu", None, (("pv", 5),))),
        ("2 Gigas -1 PV", Reading(2, "Gigas", None, (("pv", -1),))),
        ("1 Mu (2 PV, Bronze)", Reading(1, "Mu", None, (("pv", 2), ("class", "Bronze")))),
        ("1 Mu (1.5 PV)", Reading(1, "Mu (1.5 PV)")),
        ("2 Seiya #7 (Bronze)", Reading(2, "Seiya", "#7", (("class", "Bronze"),))),
        ("#12", Reading(1, "", "#12")),
        ("3 #9", Reading(3, "", "#9")),
    ],
)
def test_typed_lines(text, reading):
    assert cards(f"Pioche\n{text}") == [("draw", reading)]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("hand:\n- 2 Seiya #11  # upgraded", "Seiya"),
        ("hand:\n  Seiya #11: 2 #1 pick", "Seiya"),
        ("hand:\n  #11: 2", ""),
        ("hand: [2 #11]", ""),
        ("hand:\n- {count: 2, name: Seiya, id: 11}", "Seiya"),
        ("hand:\n- {count: 2, id: 11}", ""),
        ("count,id,zone\n2,11,hand", ""),
    ],
)
def test_a_number_in_yaml_and_in_a_table(text, name):
    assert cards(text, "deck.csv" if "zone" in text else "deck.yaml") == [
        ("hand", Reading(2, name, "#11"))
    ]
