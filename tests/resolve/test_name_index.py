import pytest
from benchmarks.suggestions import last_parts, share_right, slips
from deckcheck.resolve.suggestions import Suggester

WHELP, KNIGHT = "Black Dragon Whelp, Vortimer", "Black Dragon Knight, Vortimer"
NAMES = [WHELP, KNIGHT, "Blaster Blade", "Blaster Dark", "Weapons Dealer, Govannon", "Wingal"]


def suggest(written, fitness=lambda name: 0):
    return Suggester(lambda: NAMES).suggest(written, fitness)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Blaster Blaed", "Blaster Blade"),
        ("Govannon", "Weapons Dealer, Govannon"),
        ("Arms Merchant, Govannon", "Weapons Dealer, Govannon"),
        ("Govannon, Mercante di Armi", "Weapons Dealer, Govannon"),
        ("The Avatar: Blaster Blade", "Blaster Blade"),
        ("Vortimer Whelp", WHELP),
    ],
)
def test_the_first_suggestion(written, meant):
    assert suggest(written)[0] == meant


@pytest.mark.parametrize("fitting", [WHELP, KNIGHT])
def test_the_deck_decides_between_namesakes(fitting):
    assert suggest("Vortimer", lambda name: int(name == fitting))[0] == fitting


def test_the_deck_does_not_outweigh_a_plain_slip():
    assert suggest("Blaster Blad", lambda name: 3 * (name == "Blaster Dark"))[0] == "Blaster Blade"


@pytest.mark.parametrize("written", ["Zzyzx Qwop", "!!!"])
def test_nothing_is_offered_when_nothing_is_near(written):
    assert suggest(written) == ()


@pytest.mark.parametrize("cases", [slips, last_parts])
def test_the_first_suggestion_is_right_for_real_names(real_records, cases):
    names = sorted({record["name"] for record in real_records})
    assert share_right(Suggester(lambda: names), list(cases(names))[::25]) >= 0.95
