"""A wiki or a disk that fails. None of these tests needs MediaWiki."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from deckcheck.net import client
from deckcheck.wiki.client import MOST_REPLIES
from tests.support.places import need
from tests.support.wiki_pages import list_html
from tests.support.wiki_server import Answer, api_error

NAMES = ("Alpha", "Beta", "Gamma", "Delta")
PAGE = list_html(*((name, "Premium", "Cannot be used") for name in NAMES))
DECK = "4 Alpha\n46 Some Unknown Card\n"
CHECK = ("-f", "premium", "--ignore", "copy-limit")


def silence(handler):
    handler.server.wiki.closing.wait()


def trickle(handler):
    handler.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
    while not handler.server.wiki.closing.wait(0.02):
        handler.wfile.write(b"x")


def cut_short(handler):
    handler.wfile.write(b'HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n{"parse": ')


FAULTS = {
    "did not answer": Answer(silence),
    "did not answer within": Answer(trickle),
    "HTTP 403": Answer(b"<html>Just a moment...</html>", 403),
    "HTTP 429": Answer(b"", 429, (("Retry-After", 600),)),
    "HTTP 502": Answer(b"Bad gateway", 502),
    "a web page": Answer(b"<!DOCTYPE html><p>Maintenance"),
    "broken JSON": Answer(b'{"parse": {"text": "<p>'),
    "connection to the wiki broke": Answer(cut_short),
    "internal error": api_error("internal_api_error_DBQueryError"),
    "readapidenied": api_error("readapidenied"),
    "too busy": api_error("maxlag", (("Retry-After", 1),)),
    "over 16 MB": Answer(b" " * (17 << 20)),
    "lacks what": Answer({"parse": [], "query": {"pages": 7}}),
    "no restriction could be read": Answer({"parse": {"text": "", "revid": 2}}),
}


@pytest.fixture
def server(wiki_server, monkeypatch):
    for name in ("CHECKING", "UPDATING"):
        hasty = getattr(client, name)._replace(first_reply=1.5)
        monkeypatch.setattr(client, name, hasty)
    wiki_server.show_list(PAGE)
    return wiki_server


@pytest.fixture
def later(monkeypatch):
    """later(hours) moves the clock on."""
    now = time.time
    return lambda hours: monkeypatch.setattr(time, "time", lambda: now() + hours * 3600)


def rules(deck):
    return {finding["rule"] for finding in deck["findings"]}


def test_a_list_is_fetched_once_a_day(server, judge, later):
    assert judge(DECK, *CHECK)["banlist"]["origin"] == "wiki"
    server.count()
    later(23)
    deck = judge(DECK, *CHECK)
    assert ("banned" in rules(deck), deck["banlist"]["origin"], server.count()) == (
        True,
        "cache",
        0,
    )
    later(25)
    assert judge(DECK, *CHECK)["banlist"]["origin"] == "wiki"
    later(100)
    assert "banlist-stale" in rules(judge(DECK, *CHECK, "--offline"))


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_loses_nothing_and_is_remembered(server, judge, run, later, cause):
    assert run("update").exit_code == 0
    later(25)
    server.fail_with(FAULTS[cause])
    server.count()
    assert {"banned", "banlist-stale"} <= rules(judge(DECK, *CHECK))
    assert 0 < server.count() <= 12
    assert "banned" in rules(judge(DECK, *CHECK))
    assert server.count() == 0
    failed = run("update")
    assert (failed.exit_code, cause in failed.stderr, server.count() > 0) == (2, True, True)
    server.fail_with(None)
    later(25.2)
    assert judge(DECK, *CHECK)["banlist"]["origin"] == "wiki"


def test_a_refused_connection_leaves_the_bundled_list(server, run, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("DECKCHECK_WIKI_URL", f"http://127.0.0.1:{closed.getsockname()[1]}/")
        result = run("check", *CHECK, "-", stdin=DECK)
    assert (result.exit_code, "bundled" in result.stdout) == (3, True)
    assert result.stderr.count("could not be reached") == 1


@pytest.mark.parametrize("command", [("lock",), ("lock", "--check")])
def test_a_wiki_that_is_down_leaves_a_complete_lock_alone(server, run, folder, new_cache, command):
    lock = folder({"deck.txt": DECK}) / "deckcheck.lock"
    assert run("lock", *CHECK).exit_code == 0
    before = lock.read_bytes()
    new_cache()
    server.intercept = lambda asked: Answer(b"", 403)
    result = run(*command, *CHECK)
    assert (result.exit_code, "is left alone" in result.stderr) == (2, True)
    assert lock.read_bytes() == before


def test_retry_after_is_honoured(server, run):
    answers = [api_error("maxlag", (("Retry-After", 5),)), Answer(b"", 429, (("Retry-After", 7),))]
    server.intercept = lambda asked: answers.pop() if answers else None
    assert (run("update").exit_code, server.waits) == (0, [7, 5])


def test_update_prints_what_changed(server, run):
    run("update")
    assert "no change against the cached list" in run("update").stdout
    rows = [(name, "Premium", "Cannot be used") for name in NAMES[1:]]
    server.show_list(list_html(*rows, ("Alpha", "Premium", "Restricted to 1")), revision=2)
    lines = run("update").stdout.splitlines()
    assert lines[1:3] == ["  + limit 1: Alpha", "  - banned: Alpha"]
    assert lines[3].endswith("/wiki/Card_Restrictions, revision 2, CC BY-SA 3.0")


def test_update_refuses_to_run_offline(run):
    result = run("update")
    assert (result.exit_code, "DECKCHECK_OFFLINE" in result.stderr) == (2, True)


def test_a_page_that_lost_most_entries_needs_force(server, run, judge, later):
    run("update")
    server.show_list(list_html(("Beta", "Premium", "Cannot be used")), revision=2)
    refused = run("update")
    assert (refused.exit_code, "--force" in refused.stderr) == (2, True)
    later(25)
    assert "banned" in rules(judge(DECK, *CHECK))
    assert run("update", "--force").exit_code == 0
    assert "banned" not in rules(judge(DECK, *CHECK))


def test_a_row_that_is_not_understood_lifts_no_ban(server, run, judge):
    run("update")
    rows = [(name, "Premium", "Cannot be used") for name in NAMES[1:]]
    server.show_list(list_html(*rows, ("Alpha", "Premium", "Sealed away")), revision=2)
    assert 'incomplete: the row "Alpha | Premium | Sealed away"' in run("update").stdout
    run("update")
    found = rules(judge(DECK, *CHECK))
    assert found & {"banned", "banlist-incomplete"} == {"banlist-incomplete"}, "it is in doubt now"
    assert "not understood: Alpha (in doubt:" in run("banlist", "premium").stdout


def test_a_later_release_s_cache_is_left_alone(server, judge, cache):
    file = Path(cache, "wiki-lists.json")
    file.parent.mkdir()
    file.write_text('{"version": 99}', "utf-8")
    assert "banned" in rules(judge(DECK, *CHECK))
    assert json.loads(file.read_text("utf-8")) == {"version": 99}


def test_an_unwritable_cache_still_serves_the_run(server, run, cache):
    Path(cache).write_text("a file where the folder should be", "utf-8")
    card = {"title": "Some Unknown Card", "revisions": [{"content": "{{CardTable|grade=9}}"}]}
    server.intercept = lambda asked: "titles" in asked and Answer({"query": {"pages": [card]}})
    result = run("check", *CHECK, "-o", "json", "-", stdin=DECK)
    (deck,) = json.loads(result.stdout)["decks"]
    assert ("banned" in rules(deck), deck["cards"][1]["name"]) == (True, "Some Unknown Card")
    assert result.stderr.count("serves this run only") == 1
    assert run("update").exit_code == 2


def deckcheck_process(*arguments, prelude=""):
    code = f"{prelude}\nfrom deckcheck.__main__ import main; main()"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-B", "-c", code, *arguments], text=True, **pipes)


@pytest.mark.parametrize(
    "prelude",
    [
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))",
        "import os, signal; os.fsync = lambda file: os.kill(os.getpid(), signal.SIGKILL)",
    ],
    ids=["a full disk", "a kill"],
)
def test_a_write_that_is_cut_off_leaves_the_cache_as_it_was(server, run, cache, prelude):
    need(os.name == "posix" and hasattr(signal, "SIGKILL"), "POSIX signals and limits")
    run("update")
    before = Path(cache, "wiki-lists.json").read_bytes()
    server.show_list(PAGE.replace("Alpha", "Omega"))
    process = deckcheck_process("update", prelude=prelude)
    assert "Traceback" not in process.communicate()[1]
    assert process.returncode != 0
    assert Path(cache, "wiki-lists.json").read_bytes() == before


def test_runs_at_once_all_succeed(server, judge):
    processes = [deckcheck_process("update") for _ in range(3)]
    assert [(process.communicate()[1], process.returncode) for process in processes] == [
        ("", 0)
    ] * 3
    assert "banned" in rules(judge(DECK, *CHECK, "--offline"))


def test_a_format_whose_rows_all_vanish_needs_force(server, run):
    run("update")
    server.show_list(PAGE.replace("Premium", "V Premium"), revision=2)
    assert "has lost every row of the list premium/en" in run("update").stderr
    assert "the bundled list applies" in run("update", "--force").stdout


def test_a_check_with_a_fresh_cache_imports_no_transport_and_no_reader_of_pages(server, judge):
    judge(DECK, *CHECK)
    listing = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    process = deckcheck_process("check", *CHECK, "-", prelude=listing)
    report, modules = process.communicate(DECK)
    assert (process.returncode, "cached" in report) == (1, True)
    imported = set(modules.split())
    of_the_wiki = {name.split(".")[2] for name in imported if name.startswith("deckcheck.wiki.")}
    assert of_the_wiki == {
        "titles",
        "second_source",
        "cache",
        "cards",
        "client",
        "in_force",
        "set_dates",
        "source",
    }
    assert not imported & {"requests", "selectolax"}


def test_a_wiki_that_is_down_is_retried_for_one_request_only(server, judge):
    server.fail_with(Answer(b"", 500))
    assert judge(DECK, *CHECK)["verdict"] == "unverified"
    assert (server.count(), len(server.waits)) == (4, 2)


def test_a_reply_that_always_continues_ends_a_check_soon(server, judge):
    def endless(asked):
        more = {"continue": {"at": len(server.requests)}, "query": {"pages": []}}
        return None if "page" in asked else Answer(more)

    server.intercept = endless
    assert {"banned", "unknown-card"} <= rules(judge(DECK, *CHECK))
    assert server.count() == 1 + MOST_REPLIES
