"""deckcheck in a process of its own, forked from one that has already imported it.

For tests of limits, kills and races. A test of start-up needs a new Python: see programs.py.
"""

import multiprocessing
import os
import sys
import tempfile
from pathlib import Path

from tests.support.places import need

_IMPORTED = [
    "pytest",
    *(f"deckcheck.cli.{name}" for name in ("cards", "check", "wiki")),
    *(f"deckcheck.wiki.{name}" for name in ("client", "source", "fetch.cards", "fetch.lists")),
    "deckcheck.games.vanguard.game",
    "deckcheck.files.yaml_text",
]


class Fork:
    """Starts `deckcheck ARGUMENTS`, after the Python code in `prelude`. It makes no pauses."""

    def __init__(self, *arguments, prelude=""):
        need("forkserver" in multiprocessing.get_all_start_methods(), "a system that can fork")
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_IMPORTED)
        self._streams = tempfile.TemporaryDirectory()
        given = (list(map(str, arguments)), prelude, dict(os.environ), self._streams.name)
        self._process = context.Process(target=_run, args=given)
        self._process.start()

    def wait(self):
        """Its exit code, standard output and standard error."""
        self._process.join()
        with self._streams as folder:
            out, err = (Path(folder, name).read_text(encoding="utf-8") for name in "12")
        return self._process.exitcode, out, err


def _run(arguments, prelude, environment, streams):
    from deckcheck.__main__ import main
    from deckcheck.net import client

    os.environ.clear()
    os.environ.update(environment)
    for number in (1, 2):
        os.dup2(os.open(Path(streams, str(number)), os.O_WRONLY | os.O_CREAT), number)
    sys.argv, client.sleep = ["deckcheck", *arguments], abs
    exec(prelude, {})
    main()
