"""Lists in which a zone's heading is missing."""

import pytest

from tests.support.decks import RIDE_DECK, brief, card, deck

RIDE = "\n".join(RIDE_DECK) + "\n"
SCATTERED = "1 Chick\n1 Rider 1\n1 Soldier A\n1 Rider 3\n"  # no grade 2, so no block
TRIGGERS = {"Scout": 4, "Medic": 4}


def flat(*added, **options):
    return deck(*added, **options).removeprefix("Main Deck\n")


@pytest.mark.parametrize(
    ("text", "date"), [(flat() + SCATTERED, "2026-12-24"), (flat(), "2023-01-01")], ids=["54", "50"]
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


WITHOUT_STARTER = flat("1 Rider 1", less={"Chick": 1}).removeprefix("# none\n")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"Ride Deck\n{RIDE}\n{flat()}", 8),
        (f"Ride Deck\n{RIDE}{flat()}", 7),
        (f"Ride Deck\n{RIDE}{WITHOUT_STARTER}", 7),
        (f"Ride Deck\n{RIDE}\n1 Chick\n\n{flat(less={'Chick': 1})}", 8),
        (f"Ride Deck\n{RIDE}4 Scout\nTriggers\n4 Medic\n\nDeck\n{flat(less=TRIGGERS)}", 7),
    ],
    ids=["blank line", "repeated grade", "several copies", "first blank line", "a few lines"],
)
def test_a_main_deck_that_runs_on_from_the_ride_deck(check, text, line):
    report = check(text, format="d-standard")
    assert (brief(report), report.counts) == ([], {"main": 50, "g": 0, "ride": 5})
    assert report.notes == (f"the main deck was taken to start on line {line}",)


def test_a_main_deck_that_runs_on_from_the_g_deck(check):
    versions = card("Odd", series="v"), card("Odd", type="g-unit", grade=4)
    text = "G Deck\n4 Titan A\n4 Odd\n" + flat(less={"Soldier B": 4})
    report = check(text, *versions, format="premium")
    assert (brief(report), report.counts) == ([], {"main": 50, "g": 4, "ride": 0})


@pytest.mark.parametrize(
    ("text", "errors"),
    [
        (deck(less={"Soldier B": 2}, ride=[*RIDE_DECK, "2 Soldier B"]), ["deck-size", "ride-deck"]),
        (flat(ride=[*RIDE_DECK, "2 Rider 1"]), ["ride-deck"]),
        (flat(less={"Soldier A": 1}, ride=[*RIDE_DECK, "1 Soldier A"]), ["deck-size", "ride-deck"]),
    ],
    ids=["the main deck has a heading", "the main deck is whole", "one card too many"],
)
def test_a_ride_deck_that_is_too_large_stays_so(check, text, errors):
    assert [finding.rule for finding in check(text, format="d-standard").findings] == errors


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"{RIDE}\n{flat()}", "1 to 4"),
        (f"{RIDE}\n{deck()}", "1 to 4"),
        (flat() + RIDE, "15 to 18"),
    ],
)
def test_a_block_at_either_end_is_the_ride_deck(check, text, lines):
    report = check(text, format="d-standard")
    assert (brief(report), report.counts) == ([], {"main": 50, "g": 0, "ride": 5})
    assert report.notes == (f"lines {lines} were taken as the ride deck",)


def test_a_starter_above_the_ride_deck_is_its_grade_0(check):
    text = "Starter: Egg\n" + deck(ride=RIDE_DECK[1:])
    report = check(text, card("Egg", series="d", grade=0), format="d-standard")
    assert (brief(report), report.counts) == ([], {"main": 50, "g": 0, "ride": 5})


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
        (flat() + SCATTERED, "d-standard", ("main", "ride")),
        (flat() + RIDE, "d-standard", ()),
        (flat("4 Mystery"), "v-premium", ()),
        (flat("4 Mystery (Grade 1)"), "g", ()),
        (deck("4 Mystery"), "g", ()),
    ],
)
def test_a_zone_that_is_not_known_has_no_count(check, text, format, zones):
    assert check(text, format=format).uncounted == zones
