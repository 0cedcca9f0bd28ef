"""What users stored with each release opens whole."""

import json
import shutil
import time
from pathlib import Path

import pytest

from tests.support.wiki_pages import list_html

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
EVENT = {
    "Player 1": ("legal", []),
    "Player 2": ("illegal", [("banned", ["Soot Stray"]), ("unknown-card", ["Pyre Tyrrant"])]),
    "Player 3": ("illegal", [("banned", ["Cinder Monk"])]),
}

since_e13a2dc = pytest.mark.parametrize("release", ["e13a2dc"], indirect=True)


@pytest.fixture(autouse=True, params=[60, 10 * 365 * 86400], ids=["fresh", "ten years old"])
def age(request, stored, monkeypatch):
    fetched = json.loads((stored / "cache/wiki-lists.json").read_bytes())["fetched"]
    monkeypatch.setattr(time, "time", lambda: fetched + request.param)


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
    for line in Path("exported.jsonl").read_bytes().splitlines():
        card = {key: fact for key, fact in json.loads(line).items() if key not in but}
        assert {key: kept[card["name"]].get(key) for key in card} == card


@pytest.mark.parametrize(("day", "effective", "finding"), WIKI_LISTS)
def test_cache_has_the_wikis_cards_and_the_list_of_each_day(judge, day, effective, finding):
    deck = judge(Path("lists/wiki.txt").read_bytes(), "-f", "premium", "--date", day)
    assert outcome(deck) == ("illegal", [finding])
    assert (deck["banlist"]["origin"], deck["banlist"]["effective"]) == ("cache", effective)


@pytest.mark.parametrize("release", ["cbbc03d"], indirect=True)
def test_list_from_a_release_that_misread_pages_is_not_complete(judge):
    deck = judge(Path("lists/wiki.txt").read_bytes(), "-f", "premium", "--date", "2021-06-01")
    assert deck["banlist"]["complete"] is False


@since_e13a2dc
@pytest.mark.parametrize("age", [60], indirect=True)
def test_list_that_was_emptied_is_not_trusted_until_it_is_fetched(wiki_server, judge, monkeypatch):
    def check(*options):
        return outcome(judge(Path("lists/wiki.txt").read_bytes(), "-f", "premium", *options))

    monkeypatch.setenv("DECKCHECK_CACHE_DIR", str(Path("emptied-cache").resolve()))
    doubt = ("unverified", [("restricted", ["Cinder Monk"])])
    assert check("--offline") == doubt
    assert check() == doubt  # the wiki does not answer
    Path("emptied-cache/wiki-failures.json").unlink()
    wiki_server.show_list(list_html(("Cinder Monk", "Premium", "Banned")), revision=22)
    assert check() == ("illegal", [("banned", ["Cinder Monk"])])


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
    # These describe a fetch from the wiki, and are no facts of a card file.
    assert_has_every_card(run, but=["fetched", "reader", "sets", "statuses"])
    assert decks("lists/saint-seiya.txt")["lists/saint-seiya.txt"]["score"] == 14


def test_config_with_its_format_ban_list_and_card_file(decks, monkeypatch):
    monkeypatch.chdir("team")
    assert_is_the_team(decks("."), "file")


def test_format_file_changes_on_its_day(decks):
    (deck,) = decks("--date", "2021-07-01", "team/legal.yaml").values()
    assert outcome(deck) == ("illegal", [("heal-limit", ["Ember Medic"])])


def test_lock_alone_gives_the_same_verdicts_and_is_not_rewritten(release, decks, monkeypatch):
    shutil.rmtree("cache")
    monkeypatch.chdir("team")
    Path("extra.jsonl").write_text("", "utf-8")
    assert_is_the_team(decks("--locked", "."), "lock")
    written = release / "stored/team/deckcheck.lock"
    assert Path("deckcheck.lock").read_bytes() == written.read_bytes()


def test_locking_again_replaces_the_releases_lock(run, decks, monkeypatch):
    monkeypatch.chdir("team")
    assert run("lock", "--date", "2021-06-01").exit_code == 0
    assert_is_the_team(decks("--locked", "."), "lock")


@since_e13a2dc
@pytest.mark.parametrize("option", ["--deck-log", "--locked"])
def test_event_with_its_rulings_announcement_and_deck_log_deck(decks, monkeypatch, option):
    if option == "--locked":
        shutil.rmtree("cache")
    monkeypatch.chdir("event")
    found = decks(option, "sign-ups.csv").values()
    assert {deck["player"]: outcome(deck) for deck in found} == EVENT


@since_e13a2dc
def test_site_is_replaced_and_keeps_what_its_owner_added(run):
    Path("site/CNAME").write_text("decks.example.com", "utf-8")
    assert run("page", "--out", "site").exit_code == 0
    assert [file.name for file in Path("site").iterdir() if not file.stat().st_size] == []
    assert Path("site/CNAME").read_text("utf-8") == "decks.example.com"
