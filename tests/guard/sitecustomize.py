"""Stops any connection or name look-up that would leave loopback.

conftest.py loads this, and puts its folder on PYTHONPATH so that child processes load it too.
"""

import os
import sys

LOG_VARIABLE = "DECKCHECK_TEST_GUARD_LOG"


class LeftLoopback(BaseException):
    """Not an Exception, so that no error handler in the product can swallow it."""


def is_loopback(host):
    if isinstance(host, bytes):
        host = host.decode()
    if host in (None, "", "localhost", "::1"):
        return True
    parts = host.split(".")
    return len(parts) == 4 and parts[0] == "127" and all(part.isdigit() for part in parts)


def audit(event, arguments):
    if event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if not is_loopback(host):
        if log := os.environ.get(LOG_VARIABLE):
            with open(log, "a", encoding="utf-8") as file:
                file.write(f"{host}\n")
        raise LeftLoopback(host)


sys.addaudithook(audit)
