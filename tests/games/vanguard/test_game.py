"""Which format a list with none is judged in."""

from tests.support.decks import card, deck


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
