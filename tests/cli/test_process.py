"""Mishaps around the process cost one line at most, and never look like a verdict."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import psutil
import pytest

from tests.support.programs import program
from tests.support.verdicts import DECKS, LEGAL, write_files

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, a shell or links")
has_a_full_disk = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
GIVE_UP_SECONDS = 120
STARTED_BY = ("fork", "forkserver", "spawn") if sys.platform == "linux" else ("spawn",)
MANY = 1200  # their report is far more than a pipe holds, so the run waits for its reader


@pytest.fixture(autouse=True)
def with_a_deck_and_a_notice(folder, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    folder({"decks/a.txt": LEGAL, "decks/README.md": ""})


def in_a_shell(words):
    command = ["sh", "-c", f'"$0" {words}', program("deckcheck")]
    result = subprocess.run(command, capture_output=True, text=True, timeout=GIVE_UP_SECONDS)
    return result.returncode, result.stdout, result.stderr


@posix_only
@pytest.mark.parametrize(
    ("redirection", "cause"),
    [
        (">&-", "it is closed"),
        pytest.param(">/dev/full", "No space left on device", marks=has_a_full_disk),
    ],
)
@pytest.mark.parametrize("words", ["check decks/a.txt", "check -o csv decks/a.txt", "--help"])
def test_standard_output_that_takes_nothing_is_one_line(words, redirection, cause):
    line = f"deckcheck: standard output cannot be written: {cause}\n"
    assert in_a_shell(f"{words} {redirection}") == (2, "", line)


@posix_only
def test_a_report_for_a_file_needs_no_stream(tmp_path):
    assert in_a_shell("check decks --out report.json <&- >&- 2>&-") == (0, "", "")
    assert json.loads((tmp_path / "report.json").read_text())["decks"][0]["verdict"] == "legal"


@posix_only
@pytest.mark.parametrize(
    "redirection", ["2>&-", pytest.param("2>/dev/full", marks=has_a_full_disk)]
)
def test_standard_error_that_takes_nothing_changes_no_verdict(redirection):
    code, report, _ = in_a_shell(f"check decks {redirection}")
    assert (code, "LEGAL in G" in report) == (0, True)
    assert in_a_shell(f"check --no-such-option {redirection}") == (2, "", "")


@posix_only
def test_closed_standard_input_is_an_empty_list():
    code, report, notices = in_a_shell("check - <&-")
    assert (code, "it is empty" in report, notices) == (2, True, "")


def without_a_reader(stream, *arguments):
    ours, theirs = os.pipe()
    os.close(ours)
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | {stream: theirs}
    with subprocess.Popen([program("deckcheck"), *arguments], **streams) as process:
        os.close(theirs)
        return (*process.communicate(timeout=GIVE_UP_SECONDS), process.returncode)


@pytest.mark.parametrize(("verdict", "code"), [("legal", 0), ("unverified", 3)])
def test_nobody_reading_the_notices_changes_no_verdict(folder, verdict, code):
    folder({"decks/a.txt": DECKS[verdict]})
    report, _, exit_code = without_a_reader("stderr", "check", "decks")
    assert (exit_code, verdict.upper().encode() in report) == (code, True)


def test_nobody_reading_the_help_ends_quietly():
    assert without_a_reader("stdout", "--help") == (None, b"", 141)


INTERRUPTED_IMPORT = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)

class Finder:
    def find_spec(self, name, *_):
        if name == {module!r}:
            signal.raise_signal(signal.SIGINT)

sys.meta_path.insert(0, Finder())
from deckcheck.__main__ import main
main()
"""


@pytest.mark.parametrize("module", ["deckcheck.process", "click", "deckcheck.check.run"])
def test_ctrl_c_during_start_up_ends_quietly(module):
    script = INTERRUPTED_IMPORT.format(module=module)
    command = [sys.executable, "-c", script, "check", "decks"]
    result = subprocess.run(command, input=b"", capture_output=True, timeout=GIVE_UP_SECONDS)
    assert (result.returncode, result.stdout, result.stderr) == (130, b"", b"")


@posix_only
def test_a_link_to_itself_is_one_unreadable_file(decks):
    os.symlink("loop.txt", "decks/loop.txt")
    verdicts = {source: deck["verdict"] for source, deck in decks("decks").items()}
    assert verdicts == {"decks/a.txt": "legal", "decks/loop.txt": "unreadable"}


@pytest.fixture(scope="module")
def many_decks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("many")
    write_files(folder, {f"{number:04}.txt": LEGAL for number in range(MANY)})
    return folder


IN_TWO_PROCESSES = """
import multiprocessing, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
multiprocessing.set_start_method(sys.argv.pop())
from deckcheck.__main__ import main
main()
"""


@contextmanager
def in_the_middle_of_a_batch(folder, started_by):
    """Yield the run, its first line, and every process that it has started."""
    words = ("check", "-o", "jsonl", "--jobs", "2", ".", started_by)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", IN_TWO_PROCESSES, *words]
    with subprocess.Popen(command, cwd=folder, bufsize=0, start_new_session=True, **pipes) as run:
        try:
            first = run.stdout.readline()
            children = psutil.Process(run.pid).children(recursive=True)
            assert len(children) >= 2
            yield run, first, children
        finally:
            run.kill()


@pytest.mark.parametrize("started_by", STARTED_BY)
@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_workers_end_with_the_first_process(many_decks, started_by, how):
    with in_the_middle_of_a_batch(many_decks, started_by) as (run, _, _):
        getattr(run, how)()
        # The pipes end only when every process that holds them has.
        _, notices = run.communicate(timeout=GIVE_UP_SECONDS)
    assert notices == b""
    if os.name == "posix":  # on Windows, whoever ends a process chooses its exit code
        assert run.returncode == {"terminate": 143, "kill": -signal.SIGKILL}[how]


@posix_only
@pytest.mark.parametrize("started_by", STARTED_BY)
def test_ctrl_c_ends_a_batch_quietly(many_decks, started_by):
    with in_the_middle_of_a_batch(many_decks, started_by) as (run, _, _):
        os.killpg(run.pid, signal.SIGINT)
        _, notices = run.communicate(timeout=GIVE_UP_SECONDS)
    assert (run.returncode, notices) == (130, b"")


@pytest.mark.parametrize("started_by", STARTED_BY)
def test_killed_workers_lose_no_deck(many_decks, started_by):
    with in_the_middle_of_a_batch(many_decks, started_by) as (run, first, children):
        # The others are Python's own helpers, which have one thread.
        for worker in [child for child in children if child.num_threads() > 1]:
            worker.kill()
        rest, notices = run.communicate(timeout=GIVE_UP_SECONDS)
    sources = [json.loads(line)["source"] for line in (first + rest).splitlines()]
    assert (run.returncode, sources) == (0, sorted(os.listdir(many_decks)))
    assert notices.splitlines() == [
        b"deckcheck: a worker process was stopped; its decks are checked without it"
    ]


def test_a_system_that_starts_no_process_checks_in_one(run, folder, monkeypatch):
    def refuse(process):
        raise BlockingIOError

    monkeypatch.setattr("multiprocessing.Process.start", refuse)
    folder({"decks/b.txt": LEGAL})
    result = run("check", "--jobs", 2, "decks")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "2 decks: 2 legal")
