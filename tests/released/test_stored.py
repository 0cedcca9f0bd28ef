"""What users stored with the release opens whole. write_fixtures.py tells how stored/ was made."""

import json
import shutil
import time
from pathlib import Path

import pytest

STORED = Path(__file__).parent / "stored"
FETCHED = json.loads((STORED / "cache/wiki-lists.json").read_bytes())["fetched"]
TEAM = {
    "banned.txt": ("illegal", [("banned", ["Coal Imp"])]),
    "choice.txt": ("illegal", [("choice-restriction", ["Pyre Tyrant", "Soot Stray"])]),
    "legal.yaml": ("legal", []),
    "limited.json": ("illegal", [("restricted", ["Soot Héraut"])]),
    "open/banned.txt": ("legal", []),
}
WIKI_LISTS = [
    ("2021-06-01", "2021-01-29", ("banned", ["Cinder Monk"])),
    ("2020-06-01", "2020-01-10", ("restricted", ["Pyre Dragon"])),
]

pytestmark = pytest.mark.usefixtures("stored")


@pytest.fixture(autouse=True, params=[60, 10 * 365 * 86400], ids=["fresh", "ten years old"])
def age(request, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: FETCHED + request.param)


def outcome(deck):
    """Without warnings, of which later releases may give more."""
    findings = [finding for finding in deck["findings"] if finding["severity"] != "warning"]
    return deck["verdict"], [(finding["rule"], sorted(finding["cards"])) for finding in findings]


def assert_is_the_team(found, origin):
    assert {source: outcome(deck) for source, deck in found.items()} == TEAM
    used = {(d["format"], d["date"], d["banlist"]["origin"]) for d in found.values()}
    assert used == {("league", "2021-06-01", origin)}


def assert_has_every_card(run, but=()):
    exported = [json.loads(line) for line in run("cards", "export").stdout.splitlines()]
    kept = {card["name"]: card for card in exported}
    for line in (STORED / "exported.jsonl").read_bytes().splitlines():
        card = {key: fact for key, fact in json.loads(line).items() if key not in but}
        assert {key: kept[card["name"]].get(key) for key in card} == card


@pytest.mark.parametrize(("day", "effective", "finding"), WIKI_LISTS)
def test_cache_has_the_wikis_cards_and_the_list_of_each_day(judge, day, effective, finding):
    deck = judge(Path("lists/wiki.txt").read_bytes(), "-f", "premium", "--date", day)
    assert outcome(deck) == ("illegal", [finding])
    used = [deck["banlist"][key] for key in ("origin", "effective", "complete")]
    assert used == ["cache", effective, False], "that release called misread pages complete"


def test_cache_has_the_imported_vanguard_cards(decks):
    options = ("-f", "premium", "--date", "2021-06-01", "--ignore", "banned")
    (deck,) = decks(*options, "lists/imported.txt").values()
    assert outcome(deck) == ("illegal", [("sentinel-limit", ["Ash Shield, Orla", "Soot Warden"])])


def test_cache_has_the_imported_saint_seiya_cards(decks):
    (deck,) = decks("lists/saint-seiya.txt").values()
    assert (outcome(deck), deck["score"]) == (("legal", []), 14)


def test_cache_keeps_every_fact_of_every_card_when_more_are_imported(run):
    assert_has_every_card(run)
    assert run("cards", "import", "team/extra.jsonl").exit_code == 0
    assert_has_every_card(run)


def test_exported_and_imported_card_files_fill_a_new_cache(run, decks):
    shutil.rmtree("cache")
    for name in ("exported.jsonl", "imported.csv"):
        assert run("cards", "import", name).exit_code == 0
    assert_has_every_card(run, but=["fetched"])  # an imported card was not fetched
    assert decks("lists/saint-seiya.txt")["lists/saint-seiya.txt"]["score"] == 14


def test_config_with_its_format_ban_list_and_card_file(decks, monkeypatch):
    monkeypatch.chdir("team")
    assert_is_the_team(decks("."), "file")


def test_format_file_changes_on_its_day(decks):
    (deck,) = decks("--date", "2021-07-01", "team/legal.yaml").values()
    assert outcome(deck) == ("illegal", [("heal-limit", ["Ember Medic"])])


def test_lock_alone_gives_the_same_verdicts_and_is_not_rewritten(decks, monkeypatch):
    shutil.rmtree("cache")
    monkeypatch.chdir("team")
    Path("extra.jsonl").write_text("", "utf-8")
    assert_is_the_team(decks("--locked", "."), "lock")
    assert Path("deckcheck.lock").read_bytes() == (STORED / "team/deckcheck.lock").read_bytes()


def test_locking_again_replaces_the_releases_lock(run, decks, monkeypatch):
    monkeypatch.chdir("team")
    assert run("lock", "--date", "2021-06-01").exit_code == 0
    assert_is_the_team(decks("--locked", "."), "lock")
