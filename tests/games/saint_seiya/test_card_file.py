import pytest

from deckcheck.games.saint_seiya.card_file import bundled_cards, read_card_file
from deckcheck.model.errors import DeckcheckError

TITLES = "id,set,name,class,rank,copies,pv,pv_rule\n"
ROW = "500,promo,Élève,,Rare,2,-1,\n"


@pytest.fixture
def card_file(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "cards.csv").write_bytes(text.encode(encoding))
        return str(tmp_path / "cards.csv")

    return write


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TITLES + ROW, "utf-8-sig"),
        ((TITLES + ROW).replace(",", ";").replace("\n", "\r\n"), "cp1252"),
        ((TITLES + ROW).replace(",", "\t"), "utf-16"),
        ("My cards\n\n" + TITLES.upper() + "\n#500, promo, Élève,,Rare,2.0,−1\n", "utf-8"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(text, encoding, card_file):
    facts = {"set": "promo", "class": "", "rank": "Rare", "copies": 2, "pv": -1}

    assert read_card_file(card_file(text, encoding)) == [
        {"name": "Élève", "numbers": ["#500"], **facts}
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("count,card\n1,Oko", "cards.csv: a Saint Seiya card file has the columns id, set"),
        ("id,name,pv\n1,Oko,1", "cards.csv:1: copies: this column is missing"),
        (TITLES, "cards.csv: the file holds no cards"),
        (TITLES + ROW + ROW, "cards.csv:3: id: line 2 already has the id 500"),
        (TITLES + ROW.replace("-1", "1.5"), "cards.csv:2: pv: expected a whole number, found"),
        (TITLES + ROW.replace(",2,", ",-2,"), "cards.csv:2: copies: expected a whole number of 0"),
        (TITLES + ROW.replace("Élève", ""), "cards.csv:2: name: a name needs a letter"),
        (TITLES + "5,a,B,,,1,2,one each", "cards.csv:2: pv: a card has a pv or a pv_rule"),
        (TITLES + "5,a,B,,,1,,one, each", "cards.csv:2: the row has more cells"),
        (TITLES + '5,a,"B,,,1,1,', "cards.csv:2: a quote opens here and never closes"),
    ],
)
def test_a_wrong_file_is_refused_with_its_place(text, message, card_file):
    with pytest.raises(DeckcheckError, match=message):
        read_card_file(card_file(text))


@pytest.mark.real_box
def test_the_bundled_cards_agree_with_the_card_list(all_cards):
    def facts(record):
        return record | {"pv_rule": "pv_rule" in record}

    listed = [facts(record) for record in read_card_file(str(all_cards[1]))]

    assert [record for record in bundled_cards(None) if facts(record) not in listed] == []


@pytest.mark.real_box
def test_imported_cards_serve_later_runs_and_a_given_file_wins(run, alone, all_cards, card_file):
    for _ in range(2):
        assert "Imported 192 cards" in run("cards", "import", all_cards[1]).stdout

    assert alone("2 Kiki")["score"] == 2
    assert alone("3 Kiki")["verdict"] == "illegal"
    own = alone("3 Kiki", "--cards", card_file(TITLES + "2026,poseidon,Kiki,,,3,2,"))
    assert (own["verdict"], own["score"]) == ("legal", 6)


def test_a_hole_in_the_file_is_not_filled_by_a_guess(alone, card_file, found):
    cards = card_file(TITLES + "500,promo,Élève,,,,1,\n501,promo,Maître,,,1,,1 par élève\n")

    deck = alone("1 Élève\n1 Maître", "--cards", cards)

    assert found(deck) == [("copy-limit", "unverified", [1]), ("score", "warning", [2])]
    assert deck["score"] is None
