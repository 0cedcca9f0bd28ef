"""Entering an announcement: lifted entries, and several files for `--banlist`."""

import json

import pytest

import deckcheck
from tests.support.places import example
from tests.support.wiki_pages import DECK_PAGES, LIST_PAGE, deck_text, list_page, unit

G, PREMIUM = example("legal/g.txt"), example("legal/premium.txt")
BELLE = PREMIUM.replace("Victorious Deer", "Sleeve Tugging Belle")
DAY = ("--date", "2026-12-24")


def entry(kind, *cards, **more):
    return {"kind": kind, "cards": cards, **more}


def whole(*entries, format="g", **head):
    return json.dumps({"format": format, **head, "entries": entries})


def extension(*entries, **head):
    return whole(*entries, extends="published", **head)


@pytest.fixture(params=["flags", "config"])
def using(request, folder):
    """using(text, ...) writes ban lists, and gives the options that apply them."""

    def write(*texts):
        files = {f"{number}.yaml": text for number, text in enumerate(texts)}
        folder(files)
        if request.param == "flags":
            return [f"--banlist={name}" for name in files]
        folder({".deckcheck.yaml": f"banlist: [{', '.join(files)}]"})
        return []

    return write


def broken(deck):
    return sorted((f["rule"], *f["cards"]) for f in deck["findings"] if f["severity"] != "warning")


def entries_shown(result):
    return [line.strip() for line in result.stdout.splitlines()[1:-1]]


def test_a_ban_becomes_a_limit(judge, using):
    belle = "Sleeve Tugging Belle"
    assert ("banned", belle) in broken(judge(BELLE, *DAY))
    change = extension(entry("limit", belle, limit=1), entry("lifted", belle), format="premium")
    found = broken(judge(BELLE, *DAY, *using(change)))
    assert ("restricted", belle) in found
    assert ("banned", belle) not in found


@pytest.mark.parametrize(
    ("listed", "lifted", "left"),
    [
        (entry("banned", "Silent Tom"), "silent-tom", []),
        (entry("banned", "Silent Tom (V Series)"), "Silent Tom", []),
        (entry("banned", {"name": "Silent Tom", "oldest": True}), "Silent Tom (Original)", []),
        (
            entry("banned", "Silent Tom"),
            "Silent Tom (V Series)",
            ["banned: Silent Tom (Original); Silent Tom (D Series)"],
        ),
        (entry("limit", "Barcgal", "Silent Tom", limit=2), "Barcgal", ["limit 2: Silent Tom"]),
        ({"kind": "choice", "groups": [["Barcgal"], [{"trigger": "over"}]]}, "Barcgal", []),
        (
            {"kind": "choice", "groups": [["Barcgal"], ["Silent Tom"], ["CEO Amaterasu"]]},
            "Barcgal",
            ["choice: Silent Tom / CEO Amaterasu"],
        ),
    ],
)
def test_a_lift_takes_only_its_cards_out_of_an_entry(run, using, listed, lifted, left):
    result = run("banlist", "g", *using(whole(listed), extension(entry("lifted", lifted))))
    assert (entries_shown(result), result.stderr) == (left or ["no entries"], "")


@pytest.mark.parametrize("lifted", ["Silent Tomm", "Silent Tom (V Series)"])
def test_a_lift_that_ends_nothing_gets_a_notice(run, using, lifted):
    ban = whole(entry("banned", "Silent Tom (Original)"))
    result = run("check", *using(ban, extension(entry("lifted", lifted))), "-", stdin=G)
    assert result.exit_code == 1
    assert result.stderr.endswith(
        f"1.yaml: {lifted} is lifted, but the list in force does not name it; "
        "did you mean Silent Tom (Original)?\n"
    )


@pytest.mark.parametrize(
    ("day", "verdict"),
    [("2020-06-01", "illegal"), ("2021-06-01", "legal"), ("2022-06-01", "illegal")],
)
def test_announcements_apply_in_the_order_of_their_days(judge, using, day, verdict):
    files = [
        extension(entry(kind, "Silent Tom"), effective=f"{year}-01-01")
        for kind, year in [("banned", 2022), ("lifted", 2021), ("banned", 2020)]
    ]
    assert judge(G, "--date", day, *using(*files))["verdict"] == verdict


def test_the_end_of_a_lift_is_announced(judge, using):
    lift = extension(entry("lifted", "Silent Tom", until="2030-01-01"))
    deck = judge(G, *DAY, *using(whole(entry("banned", "Silent Tom"), complete=True), lift))
    assert [f["message"] for f in deck["findings"]] == ["from 2030-01-01: Silent Tom is banned"]


@pytest.mark.parametrize(("listed", "code"), [("Pyre Dragon", 1), ("Other", 3)])
def test_a_lift_wins_over_the_cards_own_page(wiki, run, folder, using, listed, code):
    lagging = unit(3, "BT90/013", status="Cannot be used (Premium)")
    table = list_page((f"[[{listed}]]", "Premium", "Cannot be used"))
    wiki.edit(DECK_PAGES | {"Pyre Dragon": lagging, LIST_PAGE: table})
    folder({"a.txt": f"Format: premium\n{deck_text()}"})
    assert run("check", "a.txt").exit_code == code

    options = using(extension(entry("lifted", "Pyre Dragon"), format="premium"))

    assert run("check", "a.txt", *options).exit_code == 0
    run("lock", "a.txt", *options)
    assert run("check", "--locked", "a.txt").exit_code == 0


def test_a_lift_survives_a_lock(run, folder, using):
    folder({"a.txt": example("illegal/premium.txt")})
    options = using(extension(entry("lifted", "Magical Calico"), format="premium"))
    assert run("lock", "a.txt", *DAY, *options).exit_code == 0
    assert run("check", "--locked", "a.txt").exit_code == 0


def test_a_lift_in_a_whole_list_is_refused(run, using):
    result = run("banlist", "g", *using(whole(entry("lifted", "Silent Tom"))))
    assert result.exit_code == 2
    assert "0.yaml: entries[0].kind: a lifted entry needs `extends: published`" in result.stderr


def test_each_file_holds_for_its_own_format_and_edition(judge, using):
    options = using(
        whole(entry("banned", "Silent Tom")),
        extension(entry("banned", "CEO Amaterasu")),
        whole(entry("banned", "Psychic Bird"), edition="jp"),
        whole(entry("banned", "Victorious Deer"), format="premium"),
    )
    assert broken(judge(G, *options)) == [("banned", "CEO Amaterasu"), ("banned", "Silent Tom")]
    assert broken(judge(PREMIUM, *options)) == [("banned", "Victorious Deer")]


@pytest.mark.parametrize(
    ("day", "card"), [("2020-12-31", "Silent Tom"), ("2021-01-01", "CEO Amaterasu")]
)
def test_the_day_chooses_between_whole_lists(judge, using, day, card):
    later = whole(entry("banned", "CEO Amaterasu"), effective="2021-01-01")
    options = using(later, whole(entry("banned", "Silent Tom"), effective="2020-01-01"))
    assert broken(judge(G, "--date", day, *options)) == [("banned", card)]


@pytest.mark.parametrize(
    ("banlist", "bans"), [("a.yaml", 1), (("a.yaml", "b.yaml"), 2), (["a.yaml", "b.yaml"], 2)]
)
def test_python_takes_one_path_or_several(folder, banlist, bans):
    folder({"a.yaml": whole(entry("banned", "Silent Tom"), complete=True)})
    folder({"b.yaml": extension(entry("banned", "CEO Amaterasu"))})
    (report,) = deckcheck.Checker(deckcheck.Options(banlist=banlist)).check_text(G)
    assert [finding.rule for finding in report.findings] == ["banned"] * bans


def test_a_misspelt_format_among_the_given_lists_is_no_pass(judge, folder):
    folder({"a.yaml": whole(), "b.yaml": whole(entry("banned", "Silent Tom"), format="gg")})
    assert broken(judge(G, "--banlist=a.yaml", "--banlist=b.yaml")) == [("banlist-missing",)]


def test_impact_applies_every_list_even_before_its_day(run, folder):
    folder(
        {
            "g.txt": G,
            "premium.txt": example("illegal/premium.txt"),
            "a.yaml": extension(entry("banned", "Silent Tom"), effective="2099-01-01"),
            "b.yaml": extension(entry("lifted", "Magical Calico"), format="premium"),
            "c.yaml": extension(entry("banned", "Barcgal")),
            "d.yaml": whole(format="v-premium"),
        }
    )
    options = [f"--banlist={name}.yaml" for name in "abcd"]
    result = run("impact", "-o", "json", *DAY, *options, "g.txt", "premium.txt")
    verdicts = [(deck["before"], deck["after"]) for deck in json.loads(result.stdout)["decks"]]
    assert verdicts == [("legal", "illegal"), ("illegal", "legal")]
    assert result.stderr == "deckcheck: d.yaml: format: none of the decks is in v-premium\n"
