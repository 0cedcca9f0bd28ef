import pytest

from tests.support.places import example

LEGAL, ILLEGAL = example("legal/g.txt"), example("illegal/g.txt")


def errors(deck):
    return [f["rule"] for f in deck["findings"] if f["severity"] == "error"]


def test_an_organisers_format_changes_numbers_and_switches_rules_off(judge, folder):
    rules = "rules: {sleeves: {layers: 3}, heal-limit: {at_most: 5}, single-clan: false}"
    folder({"cup.yaml": f"extends: g\n{rules}"})
    deck = judge(f"Sleeves: 3\n{ILLEGAL}", "-f", "cup.yaml")
    assert (deck["format"], deck["verdict"], deck["banlist"]["format"]) == ("cup", "legal", "g")


@pytest.mark.parametrize(("date", "found"), [("2025-12-31", []), ("2026-01-01", ["g-deck-size"])])
def test_a_format_extends_a_file_beside_it_and_changes_on_a_date(judge, folder, date, found):
    change = "changes: [{from: 2026-01-01, rules: {g-deck-size: {at_most: 4}}}]"
    folder({"f/base.yaml": f"extends: g\n{change}", "f/cup.yaml": "extends: base.yaml"})
    assert errors(judge(LEGAL, "-f", "f/cup.yaml", "--date", date)) == found


@pytest.mark.parametrize("name", ["v-premium", "d-standard"])
def test_extending_standard_changes_both_of_its_formats(judge, folder, name):
    folder({"cup.yaml": "extends: standard\nbanlist: none\nrules: {heal-limit: {at_most: 3}}"})
    deck = judge(example(f"legal/{name}.txt"), "-f", "cup.yaml")
    assert (deck["ruleset"], errors(deck), deck["banlist"]) == (name, ["heal-limit"], None)


def test_an_edited_file_is_read_again(judge, folder):
    for limit, found in ((3, ["heal-limit"]), (4, [])):
        folder({"cup.yaml": f"extends: g\nrules: {{heal-limit: {{at_most: {limit}}}}}"})
        assert errors(judge(LEGAL, "-f", "cup.yaml")) == found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extend: g", "cup.yaml: extend: unknown key; did you mean extends?"),
        ("extends: gg", "cup.yaml: extends: unknown format 'gg'"),
        ("extends: cup.yaml", "cup.yaml: extends: cup.yaml leads back to this file"),
        ("title: Cup", "cup.yaml: extends: this key is missing"),
        ("game: chess", "cup.yaml: game: unknown game 'chess'"),
        ("extends: g\nbanlist: premum", "cup.yaml: banlist: unknown format 'premum'"),
        ("extends: g\nversion: 2", "cup.yaml: version: 2 is newer"),
        (
            "extends: g\nrules: {sleeve: false}",
            "cup.yaml: rules.sleeve: unknown rule; did you mean",
        ),
        ("extends: g\nrules: {sleeves: {layers: x}}", "cup.yaml: rules.sleeves.layers: expected a"),
        ("extends: standard\nrules: {sleeves: {most: 3}}", "cup.yaml: rules.sleeves.most: unknown"),
        ("game: vanguard\nstands_for: [standard]", "cup.yaml: stands_for: each must be one"),
        ("extends: [g", "cup.yaml:"),
        ("", "cup.yaml: "),
    ],
)
def test_a_wrong_format_file_is_refused_with_its_key(run, folder, text, message):
    folder({"cup.yaml": text})
    result = run("check", "-f", "cup.yaml", stdin=LEGAL)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"deckcheck: {message}")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (
            "{kind: baned, cards: [A]}",
            "entries[0].kind: unknown value 'baned'; did you mean banned?",
        ),
        ("{kind: limit, cards: [A]}", "entries[0].limit: a limit entry needs this key"),
        ("{kind: banned, limit: 1, cards: [A]}", "entries[0].limit: a banned entry does not take"),
        ("{kind: choice, groups: [[A]]}", "entries[0].groups: a choice needs two or more groups"),
        ("{kind: banned, cards: A}", "entries[0].cards: expected a list, found 'A'"),
    ],
)
def test_a_wrong_ban_list_is_refused_with_its_key(run, folder, entry, message):
    folder({"bans.yaml": f"format: g\nentries: [{entry}]"})
    result = run("check", "--banlist", "bans.yaml", stdin=LEGAL)
    assert result.exit_code == 2
    assert result.stderr.startswith(f"deckcheck: bans.yaml: {message}")


@pytest.mark.parametrize(
    "name", ["Silent Tim", "Diviner, Kuebiko"], ids=["misspelt", "split by its comma"]
)
def test_a_ban_that_can_never_fire_is_pointed_out(judge, folder, name):
    folder(
        {"bans.yaml": f"format: g\ncomplete: true\nentries: [{{kind: banned, cards: [{name}]}}]"}
    )
    deck = judge(LEGAL, "--banlist", "bans.yaml")
    (finding,) = deck["findings"]
    assert (finding["rule"], finding["severity"]) == ("restricted", "unverified")
    assert finding["cards"] == [name.replace("Tim", "Tom")]


def test_codes_and_numbers_may_be_typed_loosely(judge, folder):
    entry = "{kind: Limit, limit: '1', cards: [Silent Tom]}"
    folder({"bans.yaml": f"format: G\nedition: EN\nentries: [{entry}]"})
    assert errors(judge(LEGAL, "--banlist", "bans.yaml")) == ["restricted"]


def test_a_guest_with_no_name_is_no_card(judge, folder):
    folder({"cup.yaml": "extends: g\nrules: {single-clan: {guests: [{clan: Oracle Think Tank}]}}"})
    assert "single-clan" in errors(judge(ILLEGAL, "-f", "cup.yaml"))
