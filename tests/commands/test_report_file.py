import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from deckcheck.report.outputs import OUTPUTS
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


@pytest.mark.parametrize(
    "command",
    [
        "check a.txt --out",
        "check a.txt --summary",
        "convert a.txt --force --out",
        "sheet a.txt --force --out",
    ],
)
@pytest.mark.parametrize(
    "name",
    [".deckcheck-approvals.yaml", "deckcheck-approvals.yaml", ".deckcheck.yaml", "deckcheck.lock"],
)
@pytest.mark.parametrize("exists", [True, False])
def test_no_output_takes_the_name_of_one_of_our_own_files(run, folder, command, name, exists):
    before = {name: "version: 1\n"} if exists else {}
    here = folder({"a.txt": LEGAL, **before})
    result = run(*command.split(), name)
    refusal = f"{name} is a name of deckcheck's own; give {command.split()[-1]} another name"
    assert (result.exit_code, result.stderr) == (2, f"deckcheck: {refusal}\n")
    assert {file.name: file.read_text() for file in here.glob("*deckcheck*")} == before


@pytest.mark.parametrize(
    "command", ["check --summary summary.md", "convert --force", "sheet --force"]
)
def test_a_folder_is_walked_once(run, folder, monkeypatch, command):
    folder({"decks/a.txt": LEGAL, "old": "earlier", "summary.md": "earlier"})
    walked, scandir = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: walked.append(path) or scandir(path))
    assert run(*command.split(), "decks", "--out", "old").exit_code == 0
    assert walked.count("decks") == 1


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(
    "options",
    [*(f"-o {name} --out" for name in OUTPUTS), "-q --out", "--explain --out", "--summary"],
)
@pytest.mark.parametrize("decks", [[FIFTH_HEAL], [LEGAL, LEGAL], ["4 Nobody Known", LEGAL]])
def test_a_report_in_the_checked_folder_is_no_deck(run, folder, decks, options, lang):
    folder({f"{at}.txt": text for at, text in enumerate(decks)})
    before = run("check", ".")
    for _ in range(2):
        written = run("check", ".", "--lang", lang, *options.split(), "results.txt")
        assert written.exit_code == before.exit_code
    after = run("check", ".")
    assert after.stdout == before.stdout
    assert "skipped 1 file or folder that is no deck: results.txt" in after.stderr


@pytest.mark.parametrize(
    "text", ["deck.txt: LEGAL in G\n" + LEGAL, "Name: DUKE\nCrimson Lancer: 4\n", "4 Nobody Known"]
)
def test_a_list_that_is_like_a_report_is_checked(run, folder, text):
    folder({"deck.txt": text})
    assert run("check", ".").stdout == run("check", "deck.txt").stdout


WRITERS = ["check a.txt", "convert a.txt --force", "sheet a.txt --force"]
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and named pipes")


@on_posix
@pytest.mark.parametrize("command", WRITERS)
def test_a_link_is_followed_and_a_private_file_stays_private(run, folder, command):
    here = folder({"a.txt": LEGAL, "kept/real": "earlier"})
    os.chmod("kept/real", 0o600)
    os.symlink("kept/real", "link")
    assert run(*command.split(), "--out", "link").exit_code == 0
    assert os.path.islink("link") and os.stat("link").st_mode & 0o777 == 0o600
    assert os.listdir("kept") == ["real"] and (here / "kept/real").read_bytes() != b"earlier"


@pytest.mark.parametrize("command", WRITERS)
def test_a_read_only_file_is_refused(run, folder, command):
    here = folder({"a.txt": LEGAL, "old": "earlier"})
    os.chmod("old", 0o444)
    result = run(*command.split(), "--out", "old")
    assert result.stderr == "deckcheck: old is read-only, and was not changed\n"
    assert (result.exit_code, (here / "old").read_text()) == (2, "earlier")


@on_posix
@pytest.mark.parametrize("command", WRITERS)
def test_a_pipe_is_written_into(run, folder, command):
    here = folder({"a.txt": LEGAL})
    os.mkfifo("pipe")
    with ThreadPoolExecutor() as pool:
        received = pool.submit((here / "pipe").read_bytes)
        assert run(*command.removesuffix(" --force").split(), "--out", "pipe").exit_code == 0
    assert received.result() and (here / "pipe").is_fifo()


@pytest.mark.parametrize(
    "command", ["sheet a.txt --out a.txt", "convert a.txt --cards cards.jsonl --out cards.jsonl"]
)
def test_force_replaces_no_input(run, folder, command):
    files = {"a.txt": LEGAL, "cards.jsonl": '{"name": "Made-up Knight"}\n'}
    here = folder(files)
    result = run(*command.split(), "--force")
    assert result.stderr.endswith("is one of this command's inputs; give --out another name\n")
    assert {name: (here / name).read_text("utf-8") for name in files} == files


@pytest.mark.parametrize("options", ["--only Nobody --out r.csv", "--out r.xlsx", "--out ."])
def test_a_refused_check_leaves_the_files_as_they_were(run, folder, options):
    here = folder({"a.txt": LEGAL, "r.csv": "earlier"})
    assert run("check", "a.txt", *options.split()).exit_code == 2
    assert (sorted(os.listdir()), (here / "r.csv").read_text()) == (["a.txt", "r.csv"], "earlier")
