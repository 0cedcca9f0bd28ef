"""The process around the command line: how it starts and how it ends."""

import gc
import sys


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
    except SystemExit:
        gc.freeze()  # so that Python does not search every card for garbage as it ends
        raise
    except Exception:
        # A fault of deckcheck's own. Python's exit code, 1, would read as "illegal".
        sys.excepthook(*sys.exc_info())
        sys.exit(2)


if __name__ == "__main__":
    main()
