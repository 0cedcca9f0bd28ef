"""--latest, --only and --keep-column."""

import pytest

from deckcheck import Checker, Options
from tests.support.events import decks_in, outcomes, write_table
from tests.support.verdicts import FIFTH_HEAL, LEGAL


@pytest.fixture
def table(folder):
    home = folder({})
    return lambda *rows, name="a.csv": write_table(home / name, rows).name


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("2026/11/20 1:07:00 PM GMT+1", "2026/11/20 11:30:00 AM GMT+1"),
        ("2026/11/20 1:07:00 a.m. CET", "2026/11/20 12:30:00 a.m. CET"),
        ("2026/10/25 2:10:00 AM GMT+1", "2026/10/25 2:50:00 AM GMT+2"),
        ("12/1/2026 9:00:00", "11/20/2026 18:07:00"),
        ("01/12/2026 09.00.00", "20/11/2026 18.07.00"),
        ("1/2/27 6:07:00 PM", "12/30/26 6:07:00 PM"),
        ("01.12.2026 09:00", "02.11.2026 09:00"),
        ("2026-11-20T18:07:00Z", "2026-11-20T19:00:00+02:00"),
        ("Dec 1, 2026 9:00", "20 November 2026 18:07"),
        ("2026/11/20 午後1:07:00", "2026/11/20 午前11:30:00"),
        ("2026/12/20 下午 3:04:05", "2026/12/20 上午 11:04:05"),
        ("2026. 12. 20 오후 3:04:05", "2026. 12. 20 오전 11:04:05"),
        ("2026年12月20日 15:04", "2026年12月20日 11:04"),
        ("2026/12/01 3:04:05 p. m. GMT+1", "2026/11/05 11:04:05 p. m. GMT+1"),
        ("2026/12/20 3:04:05 p.m. GMT-5", "2026/12/20 5:04:05 p.m. GMT+5:30"),
        ("46346.75", "46346.5"),
    ],
)
def test_the_time_wins_over_the_order(table, later, earlier):
    rows = [[later, "Player 1", LEGAL], [earlier, "Player 1", FIFTH_HEAL]]
    (deck,) = decks_in(table(["Timestamp", "Name", "Deck list"], *rows), "--latest")
    assert (deck["source"], deck["verdict"], deck["findings"]) == ("a.csv#row=2", "legal", [])
    assert deck["notes"] == ["this list replaces an earlier one: a.csv#row=3"]


@pytest.mark.parametrize("time", ["2026/12/20 3:04:05 μ.μ.", "20 Dezember 2026, 15 Uhr", "noon"])
def test_a_time_that_cannot_be_read_gets_a_notice(run, table, time):
    rows = [["2026/12/21 9:00", "A", FIFTH_HEAL], [time, "A", LEGAL]]
    path = table(["Timestamp", "Name", "Deck list"], *rows)
    assert outcomes(path, "--latest") == [("A", "legal")]
    assert "(1 cannot be read, the first in row 3; " in run("check", "--latest", path).stderr
    assert "cannot be read" not in run("check", path).stderr


@pytest.mark.parametrize(("other", "row"), [("13/11/2026", 2), ("11/13/2026", 3), ("", 3)])
def test_another_row_settles_day_and_month(run, table, other, row):
    rows = [["10/11/2026", "A", LEGAL], ["11/10/2026", "A", LEGAL], [other, "B", LEGAL]]
    path = table(["Timestamp", "Name", "Deck list"], *rows)
    assert decks_in(path, "--latest")[0]["source"] == f"a.csv#row={row}"
    assert ("as was assumed" in run("check", "--latest", path).stderr) == (not other)


@pytest.mark.parametrize(
    ("first", "second", "decks"),
    [
        (["Ann Lee", "", "", ""], ["LEE, ann", "", "", ""], 1),
        (["Ann Lee", "a@example.com", "", ""], ["Annie", "A@Example.com", "", ""], 1),
        (["Ann Lee", "a@example.com", "007", ""], ["Annie", "b@example.com", "7", ""], 1),
        (["Ann Lee", "a@example.com", "", ""], ["Ann Lee", "", "", ""], 1),
        (["Ann Lee", "a@example.com", "", ""], ["Ann Lee", "b@example.com", "", ""], 2),
        (["Ann Lee", "a@example.com", "7", ""], ["Bob Lee", "a@example.com", "8", ""], 2),
        (["Ann Lee", "", "7", ""], ["Ann Lee", "", "8", ""], 2),
        (["Ann Lee", "", "", "Red"], ["Ann Lee", "", "", "Blue"], 2),
        (["Ann Lee", "", "n/a", ""], ["Bob Lee", "", "n/a", ""], 2),
        (["Leo", "", "", ""], ["Léo", "", "", ""], 2),
        (["", "", "", ""], ["", "", "", ""], 2),
    ],
)
def test_who_is_the_same_player_across_files(table, first, second, decks):
    titles = ["Name", "Email", "Player ID", "Team", "Deck list"]
    table(titles, [*first, FIFTH_HEAL])
    table(titles, [*second, LEGAL], name="b.csv")
    verdicts = [verdict for _, verdict in outcomes(".", "--latest", "-j", "2")]
    assert verdicts == ["illegal", "legal"][-decks:]


def test_the_number_of_an_answer_is_no_id_and_the_last_change_counts(table):
    titles = ["ID", "Start time", "Email", "Last modified time", "Your name", "Deck list"]
    rows = [
        ["4", "11/20/26 18:00:00", "anonymous", "11/22/26 9:00:00", "Player 1", LEGAL],
        ["5", "11/21/26 18:00:00", "anonymous", "", "Player 1", FIFTH_HEAL],
    ]
    assert outcomes(table(titles, *rows), "--latest") == [("Player 1", "legal")]


def test_a_shops_address_makes_nobody_the_same(table):
    rows = [["shop@example.com", name, LEGAL] for name in "ABC"]
    assert len(outcomes(table(["Email", "Name", "Deck list"], *rows), "--latest")) == 3


def test_a_list_replaces_only_that_of_its_own_column(table):
    titles = ["Name", "Standard deck list", "Premium deck list"]
    decks = decks_in(table(titles, ["A", LEGAL, LEGAL], ["A", "", LEGAL]), "--latest")
    assert [deck["source"] for deck in decks] == ["a.csv#cell=B2", "a.csv#cell=C3"]


@pytest.fixture
def event(table):
    return table(
        ["Email", "Phone", "Name", "Team", "Deck list"],
        ["a@example.com", "555 0101", "Zoé Lee", "Red", LEGAL],
        ["b@example.com", "555 0102", "Player 2", "red", ""],
        ["c@example.com", "555 0103", "Player 3", "No Mercy", LEGAL],
    )


@pytest.mark.parametrize(
    ("name", "players"),
    [("lee zoe", ["Zoé Lee"]), ("RED", ["Zoé Lee", "Player 2"]), ("No Mercy", ["Player 3"])],
)
def test_only_takes_a_player_or_a_team(event, name, players):
    assert [player for player, _ in outcomes(event, "--only", name)] == players


def test_only_offers_the_nearest_names(run, event):
    result = run("check", "--only", "Zoe", event)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "--only 'Zoe' is no player or team; the nearest: 'Zoé Lee', " in result.stderr


def test_only_picks_the_list_to_convert(run, event):
    assert "4 CEO Amaterasu" in run("convert", "--only", "Player 3", event).stdout


def test_nothing_but_a_kept_column_leaves_the_table(event):
    reports = list(Checker(Options(keep_column=("phone",), latest=True)).check_paths(event))
    assert [r.envelope.kept for r in reports] == [(("Phone", f"555 010{n}"),) for n in (1, 2, 3)]
    assert "example.com" not in repr(reports)


def test_an_unknown_column_to_keep_is_refused(run, event):
    result = run("check", "--keep-column", "Fax", "--keep-column", "Phone", event)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "--keep-column 'Fax' is none of the columns A (\"Email\")" in result.stderr


def test_a_column_to_keep_may_be_in_only_some_tables(event, table):
    late = table(["Name", "Deck list"], ["Player 4", LEGAL], name="b.csv")
    decks = decks_in(late, event, "--keep-column", "Phone")
    assert [deck["columns"] for deck in decks[2:]] == [{"Phone": "555 0103"}, {}]


def test_a_list_replaced_under_another_name_is_pointed_out(run, table):
    rows = [["a@example.com", name, LEGAL] for name in ("Ann Lee", "Bob Lee")]
    result = run("check", "--latest", table(["Email", "Name", "Deck list"], *rows))
    assert "this list replaces an earlier one: a.csv#row=2 (Ann Lee)" in result.stdout


@pytest.mark.parametrize(("team", "rules"), [("Blue", []), ("", ["duplicate-player"])])
def test_namesakes_are_flagged_unless_their_teams_differ(table, team, rules):
    path = table(["Name", "Team", "Deck list"], ["Ann Lee", "Red", LEGAL], ["Lee Ann", team, LEGAL])
    assert [[f["rule"] for f in deck["findings"]] for deck in decks_in(path)] == [rules, rules]


@pytest.mark.parametrize(
    ("title", "answer"), [("Player ID", "forgot"), ("Email", "no@example.com")]
)
def test_an_excuse_for_an_id_or_address_makes_nobody_the_same(table, title, answer):
    path = table([title, "Name", "Deck list"], [answer, "A", FIFTH_HEAL], [answer, "B", LEGAL])
    assert outcomes(path, "--latest") == [("A", "illegal"), ("B", "legal")]


def test_a_list_that_replaces_another_names_needs_attention(table):
    rows = [["home@example.com", name, LEGAL] for name in "AB"]
    (deck,) = decks_in(table(["Email", "Name", "Deck list"], *rows), "--latest", "-q")
    assert [(f["rule"], f["message"]) for f in deck["findings"]] == [
        ("duplicate-player", "A gave the same address or id")
    ]


def test_a_teams_later_row_replaces_all_of_its_members(table):
    titles = ["Team", "Player 1", "Deck list 1", "Player 2", "Deck list 2"]
    rows = ["Red", "A", LEGAL, "B", FIFTH_HEAL], ["Red", "C", LEGAL, "A", LEGAL]
    assert outcomes(table(titles, *rows), "--latest") == [("C", "legal"), ("A", "legal")]


def test_a_list_that_replaces_one_for_another_format_needs_attention(table):
    rows = ["A", "Premium", LEGAL], ["A", "G", LEGAL]
    (deck,) = decks_in(table(["Name", "Format", "Deck list"], *rows), "--latest", "-q")
    assert [f["message"] for f in deck["findings"]] == [
        "it replaces this player's list for premium"
    ]


def test_only_and_skip_take_several_names_or_places(table, run):
    path = table(["Name", "Deck list"], *([name, LEGAL] for name in ("Ana", "Bob", "Cy", "Cy")))

    def rows(*options):
        return [deck["source"][-1] for deck in decks_in(path, *options)]

    assert rows("--only", "bob", "--only", "Ana") == ["2", "3"]
    assert rows("--skip", "Ana", "--skip", "row=5") == ["3", "4"]
    assert (
        "left out a.csv#row=4 (Cy), a.csv#row=5 (Cy)" in run("check", "--skip", "Cy", path).stderr
    )
    assert "--skip 'Bib' is no player or team" in run("check", "--skip", "Bib", path).stderr
