"""Exports with a row for each player."""

import json

import pytest

from tests.support.events import LINK, LISTS, VERDICTS, decks_in, outcomes, write_event, write_table
from tests.support.places import ROOT
from tests.support.verdicts import FIFTH_HEAL, LEGAL

EXPECTED = [
    (f"Player {letter}", verdict) for letter, verdict in zip("ABCDE", VERDICTS, strict=True)
]
MAIN, G_DECK = (part.strip() for part in LEGAL.partition("Main Deck")[2].split("G Deck"))
CARDS = [line.split(" ", 1) for line in f"{MAIN}\n{G_DECK}".splitlines()]
WHO, LIST, MAIL, TIME = (
    "Player {letter}",
    "{list}",
    "secret{n}@example.com",
    "2026/11/0{n} 6:12:03 PM",
)
OTHER, TEAM, NOBODY = "Secret Words {n}", "Team {n}", ""

FORMS = {
    "google": {
        "Timestamp": TIME,
        "Username": MAIL,
        "Your name": WHO,
        "Paste your deck list here": LIST,
    },
    "google, many questions": {
        "Timestamp": TIME,
        "Email Address": MAIL,
        "Team name": TEAM,
        "Discord name": OTHER,
        "Name of your deck": OTHER,
        "Player ID": "90{n}",
        "Full name (as on your ID card)": WHO,
        "Are you a new player?": "Yes",
        "Player level": OTHER,
        "Link to your deck list": LINK,
        "Decklist": LIST,
        "Address for your order": "1 Secret Street\nFlat 2\n3 Secret Town",
        "Parent's name": OTHER,
    },
    "microsoft, anonymous": {
        "ID": "{n}",
        "Start time": TIME,
        "Completion time": TIME,
        "Email": "anonymous",
        "Name": NOBODY,
        "Last modified time": NOBODY,
        "Name2": WHO,
        "Your deck": LIST,
    },
    "microsoft, signed in": {"Email": MAIL, "Name": OTHER, "What is your name?": WHO, "List": LIST},
    "microsoft, french": {
        "ID": "{n}",
        "Heure de début": TIME,
        "Adresse de messagerie": MAIL,
        "Nom": NOBODY,
        "Prénom": "Player",
        "Nom2": "{letter}",
        "Collez votre liste ici": LIST,
    },
    "french": {
        "Horodateur": TIME,
        "Nom de l'équipe": TEAM,
        "Nom et prénom": WHO,
        "Votre deck": LIST,
    },
    "french, nickname": {"Adresse e-mail": MAIL, "Liste du deck": LIST, "Pseudo": WHO},
    "italian": {
        "Informazioni cronologiche": TIME,
        "Nome del mazzo": OTHER,
        "Nome utente": MAIL,
        "Nome e cognome": WHO,
        "Incolla qui la tua lista": LIST,
    },
    "italian, two names": {"Cognome": "{letter}", "Nome": "Player", "Lista del mazzo": LIST},
    "italian, a question": {"Città": OTHER, "Come ti chiami?": WHO, "Mazzo": LIST},
    "two names": {"First name": "Player", "Last name": "{letter}", "Nickname": OTHER, "Deck": LIST},
    "a sentence": {"Shop": OTHER, "Enter your full name for the event": WHO, "Deck": LIST},
    "two things at once": {"Team": TEAM, "Name and player ID": WHO, "Deck": LIST},
    "a friend": {"Name of the friend who told you": OTHER, "Name and email": WHO, "Deck": LIST},
    "a request": {"Medical needs": OTHER, "Please, enter your name": WHO, "Deck": LIST},
    "a database": {"created_at": TIME, "deck_name": OTHER, "playerName": WHO, "decklist": LIST},
    "numbered questions": {"1. School name": OTHER, "2. Name": WHO, "3. Cards, one a line": LIST},
    "titles that say nothing": {"Q1": TIME, "Q2": MAIL, "Q3": "Yes", "Q4": WHO, "Q5": LIST},
    "numbered titles over no time or address": {"Q1": WHO, "Q2": "Yes", "Q3": LIST},
    "titles in another script": {"Отметка времени": TIME, "Имя": WHO, "Колода": LIST},
}


def rows_of(form):
    answers = [
        [cell.format(n=n, letter=chr(64 + n), list=text) for cell in form.values()]
        for n, text in enumerate(LISTS, 1)
    ]
    return [list(form), *answers]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("name", "delimiter", "encoding"),
    [
        ("a.csv", ",", "utf-8"),
        ("a.csv", ";", "utf-8-sig"),
        ("a.txt", "\t", "utf-16"),
        ("a.xlsx", "", ""),
    ],
)
def test_each_player_gets_their_verdict(run, tmp_path, form, name, delimiter, encoding):
    path = write_table(tmp_path / name, rows_of(FORMS[form]), delimiter, encoding)
    assert outcomes(path) == EXPECTED
    assert "secret" not in run("check", "-o", "html", path).output.lower()


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("above", [[], [["Deck lists of the Winter Cup"], []]])
@pytest.mark.parametrize("titled", [True, False])
def test_titles_are_found_under_a_heading_or_missed(tmp_path, order, above, titled):
    titles, *rows = rows_of(FORMS["google"])
    table = [*above, *[titles] * titled, *rows[::order], [], ["5 players"]]
    assert outcomes(write_table(tmp_path / "a.csv", table)) == EXPECTED[::order]


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("players", [1, 2, 40])
@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"{name} x{count}" for count, name in CARDS),
        "\r\n".join(f"{count}\t{name}" for count, name in CARDS),
        "\n".join(["Qty\tName", *map("\t".join, CARDS)]),
        "\n".join(["Qty;Name", *map(";".join, CARDS)]),
        "\n".join(name for count, name in CARDS for _ in range(int(count))),
        "\\n".join(map(" ".join, CARDS)),
        "; ".join(map(" ".join, CARDS)),
        json.dumps({"text": LEGAL}),
        f"{LINK}\n{LEGAL}",
    ],
    ids=["count last", "tabs", "table", "csv", "no counts", "escaped", "one line", "json", "link"],
)
def test_a_cell_takes_any_layout(tmp_path, text, players, delimiter):
    names = [f"Player {n}" for n in range(players)]
    rows = [["Player", "Deck list"], *([name, text] for name in names)]
    path = write_table(tmp_path / "a.csv", rows, delimiter)
    assert outcomes(path, "-f", "g") == [(name, "legal") for name in names]


def test_the_notice_and_the_sources_name_columns_and_rows(run, tmp_path):
    for name in ("a.csv", "a.xlsx"):
        titles, first, second, *_ = rows_of(FORMS["google"])
        path = write_table(tmp_path / name, [titles, first, [], second])
        assert [deck["source"] for deck in decks_in(path)] == [f"{path}#row=2", f"{path}#row=4"]
        assert decks_in(path)[1]["findings"][0]["lines"] == [9, 12]
        assert (
            f'{path}: players from column C ("Your name"), '
            'lists from column D ("Paste your deck list here").'
        ) in run("check", path).stderr


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        (" ", "no list was handed in"),
        (LINK, "only a link was handed in"),
        (f"Here it is:\n\n{LINK}\n\nThanks", "only a link was handed in"),
        ("example.com/view/7XK2A", "only a link was handed in"),
        ("7XK2A", "the list is only the Deck Log code 7XK2A"),
        ("I will send it by the 12", "what was handed in is no list of cards"),
        (" ".join(MAIN.split()), "the list has lost its line breaks"),
    ],
)
@pytest.mark.parametrize("others", [[], [("Player 2", LEGAL)]])
def test_a_cell_without_a_list_is_that_players_unreadable(tmp_path, cell, cause, others):
    deck = decks_in(write_event(tmp_path, [("Player 1", cell), *others]))[0]
    assert (deck["player"], deck["verdict"]) == ("Player 1", "unreadable")
    assert deck["findings"][0]["message"].startswith(cause)


def test_a_second_sign_up_is_flagged_and_both_are_judged(tmp_path):
    names = ("Player É", "Player 2", " player  e", "", "", "Player 2")
    lists = (FIFTH_HEAL, LEGAL, LEGAL, LEGAL, LEGAL, "")
    decks = decks_in(write_event(tmp_path, zip(names, lists, strict=True)))
    flags = [
        [f["message"] for f in d["findings"] if f["rule"] == "duplicate-player"] for d in decks
    ]
    first, second = (f"this name signed up twice, in rows {r}" for r in ("2 and 4", "3 and 7"))
    assert flags == [[first], [second], [first], [], [], []]
    assert decks[5]["notes"] == [second]
    assert [deck["verdict"] for deck in decks] == ["illegal", *["legal"] * 4, "unreadable"]


def test_a_name_that_is_only_in_the_list_is_flagged_too(tmp_path):
    sign_ups = [("Ann Lee", LEGAL), ("", f"Player: Ann Lee\n{LEGAL}"), ("Bob Lee", LEGAL)]
    rules = [[f["rule"] for f in d["findings"]] for d in decks_in(write_event(tmp_path, sign_ups))]
    assert rules == [["duplicate-player"], ["duplicate-player"], []]


def test_a_list_cannot_rename_its_player_or_flag_itself(tmp_path):
    text = f"Player: Player 9\nSigned up again: yes\n{LEGAL}"
    (deck,) = decks_in(write_event(tmp_path, [("Player 1", text)]))
    assert deck["player"] == "Player 1"
    assert "duplicate-player" not in [finding["rule"] for finding in deck["findings"]]


def test_an_address_beside_a_name_is_dropped(tmp_path):
    path = write_event(tmp_path, [("Ann Lee, ann@example.com", LEGAL), ("Bob Lee", LEGAL)])
    assert outcomes(path) == [("Ann Lee", "legal"), ("Bob Lee", "legal")]


def test_of_two_unknown_questions_neither_is_taken_for_the_name(run, tmp_path):
    form = {"Email": MAIL, "Medical needs": OTHER, "What shall we call you?": WHO, "Deck": LIST}
    path = write_table(tmp_path / "a.csv", rows_of(form))
    assert outcomes(path) == [(None, verdict) for verdict in VERDICTS]
    assert "Name the players' column with --player-column" in run("check", path).stderr


def test_sign_ups_with_no_column_of_lists_ask_for_it(tmp_path):
    path = write_table(tmp_path / "a.csv", rows_of({"Email": MAIL, "Name": WHO, "Upload": LINK}))
    (deck,) = decks_in(path)
    assert deck["findings"][0]["message"].endswith("name it with --list-column")
    assert outcomes(path, "--list-column", "C") == [(name, "unreadable") for name, _ in EXPECTED]


def test_an_address_never_stands_in_for_a_name(run, tmp_path):
    path = write_table(tmp_path / "a.csv", rows_of({"Name": MAIL, "Deck list": LIST}))
    assert outcomes(path) == [(None, verdict) for verdict in VERDICTS]
    assert "no column names the players" in run("check", path).stderr


@pytest.mark.parametrize("column", ["Team name", "team", "b", "2"])
def test_options_choose_the_columns(tmp_path, column):
    form = {"Name": OTHER, "Team name": WHO, "Deck list": LEGAL, "Corrected": LIST}
    path = write_table(tmp_path / "a.csv", rows_of(form))
    assert outcomes(path, "--player-column", column, "--list-column", "D") == EXPECTED


def test_a_wrong_column_is_refused_with_the_choices(tmp_path):
    (deck,) = decks_in(write_event(tmp_path, [("Player 1", LEGAL)]), "--list-column", "Z")
    columns = 'columns A ("Email"), B ("Your name") and C ("Deck list")'
    assert deck["findings"][0]["message"] == f"--list-column 'Z' is none of the {columns}"


def test_a_format_column_wins_over_the_list_but_not_over_the_option(tmp_path):
    answers = ("Premium (Saturday)", "Standard (V Premium)", "G", "", "Premium or Standard")
    rows = [[f"Player {n}", answer, LEGAL] for n, answer in enumerate(answers)]
    path = write_table(tmp_path / "a.csv", [["Name", "Which format?", "Deck list"], *rows])
    assert [deck["format"] for deck in decks_in(path)] == [
        "premium",
        "v-premium",
        "g",
        "g",
        "premium",
    ]
    assert {deck["format"] for deck in decks_in(path, "-f", "premium")} == {"premium"}


def test_a_format_column_about_something_else_is_left_alone(tmp_path):
    form = {"Name": WHO, "Format": "In person", "Deck list": LIST}
    assert outcomes(write_table(tmp_path / "a.csv", rows_of(form))) == EXPECTED


@pytest.mark.parametrize(
    "titles", [("Main deck", "G deck (if any)"), ("Liste, sans le deck G", "Zone G")]
)
def test_zones_in_columns_of_their_own_are_one_deck(tmp_path, titles):
    rows = [["Player 1", MAIN, G_DECK], ["Player 2", MAIN, "none"], ["Player 3", "", G_DECK]]
    decks = decks_in(write_table(tmp_path / "a.csv", [["Name", *titles], *rows]), "-f", "g")
    assert [(deck["verdict"], deck["counts"].get("g")) for deck in decks] == [
        *(("legal", 8), ("legal", 0), ("unreadable", None))
    ]


def test_a_ride_deck_without_counts_is_read_from_its_column(tmp_path):
    text = (ROOT / "examples/legal/d-standard.txt").read_text(encoding="utf-8")
    ride, main = text.partition("Ride Deck")[2].split("Main Deck")
    rows = [["Name", "Ride line", "Main deck"], ["Player 1", ride.replace("1 ", ""), main]]
    (deck,) = decks_in(write_table(tmp_path / "a.csv", rows))
    assert (deck["verdict"], deck["counts"]) == ("legal", {"main": 50, "g": 0, "ride": 5})


def test_a_column_for_each_grade_is_one_deck(tmp_path):
    lines = MAIN.splitlines()
    parts = [lines[:5], lines[5:9], lines[9:12], lines[12:], [G_DECK]]
    titles = ["Name", "Grade 0", "Grade 1", "Grade 2", "Grade 3", "G units"]
    path = write_table(tmp_path / "a.csv", [titles, ["Player 1", *map("\n".join, parts)]])
    (deck,) = decks_in(path, "-f", "g")
    assert (deck["verdict"], deck["counts"]) == ("legal", {"main": 50, "g": 8, "ride": 0})


def test_each_of_several_deck_columns_is_a_deck(tmp_path):
    titles = ["Name", "Premium deck list", "Standard deck list"]
    rows = [["Player 1", MAIN, MAIN], ["Player 2", "n/a", MAIN], ["Player 3", "", ""]]
    decks = decks_in(write_table(tmp_path / "a.csv", [titles, *rows]))
    assert [(deck["source"].partition("#")[2], deck["format"]) for deck in decks] == [
        *(("cell=B2", "premium"), ("cell=C2", "standard"), ("cell=C3", "standard")),
        ("cell=B4", None),
    ]
    assert "duplicate-player" not in json.dumps(decks)


def test_a_list_in_the_comments_makes_no_second_deck(tmp_path):
    comments = (MAIN, "2 cards are on loan", "Thanks")
    rows = [[f"Player {n}", LEGAL, comment] for n, comment in enumerate(comments)]
    path = write_table(tmp_path / "a.csv", [["Name", "Deck list", "Comments on your deck"], *rows])
    assert outcomes(path) == [(f"Player {n}", "legal") for n in range(3)]


def test_a_team_signs_up_in_one_row(tmp_path):
    titles = [
        "Team name",
        "Player 1 name",
        "Player 1 deck list",
        "Player 2 name",
        "Player 2 deck list",
    ]
    rows = [["X", "Player A", LEGAL, "Player B", FIFTH_HEAL], ["Y", "Player C", "", "", ""]]
    assert outcomes(write_table(tmp_path / "a.csv", [titles, *rows])) == [
        ("Player A", "legal"),
        ("Player B", "illegal"),
        ("Player C", "unreadable"),
    ]


@pytest.mark.parametrize(
    "titles", [["Qty", "Name", "Notes"], ["Count", "Card", "Deck list"], ["Qty", "Name", "Player"]]
)
@pytest.mark.parametrize("options", [[], ["--list-column", "Paste here"]])
def test_the_table_of_one_deck_is_no_event(tmp_path, titles, options):
    path = write_table(tmp_path / "a.csv", [titles, *([*card, "Ann"] for card in CARDS)])
    (deck,) = decks_in(path, "-f", "g", *options)
    assert (deck["source"], deck["verdict"]) == (str(path), "legal")
