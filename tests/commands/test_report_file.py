import os

import pytest

from tests.support.verdicts import FIFTH_HEAL, LEGAL


@pytest.mark.parametrize(
    ("name", "output"),
    [
        ("r.txt", "text"),
        ("r.JSON", "json"),
        ("r.xml", "junit"),
        ("r.csv", "csv"),
        ("r.html", "html"),
    ],
)
def test_the_suffix_picks_the_output_and_an_earlier_report_is_replaced(run, folder, name, output):
    here = folder({"a.txt": f"Player: Player É\n{FIFTH_HEAL}", name: "earlier"})
    result = run("check", "a.txt", "--out", name)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == f"deckcheck: wrote {name}, with 1 deck: 1 illegal\n"
    printed = run("check", "a.txt", "-o", output).stdout_bytes
    assert (here / name).read_bytes().splitlines() == printed.splitlines()


@pytest.mark.parametrize(
    ("arguments", "out"),
    [
        ("decks/a.txt", "decks/../decks/a.txt"),
        ("decks", "decks/a.txt"),
        ("decks --cards cards.jsonl", "cards.jsonl"),
    ],
)
def test_an_input_is_never_replaced(run, folder, arguments, out):
    here = folder({"decks/a.txt": LEGAL, "cards.jsonl": '{"name": "Made-up Knight"}\n'})
    before = (here / out).read_bytes()
    result = run("check", *arguments.split(), "--out", out)
    assert result.exit_code == 2
    assert result.stderr.endswith("is one of this command's inputs; give --out another name\n")
    assert (here / out).read_bytes() == before


def test_a_report_in_the_checked_folder_can_be_written_again(run, folder):
    folder({"a.txt": LEGAL})
    assert [run("check", ".", "--out", "r.html").exit_code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("options", ["--only Nobody --out r.csv", "--out r.xlsx", "--out ."])
def test_a_refused_check_leaves_the_files_as_they_were(run, folder, options):
    here = folder({"a.txt": LEGAL, "r.csv": "earlier"})
    assert run("check", "a.txt", *options.split()).exit_code == 2
    assert (sorted(os.listdir()), (here / "r.csv").read_text()) == (["a.txt", "r.csv"], "earlier")
