import pytest

from tests.support.decks import RIDE_DECK, brief, card, deck


@pytest.mark.parametrize(
    ("format", "date", "facts", "severity"),
    [
        ("g", "2026-01-01", {"series": "v"}, "error"),
        ("g", "2026-01-01", {"series": "premium"}, "error"),
        ("g", "2026-01-01", {"series": None}, "unverified"),
        ("g", "2026-01-01", {"series": None, "released": "2018-05-31"}, None),
        ("g", "2026-01-01", {"series": None, "released": "2018-06-01"}, "error"),
        ("g", "2015-01-01", {"released": "2015-01-01"}, None),
        ("g", "2015-01-01", {"released": "2015-01-02"}, "error"),
        ("g", "2013-02-28", {"expires": "2013-02-28"}, None),
        ("g", "2013-03-01", {"expires": "2013-02-28"}, "error"),
        ("g", "2026-01-01", {"type": "token"}, "error"),
        ("v-premium", "2026-01-01", {"series": "original"}, "error"),
        ("v-premium", "2026-01-01", {"series": None, "released": "2018-06-01"}, None),
        ("v-premium", "2026-01-01", {"series": None, "released": "2021-05-14"}, "unverified"),
        (
            "v-premium",
            "2026-01-01",
            {"series": None, "released": "2019-07-19", "numbers": ["V-SS01/001EN"]},
            "unverified",
        ),
        ("premium", "2026-01-01", {"series": None}, None),
        ("premium", "2021-05-13", {"series": None}, "unverified"),
        ("premium", "2021-05-13", {"series": "d"}, "error"),
        ("premium", "2021-05-14", {"series": "d"}, None),
    ],
)
def test_a_card_in_a_format_on_a_day(check, format, date, facts, severity):
    report = check(deck("1 Odd"), card("Odd", **facts), format=format, date=date)
    assert brief(report) == ([("card-pool", severity, [16])] if severity else [])


def test_the_message_names_the_series(check):
    (finding,) = check(deck("2 Odd"), card("Odd", series="v")).findings
    assert (finding.message, finding.fix) == ("Odd is from the V series, and not in G", "replace 2")


def test_a_last_day_in_the_format_holds_whatever_the_card_data_says(check):
    name = "Epitome of Knowledge, Silvest"
    assert brief(check(deck(f"1 {name}"), card(name, expires=None))) == [
        ("card-pool", "error", [16])
    ]


@pytest.mark.parametrize(("date", "legal"), [("2018-05-31", False), ("2018-06-01", True)])
def test_a_format_before_it_began(check, date, legal):
    report = check(deck(), format="premium", date=date)
    assert brief(report) == ([] if legal else [("card-pool", "error", [])])


@pytest.mark.parametrize(
    ("text", "date", "ruleset", "found"),
    [
        (deck(), "2021-05-13", "v-premium", []),
        (deck(), "2021-05-14", "v-premium", [("standard-renamed", "warning", [])]),
        (deck(ride=RIDE_DECK), "2026-01-01", "d-standard", []),
    ],
)
def test_standard_is_v_or_d(check, text, date, ruleset, found):
    report = check(text, format="standard", date=date)
    assert (report.format, report.ruleset, brief(report)) == ("standard", ruleset, found)


def test_standard_refuses_a_mix(check):
    report = check(deck("1 Odd", ride=RIDE_DECK), card("Odd", series="v"), format="standard")
    assert brief(report) == [("card-pool", "error", [16])]


def test_a_deck_of_another_series_is_told_its_format(check):
    cards = [card(f"Veteran {letter}", series="v") for letter in "ABCDEFG"]
    report = check(deck(*(f"4 {one['name']}" for one in cards)), *cards, format="d-standard")
    assert [finding.message for finding in report.findings if finding.rule == "card-pool"] == [
        "this is a V Premium deck: 28 of its cards are not in D Standard"
    ]


@pytest.mark.parametrize(("held", "is_told"), [(25, False), (26, True)])
def test_a_deck_is_of_another_series_only_with_more_than_half_its_cards(check, held, is_told):
    veteran = card("Veteran", series="v", max_copies=50)
    (finding,) = check(deck(f"{held} Veteran"), veteran).findings
    assert (finding.rule, finding.severity, finding.lines) == ("card-pool", "error", (16,))
    assert finding.message.startswith("this is a V Premium deck") == is_told


def test_extreme_fight_takes_any_mix_and_an_expired_card(check):
    cards = card("Odd", series="d"), card("Old", clans=["Genesis"], expires="2013-02-28")
    report = check(deck("1 Odd", "1 Old", "1 Barcgal"), *cards, format="extreme-fight", bans=None)
    assert (brief(report), report.banlist, report.details["clan"]) == ([], None, None)
