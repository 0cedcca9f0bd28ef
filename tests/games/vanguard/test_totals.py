"""Versions and zones that the deck's totals settle, and cards that count nowhere."""

import json

import pytest

from tests.support.command import invoke
from tests.support.decks import DAY, RIDE_DECK, STOCK, brief, card, deck

ISEULT = (
    card("Iseult", sentinel=True, numbers=["BT91/011EN"]),
    card("Iseult", series="v", trigger="draw", sentinel=True, numbers=["V-BT91/030EN"]),
)
KNIGHT = card("Knight", series="v", grade=3), card("Knight", type="g-unit", grade=4)
AS_A_TRIGGER = deck("4 Iseult", less={"Warden": 4, "Scout": 4}) + "4 Rider 1\n"
AS_A_UNIT = deck("4 Iseult", less={"Warden": 4})


def series_of(report, name):
    return [one.facts["series"] for one in report.cards if one.name == name]


@pytest.mark.parametrize(
    ("text", "series", "version"),
    [
        (AS_A_TRIGGER, "v", "V-BT91/030EN (V series)"),
        (AS_A_UNIT, "original", "BT91/011EN (original series)"),
    ],
)
def test_16_triggers_settle_a_version(check, text, series, version):
    report = check(text, *ISEULT, format="premium")
    assert (brief(report), series_of(report, "Iseult")) == ([], [series])
    assert report.notes == (f"the deck's totals show that Iseult is {version}",)


@pytest.mark.parametrize(
    ("lines", "in_main", "in_g"),
    [
        (["4 Knight"], 4, 0),
        (["4 Knight"], 0, 4),
        (["4 Knight", "4 Knight"], 4, 4),
        (["2 Knight", "3 Knight"], 3, 2),
        (["1 Knight"] * 7, 4, 3),
    ],
)
def test_50_cards_settle_a_zone(check, lines, in_main, in_g):
    text = deck(*lines, less={"Soldier B": in_main}).removeprefix("Main Deck\n")
    report = check(text, *KNIGHT, format="premium")
    assert (brief(report), report.counts) == ([], {"main": 50, "g": in_g, "ride": 0})


def test_the_ride_deck_settles_a_grade(check):
    versions = [card("Odd", series="d", grade=n, numbers=[f"D-BT9{n}/001EN"]) for n in (1, 2)]
    ride = [line.replace("Rider 2", "Odd") for line in RIDE_DECK]
    assert brief(check(deck(ride=ride), *versions, format="d-standard")) == []


def test_two_choices_with_the_right_totals_settle_nothing(check):
    versions = card("Odd"), card("Odd", series="v", trigger="stand")
    text = AS_A_TRIGGER.replace("Rider 1", "Odd")
    assert brief(check(text, *ISEULT, *versions, format="premium")) == [
        ("ambiguous-card", "unverified", [16]),
        ("ambiguous-card", "unverified", [17]),
    ]


def test_a_miscounted_deck_is_told_only_of_its_miscount(check):
    text = deck("4 Knight", "4 Knight", less={"Soldier B": 4, "Soldier A": 1})
    report = check(text.removeprefix("Main Deck\n"), *KNIGHT, format="premium")
    assert [finding.fix for finding in report.findings] == ["add 1"]
    assert report.counts == {"main": 49, "g": 4, "ride": 0}


def test_totals_excuse_no_other_fault(check):
    text = deck("4 Iseult", less={"Scout": 4})
    assert brief(check(text, *ISEULT, format="premium")) == [("sentinel-limit", "error", [7, 16])]


def test_an_unknown_card_leaves_the_totals_open(check):
    report = check(AS_A_TRIGGER.replace("Rider 1", "Mystery"), *ISEULT, format="premium")
    assert (report.verdict, series_of(report, "Iseult")) == ("unverified", [None])


@pytest.mark.parametrize(
    ("banned", "found"),
    [("Original", []), ("V Series", [("banned", "error", [16])])],
)
def test_a_banned_version_is_still_asked_about(check, banned, found):
    bans = [{"kind": "banned", "cards": [f"Iseult ({banned})"]}]
    report = check(AS_A_TRIGGER, *ISEULT, format="premium", bans=bans)
    assert brief(report) == [*found, ("ambiguous-card", "unverified", [16])]


def test_totals_count_when_the_format_is_inferred(check):
    report = check(AS_A_TRIGGER + "G Deck\n4 Titan A\n", *ISEULT, format=None, bans=None)
    assert (report.ruleset, series_of(report, "Iseult")) == ("premium", ["v"])


def test_the_clean_copy_names_the_settled_version(tmp_path):
    cards = tmp_path / "cards.jsonl"
    cards.write_text("".join(json.dumps(one) + "\n" for one in (*STOCK, *ISEULT)))
    options = ("-f", "premium", "--date", DAY, "--cards", cards)
    clean = invoke("convert", *options, "-", stdin=AS_A_TRIGGER).stdout
    assert "4 Iseult (V Series)" in clean.splitlines()


BESIDE = (
    card("Rider 3", series="d", type="token", grade=None, numbers=["D-SS91/T01EN"]),
    card("Rider 2", series="d", type="crest", grade=None),
    card("Sapling", series="d", type="token"),
    card("Ticket", series="d", type="order", numbers=["DZ-PS91/TI01EN"]),
    card("Emblem", series="d", type="crest", grade=None),
)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("1 Rider 3 (Crest)", "Rider 3"),
        ("1 Rider 2 (Crest)", "Rider 2"),
        ("1 Rider 3 (D-SS91/T01EN)", "Rider 3"),
        ("Crest\n1 Rider 3", "Rider 3"),
        ("6 Sapling", "Sapling"),
        ("1 Ticket", "Ticket"),
        ("1 Emblem", "Emblem"),
        ("1 Mystery (Crest)", "Mystery"),
    ],
)
def test_a_token_beside_a_whole_deck_counts_nowhere(check, line, name):
    report = check(deck(ride=[*RIDE_DECK, line]), *BESIDE, format="d-standard")
    assert (brief(report), report.counts) == ([], {"main": 50, "g": 0, "ride": 5})
    assert report.notes == (f"not counted, as a token or stride crest: {name}",)


@pytest.mark.parametrize("line", ["1 Sapling", "1 Ticket"])
def test_a_token_cannot_be_the_50th_card(check, line):
    report = check(deck(line, ride=RIDE_DECK), *BESIDE, format="d-standard")
    assert brief(report) == [("card-pool", "error", [16])]


def test_a_card_that_is_only_called_a_crest_is_asked_about(check):
    report = check(deck("1 Rider 1 (Crest)", less={}, ride=RIDE_DECK), format="d-standard")
    assert brief(report) == [("unread-line", "unverified", [16])]
