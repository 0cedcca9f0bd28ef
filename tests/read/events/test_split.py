"""A whole event, from end to end."""

import os
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.support.events import LISTS, VERDICTS, outcomes, write_event
from tests.support.places import ROOT
from tests.support.verdicts import FIFTH_HEAL, LEGAL, write_files
from tests.support.wiki_pages import DECK_PAGES, LIST_PAGE, deck_text, list_page, unit

PLAYERS = [f"Player {n}" for n in range(500)]


@pytest.fixture
def large_event(tmp_path):
    return write_event(tmp_path, zip(PLAYERS, LISTS * 100, strict=True))


def test_each_of_500_players_gets_the_right_verdict(large_event):
    assert outcomes(large_event) == list(zip(PLAYERS, VERDICTS * 100, strict=True))


def test_a_terminal_shows_a_progress_bar(large_event):
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "deckcheck", "check", large_event]
    env = os.environ | {"TERM": "xterm", "COLUMNS": "100"}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal, env=env):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    assert b"Checking" in shown and b"500/500" in shown


def test_missing_cards_are_fetched_for_all_players_together(wiki, tmp_path):
    clans = ["Kagero", "Kagero", "Kagero", "Genesis"] * 25
    own = {f"Guest Number {n}": unit(1, f"BT92/{n:03}", clan) for n, clan in enumerate(clans)}
    wiki.edit(DECK_PAGES | own | {LIST_PAGE: list_page(("[[Other]]", "Premium", "Cannot be used"))})
    lists = [deck_text(Ash_Page=name) for name in own] * 5
    verdicts = ["legal" if clan == "Kagero" else "illegal" for clan in clans] * 5
    path = write_event(tmp_path, zip(PLAYERS, lists, strict=True))
    assert outcomes(path, "-f", "premium") == list(zip(PLAYERS, verdicts, strict=True))
    assert wiki.server.count() <= 15


def test_a_folder_names_its_players_by_header_or_by_file(tmp_path):
    files = {"Player 1.txt": LEGAL, "Player 2.txt": "", "x.txt": f"Player: Player 3\n{FIFTH_HEAL}"}
    write_files(tmp_path, files)
    assert outcomes(tmp_path, "--players-from-files") == [
        ("Player 1", "legal"),
        ("Player 2", "unreadable"),
        ("Player 3", "illegal"),
    ]


def test_the_example_shows_every_verdict():
    assert {verdict for _, verdict in outcomes(ROOT / "examples/event.csv")} == set(VERDICTS)
