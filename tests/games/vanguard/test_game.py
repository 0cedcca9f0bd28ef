"""Which format a list with none is judged in."""

from tests.support.decks import brief, card, deck


def inferred(check, text, *cards):
    report = check(text, *cards, format=None, bans=None)
    return report.ruleset, report.verdict


def test_names_that_fit_every_format_give_the_first(check):
    assert inferred(check, deck()) == ("g", "legal")


def test_a_mark_points_to_the_format_of_its_version(check):
    versions = card("Odd", trigger="stand"), card("Odd", series="v", trigger="front")
    text = deck("4 Odd (Front)", less={"Scout": 4})
    assert inferred(check, text, *versions) == ("v-premium", "legal")


def test_the_trigger_count_points_to_a_format(check):
    versions = card("Odd"), card("Odd", series="v", trigger="draw")
    assert inferred(check, deck("4 Odd", less={"Scout": 4}), *versions) == ("v-premium", "legal")


def test_a_count_that_is_wrong_everywhere_points_nowhere(check):
    assert inferred(check, deck("1 Rider 1", less={"Scout": 1})) == ("g", "illegal")


def test_a_deck_that_is_legal_only_in_another_format_asks_which_is_played(check):
    versions = card("Odd", clans=["Genesis"]), card("Odd", series="v")
    report = check(deck("1 Odd"), *versions, format=None, bans=None)
    assert (report.ruleset, report.verdict) == ("v-premium", "unverified")
    assert brief(report)[0] == ("ambiguous-format", "unverified", [])
    assert report.findings[0].message == (
        "the list names no format; it is legal in V Premium, but not in G: "
        "Odd is Genesis; the other 49 cards are Kagero"
    )
