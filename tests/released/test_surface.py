"""All that each release offered is still offered."""

import json
from pathlib import Path

import pytest

import deckcheck
from tests.released import surface


@pytest.fixture
def released(release):
    return json.loads((release / "surface.json").read_bytes())


def test_every_command_option_and_choice_is_still_accepted(released):
    assert set(released["commands"]) - surface.commands() == set()


def test_exit_codes_are_the_same(released, stored):
    assert surface.exit_codes(released["exit codes"]) == released["exit codes"]


def test_every_json_key_is_still_written(release, released, stored):
    assert set(released["json keys"]) - surface.json_keys(release.name) == set()


def test_every_csv_column_is_still_written_in_the_same_order(released, stored):
    columns = released["csv columns"]
    assert [column for column in surface.csv_columns() if column in columns] == columns


def test_every_rule_id_and_format_is_still_known(released, run):
    assert [rule for rule in released["rules"] if run("rules", rule).exit_code] == []
    assert set(released["formats"]) - set(surface.ids_listed_by("formats")) == set()


def test_every_python_name_is_still_public(released):
    assert set(released["python names"]) - set(deckcheck.__all__) == set()
    assert all(getattr(deckcheck, name) for name in released["python names"])


def test_fields_and_parameters_are_only_added_at_the_end(release, released):
    today, then = surface.ordered_names(release.name), released["ordered names"]
    assert {name: today[name][: len(names)] for name, names in then.items()} == then


@pytest.mark.parametrize("paths", ["team", ["team"], [Path("team")]])
def test_python_api_gives_the_same_verdicts(stored, paths):
    verdicts = [report.verdict for report in deckcheck.check_many(paths)]
    assert verdicts == ["illegal", "illegal", "legal", "illegal", "legal"]
