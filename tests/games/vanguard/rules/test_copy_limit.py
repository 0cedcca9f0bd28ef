import pytest

from tests.support.decks import RIDE_DECK, brief, card, deck

AQUA = "Transcend Idol, Aqua"


def test_lines_of_one_name_add_up(check):
    (finding,) = check(deck("3 Rider 1", "2 rider1")).findings
    message = "5 copies of Rider 1; at most 4 are allowed"
    assert finding[:6] == ("copy-limit", "error", message, "remove 1", (16, 17), ("Rider 1",))


def test_the_ride_deck_counts_with_the_main_deck(check):
    report = check(deck("4 Rider 3", ride=RIDE_DECK), format="d-standard")
    assert brief(report) == [("copy-limit", "error", [16, 21])]


def test_the_g_deck_counts_on_its_own(check):
    twins = card("Twin", series="v"), card("Twin", type="g-unit", grade=4)
    options = {"format": "premium"}
    assert brief(check(deck("4 Twin", g=["4 Twin"]), *twins, **options)) == []
    assert brief(check(deck(g=["5 Twin"]), *twins, **options)) == [("copy-limit", "error", [17])]


@pytest.mark.parametrize(("limit", "held", "legal"), [(1, 1, 1), (1, 2, 0), (8, 8, 1), (8, 9, 0)])
def test_a_printed_limit_replaces_the_four(check, limit, held, legal):
    report = check(deck(f"{held} Odd"), card("Odd", max_copies=limit))
    assert brief(report) == ([] if legal else [("copy-limit", "error", [16])])


@pytest.mark.parametrize(("limit", "each", "legal"), [(1, 1, False), (16, 4, True)])
def test_one_version_prints_the_limit_of_its_name(check, limit, each, legal):
    versions = card("Odd", max_copies=limit), card("Odd", series="v")
    text = deck(f"{each} Odd (Original)", f"{each} Odd (V Series)")
    assert (check(text, *versions, format="premium").verdict == "legal") == legal


@pytest.mark.parametrize(("limit", "held"), [(1, 2), (16, 5)])
def test_a_limit_that_depends_on_the_version_asks_for_it(check, limit, held):
    versions = card("Odd", max_copies=limit), card("Odd", series="v")
    report = check(deck(f"{held} Odd"), *versions, format="premium")
    assert brief(report) == [("ambiguous-card", "unverified", [16])]


def test_a_card_counts_as_its_other_name(check):
    (finding,) = check(deck("1 Reskin"), card("Reskin", also_named="Soldier B")).findings
    assert (finding.message, finding.lines) == (
        "5 copies of Soldier B; at most 4 are allowed",
        (9, 16),
    )


def test_another_name_on_one_version_asks_for_the_version(check):
    versions = card("Reskin", also_named="Soldier B"), card("Reskin", series="v")
    report = check(deck("1 Reskin"), *versions, format="premium")
    assert brief(report) == [("ambiguous-card", "unverified", [16])]


def test_names_that_differ_by_a_sign_are_two_cards(check):
    pair = card("Star×Live"), card("Star△Live")
    assert brief(check(deck("4 Star×Live", "4 Star△Live"), *pair)) == []
    report = check(deck("4 Star×Live", "5 Star△Live"), *pair)
    assert brief(report) == [("copy-limit", "error", [17])]


@pytest.mark.parametrize(
    ("held", "verdict"), [(5, "unverified"), (16, "unverified"), (17, "illegal")]
)
def test_an_unknown_card_may_print_a_higher_limit(check, held, verdict):
    assert check(deck(f"{held} Mystery")).verdict == verdict


@pytest.mark.parametrize(
    ("held", "less", "rules"),
    [
        (6, {"Warden": 4, "Soldier H": 2}, []),
        (7, {"Warden": 4, "Soldier H": 3}, ["copy-limit", "sentinel-limit"]),
        (5, {"Warden": 3, "Soldier H": 2}, ["copy-limit", "sentinel-limit"]),
        (4, {"Warden": 3, "Soldier H": 1}, ["sentinel-limit"]),
    ],
)
def test_aqua_may_be_six_as_the_only_sentinel(check, held, less, rules):
    report = check(deck(f"{held} {AQUA}", less=less), card(AQUA, sentinel=True))
    assert sorted(finding.rule for finding in report.findings) == rules


def test_six_aqua_are_undecided_beside_a_card_that_may_be_a_sentinel(check):
    text = deck(f"6 {AQUA}", "1 Odd", less={"Warden": 4, "Soldier H": 3})
    report = check(text, card(AQUA, sentinel=True), card("Odd", sentinel=None))
    assert brief(report) == [("sentinel-limit", "unverified", [17])]


def test_four_aqua_are_held_to_four_beside_a_card_that_may_be_a_sentinel(check):
    cards = card(AQUA, sentinel=True), card("Odd", sentinel=None)
    assert brief(check(deck(f"3 {AQUA}", "1 Odd", less={"Warden": 4}), *cards)) == []
    report = check(deck(f"4 {AQUA}", "1 Odd", less={"Warden": 4, "Soldier A": 1}), *cards)
    assert brief(report) == [("sentinel-limit", "unverified", [17])]


def test_a_sign_in_a_cards_own_name_does_not_part_it_from_its_other_name(check):
    report = check(
        deck("2 Star♥Live", "3 Re☆skin"), card("Star♥Live"), card("Re☆skin", also_named="Star♥Live")
    )
    assert brief(report) == [("copy-limit", "error", [16, 17])]


def test_too_many_of_an_unknown_card_are_told_the_usual_limit(check):
    finding = check(deck("17 Mystery")).findings[0]
    message = "17 copies of Mystery; at most 4 are allowed"
    assert finding[:4] == ("copy-limit", "error", message, "remove 13")
