import pytest

from tests.support.decks import RIDE_DECK, brief, card, deck


def in_clan(clan, check, *added, cards=(), g=(), **options):
    """Just a few cards of one clan, with the rules that count them switched off."""
    text = "\n".join(["Main Deck", "4 Host", *added, *(["G Deck", *g] if g else [])])
    host = card("Host", clans=[clan], grade=0, series=options.pop("series", "original"))
    return brief(check(text, host, *cards, ignore=("deck-size", "trigger-count"), **options))


def test_the_odd_one_out_is_named(check):
    (finding,) = check(deck("1 Odd"), card("Odd", clans=["Genesis"])).findings
    assert finding[:3] == ("single-clan", "error", "Odd is Genesis; the other 49 cards are Kagero")
    assert finding.lines == (16,)


def test_the_g_deck_is_of_the_clan_too(check):
    stride = card("Odd", clans=["Genesis"], type="g-unit")
    assert brief(check(deck(g=["1 Odd"]), stride)) == [("single-clan", "error", [17])]


@pytest.mark.parametrize(
    ("facts", "fits"),
    [
        ({"clans": ["Genesis", "Kagero"]}, True),
        ({"clans": ["kagero"]}, True),
        ({"clans": ["Cray Elemental"]}, True),
        ({"clans": ["Genesis"], "any_clan": True}, True),
        ({"clans": []}, True),
        ({"clans": [], "nations": ["Dragon Empire"]}, True),
        ({"clans": [], "nations": ["Zoo", "Dragon Empire"]}, True),
        ({"clans": [], "nations": ["Stoicheia"]}, False),
        ({"clans": [], "nations": ["SHAMAN KING"]}, False),
        ({"clans": ["Narukami"], "nations": ["Dragon Empire"]}, False),
    ],
)
def test_what_fits_a_clan(check, facts, fits):
    report = check(deck("1 Odd"), card("Odd", **facts))
    assert brief(report) == ([] if fits else [("single-clan", "error", [16])])


@pytest.mark.parametrize("facts", [{"clans": None}, {"clans": [], "nations": None}])
def test_an_unknown_clan_is_not_no_clan(check, facts):
    assert brief(check(deck("1 Odd"), card("Odd", **facts))) == [
        ("single-clan", "unverified", [16])
    ]


def test_one_clan_must_fit_all_at_once(check):
    cards = [card("AB", clans=["Kagero", "Genesis"]), card("BC", clans=["Genesis", "Granblue"])]
    found = in_clan("Kagero", check, "1 AB", "1 BC", cards=cards)
    assert found == [("single-clan", "error", [4])]


@pytest.mark.parametrize(
    ("clan", "guest", "fits"),
    [
        ("Royal Paladin", "Blaster Dark", True),
        ("Shadow Paladin", "Blaster Dark", True),
        ("Gold Paladin", "Blaster Dark", False),
        ("Royal Paladin", "Blaster Dark Revenger", False),
        ("Link Joker", "Dragon “Яeverse”", True),
        ("Link Joker", "Dragon Reverser", False),
    ],
)
def test_printed_guests(check, clan, guest, fits):
    found = in_clan(clan, check, f"1 {guest}", cards=[card(guest, clans=["Shadow Paladin"])])
    assert found == ([] if fits else [("single-clan", "error", [3])])


@pytest.mark.parametrize(("starter", "fits"), [("Neon Gyze", True), ("Chick", False)])
def test_neon_gyze_lets_every_zeroth_dragon_in(check, starter, fits):
    zeroth = "Zeroth Dragon of Zenith Peak, Ultima"
    found = in_clan("Kagero", check, f"1 {starter}", g=[f"1 {zeroth}"])
    assert found == ([] if fits else [("single-clan", "error", [5])])


def test_a_nation_that_was_a_clan_fits_that_clan(check):
    cards = [card("Odd", series="d", nations=["Touken Ranbu"])]
    assert in_clan("Touken Ranbu", check, "1 Odd", cards=cards, format="premium") == []


@pytest.mark.parametrize(
    ("nations", "severity"),
    [(["Zoo", "Dragon Empire"], None), ([], None), (["Stoicheia"], "error"), (None, "unverified")],
)
def test_what_fits_a_nation(check, nations, severity):
    odd = card("Odd", series="d", nations=nations)
    report = check(deck("1 Odd", ride=RIDE_DECK), odd, format="d-standard")
    assert brief(report) == ([("single-nation", severity, [16])] if severity else [])
    assert (report.details["clan"], report.details["nation"]) == (None, "Dragon Empire")


def test_neon_gyze_lets_no_other_stranger_in(check):
    cards = [card("Odd", clans=["Genesis"])]
    assert in_clan("Kagero", check, "1 Neon Gyze", "1 Odd", cards=cards) == [
        ("single-clan", "error", [4])
    ]


def test_a_card_of_any_clan_is_of_any_nation(check):
    odd = card("Odd", series="d", nations=None, any_clan=True)
    assert brief(check(deck("1 Odd", ride=RIDE_DECK), odd, format="d-standard")) == []


@pytest.mark.parametrize(
    ("format", "severity"), [("v-premium", "unverified"), ("premium", "error")]
)
def test_a_bang_dream_card_in_another_clan(check, format, severity):
    singer = card("Singer", series="v", clans=["BanG Dream!"])
    assert brief(check(deck("1 Singer"), singer, format=format)) == [
        ("single-clan", severity, [16])
    ]


def test_a_bang_dream_card_does_not_hide_another_clan(check):
    cards = (
        card("Singer", series="v", clans=["BanG Dream!"]),
        card("Odd", series="v", clans=["Genesis"]),
    )
    found = brief(check(deck("1 Singer", "1 Odd"), *cards, format="v-premium"))
    assert found == [("single-clan", "error", [17]), ("single-clan", "unverified", [16])]
