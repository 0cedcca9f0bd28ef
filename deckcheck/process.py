"""The process around the command line: its streams, its signals, and how it ends.

Python and click end with 1 after most mishaps, which would read as "illegal".
"""

import errno
import gc
import os
import signal
import sys
from collections.abc import Callable
from typing import Any

_FAILED = 2
_SIGNALLED, _PIPE_CLOSED = 128, 141  # as a shell reports them; a signal's number is added


def run() -> None:
    _end_quietly_on_signals()
    # Most objects are cards and code that last to the end, so looking for garbage rarely pays.
    gc.set_threshold(100_000, 50, 100)
    _guard_streams()
    try:
        from deckcheck.cli import cli

        try:
            cli(prog_name="deckcheck")
        finally:
            sys.stdout.flush()
    except SystemExit:
        gc.freeze()  # so that Python does not search every card for garbage as it ends
        raise
    except Exception:
        sys.excepthook(*sys.exc_info())  # a fault of deckcheck's own
        sys.exit(_FAILED)


def _end_quietly_on_signals() -> None:
    """Leave through every `finally`, so that no worker and no half-written file stays behind."""

    def end(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)  # a second one ends the process at once
        sys.exit(_SIGNALLED + number)

    for number in (signal.SIGINT, signal.SIGTERM):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, end)


def _guard_streams() -> None:
    # A stream that was closed before we started is None. Its stand-in is empty, and takes nothing.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDONLY), mode))
        if mode == "w":  # not every console can print every card name
            getattr(sys, name).reconfigure(errors="backslashreplace")
    sys.stdout = _Guarded(sys.stdout, _end_for_lack_of_output)
    sys.stderr = _Guarded(sys.stderr, lambda error: None)  # a lost notice changes no exit code


def _end_for_lack_of_output(error: OSError) -> None:
    if isinstance(error, ConnectionError) or (os.name == "nt" and error.errno == errno.EINVAL):
        sys.exit(_PIPE_CLOSED)
    cause = "it is closed" if error.errno == errno.EBADF else error.strerror
    print(f"deckcheck: standard output cannot be written: {cause}", file=sys.stderr)
    sys.exit(_FAILED)


class _Guarded:
    """A stream that reports its first failure to `failed`, and discards everything after it."""

    def __init__(self, stream: Any, failed: Callable[[OSError], None]) -> None:
        self._stream, self._failed = stream, failed
        if hasattr(stream, "buffer"):
            self.buffer = _Guarded(stream.buffer, failed)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, content: Any) -> int:
        self._attempt(self._stream.write, content)
        return len(content)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def _attempt(self, action: Callable[..., object], *arguments: Any) -> None:
        try:
            action(*arguments)
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            self._failed(error)
