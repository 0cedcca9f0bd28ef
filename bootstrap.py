"""Run deckcheck or its tests from a clone, with nothing installed but Python.

    python3 bootstrap.py check --offline examples/legal/g.txt     any deckcheck command
    python3 bootstrap.py test [PYTEST ARGUMENTS]
    python3 bootstrap.py lint

The first run makes .venv, or the folder in DECKCHECK_VENV, and installs what the task needs.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = Path(os.environ.get("DECKCHECK_VENV") or ROOT / ".venv").absolute()
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])


def main(task: str = "--help", *arguments: str) -> int:
    install(f"[{task}]" if task in ("test", "lint") else "")
    if task == "test":
        return run("pytest", *(arguments or ("-n", "auto")), folder=ROOT)
    if task == "lint":
        return max(run(*linter, folder=ROOT) for linter in LINTERS)
    if os.name == "posix":  # in our place, so that a signal for us reaches it
        os.execv(PROGRAMS / "deckcheck", ["deckcheck", task, *arguments])
    return run("deckcheck", task, *arguments)


def install(extra: str) -> None:
    """Install the project with an extra, unless that is done for this pyproject.toml."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"installed{extra}"
    if stamp.exists() and stamp.read_text() == wanted and PYTHON.exists():
        return
    print(f"Installing deckcheck{extra} into {VENV}", file=sys.stderr)
    pip = [*pip_command(), "install", "-q", "--disable-pip-version-check", "-e", f".{extra}"]
    if subprocess.run(pip, cwd=ROOT, stdout=sys.stderr).returncode:
        stop("pip could not install the project; it needs a package index the first time")
    stamp.write_text(wanted)


def pip_command() -> list:
    if not PYTHON.exists():
        venv.create(VENV, symlinks=os.name != "nt")
    if works(PYTHON, "-m", "pip", "--version") or works(PYTHON, "-m", "ensurepip"):
        return [PYTHON, "-m", "pip"]
    # Debian and Ubuntu ship Python without ensurepip.
    if not works(sys.executable, "-m", "pip", "--python", PYTHON, "--version"):
        stop("this Python has no pip; on Debian or Ubuntu, install the package python3-venv")
    return [sys.executable, "-m", "pip", "--python", PYTHON]


def works(*command: object) -> bool:
    return subprocess.run(list(map(str, command)), capture_output=True).returncode == 0


def run(program: str, *arguments: str, folder: "Path | None" = None) -> int:
    path = os.pathsep.join((str(PROGRAMS), os.environ.get("PATH", "")))
    command = [str(PROGRAMS / program), *arguments]
    return subprocess.run(command, cwd=folder, env={**os.environ, "PATH": path}).returncode


def stop(cause: str) -> None:
    print(f"bootstrap.py: {cause}", file=sys.stderr)
    sys.exit(2)  # 1 is deckcheck's code for an illegal deck


if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        stop("deckcheck needs Python 3.10 or later")
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
