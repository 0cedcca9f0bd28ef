"""Every row and every list gives a result, and no cards beside a list go unnoticed."""

import openpyxl
import pytest

from deckcheck import Checker, Options
from deckcheck.model.deck_code import DeckCode
from tests.support.events import LINK, decks_in, outcomes, write_table
from tests.support.verdicts import FIFTH_HEAL, LEGAL

MAIN, G_DECK = (part.strip() for part in LEGAL.partition("Main Deck")[2].split("G Deck"))
ADDRESS = "https://decklog-en.bushiroad.com/view/7XK2A"


@pytest.fixture
def table(tmp_path):
    return lambda *rows: write_table(tmp_path / "a.csv", rows)


@pytest.mark.parametrize(
    ("title", "answer", "cards"),
    [
        ("Anything else?", "Soaring Auspicious Beast, Kirin x2", "Soaring Auspicious Beast, Kirin"),
        ("Comments", "Please add Lozenge Magus, I am at 1 Secret Street", "Lozenge Magus"),
        ("Comments", "1 Silent Tom", "Silent Tom"),
        ("Comments", "add 1 Blaster Blad", "Blaster Blad"),
        ("Rest of your deck", "4 CEO Amaterasu", "CEO Amaterasu"),
        ("First vanguard", "Lozenge Magus", "Lozenge Magus"),
    ],
)
def test_cards_in_another_answer_are_asked_about(table, title, answer, cards):
    path = table(["Name", "Deck list", title], ["Player 1", MAIN, answer], ["Player 2", MAIN, ""])
    first, second = decks_in(path, "-f", "g")
    assert [(f["rule"], f["message"]) for f in first["findings"]] == [
        ("unread-answer", f'the answer to "{title}" has cards that were not counted: {cards}')
    ]
    assert (first["verdict"], second["verdict"]) == ("unverified", "legal")


def test_a_short_list_is_no_error_while_another_answer_may_hold_the_rest(table):
    starter, rest = MAIN.split("\n", 1)
    rows = ["Player 1", rest, starter], ["Player 2", rest, ""]
    first, second = decks_in(table(["Name", "Deck list", "Anything else?"], *rows), "-f", "g")
    assert [(f["rule"], f["severity"]) for f in first["findings"]] == [
        ("deck-size", "unverified"),
        ("unread-answer", "unverified"),
    ]
    assert [(f["rule"], f["severity"]) for f in second["findings"]] == [("deck-size", "error")]


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        (G_DECK, "legal"),
        ("5 Soaring Auspicious Beast, Kirin", "illegal"),
        ("4 CEO Amaterasu", "unverified"),
        ("\n".join(f"2 Stranger Of {n}" for n in "ABCDEF"), "unverified"),
    ],
)
def test_a_side_deck_is_the_g_deck_or_is_asked_about(table, answer, verdict):
    path = table(["Name", "Main deck", "Side deck"], ["Player 1", MAIN, answer])
    assert outcomes(path, "-f", "g") == [("Player 1", verdict)]


@pytest.mark.parametrize(
    ("title", "answer"),
    [
        ("Deck name", "Blaster Blade"),
        ("Favourite card", "Blaster Blade"),
        ("First vanguard", "Imperial Shrine Guard, Hahiki"),
        ("Comments on your deck", "Silent Tom is on loan"),
        ("Comments on your deck", "2 cards are on loan"),
        ("G deck sleeves", "Clear"),
    ],
)
def test_a_remark_leaves_a_deck_legal(table, title, answer):
    path = table(["Name", "Deck list", title], ["Player 1", MAIN, answer])
    assert outcomes(path, "-f", "g") == [("Player 1", "legal")]


@pytest.mark.parametrize("options", [[], ["--list-column", "B"]])
@pytest.mark.parametrize("line", ["{} x2", "2 {}", "{}\n{}"])
def test_a_zone_of_one_card_is_read(table, line, options):
    cell = line.replace("{}", "Soaring Auspicious Beast, Kirin")
    (deck,) = decks_in(table(["Name", "Main deck", "G deck"], ["Player 1", MAIN, cell]), *options)
    assert deck["counts"]["g"] == 2


def test_each_member_of_a_team_has_their_own_zones(table):
    titles = [f"Player {n} {part}" for n in (1, 2) for part in ("name", "main deck", "G deck")]
    decks = decks_in(table(titles, ["Player A", MAIN, "", "Player B", MAIN, G_DECK]), "-f", "g")
    assert [(deck["player"], deck["team"], deck["counts"]["g"]) for deck in decks] == [
        ("Player A", "Player A / Player B", 0),
        ("Player B", "Player A / Player B", 8),
    ]


@pytest.mark.parametrize("first", [LEGAL, LINK])
def test_a_link_in_one_of_two_list_columns_is_reported(table, first):
    titles = ["Name", "Standard deck list", "Premium deck list"]
    path = table(titles, ["Player 1", LEGAL, first], ["Player 2", LEGAL, LINK])
    assert outcomes(path, "-f", "g")[2:] == [("Player 2", "legal"), ("Player 2", "unreadable")]


@pytest.mark.parametrize("titles", [[], [["Timestamp", "Who are you", "Cards"]]])
@pytest.mark.parametrize("time", ["t", "2026-11-20 18:07"])
@pytest.mark.parametrize("answer", ["deck list to follow", "I forgot", ""])
def test_the_first_player_is_not_taken_for_the_titles(table, titles, time, answer):
    path = table(*titles, [time, "Ann", answer], [time, "Bob", LEGAL], [time, "Cy", LEGAL])
    assert outcomes(path) == [("Ann", "unreadable"), ("Bob", "legal"), ("Cy", "legal")]


@pytest.mark.parametrize(
    "people",
    [(["Leo", ""], ["Léo", ""]), (["Leo", "Red"], ["Leo", "Blue"])],
    ids=["accent", "team"],
)
def test_two_people_are_not_merged_into_one_deck(table, people):
    cards = [line.split(" ", 1) for line in MAIN.splitlines()]
    rows = [[*who, *card] for card in cards for who in (*people, ["Cy", "Red"])]
    path = table(["Player", "Team", "Qty", "Card"], *rows)
    assert outcomes(path, "-f", "g") == [("Leo", "legal"), (people[1][0], "legal"), ("Cy", "legal")]


def codes_in(path):
    reports = Checker(Options(format="g")).check_paths(path)
    return [(report.player, report.verdict, report.envelope.deck_log) for report in reports]


def test_a_pasted_list_wins_over_a_code_beside_it(table):
    rows = [["A", "AB12C", FIFTH_HEAL], ["B", "7XK2A", "BELOW"], ["C", "", ADDRESS], ["D", "", ""]]
    assert codes_in(table(["Name", "Deck Log code", "Deck list"], *rows)) == [
        ("A", "illegal", None),
        ("B", "unreadable", DeckCode("en", "7XK2A")),
        ("C", "unreadable", DeckCode("en", "7XK2A")),
        ("D", "unreadable", None),
    ]


@pytest.mark.parametrize(
    ("title", "code"),
    [("Deck code", "7XK2A"), ("Deck list", "7XK2A"), ("Deck", "7XK2A"), ("Link", ADDRESS)],
)
def test_a_form_may_ask_only_for_codes(table, title, code):
    path = table(["Name", "Postal code", title], ["A", "75001", code], ["B", "75002", ""])
    assert codes_in(path) == [
        ("A", "unreadable", DeckCode("en", "7XK2A")),
        ("B", "unreadable", None),
    ]


@pytest.mark.parametrize("answer", [LINK, ADDRESS, "7XK2A"])
def test_a_format_for_which_nobody_pasted_a_list_is_still_reported(table, answer):
    path = table(["Name", "Standard deck", "Premium deck"], ["Player 1", LEGAL, answer])
    assert outcomes(path, "-f", "g") == [("Player 1", "legal"), ("Player 1", "unreadable")]


def test_a_hint_under_the_titles_is_no_player(table):
    rows = [[who, *line.split(" ", 1)] for who in "AB" for line in MAIN.splitlines()]
    path = table(["Player", "Qty", "Card"], ["", "(1 to 4)", "(in English)"], *rows)
    assert outcomes(path, "-f", "g") == [("A", "legal"), ("B", "legal")]


@pytest.mark.parametrize(
    ("title", "verdict"), [("Card language", "illegal"), ("Language", "legal")]
)
def test_the_language_of_the_cards_is_read_but_not_the_players(table, title, verdict):
    rows = ["Player 1", MAIN, "Japanese"], ["Player 2", MAIN, "English"]
    decks = decks_in(table(["Name", "Deck list", title], *rows), "-f", "g")
    assert [deck["verdict"] for deck in decks] == [verdict, "legal"]


def test_a_title_may_start_with_an_accented_capital(table):
    rows = ["Player 1", "Les Loups", MAIN], ["Player 2", "Les Ours", MAIN]
    decks = decks_in(table(["Joueur", "Équipe", "Liste"], *rows))
    assert [deck["team"] for deck in decks] == ["Les Loups", "Les Ours"]


def test_a_merged_team_holds_for_each_of_its_rows(folder):
    book = openpyxl.Workbook()
    for row in (["Team", "Name", "Deck list"], ["Red", "A", MAIN], [None, "B", MAIN]):
        book.active.append(row)
    book.active.merge_cells("A2:A4")
    book.save(folder({}) / "a.xlsx")
    assert [(deck["player"], deck["team"]) for deck in decks_in("a.xlsx")] == [
        ("A", "Red"),
        ("B", "Red"),
    ]
