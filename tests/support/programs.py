"""Running deckcheck, and the programs around it, as real processes."""

import os
import shutil
import subprocess
import sysconfig

from tests.support.places import need


def search_path():
    """PATH, with the scripts of the Python that runs the tests in front."""
    return sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]


def program(name):
    path = shutil.which(name, path=search_path())
    need(path, name)
    return path


def run_program(name, *arguments, env=None, **options):
    """Run it to its end. The result's `stdout` has standard error in it too."""
    return subprocess.run(
        [program(name), *map(str, arguments)],
        env=os.environ | {"PATH": search_path(), "PYTHONIOENCODING": "utf-8"} | (env or {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=300,
        **({} if "input" in options else {"stdin": subprocess.DEVNULL}),
        **options,
    )
