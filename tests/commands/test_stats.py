import json
from math import comb

import pytest

from deckcheck.games.vanguard.odds import ride_chances
from tests.support.events import write_event
from tests.support.places import ROOT
from tests.support.verdicts import LEGAL, UNKNOWN_CARD

RIDE_DECK = (ROOT / "examples/legal/d-standard.txt").read_text(encoding="utf-8")


@pytest.fixture
def stats(run):
    def stats_of(text, *options):
        result = run("stats", "-o", "json", *options, stdin=text)
        (deck,) = json.loads(result.stdout)["decks"]
        return deck

    return stats_of


def odds_for(units):
    return {
        f"going_{going}": {
            f"turn_{turn}": float(chance)
            for turn, chance in enumerate(ride_chances(49, units, going), 1)
        }
        for going in ("first", "second")
    } | {"left_out": ["card effects", "G Assist"]}


def test_the_figures_of_a_deck(stats):
    deck = stats(LEGAL)
    assert deck["grades"] == {"0": 17, "1": 14, "2": 11, "3": 8}
    assert deck["triggers"] == dict(critical=8, draw=4, stand=0, front=0, heal=4, over=0)  # noqa: C408
    assert (deck["sentinels"], deck["legal_in"]) == (4, ["extreme-fight", "g", "premium"])
    assert deck["ride_odds"] == odds_for({1: 14, 2: 11, 3: 8})


def test_the_text_has_bars_and_says_what_is_left_out(run):
    result = run("stats", stdin=LEGAL)
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert {
        f"grade 3 8 {'█' * 8}",
        "premium legal",
        "v-premium illegal (card-pool, g-deck)",
    } <= set(lines)
    assert [line.split()[6] for line in lines if "on turn 3" in line] == ["84.0%", "87.2%"]
    assert "Left out: card effects and G Assist." in result.stdout
    assert result.exit_code == 0


def test_an_order_has_a_grade_but_cannot_be_ridden(stats):
    deck = stats(LEGAL.replace("Silent Tom", "Sunburst Evolution"), "-f", "premium")
    assert deck["grades"]["2"] == 11
    assert deck["ride_odds"] == odds_for({1: 14, 2: 8, 3: 8})


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (RIDE_DECK, "a ride deck supplies every ride"),
        (UNKNOWN_CARD, "the grade or type of Silent Tomm is not known"),
        (
            LEGAL.replace("3 Silent Tom", "2.5 Silent Tom"),
            "line 19 was not read, and may hold cards",
        ),
        ("4 Silent Tom", "the main deck has 4 cards"),
        ("50 Silent Tom", "the deck has no grade 0 unit to start with"),
    ],
)
def test_odds_are_never_guessed(stats, text, why):
    deck = stats(text)
    assert (deck["ride_odds"], deck["no_ride_odds"]) == (None, why)


def test_unknown_cards_are_counted_apart(stats):
    deck = stats(UNKNOWN_CARD)
    assert deck["grades"]["unknown"] == deck["triggers"]["unknown"] == 3
    assert (deck["possible_sentinels"], deck["formats"]["g"], deck["legal_in"]) == (
        3,
        "unverified",
        [],
    )


def test_only_the_formats_of_the_day_are_tried(stats):
    assert stats(LEGAL, "--date", "2017-01-01")["formats"] == {
        "extreme-fight": "legal",
        "g": "legal",
    }


def test_a_ban_list_applies_to_its_own_format_alone(stats, tmp_path):
    path = tmp_path / "list.yaml"
    entries = "entries: [{kind: banned, cards: [Silent Tom]}]"
    path.write_text(f"format: g\nedition: en\neffective: 2020-01-01\ncomplete: true\n{entries}")
    assert stats(LEGAL, "--banlist", path)["legal_in"] == ["extreme-fight", "premium"]


def test_a_format_file_is_listed_too(stats, tmp_path):
    (tmp_path / "cup.yaml").write_text("extends: g\n")
    assert stats(LEGAL, "-f", tmp_path / "cup.yaml")["legal_in"] == [
        "extreme-fight",
        "g",
        "premium",
        "cup",
    ]


def test_another_game_has_its_counts_and_formats_only(stats):
    deck = stats((ROOT / "examples/saint-seiya/setup.txt").read_text(encoding="utf-8"))
    assert (deck["counts"]["hand"], deck["score"], deck["legal_in"]) == (5, 0, ["saint-seiya"])
    assert "grades" not in deck


def test_an_unreadable_deck_does_not_stop_the_others(run, tmp_path):
    path = write_event(tmp_path, [("Player 1", ""), ("Player 2", LEGAL)])
    result = run("stats", "-o", "json", path)
    first, second = json.loads(result.stdout)["decks"]
    assert first["error"] == "no list was handed in"
    assert (second["sentinels"], result.exit_code) == (4, 2)


def test_a_ride_deck_gets_the_odds_of_drawing(stats):
    odds = stats(RIDE_DECK, "--card", "trickstar", "--card", "Rino", "--card", "Arcs")["draw_odds"]
    assert [(one["kind"], one["name"], one["copies"], one["cards"]) for one in odds] == [
        ("sentinel", None, 4, 50),
        ("grade-3", "Chakrabarthi Divine Dragon, Nirvana", 3, 50),
        ("card", "Trickstar", 4, 50),
        ("card", "Blaze Maiden, Rino", 0, 50),
        ("card", "Vairina Arcs", 4, 50),
    ]
    first_turn = odds[0]["keeping"]["going_first"]["turn_1"]
    assert first_turn == pytest.approx(1 - comb(46, 6) / comb(50, 6))
    fourth_turn = odds[1]["with_mulligan"]["going_second"]["turn_4"]
    assert fourth_turn == pytest.approx(1 - comb(47, 18) / comb(50, 18))


def test_the_text_has_a_table_and_its_assumptions(run):
    text = " ".join(run("stats", stdin=RIDE_DECK).stdout.split())
    assert "a sentinel 4 in 50 turn 1 turn 2 turn 3 turn 4 first, keeping 41.1% 46.4%" in text
    assert "5 cards from 50" in text


def test_an_unknown_card_stops_the_odds_of_drawing(stats):
    odds = stats(RIDE_DECK.replace("Trickstar", "Qqq"))["draw_odds"]
    assert [(one["keeping"], one["no_odds"]) for one in odds] == [
        (None, "Qqq may be a sentinel"),
        (None, "Qqq may be that card"),
    ]


def test_the_first_vanguard_is_not_drawn(stats):
    text = "{} Trickstar\n4 Sunrise Egg{}\n42 Silent Tom"
    for mark, name, expected in (
        ("", "Silent Tom", (42, 49, None)),
        (" (FV)", "Sunrise Egg", (3, 49, None)),
        (" (FV)", "Trickstar", (4, 49, None)),
        ("", "Trickstar", (4, 49, "it may be the first vanguard; mark that card with (FV)")),
    ):
        (odds,) = stats(text.format(4, mark), "-f", "premium", "--card", name)["draw_odds"]
        assert (odds["copies"], odds["cards"], odds["no_odds"]) == expected


@pytest.mark.parametrize(("name", "cause"), [("Qqq", "is not a known"), ("Maiden", "may be Blaze")])
def test_a_card_that_is_not_plain_is_refused(run, name, cause):
    result = run("stats", "--card", name, stdin=RIDE_DECK)
    assert result.exit_code == 2 and cause in result.stderr


def test_the_team_is_named(run, stats):
    text = f"Player: Player 1\nTeam: Red\n{LEGAL}"
    assert stats(text)["team"] == "Red"
    assert run("stats", stdin=text).stdout.startswith("<stdin> (Player 1, team Red): LEGAL in G\n")
