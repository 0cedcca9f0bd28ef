import json
import os

import pytest

from tests.support.places import example

LEGAL, ILLEGAL = example("legal/g.txt"), example("illegal/g.txt")

BARE = LEGAL.replace("Format: g\n", "")
BAN = "format: {}\neffective: {}\ncomplete: true\nentries: [{{kind: banned, cards: [{}]}}]"


def column(found, key):
    return {source: deck[key] for source, deck in found.items()}


def test_a_flag_wins_over_a_header_and_that_over_the_config(decks, folder):
    folder({".deckcheck.yaml": "format: premium\ndate: 2020-01-01", "a.txt": BARE, "b.txt": LEGAL})
    assert column(decks("."), "format") == {"a.txt": "premium", "b.txt": "g"}
    assert set(column(decks("."), "date").values()) == {"2020-01-01"}
    assert set(column(decks(".", "-f", "standard"), "format").values()) == {"standard"}


def test_only_the_nearest_config_counts_wherever_the_command_runs(decks, folder, monkeypatch):
    root = folder(
        {
            ".deckcheck.yaml": "ignore: [heal-limit, single-clan]",
            "old/deep/a.txt": ILLEGAL,
            "new/.deckcheck.yaml": "",
            "new/a.txt": ILLEGAL,
        }
    )
    monkeypatch.chdir(root / "new")
    assert column(decks(".."), "verdict") == {
        "../new/a.txt": "illegal",
        "../old/deep/a.txt": "legal",
    }


def test_settings_by_folder_build_on_those_above(decks, folder):
    config = "format: g\nfolders:\n  p/: {format: premium}\n  p/final: {strict: true}"
    folder({".deckcheck.yaml": config} | {f"{f}/a.txt": BARE for f in ("p", "p/final", "pp")})
    found = {source: (d["format"], d["verdict"]) for source, d in decks(".").items()}
    assert found == {
        "p/a.txt": ("premium", "legal"),
        "p/final/a.txt": ("premium", "unverified"),
        "pp/a.txt": ("g", "legal"),
    }


def test_standard_input_takes_the_config_of_the_working_folder(judge, folder):
    folder({".deckcheck.yaml": "format: premium\nregion: jp"})
    assert judge(BARE)["banlist"].items() >= {"format": "premium", "edition": "jp"}.items()


@pytest.mark.parametrize(
    ("date", "banned"),
    [("2019-12-31", []), ("2020-01-01", ["Silent Tom"]), ("2021-01-01", ["CEO Amaterasu"])],
)
def test_the_configs_ban_lists_hold_for_their_own_format_and_day(decks, folder, date, banned):
    folder(
        {
            "team/.deckcheck.yaml": "banlist: [new.yaml, old.yaml, other.yaml]",
            "team/old.yaml": BAN.format("g", "2020-01-01", "Silent Tom"),
            "team/new.yaml": BAN.format("g", "2021-01-01", "CEO Amaterasu"),
            "team/other.yaml": BAN.format("premium", "2019-01-01", "Paisley Magus"),
            "team/a.txt": LEGAL,
        }
    )
    (deck,) = decks("team", "--date", date).values()
    errors = [finding for finding in deck["findings"] if finding["severity"] == "error"]
    assert [card for finding in errors for card in finding["cards"]] == banned


def test_the_config_names_card_and_format_files(decks, folder):
    odd = {"name": "Odd", "series": "original", "type": "normal", "grade": 2, "sentinel": False}
    folder(
        {
            ".deckcheck.yaml": "format: data/cup.yaml\ncards: data/cards.txt",
            "data/cup.yaml": "extends: g",
            "data/cards.txt": json.dumps(odd | {"any_clan": True}),
            "a.txt": LEGAL.replace("Silent Tom", "Odd").replace("Format: g", "Format: Cup"),
        }
    )
    assert {s: (d["format"], d["verdict"]) for s, d in decks(".").items()} == {
        "a.txt": ("cup", "legal")
    }


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("fromat: g", "fromat: unknown key; did you mean format?"),
        ("format: premum", "format: unknown format 'premum'; did you mean premium?"),
        ("strict: maybe", "strict: expected true or false, found 'maybe'"),
        ("folders: {a: {ignore: [heal-limt]}}", "folders.a.ignore: unknown rule 'heal-limt'"),
        ("banlist: absent.yaml", "banlist: "),
        ("version: 2", "version: 2 is newer"),
    ],
)
def test_a_wrong_config_is_refused_with_its_key(run, folder, config, message):
    folder({".deckcheck.yaml": config, "a.txt": LEGAL})
    result = run("check", "a.txt")
    assert (result.exit_code, result.stdout) == (2, "")
    assert f".deckcheck.yaml: {message}" in result.stderr


def test_a_walk_is_sorted_and_says_what_it_skipped(run, decks, folder):
    skipped = {
        ".git/config": "x",
        ".notes": "x",
        "README.md": "4 Decks",
        "LICENSE": "x",
        "logo.PNG": b"\x89PNG",
        "deckcheck.lock": "{}",
        "~$list.xlsx": "x",
        "bans.yaml": BAN.format("g", "2020-01-01", "A"),
        "cup.yaml": "extends: g",
        "cards.jsonl": '{"name": "Odd", "series": "v"}',
        "out.json": run("check", "-o", "json", stdin=LEGAL).stdout,
    }
    kept = ["a/z.md", "b.txt", "broken.json", "broken.yaml", "empty.txt", "no-suffix"]
    folder(
        skipped
        | {name: "{[" if "broken" in name else LEGAL * ("empty" not in name) for name in kept}
    )
    assert list(decks(".")) == kept
    assert f"skipped {len(skipped)} files" in run("check", ".").stderr


def test_include_and_exclude_spare_no_named_file(decks, folder):
    config = "include: ['*.txt']\nexclude: [drafts/, '*-old.txt']"
    names = ["a.txt", "a.md", "b-old.txt", "drafts/a.txt", "deep/a.txt"]
    folder({".deckcheck.yaml": config, "README.md": LEGAL} | dict.fromkeys(names, LEGAL))
    assert list(decks(".")) == ["a.txt", "deep/a.txt"]
    assert list(decks("README.md", *names)) == ["README.md", *names]
    assert list(decks("--only-decks", "README.md", *names)) == ["a.txt", "deep/a.txt"]


def test_only_decks_passes_when_none_is_left(run, folder):
    folder({".github/workflows/ci.yml": "on: push"})
    assert run("check", "--only-decks", ".github/workflows/ci.yml").exit_code == 0


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_a_link_in_a_circle_is_skipped_and_a_broken_one_is_reported(decks, folder):
    root = folder({"a.txt": LEGAL})
    (root / "circle").symlink_to(root)
    (root / "gone.txt").symlink_to(root / "absent")
    assert column(decks("."), "verdict") == {"a.txt": "legal", "gone.txt": "unreadable"}


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_a_config_that_is_a_broken_link_is_refused(run, folder):
    (folder({"a.txt": LEGAL}) / ".deckcheck.yaml").symlink_to("absent.yaml")
    result = run("check", "a.txt")
    assert (result.exit_code, ".deckcheck.yaml: no such file" in result.stderr) == (2, True)


def test_a_ban_list_of_no_format_is_refused(run, folder):
    ban = BAN.format("premum", "2020-01-01", "Silent Tom")
    folder({".deckcheck.yaml": "banlist: bans.yaml", "bans.yaml": ban, "a.txt": LEGAL})
    result = run("check", "a.txt")
    assert result.exit_code == 2
    assert "bans.yaml: format: unknown format 'premum'; did you mean premium?" in result.stderr


def test_an_events_own_standard_takes_its_own_list(judge, folder):
    files = {
        "shop.yaml": "extends: standard",
        "s.yaml": BAN.format("shop", "2020-01-01", "Silent Tom"),
    }
    folder({".deckcheck.yaml": "format: shop.yaml\nbanlist: s.yaml", **files})
    deck = judge(example("legal/v-premium.txt").replace("Format: v-premium", ""))
    assert deck["findings"][0]["rule"] == "banned"


def test_the_report_says_when_a_header_overrules_the_config(judge, folder):
    folder({".deckcheck.yaml": "format: premium"})
    assert judge(f"Date: 2019-01-01\n{LEGAL}")["notes"] == [
        "the list's header chose g over the config's premium",
        "the list's header chose the rules and ban list of 2019-01-01; --date overrules it",
    ]


def test_notes_are_skipped_but_no_deck_with_a_documents_name_or_an_introduction(decks, folder):
    prose = "We meet on Fridays, and all are welcome to come along.\n"
    folder(
        {"notes.md": prose, "SECURITY.md": "x", "Security.txt": LEGAL, "intro.md": prose + LEGAL}
    )
    assert list(decks(".")) == ["Security.txt", "intro.md"]
