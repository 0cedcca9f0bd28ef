import pytest

from deckcheck.games.vanguard.vocabulary import VOCABULARY
from deckcheck.read.text.line import read_in_full, read_line
from deckcheck.read.text.plain import plain_readings

LOOKALIKES = [
    "Heal",
    "Triggers",
    "Wingal Heal",
    "Wingal first vanguard",
    "copies of Wingal",
    "x Wingal",
]


@pytest.mark.parametrize(
    "layout", ["4 {}", "12x {}", "{} x4", "4 {} (G-BT01/001EN)", "2x {} (PR/0001)"]
)
def test_the_short_cut_agrees_with_the_full_reader(real_records, layout):
    names = {record["name"] for record in real_records} | {*LOOKALIKES, "A - B", "A  B", "A, "}
    lines = [layout.format(name) for name in sorted(names)]
    taken = [line for line in lines if plain_readings(line, VOCABULARY)]
    assert len(taken) > 0.9 * len(lines)
    assert [t for t in taken if read_line(t, VOCABULARY) != read_in_full(t, VOCABULARY)] == []
