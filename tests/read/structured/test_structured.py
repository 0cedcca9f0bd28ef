import json

import pytest

from deckcheck.model.decklist import Reading
from tests.support.reading import cards, read, read_all, refusal, unread


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ('{"main":\n{"Wingal": 4}}', "main"),
        ('{"mainDeck": [\n"4x Wingal"]}', "main"),
        ('{"g": [\n{"count": 4, "name": "Wingal"}]}', "g"),
        ('{"name": "Duke",\n"Wingal": "4"}', None),
        ('[\n{"Name": "Wingal", "Count": 4.0}]', None),
        ('[\n["Wingal", 4]]', None),
        ('{"cards": [\n{"qty": 4, "card": "Wingal", "zone": "ride"}]}', "ride"),
        ('{"deck": {"main":\n{"Wingal": {"count": 4}}}}', "main"),
        ('{"id": 17, "channel": "decks",\n"text": "Main\\n4 Wingal"}', "main"),
        ('```json\n{"main": {"Wingal": 4}}\n```', "main"),
        ('// mine\n{"main": {"Wingal": 4}}', "main"),
        ("main:\n\xa0 Wingal:\xa04", "main"),
        ("main:\n  Wingal: 4", "main"),
        ("ride:\n- 4 Wingal", "ride"),
        ("main:\n- Wingal: 4", "main"),
        ("main:\n  Grade 1: [4 Wingal]", "main"),
        ("text: |\n  4 Wingal", None),
        ("g: |\n  4 Wingal", "g"),
        ("---\n- {name: Wingal, count: 4}", None),
    ],
)
def test_shapes(text, zone):
    assert cards(text) == [(2, zone, 4, "Wingal")]


@pytest.mark.parametrize(
    "text",
    [
        '{"main": {\n"Wingal": 3,\n"Wingal": 2}}',
        '{\n"main": {"Wingal": 3},\n"main": {"Wingal": 2}}',
        "main:\n  Wingal: 3\n  Wingal: 2",
    ],
)
def test_a_key_written_twice_keeps_both(text):
    assert cards(text) == [(2, "main", 3, "Wingal"), (3, "main", 2, "Wingal")]


def test_a_second_count_of_a_card_is_in_doubt():
    (part,) = read("g:\n- {name: Wingal, count: 1, count: 2}").lines[-1].parts
    assert (part.fate, [way.copies for way in part.others]) == ("in doubt", [2, 3])


def test_yaml_does_not_cut_a_name_at_its_colon():
    assert cards("main:\n- 4 Protection: Twincast") == [(2, "main", 4, "Protection: Twincast")]


@pytest.mark.parametrize("start", ["g:", "g: >"])
def test_yaml_does_not_join_lines_into_one_name(start):
    text = f"{start}\n  4 Wingal\n  3 Pongal\nmain: [2 Margal]"
    assert cards(text, "deck.yaml") == [
        (2, "g", 4, "Wingal"),
        (3, "g", 3, "Pongal"),
        (4, "main", 2, "Margal"),
    ]


def test_yaml_values_stay_as_written():
    deck = read("name: no\ndate: 2018-06-01\nsleeves: 2\ng_sleeves: clear\nmain: [4 Wingal]")
    values = {key: header.value for key, header in deck.headers.items()}
    assert values == {"name": "no", "date": "2018-06-01", "sleeves": "2", "g sleeves": "clear"}


def test_a_typed_list_that_looks_like_yaml():
    assert cards("main:\n- 4 Wingal\ngrade 2\n4 Pongal")[1] == (4, "main", 4, "Pongal")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("g:\n  Wingal: 0", "the count is 0"),
        ("g:\n  Wingal: -2", "the count -2 is negative"),
        ("g:\n  Wingal: 1.5", "the count 1.5 is not a whole number"),
        ("g:\n  Wingal: true", "the count 'true' is not a number"),
        ("g:\n- {name: Wingal, count: null}", "the count 'none' is not a number"),
        ("g:\n- {name: null, count: 4}", "it names no card"),
        (
            "g:\n  {Halo Shield, Mark: 4}",
            "it has no count; inside { }, a name with a comma needs quotes",
        ),
        ("\nfromat: g", "unknown key; did you mean format?"),
        ("\nsub_deck: [4 Wingal]", "unknown key; cards go under main, g, ride or text"),
    ],
)
def test_a_bad_value_is_unread_with_its_reason(text, reason):
    assert unread(f"{text}\nmain: [4 Pongal]", "deck.yaml") == [(2, reason)]


@pytest.mark.parametrize(
    ("text", "source", "cause", "lines"),
    [
        ('{"main":\n{"Wingal" 4}}', "-", "not valid JSON", (2,)),
        ('{\n"main": [\n', "deck.json", "not valid JSON", (3,)),
        ("main:\n  - a\n b: [", "deck.yaml", "not valid YAML", (3,)),
        ("version: 2\nmain: [4 Wingal]", "-", "version 2 is newer", (1,)),
        ('{"Wingal": 4,\n}', "-", "remove the comma", (1,)),
        ("[]", "deck.json", "no such deck", ()),
        ('{"mainDeck": [\n10234, 10235]}', "deck.json", "export the list with card names", (2,)),
        ('{"game_title_id": 2,\n"list": []}', "-", "for another game", (1,)),
    ],
)
def test_refusals(text, source, cause, lines):
    message, found = refusal(text, source)
    assert (cause in message, found) == (True, lines), message


def test_deck_log():
    card = {"card_number": "D-BT01/001EN", "name": "Nirvana", "num": 3, "type": 1, "grade": "3"}
    saved = {
        "id": 9,
        "game_title_id": 1,
        "title": "Fire",
        "list": [card],
        "p_list": [card],
        "sub_list": None,
    }
    deck = read(json.dumps(saved), "saved.json")
    assert deck.header("name") == "Fire"
    assert [(line.zone, line.readings) for line in deck.lines[1:]] == [
        (zone, (Reading(3, "Nirvana", "D-BT01/001EN"),)) for zone in ("main", "ride")
    ]


@pytest.mark.parametrize(
    "text",
    ['[{"main": ["4 Wingal"]}, {"text": "4 Pongal"}]', "main: [4 Wingal]\n---\ng: [4 Pongal]"],
)
def test_several_decks_in_one_file(text):
    assert [deck.source for deck in read_all(text, "team")] == ["team#1", "team#2"]


def test_a_card_object_inside_its_count():
    text = json.dumps({"main": [{"card": {"name": "Wingal", "id": 5}, "qty": 4}], "side": []})
    assert (cards(text), unread(text)) == ([(1, "main", 4, "Wingal")], [])


def test_a_starter_key_names_a_listed_card():
    deck = read(json.dumps({"first_vanguard": "Barcgal", "main": {"Barcgal": 1}}))
    assert [line.readings[-1] for line in deck.lines if line.kind == "card"] == [
        Reading(1, "Barcgal", None, (("first_vanguard", True),))
    ]


def test_a_deck_log_id_with_a_decimal_point():
    text = '{"game_title_id": 1.0, "list": [{"name": "Wingal", "num": 4.0}]}'
    assert cards(text) == [(1, "main", 4, "Wingal")]
