"""Tables with a column for the player and a row for each card."""

import pytest

from tests.support.events import decks_in, outcomes, write_table
from tests.support.verdicts import FIFTH_HEAL, LEGAL

EXPECTED = [("Player 1", "legal"), ("Player 2", "illegal"), ("Player 3", "legal")]
TITLES = ["Player", "Qty", "Card name", "Zone"]


def rows_of(player, text=LEGAL):
    zone = None
    for line in text.splitlines():
        if line.endswith(" Deck"):
            zone = line
        elif line[:1].isdecimal():
            yield [player, *line.split(" ", 1), zone]


ROWS = [*rows_of("Player 1"), *rows_of("Player 2", FIFTH_HEAL), *rows_of("Player 3")]


def checked(tmp_path, rows, *options, name="a.csv"):
    return outcomes(write_table(tmp_path / name, rows), "-f", "g", *options)


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
@pytest.mark.parametrize(
    "titles",
    [
        TITLES,
        ["Name", "Count", "Card", "Deck"],
        ["Participant", "Copies", "Name", "Section"],
        ["Nom du joueur", "Qté", "Nom de la carte", "Zone"],
        ["Giocatore", "Quantità", "Carta", "Zona"],
    ],
)
def test_each_player_gets_their_verdict(tmp_path, titles, name):
    assert (
        checked(tmp_path, [["Winter Cup"], titles, *ROWS, ["Total", "174"]], name=name) == EXPECTED
    )


@pytest.mark.parametrize("by", [2, 3])
@pytest.mark.parametrize("titles", [TITLES, ["Name", "Qty", "Card", "Zone"]])
def test_rows_may_be_sorted_by_card_or_zone(tmp_path, by, titles):
    assert checked(tmp_path, [titles, *sorted(ROWS, key=lambda row: row[by])]) == EXPECTED


def test_a_name_holds_until_the_next(tmp_path):
    rows = [[player if "(FV)" in card else "", n, card, zone] for player, n, card, zone in ROWS]
    assert checked(tmp_path, [TITLES, *rows]) == EXPECTED


def test_a_cell_may_hold_the_count_with_the_name(tmp_path):
    rows = [[player, f"{count}x {card}"] for player, count, card, _ in ROWS]
    assert checked(tmp_path, [["Player", "Card"], *rows]) == EXPECTED


def test_names_with_commas_need_no_quotes(tmp_path):
    (tmp_path / "a.csv").write_text("\n".join(map(",".join, [TITLES, *ROWS])), encoding="utf-8")
    assert outcomes(tmp_path / "a.csv", "-f", "g") == EXPECTED


def test_findings_name_the_rows_of_the_table(tmp_path):
    path = write_table(tmp_path / "a.csv", [TITLES, *ROWS])
    deck = decks_in(path, "-f", "g")[1]
    assert (deck["source"], deck["findings"][0]["lines"]) == (f"{path}#row=19-36", [20, 23])


def test_other_columns_reach_no_report(run, tmp_path):
    rows = [["secret@example.com", f"Secret {row[0]}", *row, "secret"] for row in ROWS]
    rows[3][3] = "four"
    path = write_table(tmp_path / "a.csv", [["Email", "Name", *TITLES, "Notes"], *rows])
    assert outcomes(path, "-f", "g") == [("Player 1", "unverified"), *EXPECTED[1:]]
    assert "secret" not in run("check", "-o", "html", path).output.lower()


@pytest.mark.parametrize("order", [(0, 1, 2), (0, 2, 1)], ids=["apart", "together"])
def test_a_second_whole_deck_is_a_second_sign_up(tmp_path, order):
    lists = [("Player 1", FIFTH_HEAL), ("Player 2", LEGAL), ("Player 1", LEGAL)]
    rows = [[*row, f"18:0{at}"] for at in order for row in rows_of(*lists[at])]
    decks = decks_in(write_table(tmp_path / "a.csv", [[*TITLES, "Time"], *rows]), "-f", "g")
    rules = [["heal-limit", "duplicate-player"], [], ["duplicate-player"]]
    assert [[f["rule"] for f in deck["findings"]] for deck in decks] == [rules[at] for at in order]


def test_an_option_names_the_column(tmp_path):
    rows = [["Seat", *TITLES[1:]], *ROWS]
    assert checked(tmp_path, rows, "--player-column", "seat") == EXPECTED


def test_each_player_has_their_own_format_and_deck_name(tmp_path):
    rows = [[*row, "Premium" if "3" in row[0] else "G", f"Deck of {row[0]}"] for row in ROWS]
    decks = decks_in(write_table(tmp_path / "a.csv", [[*TITLES, "Format", "Deck name"], *rows]))
    assert [deck["format"] for deck in decks] == ["g", "g", "premium"]
    assert decks[1]["name"] == "Deck of Player 2"


def test_one_deck_with_a_row_for_each_copy_is_no_event(tmp_path):
    rows = [[f"BT01/00{n}EN", f"Stranger {n}"] for n in range(1, 6) for _ in range(4)]
    assert checked(tmp_path, [["Card", "Name", "Qty"], *([*row, "1"] for row in rows)]) == [
        (None, "illegal")
    ]


def test_players_may_be_numbers(tmp_path):
    rows = [[player[-1], *rest] for player, *rest in ROWS]
    assert checked(tmp_path, [TITLES, *rows]) == [(who[-1], verdict) for who, verdict in EXPECTED]


def test_the_names_of_sets_are_no_players(decks, folder):
    rows = [f"4,Card {at},Set {at % 3}" for at in range(15)]
    folder({"deck.csv": "\n".join(["Qty,Name,Set name", *rows])})
    assert list(decks("deck.csv")) == ["deck.csv"]
