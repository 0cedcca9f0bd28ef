import json

import pytest

from deckcheck.cli import cli
from tests.support.places import example

LEGAL, ILLEGAL = example("legal/g.txt"), example("illegal/g.txt")


CARD = {"name": "Odd", "series": "v", "grade": 1, "numbers": ["V-BT91/001EN"], "rarity": "C"}


def lines(*cards):
    return "".join(json.dumps(card) + "\n" for card in cards)


def exported(run):
    return [json.loads(line) for line in run("cards", "export").stdout.splitlines()]


def test_an_imported_card_is_shown_by_name_or_number(run, folder):
    folder({"cards.jsonl": lines(CARD)})
    assert run("cards", "import", "cards.jsonl").stdout == "Imported 1 card from cards.jsonl\n"
    shown = "Odd\n  series      v\n  grade       1\n  numbers     V-BT91/001EN\n"
    shown += "  formats     extreme-fight, premium, v-premium\n"
    for words in ("odd", "Odd (V Series)", "v-bt91/001en"):
        assert run("cards", "show", words).stdout.startswith(shown)


def test_an_unknown_card_is_not_shown(run, real_cards):
    result = run("cards", "show", "Silent", "Tim")
    assert (result.exit_code, result.stdout) == (3, "")
    assert 'did you mean "Silent Tom"' in result.stderr


def test_an_import_replaces_its_versions_and_keeps_the_rest(run, folder):
    old = CARD | {"series": "original", "numbers": []}
    folder({"first.jsonl": lines(CARD, old), "second.jsonl": lines(CARD | {"grade": 2})})
    run("cards", "import", "first.jsonl")
    run("cards", "import", "second.jsonl")
    assert sorted((c["series"], c["grade"]) for c in exported(run)) == [("original", 1), ("v", 2)]


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ('{"name": "B", "grade": "one"}', "cards.jsonl:2: grade: expected a whole number"),
        ('{"name": "B", "trigger": "heel"}', "cards.jsonl:2: trigger: unknown value 'heel'"),
        ('{"grade": 1}', "cards.jsonl:2: name: this key is missing"),
        ('{"name": "B"', "cards.jsonl:2: expected one JSON object a line"),
        ('{"name": "B", "version": 2}', "cards.jsonl:2: version: 2 is newer"),
    ],
)
def test_a_failed_import_names_the_place_and_changes_nothing(run, folder, bad, message):
    folder({"good.jsonl": lines(CARD), "cards.jsonl": lines({"name": "A"}) + bad})
    run("cards", "import", "good.jsonl")
    result = run("cards", "import", "cards.jsonl")
    assert result.exit_code == 2
    assert result.stderr.startswith(f"deckcheck: {message}")
    assert [card["name"] for card in exported(run)] == ["Odd"]


def test_an_export_holds_every_real_card_and_overwrites_nothing(run, folder, real_cards):
    path = folder({}) / "all.jsonl"
    assert run("cards", "export", path).exit_code == 0
    assert len(path.read_text().splitlines()) == 12612
    assert run("cards", "export", path).exit_code == 2


def test_a_card_file_wins_over_the_cache_and_that_over_the_bundled_cards(run, judge, folder):
    tom = {"name": "Silent Tom", "series": "original", "type": "normal", "sentinel": False}
    folder({f"{clan}.jsonl": lines(tom | {"clans": [clan]}) for clan in ("Kagero", "Genesis")})
    run("cards", "import", "Kagero.jsonl")
    assert "Tom is Kagero" in judge(LEGAL)["findings"][0]["message"]
    assert "Tom is Genesis" in judge(LEGAL, "--cards", "Genesis.jsonl")["findings"][0]["message"]


def test_a_ban_list_of_a_day(run):
    assert run("banlist", "g", "--date", "2014-08-20").stdout.splitlines()[:3] == [
        "G: ban list of 2014-08-20, bundled, incomplete",
        "  not-first-vanguard: Barcgal",
        "  not-first-vanguard: Lizard Soldier, Conroe (last seen 2014-08-20)",
    ]


def test_standard_has_two_ban_lists(run):
    output = run("banlist", "standard").stdout
    titles = [line.split(":")[0] for line in output.splitlines() if line[:1].strip()]
    assert titles == ["V Premium", "D Standard"]


def test_the_formats_are_listed(run):
    names = [line.split()[0] for line in run("formats").stdout.splitlines()]
    assert {"d-standard", "g", "premium", "standard", "v-premium"} <= set(names)
    assert "vanguard" not in names


def test_a_rule_is_explained(run):
    assert "heal-limit" in run("rules").stdout
    assert "At most 4 heal triggers" in run("rules", "heal-limit").stdout
    assert "did you mean heal-limit?" in run("rules", "heal-limt").stderr


def every_command(group, words=()):
    yield words
    for name in getattr(group, "list_commands", lambda _: ())(None):
        yield from every_command(group.get_command(None, name), (*words, name))


def test_every_help_has_an_example(run):
    for words in every_command(cli):
        examples = run(*words, "--help").stdout.partition("Example")[2]
        assert " ".join(("deckcheck", *words)) in examples, words


@pytest.mark.parametrize(
    ("facts", "rules"),
    [
        ({"trigger": "heal"}, ["heal-limit", "mark-mismatch"]),
        ({"trigger": "Draw", "series": "ORIGINAL", "grade": 0.0}, ["mark-mismatch"]),
        ({"series": "original", "sentinel": None}, ["sentinel-limit"]),
        ({"type": "normal"}, ["trigger-count", "mark-mismatch"]),
        ({"group": "Regalis Piece"}, ["one-per-deck"]),
    ],
)
@pytest.mark.parametrize("layout", [lines, lambda card: json.dumps([card], indent=1)])
def test_a_card_file_may_give_just_one_fact(judge, folder, layout, facts, rules):
    folder({"cards.json": layout({"name": "Paisley Magus", **facts})})
    assert [f["rule"] for f in judge(LEGAL, "--cards", "cards.json")["findings"]] == rules
