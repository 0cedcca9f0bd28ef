"""formats/, banlists/, the bundled cards and examples/ agree with the real cards and each other."""

import json
import shutil

import pytest

from deckcheck.files.banlist_file import BanListFile, bundled_banlist
from deckcheck.files.yaml_text import load_yaml
from deckcheck.games.vanguard.card_file import bundled_cards
from deckcheck.model.names import fold, split_suffix
from deckcheck.sources.usual import known_formats
from tests.support.places import ROOT, shared_file

FORMATS = sorted((ROOT / "formats").glob("*.yaml"))
BANLISTS = sorted((ROOT / "banlists").glob("*.yaml"))
# Not in the English card data.
KNOWN_ABSENCES = {
    "Magical Girls of Soul-shaking Demon Subjugation, Fujin & Raijin",
    'Happiness-composing "Holy Imperial Princess", Anastasia',
    "Dragon of Dojima, Kazuma Kiryu",
    "Lightning Heat Monster, Moeflash",
}
NAME_KEYS = {
    "name",
    "with",
    "ride",
    "g",
    "cards",
    "groups",
    "crests",
    "as_only_sentinel",
    "last_day",
}


def card_names(value, named=False):
    if isinstance(value, str) and named:
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from card_names(item, named)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in ("as_only_sentinel", "last_day"):
                yield from item
            else:
                yield from card_names(item, key in NAME_KEYS)


def names_in_data():
    documents = [load_yaml(path.read_text(encoding="utf-8")) for path in FORMATS + BANLISTS]
    vanguard = [document for document in documents if document.get("game") != "saint-seiya"]
    return {
        name
        for d in vanguard
        for name in card_names(d.get("entries") or [d.get("rules"), d.get("changes")])
    }


def test_every_card_that_the_data_names_is_real(real_records):
    suffixes = {"": None, "Original": "original", "V Series": "v", "D Series": "d"}
    real = {(card["name"], series) for card in real_records for series in (None, card["series"])}
    real = {(fold(name), series) for name, series in real}
    names = names_in_data()

    absent = {
        n for n in names if (fold(split_suffix(n)[0]), suffixes[split_suffix(n)[1]]) not in real
    }

    assert absent == KNOWN_ABSENCES
    assert {"Blaster Dark", "Neon Gyze", "Energy Generator", "Barcgal", "Chrono Dran"} < names


def test_every_card_that_the_data_names_is_bundled():
    bundled = {fold(card["name"]) for card in bundled_cards(None)}
    assert {n for n in names_in_data() if fold(split_suffix(n)[0]) not in bundled} == KNOWN_ABSENCES


def test_bundled_cards_have_every_real_version_and_its_facts(real_records):
    bundled = bundled_cards(None)
    names = {card["name"] for card in bundled}
    real = [
        {key: fact for key, fact in card.items() if key not in ("inferred", "doubts")}
        for card in real_records
        if card["name"] in names
    ]
    assert sorted(bundled, key=lambda c: c["numbers"]) == sorted(real, key=lambda c: c["numbers"])


@pytest.mark.parametrize("path", FORMATS, ids=lambda path: path.stem)
def test_a_bundled_format_passes_the_checks_of_a_users_file(path, tmp_path):
    copy = shutil.copy(path, tmp_path)
    assert known_formats(None).on(copy, "2026-12-24").name == path.stem


@pytest.mark.parametrize("path", BANLISTS, ids=lambda path: path.stem)
def test_a_ban_list_is_named_after_its_content(path):
    banlist = BanListFile(str(path), None)
    assert path.stem == f"{banlist.format}-{banlist.edition}-{banlist.effective}"


@pytest.mark.parametrize(
    "file", ["restrictions.jsonl", "restrictions-2025.jsonl", "restrictions-2026.jsonl"]
)
def test_every_sourced_restriction_is_in_force_on_its_day(file):
    lines = shared_file(file).read_text(encoding="utf-8").splitlines()
    for fact in map(json.loads, lines):
        day = (fact.get("from") or fact["seen"]) + "-01-01"
        edition = "jp" if fact["edition"] == "jp" else "en"
        groups = [
            [name if isinstance(name, str) else f"{name['trigger']} triggers" for name in group]
            for group in fact.get("groups") or [fact["cards"]]
        ]
        listed = _entries_on(day[:10], fact["format"], edition, groups)
        if fact["kind"] == "lifted":
            assert listed == {}, fact
            continue
        kind = fact["kind"], fact.get("limit")
        assert kind in listed, fact
        if file != "restrictions.jsonl":
            assert listed[kind].seen >= (fact["seen"] + "-01-01")[:10], fact
        if "until" in fact:
            until = (fact["until"] + "-01-01")[:10]
            assert kind not in _entries_on(until, fact["format"], edition, groups), fact


def _entries_on(day, format, edition, groups):
    """The bundled entries about just these cards, by their kind and limit."""
    return {
        (entry.kind, entry.limit): entry
        for entry in bundled_banlist(format, edition, day, None).entries
        if [list(map(str, group)) for group in entry.groups] == groups
    }


@pytest.mark.parametrize("real", [False, True], ids=["bundled cards", "all cards"])
def test_the_examples_get_their_verdicts(run, real, request):
    if real:
        request.getfixturevalue("real_cards")

    def errors(folder):
        result = run("check", "-o", "json", "--date", "2026-12-24", ROOT / "examples" / folder)
        return result.exit_code, {
            deck["format"]: [f["rule"] for f in deck["findings"] if f["severity"] != "warning"]
            for deck in json.loads(result.stdout)["decks"]
        }

    broken = {
        "d-standard": ["ride-deck"],
        "extreme-fight": ["heal-limit"],
        "g": ["heal-limit", "single-clan"],
        "premium": ["restricted-first-vanguard"],
        "standard": ["card-pool"],
        "v-premium": ["sentinel-limit"],
    }
    assert errors("illegal") == (1, broken)
    assert errors("legal") == (0, {format: [] for format in broken})
