from deckcheck.model.report import Finding, Report
from deckcheck.report.annotations import plain_text
from tests.support.places import example
from tests.support.verdicts import FIFTH_HEAL, LEGAL, UNKNOWN_CARD, write_each_verdict

PREMIUM = example("legal/premium.txt")


def test_a_long_path_is_said_once(run, folder):
    path = "decks/of/the/winter/cup/player-1.txt"
    folder({path: FIFTH_HEAL})
    assert run("check", path).stdout.splitlines()[1:] == [
        "  line 9  heal-limit  5 heal triggers; at most 4 are allowed",
        " " * 22 + "4 Diviner, Sukunahikona (line 9), 1 Lozenge Magus (line 12). Remove 1.",
    ]


def test_a_shared_fix_is_said_once_unless_it_counts_copies():
    findings = tuple(
        Finding("rule", "error", "wrong", fix, (line,))
        for line, fix in enumerate(("replace it", "replace it", "remove 1", "remove 1"), 1)
    )
    lines = plain_text(Report("a", "illegal", findings)).splitlines()
    assert [line.strip() for line in lines[1:]] == [
        *("a:1  rule  wrong", "a:2  rule  wrong", "For lines 1 and 2: replace it."),
        *("a:3  rule  wrong", "Remove 1.", "a:4  rule  wrong", "Remove 1."),
    ]


def test_a_partial_list_is_on_each_verdicts_line_and_explained_once(run, folder):
    folder({"a.txt": PREMIUM, "b.txt": PREMIUM, "c.txt": LEGAL})
    assert run("check", "a.txt").stdout.splitlines()[1].startswith("  a.txt  banlist-incomplete")
    text = run("check", ".").stdout
    assert [line.endswith(", partial)") for line in text.splitlines()[:3]] == [True, True, False]
    assert text.count("banlist-incomplete") == 1
    assert text.endswith("Formats: Premium.\n\n3 decks: 3 legal\n")


def test_names_that_settle_the_deck_are_listed_with_the_command(run, folder, real_cards):
    folder({"my deck.txt": UNKNOWN_CARD.replace("CEO Amaterasu", "CEO Amaterasi")})
    result = run("check", "my deck.txt")
    assert result.exit_code == 3
    assert [line[32:] for line in result.stdout.splitlines()[1:]] == [
        "unverified: with these 2 names corrected, the deck is LEGAL",
        "line 19: Silent Tomm -> Silent Tom",
        "line 21: CEO Amaterasi -> CEO Amaterasu",
        'Correct the list with `deckcheck fix "my deck.txt"`, '
        "or judge it as meant with --accept-names.",
    ]
    assert "deckcheck fix" not in run("check", stdin=UNKNOWN_CARD).stdout


def test_with_no_card_data_the_report_is_a_few_lines(run):
    text = "".join(f"2 Made-up Knight {letter * 4}\n" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY")
    _, *said, way_on = (
        line[27:] for line in run("check", "-f", "g", stdin=text).stdout.splitlines()
    )
    assert said == [
        "unverified: 25 cards could not be looked up, as only a few cards are at hand",
        "Decided: the deck's size, the copies of each name, the listed bans.",
        "Not decided: the spelling, and every rule that needs those cards' facts.",
    ]
    assert "`deckcheck " in way_on


def test_quiet_prints_what_needs_attention_and_counts_all(run, folder):
    here = folder({"dated.txt": f"Date: 2019-01-01\n{LEGAL}"})
    names = ["dated.txt", *write_each_verdict(here)]
    lines = run("check", "-q", *names).stdout.splitlines()
    assert [line.partition(":")[0] for line in lines if line[:1].strip()] == [
        *("dated.txt", "illegal.txt", "unverified.txt", "unreadable.txt", "5 decks")
    ]
    assert len(run("check", "-q", "-o", "jsonl", *names).stdout.splitlines()) == 4
    alone = run("check", "-q", "legal.txt")
    assert (alone.exit_code, alone.stdout) == (0, "")


def test_explain_adds_how_each_line_was_read(run):
    assert "main: 3 Silent Tom" in run("check", "--explain", stdin=LEGAL).stdout
    assert run("check", "--explain", "-o", "json", stdin=LEGAL).exit_code == 2
