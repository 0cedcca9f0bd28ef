"""One HTTP exchange, bounded in time and size."""

import threading
from concurrent import futures
from contextlib import suppress
from typing import Any

import requests
import urllib3

from deckcheck.net.replies import FailedRequestError, PassingFaultError, Reply, UnreachableError
from deckcheck.version import __version__

USER_AGENT = (
    f"deckcheck/{__version__} (Cardfight!! Vanguard deck validator; reads cards and ban lists) "
    f"python-requests/{requests.__version__}"
)
_MOST_MB = 16  # in one reply
_SESSION = requests.Session()  # keeps the connections open
_SESSION.headers["User-Agent"] = USER_AGENT
_SESSION.max_redirects = 3


def exchange(site: str, method: str, url: str, seconds: float, **options: Any) -> Reply:
    """The whole reply within `seconds`, or a FetchError about `site`. `options` go to `requests`.

    A socket's timeout starts anew with each byte and does not cover the name look-up, so the
    exchange runs on a thread that can be left behind.
    """
    outcome: futures.Future[Reply] = futures.Future()

    def work() -> None:
        try:
            outcome.set_result(_send(site, method, url, timeout=seconds + 1, **options))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    if not futures.wait([outcome], seconds).done:
        raise UnreachableError(f"{site} did not answer within {seconds:g} seconds")
    return outcome.result()


def _send(site: str, method: str, url: str, **options: Any) -> Reply:
    try:
        with _SESSION.request(method, url, stream=True, **options) as response:
            body = bytearray()
            for chunk in response.iter_content(2**16):
                body += chunk
                if len(body) > _MOST_MB << 20:
                    raise FailedRequestError(f"{site}'s reply is over {_MOST_MB} MB")
            return Reply(response.status_code, bytes(body), _retry_after(response))
    except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
        causes = _causes(error)
        if any(isinstance(cause, urllib3.exceptions.ProtocolError) for cause in causes):
            raise PassingFaultError(f"the connection to {site} broke") from error
        reason = getattr(causes[-1], "strerror", None) or type(error).__name__
        raise UnreachableError(f"{site} could not be reached ({reason})") from error


def _causes(error: BaseException) -> list[BaseException]:
    earlier = error.__cause__ or error.__context__
    return [error, *(_causes(earlier) if earlier else ())]


def _retry_after(response: requests.Response) -> float | None:
    with suppress(KeyError, urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
        return max(1.0, urllib3.Retry().parse_retry_after(response.headers["Retry-After"]))
    return None
