"""The process around the command line: how it starts and how it ends."""

import gc
import os
import sys
from contextlib import suppress


def main() -> None:
    # Most objects are cards and code that last to the end, so looking for garbage rarely pays.
    gc.set_threshold(100_000, 50, 100)
    from deckcheck.cli import cli

    for stream in (sys.stdout, sys.stderr):
        # Not every console can print every card name.
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    try:
        cli(prog_name="deckcheck")
    except SystemExit as end:
        _leave_at_once(end)
    except Exception:
        # A fault of deckcheck's own. Python's exit code, 1, would read as "illegal".
        sys.excepthook(*sys.exc_info())
        sys.exit(2)


def _leave_at_once(end: SystemExit) -> None:
    """Taking every module and card apart is a tenth of a short run, and nothing is left to save."""
    has_exit_hooks = "atexit" in sys.modules
    with suppress(OSError, AttributeError):
        if isinstance(end.code, int) and not has_exit_hooks:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(end.code)
    gc.freeze()
    raise end


if __name__ == "__main__":
    main()
