import pytest

from deckcheck.games.vanguard.vocabulary import VOCABULARY
from deckcheck.read.text.line import read_in_full, read_line
from deckcheck.read.text.plain import plain_readings
from tests.support.places import sample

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
def test_the_short_cut_agrees_with_the_full_reader(records, layout):
    names = sample(sorted({record["name"] for record in records}), layout)
    lines = [layout.format(name) for name in names]
    odd = [layout.format(name) for name in (*LOOKALIKES, "A - B", "A  B", "A, ")]
    taken = [line for line in lines + odd if plain_readings(line, VOCABULARY)]
    assert len(set(taken) - set(odd)) > 0.9 * len(lines)
    assert [t for t in taken if read_line(t, VOCABULARY) != read_in_full(t, VOCABULARY)] == []
