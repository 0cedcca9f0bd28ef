import pytest

from deckcheck.games.vanguard.card_file import merge_versions
from deckcheck.games.vanguard.numbers import language_suffix, series_of
from tests.support.decks import RIDE_DECK, brief, card, deck

OLD = card("Iseult", sentinel=True, numbers=["BT91/011EN"])
NEW = card("Iseult", series="v", trigger="draw", sentinel=True, numbers=["V-BT91/030EN"])
OTHER = card("Other", numbers=["BT92/002EN"])


def meant(check, line, *cards, format="premium", **options):
    """The card that one line resolves to, and the findings about which card it is."""
    report = check(f"{line}\n", OLD, NEW, OTHER, *cards, format=format, **options)
    about = [f.rule for f in report.findings if f.rule in ("unknown-card", "ambiguous-card")]
    return report.cards[0].name, report.cards[0].facts["series"], about


@pytest.mark.parametrize(
    ("line", "format", "series"),
    [
        ("4 Iseult", "g", "original"),
        ("4 Iseult", "v-premium", "v"),
        ("4 Iseult (V Series)", "g", "v"),
        ("4 Iseult (BT91/011EN)", "premium", "original"),
        ("4 Iseult (V-BT91/030)", "premium", "v"),
        ("4 Iseult (V-SS03/099EN)", "premium", "v"),
        ("4 v-bt91/030en", "g", "v"),
        ("4 Iseult (Draw)", "premium", "v"),
        ("Grade 1\n4 Iseult", "premium", "original"),
        ("Grade 1\n4 Iseult", "v-premium", "v"),
    ],
)
def test_what_picks_the_version(check, line, format, series):
    assert meant(check, line, format=format) == ("Iseult", series, [])


@pytest.mark.parametrize(
    ("line", "rule", "suggestions"),
    [
        ("4 Iseult (BT92/002EN)", "ambiguous-card", ("Other",)),
        ("4 Othre (BT92/002EN)", "ambiguous-card", ("Other",)),
        ("4 BT92/002", "unknown-card", ("Other",)),
        ("4 Iseult (D Series)", "unknown-card", None),
        ("4 Iseult (D-BT91/001EN)", "unknown-card", None),
    ],
)
def test_a_line_that_the_data_does_not_bear_out(check, line, rule, suggestions):
    report = check(deck(line), OLD, NEW, OTHER, format="premium")
    assert brief(report) == [(rule, "unverified", [16])]
    assert suggestions in (None, report.findings[0].suggestions)


def test_the_prefix_of_an_unknown_number_gives_the_series(check):
    assert brief(check(deck("1 V-BT09/001EN")))[0] == ("card-pool", "error", [16])
    assert check(deck("1 V-SS01/001EN")).verdict == "unverified"


def test_a_japanese_number_of_another_card_yields_to_the_english_twin(check):
    assert meant(check, "4 Other (BT92/002)", card("Third", numbers=["BT92/002"]))[0] == "Other"


def test_versions_that_agree_on_the_verdict_need_no_number(check):
    versions = card("Odd", trigger="stand"), card("Odd", series="v", trigger="front")
    assert brief(check(deck("4 Odd", less={"Scout": 4}), *versions, format="premium")) == []


def test_versions_that_differ_on_it_ask_about_just_that_line(check):
    plain = card("Iseult", series="v", numbers=["V-BT91/030EN"])
    report = check(deck("4 Iseult"), OLD, plain, format="premium")
    assert brief(report) == [("ambiguous-card", "unverified", [16])]
    assert report.findings[0].message == "the result depends on which Iseult is meant"
    assert [answer.how for answer in report.findings[0].answers] == ["add (OG)", "add (V)"]


def test_versions_that_each_break_another_rule_are_illegal(check):
    versions = card("Odd", sentinel=True), card("Odd", series="v", trigger="stand")
    assert check(deck("1 Odd"), *versions, format="premium").verdict == "illegal"


def test_too_many_versions_to_try_are_never_legal(check):
    names = [f"Odd {letter}" for letter in "ABCDEFGHIJ"]
    versions = [card(name, sentinel=is_one) for name in names for is_one in (True, False)]
    report = check(deck(*(f"1 {name}" for name in names)), *versions)
    assert brief(report) == [("ambiguous-card", "unverified", [line]) for line in range(16, 26)]


def test_the_decks_clan_picks_the_version(check):
    versions = card("Odd", clans=["Genesis"], sentinel=True), card("Odd", series="v")
    assert brief(check(deck("1 Odd"), *versions, format="premium")) == []


def test_a_doubt_outlives_the_choice_of_a_version(check):
    versions = card("Odd", clans=["Genesis"]), card("Odd", series="v")
    report = check(deck("1 Odd (Maybeboard)"), *versions, format="premium")
    assert brief(report) == [("unread-line", "unverified", [16])]


def test_a_known_series_beats_an_unknown_one_unless_the_number_says(check):
    vague = card("Other", series=None, numbers=["D-PV01/001EN"])
    assert meant(check, "1 Other", vague, format="g")[1] == "original"
    assert meant(check, "1 Other (D-PV01/001EN)", vague, format="g")[1] is None


@pytest.mark.parametrize("kind", ["token", "crest"])
def test_a_bare_name_means_the_unit(check, kind):
    assert brief(check(deck("1 Odd"), card("Odd", type=kind), card("Odd"))) == []


def test_an_italian_name_finds_the_card(check):
    assert meant(check, "1 Strano", card("Odd", aliases=["Strano"]))[0] == "Odd"


def test_a_name_without_its_telling_sign_is_ambiguous(check):
    found = meant(check, "1 Star Live", card("Star×Live"), card("Star△Live"))
    assert found == (None, None, ["ambiguous-card"])


def test_another_cards_number_proves_no_series(check):
    report = check(deck("1 Other (V-BT91/030EN)"), NEW, OTHER)
    assert brief(report) == [("ambiguous-card", "unverified", [16])]


@pytest.mark.parametrize("lines", [["4 Odd"], ["2 Odd", "2 odd"]])
def test_splitting_a_line_opens_no_mix_of_versions(check, lines):
    versions = card("Odd"), card("Odd", series="v", trigger="draw")
    text = deck(*lines, less={"Scout": 2, "Soldier H": 2})
    assert check(text, *versions, format="premium").verdict == "illegal"


def test_the_reading_with_fewest_errors_is_reported_beside_the_question(check):
    versions = (
        card("Odd", sentinel=True),
        card("Odd", series="v"),
        card("Odd", series="d", sentinel=None),
    )
    for order in (versions, versions[::-1]):
        assert brief(check(deck("1 Odd"), *order, format="premium")) == [
            ("ambiguous-card", "unverified", [16])
        ]


def test_no_versions_warning_is_lost(check):
    versions = card("Odd", series="v", grade=0), card("Odd", grade=0, sentinel=True)
    bans = [{"kind": "not-first-vanguard", "cards": ["Odd (Original)"]}]
    text = deck("1 Odd", "1 Odd (V Series)", less={"Warden": 1, "Soldier A": 1})
    found = brief(check(text, *versions, format="premium", bans=bans))
    assert found == [("restricted-first-vanguard", "warning", [16])]


def test_trying_versions_keeps_the_zones_and_the_unread_lines(check):
    versions = card("Odd", series="d", sentinel=True), card("Odd", series="d")
    text = deck(
        "0.5 Rider 1", less={"Soldier A": 1}, ride=["1 Odd", *RIDE_DECK[:1], *RIDE_DECK[2:]]
    )
    assert brief(check(text, *versions, format="d-standard")) == [
        ("deck-size", "unverified", []),
        ("unread-line", "unverified", [16]),
        ("ambiguous-card", "unverified", [18]),
    ]


@pytest.mark.parametrize(
    ("facts", "more", "verdict"),
    [
        ({"sentinel": True}, 0, "illegal"),
        ({"type": "g-unit"}, 0, "unverified"),
        ({"type": "g-unit"}, 3, "illegal"),
    ],
)
def test_with_too_many_versions_only_errors_that_hold_for_all_stay(check, facts, more, verdict):
    names = [f"Odd {letter}" for letter in "ABCDEFGHIJ"]
    versions = [card(name, **own) for name in names for own in (facts, {})]
    text = deck(*(f"1 {name}" for name in names), less={"Soldier B": 2}) + "1 Rider 1\n" * more
    assert check(text.removeprefix("Main Deck\n"), *versions).verdict == verdict


def test_the_decks_nation_picks_the_version(check):
    versions = (
        card("Odd", series="d", nations=["Stoicheia"], sentinel=True),
        card("Odd", series="d"),
    )
    assert brief(check(deck("1 Odd", ride=RIDE_DECK), *versions, format="d-standard")) == []


@pytest.mark.parametrize(
    ("clans", "found"),
    [
        ((["Genesis"], []), []),
        ((["Genesis"], ["Granblue"]), [("single-clan", "error", [16])]),
        ((["Genesis"], None), [("single-clan", "unverified", [16])]),
        ((None, []), []),
    ],
)
def test_a_line_fits_wherever_one_of_its_versions_does(check, clans, found):
    versions = card("Odd", clans=clans[0]), card("Odd", clans=clans[1])
    assert brief(check(deck("1 Odd"), *versions)) == found


def test_a_version_that_fits_every_clan_stays_in_the_running(check):
    versions = card("Odd", clans=[], sentinel=True), card("Odd"), card("Odd", clans=["Genesis"])
    assert brief(check(deck("1 Odd"), *versions)) == [("ambiguous-card", "unverified", [16])]


@pytest.mark.parametrize(
    ("line", "format", "series"),
    [
        ("4 Jet (BT93/001EN)", "d-standard", "d"),
        ("4 Jet (Original)", "d-standard", "d"),
        ("4 Jet (V Series)", "d-standard", "v"),
        ("4 Jet (BT93/001EN)", "premium", "original"),
        ("4 Jet (BT93/001EN)", "v-premium", "original"),
    ],
)
def test_an_old_printing_stands_in_only_where_it_is_allowed_to(check, line, format, series):
    old = card("Jet", numbers=["BT93/001EN"], page="Jet")
    middle = card("Jet", series="v", page="Jet (V Series)")
    new = card("Jet", series="d", page="Jet (D Series)", stand_ins=["Jet"])
    assert meant(check, line, old, middle, new, format=format) == ("Jet", series, [])


def test_in_a_format_of_nations_a_printed_clan_picks_no_version(check):
    versions = [
        card("Odd", series="d", clans=["Kagero"], nations=["Stoicheia"], sentinel=True),
        card("Odd", series="d", clans=["Kagero"]),
    ]
    assert brief(check(deck("1 Odd", ride=RIDE_DECK), *versions, format="d-standard")) == []


def test_with_the_question_switched_off_the_reading_with_fewest_errors_stands(check):
    versions = card("Odd", sentinel=None), card("Odd", sentinel=True), card("Odd")
    assert brief(check(deck("1 Odd"), *versions, ignore=("ambiguous-card",))) == []


def test_a_deck_of_nations_is_named_by_its_nation_whatever_clan_is_printed(check):
    report = check("4 Odd", card("Odd", series="d", clans=["Kagero"]), format="d-standard")
    assert (report.details["clan"], report.details["nation"]) == (None, "Dragon Empire")


@pytest.mark.parametrize(
    ("header", "mark", "name"),
    [
        ("Language: EN", "", "English"),
        ("", " [EN]", "English"),
        ("", "", "Japanese"),
        ("Language: English and Italian", "", "Japanese"),
    ],
)
def test_a_stated_language_makes_a_bare_number_english(check, header, mark, name):
    cards = card("English", numbers=["BT91/001EN"]), card("Japanese", numbers=["BT91/001"])
    report = check(deck(f"1 BT91/001{mark}", header=[header]), *cards)
    assert (report.verdict, report.cards[-1].name) == ("legal", name)


def test_an_english_promo_may_have_no_suffix(check):
    promo = card("Promo", numbers=["BCS2019/VGP91"])
    assert check(deck("1 BCS2019/VGP91", header=["Language: EN"]), promo).cards[-1].name == "Promo"


@pytest.mark.parametrize(
    ("number", "series", "suffix"),
    [
        ("DZ-TB02/025CN", "d", "CN"),
        ("DZ-SS04e/012EN", "d", "EN"),
        ("VPR/0001", "v", None),
        ("V-SS09/001KR", None, "KR"),
    ],
)
def test_what_an_odd_number_says(number, series, suffix):
    assert (series_of(number), language_suffix(number)) == (series, suffix)


@pytest.mark.parametrize(
    ("number", "grade", "is_one"),
    [("DZ-SS91/001EN", 2, 0), ("DZ-SS91/001EN", 1, 1), ("D-SS91/001", 2, 1)],
)
def test_a_name_and_a_series_can_mean_two_cards(number, grade, is_one):
    first = card("Odd", series="d", numbers=["D-SS91/001EN"])
    later = card("Odd", series="d", numbers=[number], grade=grade)
    assert bool(merge_versions(first, later)) == is_one


@pytest.mark.parametrize(
    ("trigger", "mark", "verdict"),
    [("draw", "D", "legal"), ("draw", "D Series", "illegal"), ("stand", "D", "illegal")],
)
def test_a_lone_d_is_a_draw_trigger_if_the_card_is_one(check, trigger, mark, verdict):
    text = deck(f"4 Odd ({mark})", less={"Scout": 4})
    assert check(text, card("Odd", trigger=trigger)).verdict == verdict
