import pytest

from tests.support.decks import brief, card, deck

BOTH = {"jp": "2014-12-05", "en": "2015-03-13"}


@pytest.mark.parametrize(
    ("releases", "date", "region", "severity"),
    [
        (BOTH, "2015-03-12", "eu", "error"),
        (BOTH, "2015-03-13", "eu", "warning"),
        (BOTH, "2015-03-19", "eu", "warning"),
        (BOTH, "2015-03-20", "eu", None),
        (BOTH, "2014-12-04", "jp", "error"),
        (BOTH, "2014-12-05", "jp", None),
        (BOTH, "2014-12-04", "other", "error"),
        (BOTH, "2014-12-05", "other", None),
        ({"jp": "2014-12-05"}, "2014-12-04", "eu", "unverified"),
        ({"jp": "2014-12-05"}, "2014-12-05", "eu", None),
        ({"en": "2015-03-13"}, "2014-12-04", "other", None),
    ],
)
def test_a_card_on_a_day_in_a_region(check, releases, date, region, severity):
    report = check(deck("1 Odd"), card("Odd", releases=releases), date=date, region=region)
    assert brief(report) == ([("not-released", severity, [16])] if severity else [])


@pytest.mark.parametrize(
    ("language", "found"), [("English", [("not-released", "error", [16])]), ("Japanese", [])]
)
def test_where_either_edition_may_be_played_the_header_picks_one(check, language, found):
    text = deck("1 Odd", header=[f"Language: {language}"])
    report = check(text, card("Odd", releases=BOTH), date="2015-01-01", region="other")
    assert brief(report) == found


@pytest.mark.parametrize(
    ("date", "found"),
    [("2019-01-31", ["Odd: not released in English until 2019-02-01"]), ("2019-03-01", [])],
)
def test_a_line_means_the_version_that_is_out_first(check, date, found):
    first = card("Odd", releases={"en": "2019-02-01"})
    later = card("Odd", series="v", releases={"en": "2019-06-01"})
    report = check(deck("1 Odd"), first, later, format="premium", date=date)
    assert [finding.message for finding in report.findings] == found


@pytest.mark.parametrize(
    ("facts", "region", "is_doubted"),
    [
        ({"page": "Odd", "numbers": ["BT93/001"]}, "eu", True),
        ({"page": "Odd", "numbers": ["BT93/001"]}, "other", False),
        ({"page": "Odd", "numbers": ["BT93/001", "BT93/001EN"]}, "eu", False),
        ({"page": "Odd"}, "eu", False),
        ({"numbers": ["BT93/001"]}, "eu", False),
    ],
)
def test_only_the_wikis_numbers_show_that_no_english_printing_exists(
    check, facts, region, is_doubted
):
    report = check(deck("1 Odd"), card("Odd", **facts), region=region)
    assert brief(report) == [("not-released", "unverified", [16])] * is_doubted


def test_a_card_outside_the_pool_is_told_only_that(check):
    report = check(deck("1 Odd"), card("Odd", series="v", releases={"en": "2030-01-01"}))
    assert brief(report) == [("card-pool", "error", [16])]
