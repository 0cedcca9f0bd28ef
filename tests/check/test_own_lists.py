"""A user's ban lists, and the age of bundled entries."""

import json

import pytest

from deckcheck.model.banlist import BanList, Restriction, Selector, on_top_of
from tests.support.places import example, shared_file

G, PREMIUM = example("legal/g.txt"), example("legal/premium.txt")


def bans(card, head="", format="g"):
    return f"format: {format}\n{head}\nentries: [{{kind: banned, cards: [{card}]}}]"


def found(deck):
    findings = (f for f in deck["findings"] if f["rule"] != "banlist-incomplete")
    return sorted((f["rule"], f["severity"], *f["cards"]) for f in findings)


@pytest.mark.parametrize(
    ("day", "verdict"), [("2027-01-01", "illegal"), ("2027-01-02", "unverified")]
)
def test_an_entry_unseen_for_two_years_is_unverified(judge, day, verdict):
    assert (
        judge(
            PREMIUM.replace("Lozenge Magus (V Series)", "Magical Calico"),
            "--date",
            day,
            "--ignore",
            "single-clan",
            "--ignore",
            "trigger-count",
        )["verdict"]
        == verdict
    )


def test_an_old_entry_of_a_complete_list_holds(judge, folder):
    entries = "entries: [{kind: banned, cards: [Silent Tom], seen: 2019-01-01}]"
    folder({"a.yaml": f"format: g\ncomplete: true\n{entries}"})
    assert found(judge(G, "--banlist", "a.yaml")) == [("banned", "error", "Silent Tom")]


def test_each_entry_of_2026_fires_with_the_bundled_cards_alone(judge):
    rules = {"banned": "banned", "limit": "restricted", "choice": "choice-restriction"}
    lines = shared_file("restrictions-2026.jsonl").read_text(encoding="utf-8").splitlines()
    for fact in map(json.loads, lines):
        text = "".join(f"3 {group[0]}\n" for group in fact.get("groups") or [fact["cards"]])
        region = "jp" if fact["edition"] == "jp" else "eu"
        deck = judge(text, "-f", fact["format"], "--region", region, "--date", "2026-12-24")
        fired = [(rule, how) for rule, how, *_ in found(deck) if rule in rules.values()]
        assert fired == ([] if fact["kind"] == "lifted" else [(rules[fact["kind"]], "error")]), fact


@pytest.mark.parametrize("by_option", [False, True])
def test_a_list_extends_the_published_one(judge, folder, by_option):
    folder({"a.yaml": bans("Silent Tom", "extends: published", "premium")})
    folder({} if by_option else {".deckcheck.yaml": "banlist: a.yaml"})
    options = ["--banlist", "a.yaml"] if by_option else []
    deck = judge(
        PREMIUM.replace("Victorious Deer", "Sleeve Tugging Belle"), "--date", "2026-12-24", *options
    )
    assert [f[2] for f in found(deck) if f[0] == "banned"] == ["Silent Tom", "Sleeve Tugging Belle"]
    assert deck["banlist"]["complete"] is False


@pytest.mark.parametrize(
    "heads",
    [
        ("", ""),
        ("effective: 2020-01-01",) * 2,
        ("", "effective: 2020-01-01"),
        ("effective: 2021-01-01", "effective: 2020-01-01\nextends: published"),
    ],
)
def test_two_lists_that_both_apply_are_both_applied(judge, folder, heads):
    folder({"a.yaml": bans("Silent Tom", heads[0]), "b.yaml": bans("CEO Amaterasu", heads[1])})
    folder({".deckcheck.yaml": "banlist: [a.yaml, b.yaml]"})
    assert found(judge(G)) == [
        ("banned", "error", "CEO Amaterasu"),
        ("banned", "error", "Silent Tom"),
    ]


def test_a_list_that_has_not_begun_is_announced(judge, folder):
    folder(
        {
            "a.yaml": bans("Silent Tom", "effective: 2030-01-01"),
            ".deckcheck.yaml": "banlist: a.yaml",
        }
    )
    deck = judge(G, "--date", "2029-12-31")
    assert found(deck) == [("banlist-announced", "warning", "Silent Tom")]
    assert deck["findings"][0]["message"] == "from 2030-01-01: Silent Tom is banned"


@pytest.mark.parametrize(
    ("number", "verdict"),
    [("EB05/006EN", "illegal"), ("EB05/006", "unverified"), ("V-BT01/008EN", "legal")],
)
def test_a_number_bans_its_version(judge, folder, number, verdict):
    folder({"a.yaml": bans(number)})
    assert judge(G, "--banlist", "a.yaml")["verdict"] == verdict


def test_an_entry_for_no_card_gets_a_notice_once_all_names_are_known(run, folder, request):
    folder({"a.yaml": bans("Qwerty Uiop, Silent Tom (Original), BT01/003EN"), "d.txt": G})
    assert run("check", "--banlist", "a.yaml", "d.txt").stderr == ""
    request.getfixturevalue("real_cards")
    stderr = run("check", "--banlist", "a.yaml", "d.txt").stderr
    assert stderr == "deckcheck: a.yaml: Qwerty Uiop matches no known card\n"


@pytest.mark.parametrize("format", ["g", "premium", "d-standard", "v-premium"])
def test_the_printed_yaml_reads_back_as_the_same_list(run, folder, format):
    def entries(*options):
        return run("banlist", format, "-o", "yaml", *options).stdout

    folder({"a.yaml": entries()})
    assert entries("--banlist", "a.yaml") == entries()
    assert entries().count("  - {kind: ") > 3


def test_an_empty_extends_is_refused(run, folder):
    folder({"a.yaml": bans("Silent Tom", "extends:")})
    result = run("banlist", "g", "--banlist", "a.yaml")
    assert (result.exit_code, "a.yaml: extends: write published" in result.stderr) == (2, True)


def test_a_current_entry_outlives_an_old_sighting_of_it():
    entry = Restriction("banned", ((Selector("Silent Tom"),),))
    wiki = BanList("g", "en", None, complete=False, origin="wiki", entries=(entry,))
    bundled = wiki._replace(entries=(entry._replace(seen="2019-01-01"),))
    assert on_top_of(wiki, bundled).entries == on_top_of(bundled, wiki).entries == (entry,)
