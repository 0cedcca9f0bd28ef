import json

import pytest

from deckcheck.files.lock_file import lock_text, read_lock
from deckcheck.model.deck_code import DeckCode
from deckcheck.sources.lock import LockedSources
from tests.support.places import example
from tests.support.wiki_server import Answer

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
        (('{\n  "version": 2', '{\n  "version": 4'), "version: 4 is newer"),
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


@pytest.mark.parametrize("format", ["g", "extreme-fight"])
def test_a_list_of_another_format_is_no_pass_when_locked_either(run, judge, folder, format):
    folder({"a.txt": LEGAL, "bans.yaml": "format: premium\nentries: []"})
    run("lock", "-f", format, "--banlist", "bans.yaml")
    assert judge(LEGAL, "--locked")["verdict"] == "unverified"


BANS = "format: g\nextends: published\nentries: [{{kind: banned, cards: [{}]}}]"


def test_check_passes_on_a_later_day_and_names_what_changed(run, folder):
    lock = (
        folder(
            {"a.txt": LEGAL, ".deckcheck.yaml": "banlist: b.yaml", "b.yaml": BANS.format("Barcgal")}
        )
        / "deckcheck.lock"
    )
    assert run("lock", "--check").exit_code == 1
    run("lock", "--ignore", "sleeves")
    text = lock.read_text(encoding="utf-8")
    text = text.replace(json.loads(text)["date"], "2025-01-01")
    lock.write_text(text, encoding="utf-8")
    assert run("lock", "--check").stdout == "deckcheck.lock is up to date\n"

    folder(
        {
            "a.txt": LEGAL.replace("Silent Tom", "Magical Calico"),
            "b.yaml": BANS.format("Lozenge Magus"),
        }
    )
    result = run("lock", "--check")

    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "ban list for g (en) ./b.yaml: changed",
        "card Magical Calico: new",
        "card Silent Tom: no longer used",
        "deckcheck.lock is out of date; run `deckcheck lock`",
    ]
    assert lock.read_text(encoding="utf-8") == text


def test_a_locked_check_warns_of_a_list_that_says_something_else(run, folder):
    folder({"a.txt": LEGAL, ".deckcheck.yaml": "banlist: b.yaml", "b.yaml": BANS.format("Barcgal")})
    run("lock")
    folder({"b.yaml": "# a remark\r\n" + BANS.format("Barcgal")})
    assert run("check", "--locked", "a.txt").stderr == ""
    folder({"b.yaml": BANS.format("Silent Tom")})
    result = run("check", "--locked", "a.txt")
    assert result.exit_code == 0
    assert result.stderr.startswith("deckcheck: ./b.yaml has changed, and the locked list is used")


def test_locking_one_deck_keeps_the_others_that_are_still_there(run, folder):
    here = folder({"a.txt": LEGAL, "b.txt": example("legal/d-standard.txt"), "c.txt": LEGAL})
    run("lock", "a.txt", "c.txt")
    (here / "c.txt").unlink()
    assert "for 2 decks" in run("lock", "b.txt").stdout
    assert run("check", "--locked", "a.txt", "b.txt").exit_code == 0
    assert "for 2 decks" in run("lock").stdout


@pytest.mark.parametrize("options", [[], ["--accept-names"]])
def test_misspelt_and_ruled_names_repeat(run, decks, folder, real_cards, empty_cache, options):
    folder(
        {
            ".deckcheck.yaml": "names: {Tommy: Silent Tom, Dog: Wingal}",
            "slip.txt": LEGAL.replace("Silent Tom", "Silent Tomm"),
            "ruled.txt": LEGAL.replace("Silent Tom", "Tommy"),
            "other.txt": LEGAL.replace("Silent Tom", "Blaster Blaed"),
        }
    )
    before = decks(".", *options)
    run("lock", *options)
    empty_cache()
    after = decks("--locked", ".")
    assert results(after) == results(before)
    assert [after[name]["if_corrected"] for name in ("slip.txt", "other.txt")] == [
        "legal",
        "illegal",
    ]


def test_each_format_that_a_deck_was_tried_in_is_locked(run, decks, folder):
    folder({"a.txt": ILLEGAL.replace("Format: g\n", "")})
    before = decks("a.txt")
    run("lock")
    assert {"g", "premium"} <= {use.format for use in read_lock("deckcheck.lock").banlists}
    assert results(decks("--locked", "a.txt")) == results(before)


def test_a_deck_from_deck_log_is_read_from_the_lock(run, folder):
    folder({"a.txt": LEGAL})
    run("lock")
    lock = read_lock("deckcheck.lock")
    lock.deck_log["en-AB12C"] = '{"title": "A"}'
    folder({"deckcheck.lock": lock_text(lock)})
    assert LockedSources(print).deck_log_deck(DeckCode("en", "AB12C")) == '{"title": "A"}'


@pytest.mark.parametrize(
    ("deck", "options", "code", "version"),
    [
        ("legal/premium.txt", [], 3, 3),
        ("legal/premium.txt", ["--banlist", "more.yaml"], 3, 3),
        ("legal/premium.txt", ["--offline"], 0, 2),
        ("illegal/d-standard.txt", [], 1, 3),
        ("legal/g.txt", [], 0, 2),  # its bundled list is complete
    ],
)
def test_with_the_wiki_down_the_locked_check_exits_as_the_plain_one(
    run, folder, wiki_server, deck, options, code, version
):
    wiki_server.fail_with(Answer(b"", 403))
    more = "format: premium\nextends: published\nentries: [{kind: banned, cards: [Barcgal]}]"
    lock = folder({"a.txt": example(deck), "more.yaml": more}) / "deckcheck.lock"
    assert run("check", "a.txt", *options).exit_code == code

    notices = run("lock", "a.txt", *options).stderr

    assert run("check", "--locked", "a.txt").exit_code == code
    assert json.loads(lock.read_bytes())["version"] == version
    assert ("so --locked gives unverified at best" in notices) == (version == 3)


def test_a_lock_made_with_the_wiki_down_is_out_of_date_once_its_list_is_accepted(
    run, folder, wiki_server
):
    wiki_server.fail_with(Answer(b"", 403))
    folder({"a.txt": example("legal/premium.txt")})
    run("lock")
    assert run("lock", "--check").exit_code == 0
    assert run("lock", "--check", "--offline").stdout.startswith("ban list for premium (en): chan")


@pytest.mark.parametrize(
    "text",
    [
        f"{LEGAL}\nTokens\n4 Holy Dragon, Saint Blow Dragon",
        f"{LEGAL}\nI also run 4 Wingal in this deck.",
        "Format: g\nMy Deck\n4 Qwerty Uiop",
    ],
    ids=["under a heading", "in a remark", "no known card"],
)
def test_a_doubt_about_a_line_survives_the_lock(run, decks, folder, real_cards, text):
    folder({"a.txt": text})
    before = decks("a.txt")["a.txt"]["verdict"]
    run("lock")
    assert decks("--locked", "a.txt")["a.txt"]["verdict"] == before != "legal"


def test_a_name_added_since_the_lock_is_never_taken_for_a_remark(run, judge, folder, real_cards):
    folder({"a.txt": f"{LEGAL}Top Cut\n"})
    run("lock")
    assert judge(f"{LEGAL}Top Cut\n", "--locked")["verdict"] == "legal"
    assert judge(f"{LEGAL}Wingal Brave\n", "--locked")["verdict"] == "unverified"


@pytest.mark.parametrize("header", ["Format: g\nDate: 01/02/2024", "Format: G or Premium"])
def test_each_reading_of_a_header_is_locked(run, decks, folder, header):
    folder({"a.txt": LEGAL.replace("Format: g", header)})
    before = decks("a.txt")
    run("lock")
    assert results(decks("--locked", "a.txt")) == results(before)
    assert before["a.txt"]["verdict"] == "legal"


def test_a_locked_check_never_advises_offline(run, judge, folder, wiki_server):
    wiki_server.fail_with(Answer(b"", 403))
    deck, more = example("legal/premium.txt"), BANS.replace(": g", ": premium").format("Barcgal")
    folder({"a.txt": deck, "more.yaml": more})
    run("lock", "a.txt")
    findings = judge(deck, "--locked", "--banlist", "more.yaml")["findings"]
    assert [f["fix"] for f in findings if f["rule"] == "banlist-missing"] == [
        "run `deckcheck lock` again when the wiki is in reach"
    ]
