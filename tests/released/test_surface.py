"""All that the release offered is still offered. write_fixtures.py made the snapshot."""

import json
from pathlib import Path

import pytest

import deckcheck
from tests.released import surface

RELEASED = json.loads((Path(__file__).parent / "surface.json").read_bytes())


def test_every_command_option_and_choice_is_still_accepted():
    assert set(RELEASED["commands"]) - surface.commands() == set()


def test_exit_codes_are_the_same(stored):
    assert surface.exit_codes() == RELEASED["exit codes"]


def test_every_json_key_is_still_written(stored):
    assert set(RELEASED["json keys"]) - surface.json_keys() == set()


def test_every_csv_column_is_still_written_in_the_same_order(stored):
    released = RELEASED["csv columns"]
    assert [column for column in surface.csv_columns() if column in released] == released


def test_every_rule_id_and_format_is_still_known(run):
    assert [rule for rule in RELEASED["rules"] if run("rules", rule).exit_code] == []
    assert set(RELEASED["formats"]) - set(surface.ids_listed_by("formats")) == set()


@pytest.mark.parametrize("name", RELEASED["python names"])
def test_python_name_is_still_public(name):
    assert name in deckcheck.__all__
    assert getattr(deckcheck, name)


@pytest.mark.parametrize(("name", "released"), RELEASED["ordered names"].items())
def test_fields_and_parameters_are_only_added_at_the_end(name, released):
    assert surface.ordered_names()[name][: len(released)] == released


@pytest.mark.parametrize("paths", ["team", ["team"], [Path("team")]])
def test_python_api_gives_the_same_verdicts(stored, paths):
    verdicts = [report.verdict for report in deckcheck.check_many(paths)]
    assert verdicts == ["illegal", "illegal", "legal", "illegal", "legal"]
