"""A Date or Format header never makes a list unreadable."""

import pytest

from tests.support.verdicts import FIFTH_HEAL, LEGAL

# Before 2016-05-20, a G deck had at most 8 cards.
TWELVE_G_UNITS = "Format: g\n4 Stranger One\nG Deck\n4 Stranger A\n4 Stranger B\n4 Stranger C"


@pytest.mark.parametrize(
    ("written", "day"),
    [
        ("2019-03-04", "2019-03-04"),
        ("2019/3/4 10:30", "2019-03-04"),
        ("24/03/2019", "2019-03-24"),
        ("04.03.2019", "2019-03-04"),
        ("March 4th, 2019", "2019-03-04"),
        ("vendredi 1er février 2019", "2019-02-01"),
        ("2019-03-04 (regional)", "2019-03-04"),
        ("2019年3月4日", "2019-03-04"),
    ],
)
def test_a_date_in_players_words(judge, written, day):
    deck = judge(f"Date: {written}\n{LEGAL}")
    assert (deck["date"], deck["verdict"], len(deck["notes"])) == (day, "legal", 1)


@pytest.mark.parametrize("written", ["Saturday", "soon", "5 December", "2019-02-30", "9" * 400])
def test_a_date_that_names_no_day_is_a_note(judge, written):
    deck, today = judge(f"Date: {written}\n{LEGAL}"), judge(LEGAL)["date"]
    note = f"the date {written[:40]!r} is not understood; the list was judged as of {today}"
    assert (deck["verdict"], deck["notes"]) == ("legal", [note])


@pytest.mark.parametrize(
    ("written", "first", "last"),
    [("04/03/2019", "2019-03-04", "2019-04-03"), ("April 2019", "2019-04-01", "2019-04-30")],
)
def test_two_days_with_one_verdict_are_a_note(judge, written, first, last):
    deck = judge(f"Date: {written}\n{LEGAL}")
    assert (deck["verdict"], deck["notes"][0]) == (
        "legal",
        f"the date {written!r} can be {first} or {last}; the list was judged as of {last}",
    )


def test_two_days_with_two_verdicts_are_a_question(judge):
    options = ("--ignore", "deck-size", "--ignore", "trigger-count")
    deck = judge(f"Date: 04/07/2016\n{TWELVE_G_UNITS}", *options)
    first = deck["findings"][0]
    assert (deck["verdict"], first["rule"], first["lines"]) == ("unverified", "ambiguous-date", [1])
    assert first["message"] == "the verdict depends on whether the date is 2016-04-07 or 2016-07-04"
    assert judge(f"Date: 04/03/2016\n{TWELVE_G_UNITS}", *options)["verdict"] == "illegal"


@pytest.mark.parametrize(
    ("header", "format", "note"),
    [
        ("Premium Standard", "premium", None),
        ("G", "g", None),
        ("Standard (D)", "d-standard", "the format 'Standard (D)' was read as d-standard"),
        ("Premium, Saturday", "premium", "the format 'Premium, Saturday' was read as premium"),
        ("premum", "premium", "the format 'premum' was read as premium"),
        ("casual", "g", "the format 'casual' is not known, and was left aside"),
    ],
)
def test_a_format_in_players_words(judge, header, format, note):
    deck = judge(LEGAL.replace("Format: g", f"Format: {header}"))
    assert (deck["format"], deck["notes"][:1]) == (format, [note] if note else [])


def test_two_formats_with_two_verdicts_are_a_question(judge):
    deck = judge(LEGAL.replace("Format: g", "Format: D Standard or G Era"))
    assert (deck["verdict"], [(f["rule"], f["lines"]) for f in deck["findings"]]) == (
        "unverified",
        [("ambiguous-format", [2])],
    )


def test_a_list_cannot_name_a_file_to_load(judge, folder):
    folder({"easy.yaml": "extends: g\nrules: {heal-limit: false, single-clan: false}"})
    deck = judge(FIFTH_HEAL.replace("Format: g", "Format: easy.yaml"))
    assert (deck["verdict"], deck["format"]) == ("illegal", "g")
