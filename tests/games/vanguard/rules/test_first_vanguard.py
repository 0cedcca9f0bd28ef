import pytest

from tests.support.decks import RIDE_DECK, brief, card, deck


def tiny(check, text, *cards):
    return brief(check(text, *cards, ignore=("deck-size", "trigger-count")))


@pytest.mark.parametrize(
    ("facts", "severity"),
    [
        ({"grade": 0}, None),
        ({"trigger": "draw"}, None),
        ({"grade": 1}, "error"),
        ({"grade": 0, "type": "order"}, "error"),
        ({"grade": None}, "unverified"),
    ],
)
def test_the_deck_needs_a_grade_0_unit(check, facts, severity):
    odd = card("Odd", **facts)
    unmarked_lines = [1] if severity == "unverified" else []
    assert tiny(check, "1 Odd", odd) == (
        [("first-vanguard", severity, unmarked_lines)] * bool(severity)
    )
    found = tiny(check, "1 Odd (FV)\n1 Chick", odd)
    assert found == [("first-vanguard", severity, [1])] * bool(severity)


def test_an_unread_line_may_be_the_starter(check):
    assert tiny(check, "4 Soldier A\n0.5 Chick")[0] == ("first-vanguard", "unverified", [])


def test_two_marked_cards_are_a_warning(check):
    assert tiny(check, "1 Chick (FV)\n1 Medic (FV)") == [("first-vanguard", "warning", [1, 2])]


def test_a_ride_deck_holds_the_first_vanguard(check):
    text = deck("1 Odd (FV)", ride=RIDE_DECK)
    report = check(text, card("Odd", series="d", grade=0), format="d-standard")
    assert brief(report) == [("first-vanguard", "error", [16])]
    assert report.details["first_vanguard"] == "Chick"
