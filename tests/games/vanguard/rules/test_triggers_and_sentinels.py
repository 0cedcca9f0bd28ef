import pytest

from tests.support.decks import RIDE_DECK, brief, card, deck


def test_a_fifth_heal(check):
    (finding,) = check(deck("1 Odd", less={"Scout": 1}), card("Odd", trigger="heal")).findings
    message = "5 heal triggers; at most 4 are allowed"
    assert finding[:6] == ("heal-limit", "error", message, "remove 1", (3, 16), ("Medic", "Odd"))


def test_a_heal_in_the_ride_deck_counts(check):
    text = deck("1 Chick", less={"Scout": 1}, ride=["1 Odd", *RIDE_DECK[1:]])
    report = check(text, card("Odd", series="d", trigger="heal"), format="d-standard")
    assert brief(report) == [("heal-limit", "error", [3, 18])]


@pytest.mark.parametrize(("replaced", "undecided"), [("Scout", True), ("Medic", False)])
def test_a_trigger_of_unknown_kind_may_be_a_heal(check, replaced, undecided):
    report = check(deck("2 Odd", less={replaced: 2}), card("Odd", trigger="unknown"))
    assert brief(report) == ([("heal-limit", "unverified", [16])] if undecided else [])


@pytest.mark.parametrize(
    ("sentinel", "found"),
    [(True, ("sentinel-limit", "error", [7, 16])), (None, ("sentinel-limit", "unverified", [16]))],
)
def test_a_fifth_sentinel(check, sentinel, found):
    assert brief(check(deck("1 Odd"), card("Odd", sentinel=sentinel))) == [found]


def test_fifteen_triggers(check):
    (finding,) = check(deck("1 Rider 1", less={"Scout": 1})).findings
    assert finding[:3] == ("trigger-count", "error", "15 triggers; exactly 16 are needed")
    assert finding.lines == (3, 4, 5, 6)


def test_seventeen_triggers_even_beside_an_unknown_card(check):
    report = check(deck("1 Odd", "1 Mystery"), card("Odd", trigger="stand", grade=3))
    assert brief(report)[0] == ("trigger-count", "error", [3, 4, 5, 6, 16])


@pytest.mark.parametrize(
    ("missing", "severity"), [(0, "unverified"), (2, "unverified"), (3, "error")]
)
def test_a_card_that_may_be_a_trigger(check, missing, severity):
    text = deck(
        "2 Odd", "3 Rider 1", less={"Scout": missing, "Soldier H": 4 - missing, "Soldier G": 1}
    )
    report = check(text, card("Odd", type="order", trigger=None))
    assert ("trigger-count", severity) in [finding[:2] for finding in report.findings]


def test_an_unread_line_may_hold_the_missing_triggers(check):
    assert check(deck("0.5 Scout", less={"Scout": 1})).verdict == "unverified"


@pytest.mark.parametrize(("held", "legal"), [(1, True), (2, False)])
def test_one_over_trigger(check, held, legal):
    text = deck(f"{held} Odd", less={"Scout": held})
    report = check(text, card("Odd", series="d", trigger="over"), format="premium")
    assert brief(report) == ([] if legal else [("trigger-limit", "error", [16])])


def test_only_a_newer_trigger_of_unknown_kind_may_be_an_over_trigger(check):
    text, options = deck("2 Odd", less={"Medic": 2}), {"format": "premium"}
    assert brief(check(text, card("Odd", series="v", trigger="unknown"), **options)) == []
    report = check(text, card("Odd", series="d", trigger="unknown"), **options)
    assert brief(report) == [("trigger-limit", "unverified", [16])]


@pytest.mark.parametrize(("date", "legal"), [("2021-09-23", True), ("2021-09-24", False)])
def test_a_ninth_critical(check, date, legal):
    text = deck("1 Odd", less={"Scout": 1, "Soldier H": 4}, ride=RIDE_DECK[:4])
    report = check(
        text, card("Odd", series="d", trigger="critical"), format="d-standard", date=date
    )
    assert brief(report) == ([] if legal else [("trigger-limit", "error", [4, 5, 16])])


@pytest.mark.parametrize(("second", "legal"), [("ace-unit", True), ("regalis-piece", False)])
def test_one_card_of_each_group(check, second, legal):
    cards = card("Odd", group="regalis-piece"), card("Even", group=second)
    report = check(deck("1 Odd", "1 Even"), *cards)
    assert brief(report) == ([] if legal else [("one-per-deck", "error", [16, 17])])


def test_a_group_that_depends_on_the_version_asks_for_it(check):
    report = check(deck("2 Odd"), card("Odd", group="ace-unit"), card("Odd"))
    assert brief(report) == [("ambiguous-card", "unverified", [16])]


def test_a_g_unit_is_no_sentinel_whatever_its_data_lacks(check):
    report = check(deck("1 Odd"), card("Odd", type="g-unit", sentinel=None))
    assert brief(report) == [("wrong-zone", "error", [16])]


def test_two_groups_are_counted_apart(check):
    cards = card("Odd", group="ace-unit"), card("Even", group="regalis-piece")
    (finding,) = check(deck("2 Odd", "1 Even"), *cards).findings
    assert (finding.message, finding.lines) == ("2 Ace Units; at most 1 is allowed", (16,))
