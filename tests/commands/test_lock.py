import json

import pytest

from tests.support.places import example

LEGAL, ILLEGAL = example("legal/g.txt"), example("illegal/g.txt")


@pytest.fixture
def empty_cache(monkeypatch, tmp_path_factory):
    def switch():
        cache = tmp_path_factory.mktemp("other") / "cache"
        monkeypatch.setenv("DECKCHECK_CACHE_DIR", str(cache))
        return cache

    return switch


def results(found):
    return {
        source: (d["verdict"], d["date"], d["findings"], d["cards"]) for source, d in found.items()
    }


def test_a_locked_check_repeats_the_run_with_no_cache(run, decks, folder, real_cards, empty_cache):
    from tests.support.places import shared_file

    real = shared_file("decks/real")
    folder({path.name: path.read_bytes() for path in real.iterdir()})
    folder({"numbers.txt": "Format: g\n4 BT01/002EN\n4 Wingal (BT01/003EN)\n4 BT01/004"})
    before = decks(".")
    assert {deck["verdict"] for deck in before.values()} == {"legal", "illegal", "unverified"}
    assert run("lock").exit_code == 0

    cache = empty_cache()
    after = decks("--locked", ".")

    assert results(after) == results(before)
    assert {deck["banlist"]["origin"] for deck in after.values()} == {"lock"}
    assert not cache.exists()


def test_the_lock_keeps_its_day_and_options(run, decks, folder):
    folder({"a.txt": ILLEGAL})
    run("lock", "--date", "2020-01-01", "-f", "premium", "--ignore", "heal-limit")
    (deck,) = decks("--locked", "a.txt").values()
    assert (deck["date"], deck["format"]) == ("2020-01-01", "premium")
    assert "heal-limit" not in [finding["rule"] for finding in deck["findings"]]


def test_the_configs_files_are_locked_too(run, decks, folder):
    ban = "format: g\nentries: [{kind: banned, cards: [Silent Tom]}]"
    config = "folders: {cup: {banlist: bans.yaml}}"
    root = folder({".deckcheck.yaml": config, "bans.yaml": ban, "a.txt": LEGAL, "cup/a.txt": LEGAL})
    run("lock")
    (root / "bans.yaml").unlink()
    verdicts = {source: deck["verdict"] for source, deck in decks("--locked", ".").items()}
    assert verdicts == {"a.txt": "legal", "cup/a.txt": "illegal"}
    assert root.name not in (root / "deckcheck.lock").read_text(encoding="utf-8")


def test_the_file_is_the_same_in_any_order_and_has_a_card_a_line(run, folder):
    lock = folder({"a.txt": LEGAL, "b.txt": example("legal/d-standard.txt")}) / "deckcheck.lock"
    run("lock", "a.txt", "b.txt")
    first = lock.read_text(encoding="utf-8")
    run("lock", "b.txt", "a.txt")
    assert lock.read_text(encoding="utf-8") == first
    names = [card["name"] for card in json.loads(first)["cards"]["vanguard"]]
    assert names == sorted(names)
    assert sum(line.lstrip().startswith('{"name"') for line in first.splitlines()) == len(names)


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("Silent Tom", "Magical Calico", "unknown-card"),
        ("Format: g", "Format: premium", "banlist-missing"),
    ],
)
def test_what_the_lock_lacks_says_to_lock_again(run, judge, folder, old, new, rule):
    folder({"a.txt": LEGAL})
    run("lock")
    deck = judge(LEGAL.replace(old, new), "--locked")
    assert deck["verdict"] == "unverified"
    assert [(f["rule"], f["fix"]) for f in deck["findings"]] == [
        (rule, "run `deckcheck lock` again")
    ]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (None, "there is no deckcheck.lock here"),
        (('"date"', "<<<<<<< HEAD"), "deckcheck.lock:3: this is not valid JSON"),
        (('{\n  "version": 1', '{\n  "version": 2'), "version: 2 is newer"),
        (('"grade": 1', '"grade": "one"'), "grade: expected a whole number"),
    ],
)
def test_a_missing_or_wrong_lock_is_refused(run, folder, edit, message):
    lock = folder({"a.txt": LEGAL}) / "deckcheck.lock"
    if edit:
        run("lock")
        lock.write_text(lock.read_text(encoding="utf-8").replace(*edit), encoding="utf-8")
    result = run("check", "--locked", "a.txt")
    assert result.exit_code == 2
    assert message in result.stderr


def test_only_the_names_that_were_trusted_stay_so(run, judge, folder):
    marked = LEGAL.replace("4 CEO Amaterasu", "4 Mystery (Grade 3)")
    folder({"a.txt": marked})
    run("lock", "--trust-list")
    assert judge(marked, "--locked")["verdict"] == "legal"
    assert judge(marked.replace("Mystery", "Blaster Blade"), "--locked")["verdict"] == "unverified"


def test_a_list_of_another_format_is_no_pass_when_locked_either(run, judge, folder):
    folder({"a.txt": LEGAL, "bans.yaml": "format: premium\nentries: []"})
    run("lock", "--banlist", "bans.yaml")
    assert judge(LEGAL, "--locked")["verdict"] == "unverified"
