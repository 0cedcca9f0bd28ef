"""Decks from Deck Log, played by a server on loopback."""

import json
from pathlib import Path

import pytest

from tests.support.deck_log import reply_for
from tests.support.events import write_event
from tests.support.verdicts import LEGAL

API = "/system/app/api/view/"
GOOD = reply_for(LEGAL)


def outcomes(result):
    return [(d["player"], d["verdict"]) for d in json.loads(result.stdout)["decks"]]


@pytest.mark.parametrize(
    ("path", "asked", "referer"),
    [
        ("decklog:ab12c", API, "https://decklog-en.bushiroad.com/view/AB12C"),
        ("https://decklog-en.bushiroad.com/view/AB12C?x=/../y", API, None),
        ("https://decklog-en.bushiroad.com/ja/view/AB12C", "/system/app-ja/api/view/", None),
        ("https://decklog.bushiroad.com/view/AB12C", API, None),
    ],
)
def test_a_code_or_address_is_fetched_once(deck_log, run, decks, path, asked, referer):
    deck_log.replies["AB12C"] = GOOD
    assert decks(path)[path]["verdict"] == "legal"
    assert decks(path, "--offline")[path]["verdict"] == decks(path)[path]["verdict"] == "legal"
    ((where, headers),) = deck_log.requests
    assert (where, headers["Referer"]) == (asked + "AB12C", referer or path.partition("?")[0])
    assert headers["User-Agent"].startswith("deckcheck/")


@pytest.mark.parametrize(("letter", "format"), [("P", "premium"), ("G", "g"), ("N", "g")])
def test_the_decks_own_format_is_used(deck_log, judge, letter, format):
    deck = judge(json.dumps(GOOD | {"deck_param1": letter}), "--offline")
    assert (deck["format"], bool(deck["notes"])) == (format, letter == "N")


def test_a_japanese_name_is_settled_by_its_number(judge, tmp_path):
    cards = tmp_path / "cards.jsonl"
    cards.write_text('{"name": "Ash Page", "numbers": ["BT90/001"]}')
    card = {"name": "アッシュ・ペイジ", "card_number": "BT90/001", "num": 4}
    deck = judge(json.dumps({"game_title_id": 101, "list": [card]}), "--cards", cards)
    assert [(card["count"], card["name"]) for card in deck["cards"]] == [(4, "Ash Page")]


@pytest.mark.parametrize("path", ["decklog:../x", "decklog:AB 12", "decklog:", "decklog:ＡＢ１２"])
def test_only_a_valid_code_enters_a_request(deck_log, decks, path):
    assert (decks(path)[path]["verdict"], deck_log.requests) == ("unreadable", [])


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("silence", "Deck Log did not answer within 0.5 seconds"),
        (403, "Deck Log refused to give the deck (HTTP 403)"),
        (429, "Deck Log refused to give the deck (HTTP 429)"),
        (302, "Deck Log refused to give the deck (HTTP 302)"),
        ([], "Deck Log has no deck BAD11"),
        (b"<html>Just a moment</html>", "Deck Log's reply holds no deck"),
        (GOOD | {"game_title_id": 2}, "Deck Log's deck BAD11 is for another game"),
        (b" " * (17 << 20), "Deck Log's reply is over 16 MB"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_fault_costs_one_deck_and_is_not_cached(deck_log, run, tmp_path, cache, fault, cause):
    deck_log.replies.update(BAD11=fault, GOOD1=GOOD)
    path = write_event(
        tmp_path, [("Player 1", "BAD11"), ("Player 2", "GOOD1"), ("Player 3", LEGAL)]
    )
    result = run("check", "-o", "json", "--deck-log", path)
    assert [verdict for _, verdict in outcomes(result)] == ["unreadable", "legal", "legal"]
    assert json.loads(result.stdout)["decks"][0]["findings"][0]["message"] == cause
    assert [where for where, _ in deck_log.requests] == [API + "BAD11", API + "GOOD1"]
    assert deck_log.pauses[1] >= 0.5
    assert [file.name for file in Path(cache, "deck-log").iterdir()] == ["en-GOOD1.json"]


def test_without_the_option_no_cell_and_no_request_is_fetched(deck_log, run, tmp_path):
    address = "https://decklog-en.bushiroad.com/view/GOOD1"
    path = write_event(
        tmp_path, [("Player 1", address), ("Player 2", "GOOD1"), ("Player 3", LEGAL)]
    )
    assert [v for _, v in outcomes(run("check", "-o", "json", path))] == ["unreadable"] * 2 + [
        "legal"
    ]
    assert run("check", stdin=json.dumps({"text": address})).exit_code == 2
    assert deck_log.requests == []


def test_a_request_keeps_its_id_and_format(deck_log, judge):
    deck_log.replies["GOOD1"] = GOOD | {"deck_param1": "D"}
    deck = judge(json.dumps({"id": 7, "format": "g", "text": "decklog:GOOD1"}), "--deck-log")
    assert (deck["id"], deck["format"], deck["verdict"]) == (7, "g", "legal")


def test_a_lock_holds_the_deck(deck_log, run, folder, cache):
    deck_log.replies["GOOD1"] = GOOD
    folder({})
    assert run("lock", "decklog:GOOD1").exit_code == 0
    Path(cache, "deck-log/en-GOOD1.json").unlink()
    assert run("check", "--locked", "decklog:GOOD1").exit_code == 0
    assert run("check", "--locked", "decklog:OTHER1").exit_code == 2
    assert len(deck_log.requests) == 1
