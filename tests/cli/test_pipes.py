"""deckcheck as a real process between pipes, or on a terminal."""

import json
import os
import re
import signal
import subprocess
from contextlib import contextmanager, suppress
from threading import Timer

import pytest

from deckcheck.report.outputs import OUTPUTS
from tests.support.programs import program, run_program
from tests.support.verdicts import FIFTH_HEAL, LEGAL, write_each_verdict, write_files

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals or a pseudo-terminal")
GIVE_UP_SECONDS = 120


@pytest.fixture(autouse=True)
def ordinary_environment(monkeypatch):
    for name in ("PYTHONUNBUFFERED", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)


@contextmanager
def checking(*arguments, **options):
    """A running `deckcheck check`. If it hangs it is killed, so that a waiting test fails."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [program("deckcheck"), "check", *map(str, arguments)]
    with subprocess.Popen(command, bufsize=0, **(pipes | options)) as process:
        watchdog = Timer(GIVE_UP_SECONDS, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def as_line(text):
    return json.dumps({"text": text}).encode() + b"\n"


def ask(process, line):
    process.stdin.write(line)
    answer = json.loads(process.stdout.readline())
    return answer["source"], answer["verdict"]


@pytest.mark.parametrize("path", [(), ("-",)])
def test_each_deck_is_answered_before_the_next_is_written(path):
    with checking("-o", "jsonl", *path) as process:
        assert ask(process, as_line(LEGAL)) == ("<stdin>:1", "legal")
        assert ask(process, as_line(FIFTH_HEAL)) == ("<stdin>:2", "illegal")
        assert (process.communicate(), process.returncode) == ((b"", b""), 1)


@pytest.mark.parametrize("output", ["text", "github"])
def test_the_outputs_for_people_keep_up_too(output):
    with checking("-o", output) as process:
        for number in (1, 2):
            process.stdin.write(as_line(LEGAL))
            assert process.stdout.readline().startswith(b"<stdin>:%d: LEGAL in G" % number)


@pytest.mark.parametrize(
    "bad",
    [b'{"main": ', b"not JSON", b"[]", b"7", b"{}", b"\xff\xfe\x00", b'{"a":' * 5000],
    ids=lambda bad: repr(bad[:12]),
)
def test_a_bad_line_is_one_unreadable_result(bad):
    with checking("-o", "jsonl") as process:
        assert ask(process, as_line(LEGAL)) == ("<stdin>:1", "legal")
        assert ask(process, bad + b"\n") == ("<stdin>:2", "unreadable")
        assert ask(process, as_line(LEGAL)) == ("<stdin>:3", "legal")
        assert (process.communicate(), process.returncode) == ((b"", b""), 2)


def test_a_bad_first_line_is_answered_at_once():
    with checking("-o", "jsonl") as process:
        assert ask(process, b'{"main": oops}\n') == ("<stdin>:1", "unreadable")
        assert ask(process, as_line(LEGAL)) == ("<stdin>:2", "legal")


@pytest.mark.parametrize("output", OUTPUTS)
def test_a_closed_pipe_ends_quietly(output):
    with checking("-o", output) as process:
        process.stdout.close()
        process.stdin.write(as_line(LEGAL))
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix_only
def test_ctrl_c_ends_quietly():
    # A test run in the background would pass on its own deafness to Ctrl-C.
    def listen():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with checking("-o", "jsonl", preexec_fn=listen) as process:
        assert ask(process, as_line(LEGAL)) == ("<stdin>:1", "legal")
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read(), process.stdout.read()) == (130, b"", b"")


def on_a_terminal(*arguments):
    ours, theirs = os.openpty()
    shown = b""
    with checking(*arguments, stdout=theirs), open(ours, "rb", buffering=0) as screen:
        os.close(theirs)
        with suppress(OSError):  # how Linux says that the other end is closed
            while chunk := screen.read(4096):
                shown += chunk
    return shown.decode()


@posix_only
def test_a_terminal_gets_colour_unless_it_is_refused(tmp_path, monkeypatch):
    write_each_verdict(tmp_path)
    assert ": \x1b[1;31mILLEGAL\x1b[0m in G" in on_a_terminal(tmp_path / "illegal.txt")
    monkeypatch.setenv("NO_COLOR", "1")
    assert ": ILLEGAL in G" in on_a_terminal(tmp_path / "illegal.txt")


@pytest.mark.parametrize("output", OUTPUTS)
def test_a_pipe_gets_no_colour_and_no_progress(output, tmp_path):
    with checking("-o", output, *write_each_verdict(tmp_path), cwd=tmp_path) as process:
        printed, notices = process.communicate()
    assert b"illegal.txt" in printed
    assert (b"\x1b" in printed, notices) == (False, b"")


@posix_only
@pytest.mark.parametrize("output", OUTPUTS)
def test_a_deck_gives_no_command_to_a_terminal_or_a_ci_log(output, tmp_path):
    """On a terminal, since click drops some escape sequences by itself anywhere else."""
    marked = "Mark\x1b[2J\x1b]0;t\x07\x08\x7f\x9b2J\u202e ##[group]x ##vso[task.debug]x"
    lines = f"{marked}\n::notice::x\r::notice::x"
    deck = {"name": lines, "player": lines, "main": {lines: 4, "Silent Tom": 4}, lines: [1]}
    files = {
        "deck.json": json.dumps(deck),
        "format.json": json.dumps(deck | {"format": lines}),
        "typed.txt": f"Player: {marked}\n{LEGAL}4 {lines}\n",
        f"{lines}.txt": FIFTH_HEAL,
    }
    write_files(tmp_path, files)
    shown = on_a_terminal("-o", output, *(tmp_path / name for name in files))
    if output == "text":
        shown = re.sub(r"\x1b\[[0-9;]+m", "", shown)
    assert "Mark" in shown
    assert re.findall(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202e]|\r(?![\r\n])", shown) == []
    assert re.findall(r"(?m)^\s*::notice|##\[|##vso\[", shown) == []


@pytest.mark.parametrize("output", OUTPUTS)
def test_a_console_that_has_only_ascii_gets_every_output(output):
    deck, ascii_only = f"Player: Я\n{LEGAL}", {"PYTHONIOENCODING": "ascii"}
    result = run_program("deckcheck", "check", "-o", output, input=deck, env=ascii_only)
    assert result.returncode == 0, result.stdout
