"""One HTTP exchange, bounded in time and size, and the errors that asking a site raises."""

import threading
from collections.abc import Mapping
from concurrent import futures
from typing import Any, NamedTuple
from urllib.parse import urlencode

import requests
import urllib3

from deckcheck.model.errors import DeckcheckError
from deckcheck.version import __version__

USER_AGENT = (
    f"deckcheck/{__version__} (Cardfight!! Vanguard deck validator; reads cards and ban lists) "
    f"python-requests/{requests.__version__}"
)
_MOST_MB = 16  # in one reply
_LONGEST_QUERY_STRING = 7000


class FetchError(DeckcheckError):
    """The site did not give what was asked for. The message is a clause that names the cause."""


class UnreachableError(FetchError):
    """Stop asking for now: the site is silent, turns us away, or asks for fewer requests."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class PassingFaultError(FetchError):
    """A fault that outlasted the retries. The same request may work later."""


class FailedRequestError(FetchError):
    """The site does not answer this way of asking. Another may still work."""


class NotFoundError(FailedRequestError):
    """HTTP 404."""


class Reply(NamedTuple):
    """`status` is 0 when the connection broke before the reply was whole."""

    status: int
    body: bytes = b""
    retry_after: str | None = None
    posted: bool = False


class Transport:
    """A connection to one address. `site` is what the errors call it."""

    def __init__(self, url: str, site: str) -> None:
        self._url = url
        self._site = site
        self._session = requests.Session()
        self._session.headers["User-Agent"] = USER_AGENT
        self._session.max_redirects = 3

    def exchange(self, path: str, parameters: Mapping[str, str | int], seconds: float) -> Reply:
        """Send parameters, as a form if they are too long for a query. Raises FetchError."""
        if len(urlencode(parameters)) > _LONGEST_QUERY_STRING:
            return self._within(seconds, "POST", self._url + path, data=parameters)
        return self._within(seconds, "GET", self._url + path, params=parameters)

    def post(self, path: str, headers: Mapping[str, str], seconds: float) -> Reply:
        """POST nothing to a path below the address, and follow no redirect. Raises FetchError."""
        url = self._url + path
        return self._within(seconds, "POST", url, headers=headers, allow_redirects=False)

    def _within(self, seconds: float, method: str, url: str, **options: Any) -> Reply:
        """The whole reply within `seconds`.

        A socket's timeout starts anew with each byte and does not cover the name look-up, so the
        exchange runs on a thread that can be left behind.
        """
        outcome: futures.Future[Reply] = futures.Future()

        def work() -> None:
            try:
                outcome.set_result(self._send(method, url, timeout=seconds + 1, **options))
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=work, daemon=True).start()
        if not futures.wait([outcome], seconds).done:
            raise UnreachableError(f"{self._site} did not answer within {seconds:g} seconds")
        return outcome.result()

    def _send(self, method: str, url: str, **options: Any) -> Reply:
        try:
            with self._session.request(method, url, stream=True, **options) as response:
                body = bytearray()
                for chunk in response.iter_content(2**16):
                    body += chunk
                    if len(body) > _MOST_MB << 20:
                        raise FailedRequestError(f"{self._site}'s reply is over {_MOST_MB} MB")
                wait = response.headers.get("Retry-After")
                return Reply(response.status_code, bytes(body), wait, method == "POST")
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            causes = _causes(error)
            if any(isinstance(cause, urllib3.exceptions.ProtocolError) for cause in causes):
                return Reply(0)
            reason = getattr(causes[-1], "strerror", None) or type(error).__name__
            raise UnreachableError(f"{self._site} could not be reached ({reason})") from error


def _causes(error: BaseException) -> list[BaseException]:
    earlier = error.__cause__ or error.__context__
    return [error, *(_causes(earlier) if earlier else ())]
