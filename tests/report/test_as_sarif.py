import pytest
from sarif_pydantic import Sarif

from tests.support.places import ROOT
from tests.support.verdicts import FIFTH_HEAL, write_each_verdict, write_files


@pytest.fixture
def sarif_run(run, tmp_path, monkeypatch):
    """The one run of the log, as a public SARIF library reads it."""
    monkeypatch.chdir(tmp_path)

    def check(*arguments, stdin=None):
        log = Sarif.model_validate_json(run("check", "-o", "sarif", *arguments, stdin=stdin).stdout)
        assert log.version == "2.1.0"
        (only,) = log.runs
        return only

    return check


def place(location):
    physical = location.physical_location
    return physical.artifact_location.uri, physical.region.start_line


def test_only_a_legal_deck_has_no_error(sarif_run, tmp_path):
    run = sarif_run(*write_each_verdict(tmp_path))
    assert [(r.rule_id, r.level.value, *map(place, r.locations)) for r in run.results] == [
        ("heal-limit", "error", ("illegal.txt", 9)),
        ("unknown-card", "error", ("unverified.txt", 19)),
        ("unreadable", "error", ("unreadable.txt", 1)),
    ]
    assert [(deck["source"], deck["verdict"]) for deck in run.properties["decks"]] == [
        (f"{verdict}.txt", verdict) for verdict in ("legal", "illegal", "unverified", "unreadable")
    ]
    assert run.invocations[0].execution_successful


def test_each_rule_that_is_cited_is_described(sarif_run, tmp_path):
    heals, unknown, unreadable = sarif_run(*write_each_verdict(tmp_path)).tool.driver.rules
    assert (heals.id, unknown.id, unreadable.id) == ("heal-limit", "unknown-card", "unreadable")
    assert heals.short_description.text.startswith("At most 4 heal triggers")
    assert unreadable.help.text == "The file can be read, and holds a deck."


def test_further_lines_are_related_locations(sarif_run):
    (result,) = sarif_run("-", stdin=FIFTH_HEAL).results
    assert list(map(place, result.related_locations)) == [("stdin", 12)]


@pytest.mark.parametrize(("options", "level"), [((), "warning"), (("--strict",), "error")])
def test_a_warning_is_an_error_once_it_fails_the_deck(sarif_run, options, level):
    (result,) = sarif_run(*options, ROOT / "examples/legal/premium.txt").results
    assert (result.rule_id, result.level.value) == ("banlist-incomplete", level)


def test_a_path_becomes_a_uri(sarif_run, tmp_path):
    name = "my decks/é #1.txt"
    write_files(tmp_path, {name: FIFTH_HEAL})
    uris = [place(sarif_run(p).results[0].locations[0])[0] for p in (name, tmp_path / name)]
    assert uris == ["my%20decks/%C3%A9%20%231.txt", (tmp_path / name).as_uri()]


def test_a_players_name_is_no_placeholder_and_no_link(sarif_run):
    (result,) = sarif_run("-", stdin=f"Player: A {{0}} [here](c) d\n{FIFTH_HEAL}").results
    assert result.message.text.startswith("<stdin> (A {{0}} [here] (c) d): 5 heal triggers")


def test_no_deck_is_no_success(sarif_run):
    run = sarif_run(".")
    assert (run.results, run.invocations[0].execution_successful) == ([], False)
