import pytest

from deckcheck.resolve.candidates import guess
from deckcheck.resolve.name_index import NameIndex

WHELP, KNIGHT = "Black Dragon Whelp, Vortimer", "Black Dragon Knight, Vortimer"
DEALER, REVERSE = "Weapons Dealer, Govannon", 'Amon "Яeverse"'
NAMES = [
    WHELP,
    KNIGHT,
    DEALER,
    REVERSE,
    "Amon",
    "Blaster Blade",
    "Blaster Dark",
    "Energy Generator",
]
NAMES += ['"Omega" Glendios', "Battle Sister, Cocoa", "Battle Sister, Mocha", "Lily", "Lilo"]
NAMES += ['Amon "The X"', "Kiki", "Ikki du Phoenix", "Wyvern Guard, Barri", "Gravidia Barringer"]
INDEX = NameIndex({name: name for name in NAMES} | {"Sword of Light": "Blaster Blade"})


def guessed(written, **objections):
    return guess(INDEX.alike(written), lambda name: [k for k, v in objections.items() if v == name])


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Blaster Blaed", "Blaster Blade"),
        ("Vlaster Blade", "Blaster Blade"),
        ("Blade Blaster", "Blaster Blade"),
        ("Sword of Lihgt", "Blaster Blade"),
        ("Enrgy Generatr", "Energy Generator"),
        ("Energy Gen", "Energy Generator"),
        ("Govannon", DEALER),
        ("Arms Merchant, Govannon", DEALER),
        ("Govannon, Mercante di Armi", DEALER),
        ("Vortimer Whelp", WHELP),
        ("Amon “Я”", REVERSE),
        ("Amon X", 'Amon "The X"'),
        ("Barri", "Wyvern Guard, Barri"),
        ("“Ω” Glendios", '"Omega" Glendios'),
    ],
)
def test_one_candidate(written, meant):
    assert guessed(written).candidates == (meant,)


@pytest.mark.parametrize("objection", ["marks", "pool", "home"])
def test_the_deck_decides_between_namesakes(objection):
    assert set(guessed("Vortimer").candidates) == {WHELP, KNIGHT}
    assert guessed("Vortimer", **{objection: KNIGHT}).candidates == (WHELP,)


def test_the_clan_does_not_decide_between_slips_but_the_marks_do():
    assert set(guessed("Lile", home="Lily").candidates) == {"Lily", "Lilo"}
    assert guessed("Lile", marks="Lily").candidates == ("Lilo",)
    assert guessed("Blaster Blad", home="Blaster Blade").candidates == ("Blaster Blade",)


def test_a_translation_must_fit_the_deck():
    assert guessed("Arms Merchant, Govannon", home=DEALER) == ((), (DEALER,))


@pytest.mark.parametrize("written", ["Blaster Blade Seeker", "Battle Sister, Macaron"])
def test_what_may_be_another_card_is_no_candidate(written):
    assert guessed(written).candidates == ()


@pytest.mark.parametrize("written", ["Zzyzx Qwop", "!!!", "the", ""])
def test_nothing_is_offered_when_nothing_is_near(written):
    assert guessed(written) == ((), ())


@pytest.mark.parametrize(
    "written", ["Blaster Blade D", "Blaster Blade SB", "G-Blaster Blade", "2 Energy Generatr"]
)
def test_a_word_beside_a_name_is_no_slip(written):
    candidates, suggestions = guessed(written)
    assert (candidates, suggestions[0][:8]) == ((), written.lstrip("G-2 ")[:8])


def test_a_word_of_one_name_is_not_just_a_slip_from_another():
    assert set(guessed("Ikki").candidates) == {"Kiki", "Ikki du Phoenix"}


@pytest.mark.parametrize(
    ("written", "objections", "candidates"),
    [
        ("Weapons", {}, (DEALER,)),
        ("Weapons", {"home": DEALER}, ()),
        ("Govannon", {"home": DEALER}, (DEALER,)),
        ("Govannon", {"marks": DEALER}, (DEALER,)),
        ("Govannon", {"marks": DEALER, "home": DEALER}, ()),
    ],
)
def test_a_card_that_does_not_fit_needs_most_of_its_name(written, objections, candidates):
    assert guessed(written, **objections).candidates == candidates


def test_a_shared_title_does_not_choose_between_namesakes():
    assert set(guessed("Black Dragon Warrior, Vortimer").candidates) == {WHELP, KNIGHT}


def test_a_translation_that_fits_outranks_part_of_a_name_that_does_not():
    king, other = "King of Knights, Alfred", "Divine Knight King, Alfred Holy Saver"
    alike = NameIndex({name: name for name in (*NAMES, king, other)}).alike("Knight King, Alfred")
    assert guess(alike, lambda name: ["marks"] * (name == other)).candidates == (king,)
