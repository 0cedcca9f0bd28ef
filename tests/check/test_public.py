import json
import time
from pathlib import Path

import pytest

import deckcheck
from tests.support.places import ROOT, example

LEGAL, ILLEGAL = example("legal/g.txt"), example("illegal/g.txt")


def test_every_public_name_exists_and_is_documented():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    for name in deckcheck.__all__:
        assert getattr(deckcheck, name)
        assert f"`{name}" in page, name
    assert not hasattr(deckcheck, "absent")


def test_a_text_a_path_and_many_give_the_commands_report(judge):
    report = deckcheck.check_text(ILLEGAL)
    assert deckcheck.deck_object(report) == judge(ILLEGAL) | {"source": "<text>"}
    assert deckcheck.check_path(ROOT / "examples/illegal/g.txt").findings == report.findings
    verdicts = {r.verdict for r in deckcheck.check_many([ROOT / "examples/legal"])}
    assert verdicts == {"legal"}


def test_a_bad_deck_is_a_report_and_a_bad_option_an_error():
    assert deckcheck.check_path("absent.txt").verdict == "unreadable"
    with pytest.raises(deckcheck.DeckcheckError, match="unknown region 'uk'"):
        deckcheck.check_text(LEGAL, deckcheck.Options(region="uk"))
    with pytest.raises(deckcheck.DeckcheckError, match="holds 6 decks"):
        deckcheck.check_path(ROOT / "examples/legal")


def test_one_path_is_not_taken_for_its_letters():
    path = str(ROOT / "examples/legal/g.txt")
    assert [report.source for report in deckcheck.check_many(path)] == [path]
    assert [report.source for report in deckcheck.check_many(Path(path))] == [path]


def test_a_checker_that_lives_for_long_sees_a_new_ban_list(folder, monkeypatch):
    folder({"bans.yaml": "format: g\nentries: []"})
    checker = deckcheck.Checker(deckcheck.Options(banlist="bans.yaml"))
    assert checker.check_text(LEGAL)[0].verdict == "legal"
    folder({"bans.yaml": "format: g\nentries: [{kind: banned, cards: [Silent Tom]}]"})
    assert checker.check_text(LEGAL)[0].verdict == "legal"

    later = time.time() + 3601
    monkeypatch.setattr(time, "time", lambda: later)

    assert checker.check_text(LEGAL)[0].verdict == "illegal"


def test_the_players_message():
    report = deckcheck.check_text(f"Player: Player 1\n{ILLEGAL}")
    message = deckcheck.player_message(report)
    assert message.startswith("Hello Player 1,") and "5 heal triggers" in message
    assert deckcheck.Checker().player_message(report) == message


def test_a_look_up_gives_each_version():
    (card,) = deckcheck.look_up_card("doctoroid refros", deckcheck.Options(format="g"))
    assert (card.name, card.facts["grade"], card.formats) == ("Doctoroid Refros", 0, ("g",))
    assert [(entry.format, entry.kind) for entry in card.restrictions] == [("g", "limit")]
    assert deckcheck.look_up_card("No Such Card") == []


def test_stats_are_the_commands(run):
    path = ROOT / "examples/legal/d-standard.txt"
    (shown,) = json.loads(run("stats", "-o", "json", "--card", "Trickstar", path).stdout)["decks"]
    stats = deckcheck.deck_stats(path, cards=["Trickstar"])
    assert stats.values == {key: shown[key] for key in stats.values}
    assert (len(stats.values["draw_odds"]), list(stats.legal_in)) == (3, shown["legal_in"])
    assert deckcheck.deck_stats("").report.verdict == "unreadable"


def test_a_diff_takes_a_string_as_a_list_and_never_as_a_path():
    path = ROOT / "examples/legal/g.txt"
    assert deckcheck.diff_decks(path, LEGAL).changed is False
    assert deckcheck.diff_decks(path, str(path)).changed is not False
    first = deckcheck.diff_decks(LEGAL, ILLEGAL).changes[0]
    assert first == deckcheck.CardChange("main", "Blaster Blade", 0, 1)


def test_a_report_holds_no_other_answer_of_a_form(folder):
    rows = [("Name", "Decklist", "Allergies"), ("A", LEGAL, "peanuts"), ("B", "to follow", "soy")]
    folder({"form.csv": "".join(",".join(f'"{cell}"' for cell in row) + "\n" for row in rows)})
    reports = list(deckcheck.check_many("form.csv"))
    assert [report.verdict for report in reports] == ["legal", "unreadable"]
    assert [word for word in ("peanuts", "soy") if word in repr(reports)] == []
