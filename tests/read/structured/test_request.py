import json

import pytest

from deckcheck.model.deck_code import DeckCode
from deckcheck.model.decklist import Header
from deckcheck.model.envelope import Envelope
from tests.support.reading import cards, read, read_all
from tests.support.verdicts import LEGAL

TEXT = "4 Wingal"


def one(source="-", **keys):
    (deck,) = read_all(json.dumps(keys), source)
    return deck


@pytest.mark.parametrize("id", [7, "7", 0, 1.5, False, ["a", 1], {"guild": 2**70}])
@pytest.mark.parametrize("rest", [{"text": TEXT}, {"text": ""}, {"text": TEXT, "strict": 1}])
def test_the_id_comes_back_with_its_type(id, rest, judge):
    answer = judge(json.dumps({**rest, "id": id}))
    assert json.dumps(answer["id"]) == json.dumps(id)


@pytest.mark.parametrize(
    ("line", "id"),
    [('{"id": 7, "text": "cut', 7), ('{"id": NaN, "text": ""}', None), ('{"id": 12 3}', None)],
)
def test_the_id_of_a_broken_request(line, id):
    assert read_all(line, "a.jsonl")[0].envelope.id == id


@pytest.mark.parametrize("step", [1, -1])
def test_format_and_date_win_over_the_text(step):
    text = f"Format: premium\nDate: 2018-01-01\n{TEXT}"
    deck = one(**dict([("format", "g"), ("date", "2020-02-02"), ("text", text)][::step]))
    assert (deck.header("format"), deck.header("date")) == ("g", "2020-02-02")
    assert [line for line in deck.lines if line.kind == "unread"] == []


def test_a_null_format_leaves_the_texts():
    assert one(format=None, text=f"Format: g\n{TEXT}").header("format") == "g"


def test_without_its_own_keys_a_request_is_read_as_a_file_is():
    decks = read_all(json.dumps({"id": 1, "format": "g", "decks": [{"text": TEXT}] * 2}))
    assert [(d.envelope.id, d.header("format"), len(d.lines)) for d in decks] == [(1, "g", 1)] * 2


@pytest.mark.parametrize(
    ("source", "holds"),
    [("<stdin>", True), ("a.jsonl", True), ("deck.txt", False), ("a.csv#row=2", False)],
)
def test_only_a_request_sets_options(source, holds):
    settings = (("strict", False), ("accept_names", True), ("region", "jp"))
    asked = Envelope(settings=settings, lang="fr", is_request=True)
    deck = one(source, text=TEXT, region="JP", strict=False, accept_names=True, lang="fr-FR")
    assert deck.envelope == (asked if holds else Envelope())


def test_a_json_file_sets_no_options():
    assert one("deck.json", text=TEXT, region="jp", strict=False).envelope == Envelope()


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"region": "mars"}, "region must be one of eu, us, jp, other"),
        ({"strict": "yes"}, "strict must be true or false"),
        ({"accept_names": 1}, "accept_names must be true or false"),
        ({"format": ["g"]}, "format must be text"),
        ({"decklog": "../etc"}, "decklog must be a Deck Log code or address"),
    ],
)
def test_a_wrong_value_costs_one_request(keys, cause):
    bad, good = read_all(json.dumps({"text": TEXT, **keys}) + "\n" + json.dumps({"text": TEXT}))
    assert (str(bad.fault), len(good.lines)) == (cause, 1)


def test_other_keys_are_ignored(judge):
    others = {
        "user": {"name": "Blaster Blade", "roles": ["Admin"]},
        "message": {"content": LEGAL},
        "roles": ["Admin"],
        "reactions": [{"name": "fire", "count": 3}],
        "extra": {"shard": 1},
        "data": "abc",
        "token": "abc",
        "domain": "example.org",
        "content": LEGAL,
        "player": {"id": 4},
    }
    assert judge(json.dumps({**others, "text": LEGAL})) == judge(json.dumps({"text": LEGAL}))


@pytest.mark.parametrize("key", ["gdek", "g_dekc", "rdie", "mian", "sub_deck"])
@pytest.mark.parametrize("value", [["4 Pongal"], {"Pongal": 4}, [{"name": "Pongal"}], ["Pongal"]])
def test_a_misspelt_zone_does_not_vanish(key, value):
    assert [line.kind for line in one(text=TEXT, **{key: value}).lines] == ["card", "unread"]


def test_cards_under_any_other_key_are_left_to_the_card_data():
    line = read(json.dumps({"binder": {"Pongal": 4}, "text": TEXT})).lines[0]
    assert (line.kind, line.text) == ("prose", "binder: 4 Pongal")


def test_zones_beside_a_text_count():
    assert len(cards(json.dumps({"text": TEXT, "gDeck": ["2 Saint Blow"]}))) == 2


@pytest.mark.parametrize("key", ["text", "decklog"])
@pytest.mark.parametrize("code", ["4K2XB", "https://decklog-en.bushiroad.com/view/4K2XB"])
def test_a_deck_log_code(key, code):
    deck = one(id=1, player="Player 1", format="g", tags=["cup"], **{key: code})
    assert deck.headers == {"format": Header("g"), "player": Header("Player 1")}
    assert deck.envelope == Envelope(id=1, deck_log=DeckCode("en", "4K2XB"), is_request=True)


@pytest.mark.parametrize(
    "keys", [{"text": "4 Wingal\n2 Pongal"}, {"main": ["4 Wingal", "2 Pongal"]}]
)
def test_a_list_wins_over_a_code_beside_it(keys):
    deck = one(decklog="4K2XB", **keys)
    assert [line.readings[-1].name for line in deck.lines if line.readings] == ["Wingal", "Pongal"]


def test_a_request_is_utf_8():
    line = json.dumps({"text": "4 PR♥ISM-Image, Vért"}, ensure_ascii=False) + "\n"
    good, bad = read_all(line.encode() + line.encode("cp1252", "ignore"), "a.jsonl")
    assert good.lines[0].readings[-1].name == "PR♥ISM-Image, Vért"
    assert str(bad.fault) == "a line of JSON must be UTF-8"
