import json
import runpy
from contextlib import nullcontext
from copy import deepcopy

import pytest
from jsonschema import Draft7Validator

from deckcheck.files.banlist_file import BanListFile
from deckcheck.files.config_file import ConfigFile
from deckcheck.files.yaml_text import load_yaml
from deckcheck.model.errors import DeckcheckError
from tests.support.places import ROOT
from tests.support.verdicts import write_each_verdict

SCHEMAS = {
    file.stem: json.loads(file.read_bytes()) for file in ROOT.glob("deckcheck/schemas/*.json")
}


def faults(schema, document):
    schema = SCHEMAS[schema] if isinstance(schema, str) else schema
    validator = Draft7Validator(schema, format_checker=Draft7Validator.FORMAT_CHECKER)
    return [f"{error.json_path}: {error.message}" for error in validator.iter_errors(document)]


def closed_output_schema():
    """The published one allows new keys. This one shows any that it does not describe."""
    schema = deepcopy(SCHEMAS["output"])
    for part in (schema, *schema["definitions"].values()):
        part.setdefault("additionalProperties", False)
    return schema


@pytest.mark.parametrize("name", ["banlist", "config", "decklist", "format", "output"])
def test_the_command_prints_a_valid_schema(run, name):
    schema = json.loads(run("schema", name).stdout)
    Draft7Validator.check_schema(schema)
    assert faults(schema, [])


def test_the_schemas_follow_the_shapes():
    generated = runpy.run_path(str(ROOT / "scripts/write_schemas.py"))["generated"]()
    shipped = {name: schema for name, schema in SCHEMAS.items() if name != "output"}
    assert shipped == generated, "run: python scripts/write_schemas.py"


def test_our_json_follows_our_schema(run, tmp_path):
    write_each_verdict(tmp_path)
    paths = [ROOT / "examples", tmp_path, tmp_path / "missing.txt"]
    output = json.loads(run("check", "-o", "json", *paths).stdout)
    assert faults(closed_output_schema(), output) == []
    assert len({deck["verdict"] for deck in output["decks"]}) == 4
    lines = run("check", "-o", "jsonl", *paths).stdout.splitlines()
    assert list(map(json.loads, lines)) == output["decks"]


def test_the_json_of_the_other_game_follows_it_too(judge):
    deck = judge("Format: saint-seiya\n1 Seiya de Pégase\n")
    assert "score" in deck
    assert faults(closed_output_schema(), {"schema": 1, "decks": [deck]}) == []


def test_every_key_of_the_json_is_documented():
    page = (ROOT / "docs/outputs.md").read_text(encoding="utf-8")
    parts = SCHEMAS["output"]["definitions"].values()
    assert [key for p in parts for key in p.get("properties", ()) if f"`{key}`" not in page] == []


@pytest.mark.parametrize(
    ("schema", "pattern"),
    [
        ("format", "formats/*.yaml"),
        ("banlist", "banlists/*.yaml"),
        ("decklist", "examples/legal/*.yaml"),
    ],
)
def test_our_own_files_follow_their_schema(schema, pattern):
    found = {f.name: faults(schema, load_yaml(f.read_text("utf-8"))) for f in ROOT.glob(pattern)}
    assert found and not any(found.values()), found


@pytest.mark.parametrize(
    ("schema", "text", "sound"),
    [
        ("config", "{format: g, date: 2018-06-01, ignore: [sleeves], strict: true}", True),
        ("config", "{region: null, ignore: sleeves, folders: {old: {format: g}}}", True),
        ("config", "{fromat: g}", False),
        ("config", "{region: mars}", False),
        ("config", "{date: 2018-13-01}", False),
        ("config", "{version: 2}", False),
        ("config", "{folders: {old: {include: a}}}", False),
        ("banlist", "{format: g, entries: [{kind: limit, limit: 1, cards: [A]}]}", True),
        ("banlist", "{format: g, entries: [{kind: choice, groups: [[A], [trigger: over]]}]}", True),
        ("banlist", "{format: g, entries: [{kind: limit, cards: [A]}]}", False),
        ("banlist", "{format: g, entries: [{kind: limit, limit: -1, cards: [A]}]}", False),
        ("banlist", "{format: g, entries: [{kind: bannned, cards: [A]}]}", False),
        ("banlist", "{entries: []}", False),
    ],
)
def test_a_schema_agrees_with_the_loader(schema, text, sound, tmp_path):
    (path := tmp_path / "file.yaml").write_text(text)
    with nullcontext() if sound else pytest.raises(DeckcheckError):
        {"config": ConfigFile, "banlist": BanListFile}[schema](str(path), None)
    assert (not faults(schema, load_yaml(text))) == sound


@pytest.mark.parametrize(
    ("rules", "sound"),
    [
        ("rules: {sleeves: false, copy-limit: {at_most: 3}}", True),
        ("changes: [{from: 2020-01-01, rules: {heal-limit: {at_most: 3}}}]", True),
        ("rules: {heal-limt: false}", False),
        ("rules: {heal-limit: {at_most: four}}", False),
        ("changes: [{from: 2020-01-01, rules: {heal-limit: {most: 3}}}]", False),
    ],
)
def test_the_format_schema_knows_each_rules_options(run, tmp_path, rules, sound):
    text = f"extends: g\n{rules}\n"
    (tmp_path / "league.yaml").write_text(text)
    result = run("check", "-f", tmp_path / "league.yaml", ROOT / "examples/legal/g.txt")
    assert (result.exit_code != 2, not faults("format", load_yaml(text))) == (sound, sound)


@pytest.mark.parametrize(
    "cards",
    [
        {"main": {"Silent Tom": 4}},
        {"main": ["4 Silent Tom"], "g": []},
        {"main": [{"count": 4, "name": "Silent Tom"}], "sleeves": 2, "id": 7},
        {"text": "4 Silent Tom"},
    ],
)
def test_a_list_that_follows_the_schema_is_read(judge, cards):
    document = {"format": "g", "player": "Player 1", **cards}
    assert faults("decklist", document) == []
    read = judge(json.dumps(document))["cards"]
    assert [(card["count"], card["name"]) for card in read] == [(4, "Silent Tom")]


@pytest.mark.parametrize(
    "document",
    [{}, {"main": {"A": 0}}, {"main": [{"count": 4}]}, {"main": [], "mian": ["4 A"]}, {"text": 4}],
)
def test_a_wrong_list_does_not_follow_the_schema(document):
    assert faults("decklist", document)
