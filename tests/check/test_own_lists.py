"""A user's ban lists, and the age of bundled entries."""

import json
from itertools import product
from types import SimpleNamespace

import pytest

from deckcheck.files.banlist_file import BanListFile
from deckcheck.model.banlist import BanList, Restriction, Selector, on_top_of
from deckcheck.model.config import Config
from deckcheck.sources.banlists import OwnLists
from deckcheck.sources.usual import Sources, known_formats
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


@pytest.mark.parametrize(("year", "day"), [(2025, "2025-01-01"), (2026, "2026-12-24")])
def test_each_later_entry_fires_with_the_bundled_cards_alone(judge, year, day):
    rules = {
        "banned": "banned",
        "limit": "restricted",
        "choice": "choice-restriction",
        "not-first-vanguard": "restricted-first-vanguard",
    }
    lines = shared_file(f"restrictions-{year}.jsonl").read_text(encoding="utf-8").splitlines()
    for fact in map(json.loads, lines):
        if (year, fact["kind"]) == (2025, "lifted"):
            continue  # most of these cards came under another restriction
        text = "".join(f"3 {group[0]}\n" for group in fact.get("groups") or [fact["cards"]])
        region = "jp" if fact["edition"] == "jp" else "eu"
        deck = judge(text, "-f", fact["format"], "--region", region, "--date", day)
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
        tuple(f"effective: {year}-01-01\nextends: published" for year in (2020, 2021)),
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


def with_lists(folder, *lists):
    files = {f"{number}.yaml": text for number, text in enumerate(lists)}
    folder(files | {".deckcheck.yaml": f"banlist: [{', '.join(files)}]"})


@pytest.mark.parametrize(
    "heads",
    [
        ("effective: 2020-01-01", "effective: 2021-01-01"),
        ("", "effective: 2021-01-01\ncomplete: true"),
    ],
)
def test_a_later_list_lifts_the_bans_of_the_one_it_replaces(judge, folder, heads):
    with_lists(folder, bans("Silent Tom", heads[0]), bans("CEO Amaterasu", heads[1]))
    assert found(judge(G)) == [("banned", "error", "CEO Amaterasu")]


@pytest.mark.parametrize(
    "other", [bans("Silent Tom", format="premium"), bans("Silent Tom", "edition: jp")]
)
def test_a_configs_list_for_another_format_or_edition_is_not_applied(judge, folder, other):
    with_lists(folder, other, bans("CEO Amaterasu"))
    assert found(judge(G)) == [("banned", "error", "CEO Amaterasu")]


@pytest.mark.parametrize(
    ("day", "findings"),
    [
        ("2020-12-31", [("banlist-announced", "warning", "Silent Tom")]),
        ("2021-01-01", [("banned", "error", "Silent Tom")]),
        ("2022-01-01", []),
    ],
)
def test_an_entry_of_a_configs_list_holds_between_its_days(judge, folder, day, findings):
    entry = "{kind: banned, cards: [Silent Tom], from: 2021-01-01, until: 2022-01-01}"
    with_lists(folder, f"format: g\nentries: [{entry}]")
    assert found(judge(G, "--date", day)) == findings


def test_a_later_extension_adds_to_ones_own_complete_list_and_not_the_published(judge, folder):
    with_lists(
        folder,
        bans("Victorious Deer", "complete: true", "premium"),
        bans("Silent Tom", "effective: 2021-01-01\nextends: published", "premium"),
    )
    deck = judge(PREMIUM.replace("Victorious Deer", "Sleeve Tugging Belle"), "--date", "2026-12-24")
    assert [f[2] for f in found(deck) if f[0] == "banned"] == ["Silent Tom"]
    assert deck["banlist"]["complete"] is True


def test_a_list_holds_while_the_next_is_announced(judge, folder):
    with_lists(folder, bans("Silent Tom"), bans("CEO Amaterasu", "effective: 2030-01-01"))
    assert found(judge(G, "--date", "2029-12-31")) == [
        ("banlist-announced", "warning", "CEO Amaterasu"),
        ("banned", "error", "Silent Tom"),
    ]


def test_the_gaps_of_all_lists_are_told(judge, folder):
    with_lists(folder, bans("Odd", "gaps: [no promos]"), bans("Even", "gaps: [no G units]"))
    assert [finding["message"] for finding in judge(G)["findings"]] == [
        "the ban list is incomplete: no promos and no G units"
    ]


def banning(*names, effective=None, origin="wiki", source=None, **more):
    entries = tuple(Restriction("banned", ((Selector(name),),)) for name in names)
    return BanList("g", "en", effective, False, origin, entries, source, **more)


def extended(folder, published, effective=None):
    folder({"a.yaml": bans("Own", f"extends: published\neffective: {effective or ''}")})
    return OwnLists([BanListFile("a.yaml", None)], "2029-06-01").over(published)


def test_an_extension_is_the_whole_list_of_a_format_that_has_none_published(folder):
    own = banning("Own", origin="file", source="a.yaml")
    assert extended(folder, None) == own._replace(complete=True)


@pytest.mark.parametrize(
    ("published", "own", "effective"),
    [
        (None, None, None),
        ("2020-01-01", "2021-01-01", "2021-01-01"),
        ("2020-01-01", None, "2020-01-01"),
    ],
)
def test_an_extended_list_tells_the_published_entries_from_the_users(
    folder, published, own, effective
):
    wiki = banning("Now", effective=published, source="the wiki")
    both = extended(folder, wiki, own)
    assert (both.origin, both.source, both.effective) == ("file", "a.yaml", effective)
    assert [(*e.names(), e.source) for e in both.entries] == [("Now", "the wiki"), ("Own", None)]


@pytest.mark.parametrize(
    ("day", "announced"),
    [
        (None, ("2030-01-01", ["Next", "Own"])),
        ("2029-12-31", ("2029-12-31", ["Now", "Own"])),
        ("2030-01-01", ("2030-01-01", ["Next", "Own"])),
        ("2030-01-02", ("2030-01-01", ["Next"])),
    ],
)
def test_the_next_change_is_announced_whether_published_or_ones_own(folder, day, announced):
    wiki = banning("Now", announced=banning("Next", effective="2030-01-01"))
    coming = extended(folder, wiki, day).announced
    assert (coming.effective, coming.names()) == announced


def test_the_next_list_is_announced_on_the_first_day_of_the_one_before(judge, folder):
    first, second = "effective: 2020-01-01", "effective: 2021-01-01"
    with_lists(folder, bans("Odd", first), bans("Silent Tom", second))
    deck = judge(G, "--date", "2020-01-01")
    assert found(deck) == [("banlist-announced", "warning", "Silent Tom")]


def test_each_format_edition_and_day_has_its_own_published_list():
    def banlist(format, edition):
        return BanList(format.name, edition, format.day, complete=True, origin="wiki")

    sources, formats = Sources(None, "2026-12-24", True, print), known_formats(None)
    sources.sites = SimpleNamespace(wiki=SimpleNamespace(banlist=banlist), has_wiki_lists=True)
    days = [f"{year}-01-01" for year in range(2020, 2060)]  # more lists than are remembered
    keys = list(product(["g", "premium"], ["en", "jp"], days))
    assert [
        sources.banlist(Config(), formats.on(name, day), edition)[:3] for name, edition, day in keys
    ] == keys


def test_a_game_with_no_wiki_has_the_bundled_list(tmp_path):
    format = SimpleNamespace(game="saint-seiya", banlist="premium", day="2026-12-24")
    banlist = (
        Sources(str(tmp_path), format.day, False, print).banlist(Config(), format, "en").banlist
    )
    assert (banlist.origin, "Sleeve Tugging Belle" in banlist.names()) == ("bundled", True)
