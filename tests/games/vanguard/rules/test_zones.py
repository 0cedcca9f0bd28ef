import pytest

from tests.support.decks import RIDE_DECK, brief, card, deck

CHRONO = ["1 Chrono Dran", "1 Masergear Dragon", "1 Smokegear Dragon", "1 Chronojet Dragon"]


def d_standard(check, *cards, ride=RIDE_DECK, g=(), **options):
    options = {"format": "d-standard", "ignore": ("single-nation",), **options}
    return brief(check(deck(ride=ride, g=g), *cards, **options))


@pytest.mark.parametrize(
    ("text", "line"),
    [(deck("1 Titan A"), 16), (deck(g=["1 Rider 3"]), 17), (deck("1 Energy Generator"), 16)],
)
def test_a_card_under_the_wrong_heading(check, text, line):
    assert brief(check(text, format="premium")) == [("wrong-zone", "error", [line])]


def test_under_no_heading_the_type_gives_the_zone(check):
    text = "4 Titan A\n" + deck("4 Big").removeprefix("Main Deck\n")
    report = check(text, card("Big", grade=4))
    assert (report.verdict, report.counts) == ("legal", {"main": 50, "g": 4, "ride": 0})


def test_with_no_type_grade_4_is_a_g_unit(check):
    report = check(deck("1 Odd"), card("Odd", type=None, grade=4))
    assert brief(report) == [("wrong-zone", "error", [16])]


def test_with_no_type_and_no_grade_the_zone_is_undecided(check):
    report = check(deck("1 Odd"), card("Odd", type=None, grade=None))
    assert brief(report) == [("wrong-zone", "unverified", [16])]


def test_v_premium_has_no_g_deck(check):
    report = check(deck(g=["1 Odd"]), card("Odd", series="v", type="g-unit"), format="v-premium")
    assert brief(report) == [("g-deck", "error", [17])]


@pytest.mark.parametrize(
    ("held", "date", "legal"),
    [(8, "2016-05-19", 1), (9, "2016-05-19", 0), (16, "2016-05-20", 1), (17, "2016-05-20", 0)],
)
def test_the_size_of_the_g_deck(check, held, date, legal):
    g = [f"1 Titan {'ABCDE'[at % 5]}" for at in range(held)]
    rules = [finding.rule for finding in check(deck(g=g), date=date).findings]
    assert rules == ([] if legal else ["g-deck-size"])


@pytest.mark.parametrize(
    ("ride", "g_unit", "found"),
    [
        (CHRONO, "Chronodragon Nextage", []),
        (CHRONO, "Dragdriver, Luard", [("g-deck", "error", [17])]),
        (CHRONO, "Odd", [("g-deck", "unverified", [17])]),
        ([*CHRONO[:3], "1 Rider 3"], "Chronodragon Nextage", [("g-deck", "error", [17])]),
        (
            [*CHRONO[:3], "1 Mystery"],
            "Chronodragon Nextage",
            [("unknown-card", "unverified", [22])],
        ),
    ],
)
def test_a_d_deck_holds_the_g_units_of_its_ride_line(check, ride, g_unit, found):
    odd = card("Odd", series="d", type="g-unit")
    assert d_standard(check, odd, ride=[*ride, RIDE_DECK[4]], g=[f"4 {g_unit}"]) == found


def test_a_ride_line_under_no_heading_allows_its_g_units(check):
    text = deck(*CHRONO, less={}, g=["4 Chronodragon Nextage"]).removeprefix("Main Deck\n")
    units = [card(line[2:], series="d", grade=at) for at, line in enumerate(CHRONO)]
    report = check(text, *units, format="d-standard", ignore=("single-nation",))
    assert [finding.rule for finding in report.findings if finding.severity == "error"] == []


def test_no_other_format_has_a_ride_deck(check):
    assert brief(check(deck(ride=["1 Rider 1"]))) == [("ride-deck", "error", [17])]


@pytest.mark.parametrize(
    ("ride", "found"),
    [
        (RIDE_DECK, []),
        ((), [("ride-deck", "error", [])]),
        (RIDE_DECK[4:], [("ride-deck", "error", [])]),
        (RIDE_DECK[:4], [("ride-deck", "warning", [])]),
        (RIDE_DECK[1:], [("ride-deck", "error", [17, 18, 19])]),
        (("2 Chick", *RIDE_DECK[2:]), [("ride-deck", "error", [17, 18, 19])]),
        (("1 Rider 1", *RIDE_DECK), [("ride-deck", "error", [17, 18, 19, 20, 21])]),
        (("1 Spell", *RIDE_DECK[1:]), [("ride-deck", "error", [17, 18, 19, 20])]),
        (("1 Spell", *RIDE_DECK), [("ride-deck", "error", [17, 18, 19, 20, 21])]),
        (("1 Big", *RIDE_DECK[1:]), [("ride-deck", "error", [17, 18, 19, 20])]),
        ((*RIDE_DECK[:4], "2 Energy Generator"), [("ride-deck", "error", [21])]),
        ((*RIDE_DECK[:4], "1 Emblem"), [("ride-deck", "warning", [])]),
        (("1 Vague", *RIDE_DECK[1:]), [("ride-deck", "unverified", [17])]),
        (("1 Mystery", *RIDE_DECK[1:]), [("unknown-card", "unverified", [17])]),
        (("1 Griphosid", "1 Spell", RIDE_DECK[4]), [("ride-deck", "unverified", [17])]),
        (("1 Sword", *RIDE_DECK), [("ride-deck", "unverified", [17])]),
        (("1 Griphosid", *RIDE_DECK[1:]), []),
    ],
)
def test_the_shape_of_a_ride_deck(check, ride, found):
    cards = [
        card("Spell", series="d", type="order", grade=0),
        card("Big", series="d", grade=4),
        card("Vague", series="d", grade=None),
        card("Emblem", series="d", type="crest", grade=None),
        card("Sword", series="d", nations=["Touken Ranbu"]),
    ]
    assert d_standard(check, *cards, ride=ride) == found


@pytest.mark.parametrize(
    ("unknown", "verdict"), [(3, "illegal"), (5, "unverified"), (6, "illegal")]
)
def test_the_size_of_a_ride_deck_needs_no_card_facts(check, unknown, verdict):
    ride = [f"1 Mystery {letter}" for letter in "ABCDEF"[:unknown]]
    assert check(deck(ride=ride), format="d-standard").verdict == verdict


def test_an_unread_line_may_complete_the_ride_deck(check):
    found = d_standard(check, ride=["0.5 Chick", *RIDE_DECK[1:]])
    assert found == [("ride-deck", "unverified", []), ("unread-line", "unverified", [17])]


def test_an_unread_line_may_be_the_whole_ride_deck(check):
    found = d_standard(check, ride=["0.5 Everything"], g=["4 Chronodragon Nextage"])
    assert {severity for _, severity, _ in found} == {"unverified"}


def test_a_g_unit_of_no_line_does_not_hide_one_of_another(check):
    odd = card("Odd", series="d", type="g-unit")
    found = d_standard(check, odd, ride=[*CHRONO, RIDE_DECK[4]], g=["1 Odd", "1 Dragdriver, Luard"])
    assert found == [("g-deck", "error", [18]), ("g-deck", "unverified", [17])]


def test_an_unknown_card_may_be_the_crest(check):
    found = d_standard(check, ride=[*RIDE_DECK[:4], "1 Mystery"])
    assert found == [("unknown-card", "unverified", [21])]


@pytest.mark.parametrize(
    ("ride", "severity"), [(RIDE_DECK[1:], "unverified"), (RIDE_DECK, "error")]
)
def test_a_card_with_a_grade_is_no_crest_whatever_its_type(check, ride, severity):
    vague = card("Vague", series="d", type=None, grade=0, trigger=None)
    found = d_standard(
        check,
        vague,
        ride=["1 Vague", *ride],
        ignore=("wrong-zone", "trigger-count", "heal-limit", "trigger-limit"),
    )
    assert [(rule, grave) for rule, grave, _ in found] == [("ride-deck", severity)]


def test_the_official_messiah_line(check):
    ride = ["1 Neon Messiah", "1 Asleep Messiah", "1 Awaking Messiah", "1 Alter Ego Messiah"]
    g = ["4 Genesis Dragon, Amnesty Messiah", "4 Genesis Dragon, Trans-else Messiah"]
    cards = [card("Awaking Messiah", series="d", grade=2)]
    cards.append(card("Genesis Dragon, Trans-else Messiah", series="d", type="g-unit", grade=4))
    assert d_standard(check, *cards, ride=[*ride, RIDE_DECK[4]], g=g) == []


@pytest.mark.parametrize(
    ("own", "date", "legal"),
    [
        ((0, 1, 3), "2024-09-05", True),
        ((0, 1, 2), "2024-09-05", False),
        ((1, 2, 3), "2024-09-05", False),
        ((0, 1, 3), "2024-09-06", False),
    ],
)
def test_grades_0_1_and_3_of_a_ride_line_were_once_enough(check, own, date, legal):
    ride = [CHRONO[at] if at in own else line for at, line in enumerate(RIDE_DECK)]
    found = d_standard(check, ride=ride, g=["4 Chronodragon Nextage"], date=date)
    assert found == ([] if legal else [("g-deck", "error", [17])])


@pytest.mark.parametrize(
    ("line", "found"),
    [("1 Draganger, Ogma", "unknown-card"), ("1 Draganger, Ogma (G-BT10/001EN)", "card-pool")],
)
def test_a_ride_line_proves_that_its_g_unit_has_a_d_version(check, line, found):
    old = card("Draganger, Ogma", type="g-unit", grade=4, numbers=["G-BT10/001EN"])
    units = ("Dragprince, Rute", "Dragwizard, Knies", "Dragwizard, Liafail", "Dragheart, Luard")
    ride = [*(f"1 {unit}" for unit in units), RIDE_DECK[4]]
    assert [rule for rule, _, _ in d_standard(check, old, ride=ride, g=[line])] == [found]


@pytest.mark.parametrize(
    ("last", "found"),
    [
        ([], [("ride-deck", "error", [])]),
        (["1 Energy Generator"], []),
        (["1 Mystery"], [("unknown-card", "unverified", [21])]),
        (["0.5 Generator"], [("ride-deck", "unverified", []), ("unread-line", "unverified", [21])]),
    ],
)
def test_an_event_can_require_the_crest(check, tmp_path, last, found):
    event = tmp_path / "event.yaml"
    event.write_text(
        "extends: d-standard\nbanlist: none\nrules: {ride-deck: {crest_required: true}}"
    )
    assert d_standard(check, ride=[*RIDE_DECK[:4], *last], format=str(event), bans=None) == found


def test_a_wrong_ride_deck_is_described_by_its_grades_and_its_other_cards(check):
    ride = ["1 Spell", "2 Rider 1", "1 Vague", RIDE_DECK[4]]
    cards = card("Spell", series="d", type="order"), card("Vague", series="d", grade=None)
    (finding,) = check(deck(ride=ride), *cards, format="d-standard").findings
    assert finding.message == (
        "the ride deck has Spell, a grade 1, a grade 1 and Vague; "
        "it needs one unit each of grades 0, 1, 2 and 3"
    )
