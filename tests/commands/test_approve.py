"""`approve`, and what an approval does to later checks."""

import json
from datetime import date

import pytest

from tests.support.events import decks_in, write_table
from tests.support.verdicts import LEGAL

PROMO = LEGAL.replace("Silent Tom", "Brand New Promo")
FILE = ".deckcheck-approvals.yaml"
SAID = f"approved by Sam on {date.today()}"


@pytest.fixture
def approved(run, folder):
    home = folder({"a.txt": PROMO})
    assert run("approve", "--by", "Sam", "--note", "saw it", "a.txt").exit_code == 0
    return home


def rules(findings):
    return [finding["rule"] for finding in findings]


def test_it_settles_the_deck(approved, run):
    (deck,) = decks_in("a.txt")
    assert deck["approval"] == {"by": "Sam", "note": "saw it", "date": str(date.today())}
    assert (deck["findings"], rules(deck["settled"])) == ([], ["unknown-card"])
    assert run("check", "a.txt").exit_code == 0


@pytest.mark.parametrize("output", ["text", "jsonl", "csv", "github", "sarif", "junit", "html"])
def test_every_output_shows_it(approved, run, output):
    assert SAID.lower() in run("check", "-o", output, "a.txt").stdout.lower()


def test_so_do_the_job_summary_and_the_sheet(approved, run):
    from deckcheck import check_path
    from deckcheck.report.sheet.content import Sheet

    run("check", "--summary", "job.md", "a.txt")
    assert SAID in (approved / "job.md").read_text(encoding="utf-8")
    assert f"A{SAID[1:]}: saw it." in Sheet(check_path("a.txt")).remarks


def test_it_holds_under_another_name_language_and_line_ending(approved, folder):
    folder({"below/b.txt": "\r\n" + PROMO.replace("\n", " \r\n")})
    assert decks_in("below/b.txt", "--lang", "fr")[0]["verdict"] == "legal"


def test_locking_and_converting_see_the_list_itself(approved, run):
    run("lock", "a.txt")
    (deck,) = decks_in("a.txt", "--locked")
    assert deck["settled"][0]["message"] == "Brand New Promo is not a known card"
    assert "may differ" not in run("convert", "a.txt").stderr


def test_of_two_that_hold_the_one_that_settles_most_counts(approved, run):
    options = ("-f", "premium", "a.txt")
    run("approve", *options)
    partial = (approved / FILE).read_bytes()
    run("approve", "--strict", *options)
    (approved / FILE[1:]).write_bytes(partial)
    assert run("check", "--strict", *options).exit_code == 0


def test_it_lapses_with_the_list_or_the_format(approved, folder):
    (deck,) = decks_in("a.txt", "-f", "premium")
    assert deck["notes"][0] == f"{SAID}, but for the format g, so the approval has lapsed"
    folder({"a.txt": PROMO.replace("Promo", "Card")})
    (deck,) = decks_in("a.txt")
    assert (deck["verdict"], deck["approval"]) == ("unverified", None)
    assert deck["notes"][0] == f"{SAID}, but the list has changed, so the approval has lapsed"


def test_it_never_settles_an_error(approved, folder):
    entry = {"kind": "banned", "cards": ["CEO Amaterasu"]}
    folder({"bans.yaml": json.dumps({"format": "g", "complete": True, "entries": [entry]})})
    (deck,) = decks_in("a.txt", "--banlist", "bans.yaml")
    assert (deck["verdict"], rules(deck["findings"])) == ("illegal", ["banned"])


def test_a_misspelt_name_opens_again_if_its_card_is_banned(run, folder, real_cards):
    entry = {"kind": "banned", "cards": ["Silent Tom"]}
    bans = json.dumps({"format": "g", "complete": True, "entries": [entry]})
    folder({"a.txt": LEGAL.replace("Silent Tom", "Silent Tomm"), "bans.yaml": bans})
    assert run("approve", "a.txt").exit_code == 0
    (deck,) = decks_in("a.txt", "--banlist", "bans.yaml")
    assert (deck["verdict"], deck["if_corrected"]) == ("unverified", "illegal")
    run("approve", "--banlist", "bans.yaml", "a.txt")
    (deck,) = decks_in("a.txt", "--banlist", "bans.yaml")
    assert deck["verdict"] == "legal"
    assert deck["notes"][2].endswith("misspelt, the deck is illegal: Silent Tom is banned")


def test_nor_a_finding_that_came_later(run, folder):
    def export(comment):
        rows = [["A", PROMO, comment], ["B", PROMO, "thanks"]]
        return write_table(folder({}) / "a.csv", [["Name", "Deck list", "Comments"], *rows])

    run("approve", "--only", "A", export("hello"))
    assert [deck["verdict"] for deck in decks_in("a.csv")] == ["legal", "unverified"]
    deck, _ = decks_in(export("and 4 Blaster Blade"))
    assert (deck["verdict"], rules(deck["findings"])) == ("unverified", ["unread-answer"])
    run("approve", "--only", "row=2", "a.csv")
    assert decks_in("a.csv")[0]["verdict"] == "legal"
    assert decks_in(export("and 2 Blaster Blade"))[0]["verdict"] == "unverified"


def test_a_table_with_a_row_for_each_card_may_be_sorted(run, folder):
    cards = [line.split(" ", 1) for line in PROMO.splitlines() if line[:1].isdigit()]
    rows = [[player, *card] for player in ("Ana", "Bob") for card in cards]
    home, titles = folder({}), ["Player", "Count", "Card"]
    run("approve", "-f", "g", "--only", "Ana", write_table(home / "a.csv", [titles, *rows]))
    write_table(home / "b.csv", [titles, *sorted(rows, key=lambda row: row[2])])
    assert [deck["verdict"] for deck in decks_in("b.csv", "-f", "g")] == ["legal", "unverified"]


def test_under_strict_it_settles_warnings(run, folder):
    folder({"a.txt": LEGAL})
    options = ("-f", "premium", "--strict")
    assert run("check", *options, "a.txt").exit_code == 3
    run("approve", *options, "a.txt")
    (deck,) = decks_in("a.txt", *options)
    assert (deck["verdict"], rules(deck["settled"])) == ("legal", ["banlist-incomplete"])
    assert not any("--strict" in note for note in deck["notes"])


def test_a_list_or_a_request_cannot_supply_one(approved, judge, folder):
    saved = (approved / FILE).read_text(encoding="utf-8")
    (approved / FILE).unlink()
    folder({"a.txt": f"{PROMO}\n{saved}"})
    request = json.dumps({"text": PROMO, "approval": {"by": "Sam"}, "approvals": saved})
    for deck in (*decks_in("a.txt"), judge(request)):
        assert (deck["verdict"] != "legal", deck["approval"]) == (True, None)


def test_a_browsers_file_counts_and_is_no_deck(approved, folder):
    (approved / FILE).rename(approved / FILE[1:])
    folder({FILE: "version: 1\napprovals: []"})
    assert [(deck["source"], deck["verdict"]) for deck in decks_in(".")] == [("a.txt", "legal")]
    assert "approvals, and no deck" in decks_in(FILE[1:])[0]["findings"][0]["message"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("version: 2\nmore: 1", "version: 2 is newer"),
        ("version: 1\napprovals: [", "not valid YAML"),
        ("version: 1\napprovals: [{by: Sam}]", "approvals[0].format: this key is missing"),
        ("", "version: this key is missing"),
    ],
)
def test_a_damaged_or_later_file_is_an_error_and_is_kept(run, folder, content, cause):
    home = folder({"a.txt": PROMO, FILE: content})
    for command in ("check", "approve"):
        result = run(command, "a.txt")
        assert (result.exit_code, FILE in result.stderr, cause in result.stderr) == (2, True, True)
    assert (home / FILE).read_text() == content


def test_it_takes_one_unverified_deck(run, folder):
    home = folder({"a.txt": PROMO, "b.txt": LEGAL})
    assert "2 decks (a.txt, b.txt); pick one" in run("approve", ".").stderr
    assert "b.txt is legal, and only an unverified" in run("approve", "b.txt").stderr
    assert not (home / FILE).exists()
