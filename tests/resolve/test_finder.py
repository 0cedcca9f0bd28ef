import pytest

from deckcheck.model.names import fold
from deckcheck.resolve.finder import Found, find_cards

KNOWN = set(map(fold, ("Blaster Blade", "Blaster Blade Liberator", "Wingal", "BT01/044EN")))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("I like Blaster Blade Liberator.", [Found("Blaster Blade Liberator")]),
        ("blaster blade/Wingal's art", [Found("blaster blade"), Found("Wingal")]),
        ("a wingal by chance", []),
        ("two Wingals and Blaster Blade x3", [Found("Wingal", 2), Found("Blaster Blade", 3)]),
        ("-1 Wingal, +2 BT01/044EN", [Found("Wingal", -1, True), Found("BT01/044EN", 2, True)]),
        ("1 more copy of wingal", [Found("wingal", 1, True)]),
        ("Wingal should be 3", [Found("Wingal", 3)]),
        ("Round 2 Blaster Blade on turn 2", [Found("Blaster Blade")]),
    ],
)
def test_names_are_found_with_the_count_beside_them(text, found):
    assert find_cards(text, lambda written: fold(written) in KNOWN) == found
