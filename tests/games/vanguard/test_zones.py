"""Lists in which a zone's heading is missing."""

import pytest

from tests.support.decks import RIDE_DECK, brief, card, deck

RIDE = "\n".join(RIDE_DECK) + "\n"


def flat(*added, **options):
    return deck(*added, **options).removeprefix("Main Deck\n")


@pytest.mark.parametrize(
    ("text", "date"), [(flat() + RIDE, "2026-12-24"), (flat(), "2023-01-01")], ids=["54", "50"]
)
def test_a_d_list_with_no_headings_is_asked_for_its_ride_deck(check, text, date):
    report = check(text, format="d-standard", date=date)
    assert brief(report) == [("ride-deck", "unverified", [])]


@pytest.mark.parametrize(
    ("text", "errors"),
    [
        (flat(), ["ride-deck"]),
        (flat() + RIDE + "1 Rider 1\n", ["deck-size", "ride-deck"]),
        (flat() + RIDE.replace("Rider 1", "Warden"), ["copy-limit", "sentinel-limit"]),
        (deck(*RIDE_DECK[:4], less={}), ["deck-size", "ride-deck"]),
    ],
    ids=["too few", "too many", "another fault", "under Main Deck"],
)
def test_no_choice_of_ride_deck_mends_these(check, text, errors):
    findings = check(text, format="d-standard").findings
    assert [finding.rule for finding in findings if finding.severity == "error"] == errors


@pytest.mark.parametrize(
    ("start", "format", "line"),
    [
        (f"Ride Deck\n{RIDE}\n", "d-standard", 8),
        (f"Ride Deck\n{RIDE}", "d-standard", 7),
        ("G Deck\n4 Titan A\n\n", "g", 4),
    ],
)
def test_a_main_deck_that_runs_on_under_another_heading(check, start, format, line):
    report = check(start + flat(), format=format)
    assert brief(report) == [("wrong-zone", "unverified", [line])]
    assert report.counts["main"] == 50


def test_a_main_deck_that_runs_on_is_judged_as_meant(check):
    report = check(f"Ride Deck\n{RIDE}\n" + flat(less={"Soldier A": 1}), format="d-standard")
    assert [finding.fix for finding in report.findings] == ["add 1"]


@pytest.mark.parametrize(
    ("nation", "held", "severity"),
    [("Inazuma Eleven", 2, "unverified"), ("Inazuma Eleven", 3, "error"), ("CoroCoro", 2, "error")],
)
def test_a_nation_with_a_further_deck(check, nation, held, severity):
    move = card("Move", series="d", type="order", nations=[nation])
    options = {"format": "d-standard", "ignore": ("single-nation", "g-deck")}
    in_main = check(deck(f"{held} Move", less={}, ride=RIDE_DECK), move, **options)
    in_g = check(deck(g=[f"{held} Move"], ride=RIDE_DECK), move, **options)
    assert [found[:2] for found in brief(in_main) + brief(in_g)] == [
        ("deck-size", severity),
        ("wrong-zone", severity),
    ]


@pytest.mark.parametrize(
    ("text", "format", "zones"),
    [
        (flat() + "4 Mystery\n", "g", ("main", "g")),
        (flat() + RIDE, "d-standard", ("main", "ride")),
        (flat("4 Mystery"), "v-premium", ()),
        (flat("4 Mystery (Grade 1)"), "g", ()),
        (deck("4 Mystery"), "g", ()),
    ],
)
def test_a_zone_that_is_not_known_has_no_count(check, text, format, zones):
    assert check(text, format=format).uncounted == zones
