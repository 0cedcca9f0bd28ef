import pytest

from tests.support.decks import RIDE_DECK, brief, deck


@pytest.mark.parametrize("format", ["g", "v-premium"])
def test_fifty_cards_are_legal(check, format):
    assert brief(check(deck(), format=format)) == []


@pytest.mark.parametrize(
    ("text", "held", "fix"),
    [(deck(less={"Soldier B": 2}), 48, "add 2"), (deck("1 Rider 1", less={}), 51, "remove 1")],
)
def test_another_size_says_what_to_change(check, text, held, fix):
    (finding,) = check(text).findings
    message = f"the main deck has {held} cards; exactly 50 are needed"
    assert finding[:5] == ("deck-size", "error", message, fix, ())


@pytest.mark.parametrize(
    ("date", "main_is_short_by", "legal"),
    [("2024-01-18", 4, True), ("2024-01-18", 0, False), ("2024-01-19", 4, False)],
)
def test_the_ride_deck_counted_until_2024(check, date, main_is_short_by, legal):
    text = deck(less={"Soldier H": main_is_short_by}, ride=RIDE_DECK[:4])
    errors = [
        f.rule for f in check(text, format="d-standard", date=date).findings if f[1] == "error"
    ]
    assert errors == ([] if legal else ["deck-size"])


def test_a_crest_is_never_one_of_the_fifty(check):
    text = deck(less={"Soldier H": 4}, ride=RIDE_DECK)
    assert brief(check(text, format="d-standard", date="2023-01-01")) == [
        ("ride-deck", "error", [21])
    ]


def test_an_unknown_card_in_an_old_ride_deck_may_be_a_crest(check):
    text = deck(less={"Soldier H": 4}, ride=[*RIDE_DECK[:4], "1 Mystery"])
    report = check(text, format="d-standard", date="2023-01-01")
    assert brief(report) == [("unknown-card", "unverified", [21])]


def test_an_unread_line_may_hold_the_missing_cards(check):
    report = check(deck("1.5 Rider 1", less={"Soldier B": 2}))
    assert brief(report) == [("deck-size", "unverified", []), ("unread-line", "unverified", [16])]


def test_an_unread_line_cannot_excuse_too_many(check):
    report = check(deck("1 Rider 1", "1.5 Rider 1", less={}))
    assert brief(report)[0] == ("deck-size", "error", [])


@pytest.mark.parametrize(
    ("added", "format", "verdict"),
    [
        (["4 Mystery"], "g", "unverified"),
        (["3 Mystery"], "g", "illegal"),
        (["2 Mystery", "Grade 1", "4 Enigma"], "g", "illegal"),
        (["1 Mystery", "1 Titan A"], "g", "unverified"),
        (["1 Mystery", "G Deck", "1 Titan A"], "g", "illegal"),
        (["4 Mystery"], "v-premium", "illegal"),
        (["4 Mystery", "1 Rider 1"], "g", "illegal"),
        (["Grade 2", "4 Mystery"], "g", "illegal"),
        ([f"4 Mystery {letter}" for letter in "ABCD"], "g", "unverified"),
        ([f"4 Mystery {letter}" for letter in "ABCDE"], "g", "illegal"),
    ],
)
def test_unknown_cards_under_no_heading_may_be_a_g_deck(check, added, format, verdict):
    text = deck(*added, less={}).removeprefix("Main Deck\n")
    assert check(text, format=format).verdict == verdict


def test_unknown_cards_under_the_main_heading_count(check):
    assert brief(check(deck("4 Mystery", less={})))[0] == ("deck-size", "error", [])


def test_any_of_the_unknown_cards_may_be_the_g_deck(check):
    text = deck("4 Mystery", "3 Enigma", less={"Soldier H": 3}).removeprefix("Main Deck\n")
    assert check(text).verdict == "unverified"


def test_an_unknown_card_in_todays_ride_deck_excuses_no_fifty_first(check):
    text = deck("1 Rider 1", less={}, ride=[*RIDE_DECK[:4], "1 Mystery"])
    assert brief(check(text, format="d-standard"))[0] == ("deck-size", "error", [])


def test_a_format_may_switch_off_the_rules_whose_options_this_one_reads(check, tmp_path):
    open_format = tmp_path / "open.yaml"
    open_format.write_text("extends: g\nrules: {g-deck-size: false, card-pool: false}")
    text = deck("20 Mystery", less={}).removeprefix("Main Deck\n")
    report = check(text, format=str(open_format), bans=None, ignore=("copy-limit",))
    assert report.verdict == "unverified"
