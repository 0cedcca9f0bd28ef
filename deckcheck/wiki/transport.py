"""One HTTP exchange, bounded in time and size, and the errors that asking the wiki raises."""

import threading
from collections.abc import Mapping
from queue import Empty, SimpleQueue
from typing import NamedTuple
from urllib.parse import urlencode

import requests
import urllib3

from deckcheck.model.errors import DeckcheckError
from deckcheck.version import __version__

USER_AGENT = (
    f"deckcheck/{__version__} (Cardfight!! Vanguard deck validator; reads cards and ban lists) "
    f"python-requests/{requests.__version__}"
)
_LARGEST_REPLY = 16 * 2**20
_LONGEST_QUERY_STRING = 7000


class WikiError(DeckcheckError):
    """The wiki did not give what was asked for. The message is a clause that names the cause."""


class UnreachableError(WikiError):
    """Stop asking for now: the wiki is silent, turns us away, or asks for fewer requests."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class FailedRequestError(WikiError):
    """This request failed. Another way of asking may still work."""


class RefusedError(FailedRequestError):
    """The API understood the request and answered with an error."""

    def __init__(self, code: str, explanation: str) -> None:
        super().__init__(f"the wiki's API answered with the error {code}: {explanation}")
        self.code = code


class Reply(NamedTuple):
    """`status` is 0 when the connection broke before the reply was whole."""

    status: int
    body: bytes = b""
    retry_after: str | None = None
    posted: bool = False


class Transport:
    """A connection to one api.php."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._session = requests.Session()
        self._session.headers["User-Agent"] = USER_AGENT
        self._session.max_redirects = 3

    def exchange(self, parameters: Mapping[str, str], seconds: float) -> Reply:
        """The whole reply within `seconds`, or a WikiError.

        A socket's timeout starts anew with each byte and does not cover the name look-up, so the
        exchange runs on a thread that can be left behind.
        """
        outcome: SimpleQueue[Reply | Exception] = SimpleQueue()

        def work() -> None:
            try:
                outcome.put(self._send(parameters, seconds + 1))
            except Exception as error:
                outcome.put(error)

        threading.Thread(target=work, daemon=True).start()
        try:
            result = outcome.get(timeout=seconds)
        except Empty:
            raise UnreachableError(f"the wiki did not answer within {seconds:g} seconds") from None
        if isinstance(result, Exception):
            raise result
        return result

    def close(self) -> None:
        self._session.close()

    def _send(self, parameters: Mapping[str, str], seconds: float) -> Reply:
        posted = len(urlencode(parameters)) > _LONGEST_QUERY_STRING
        try:
            with self._session.request(
                "POST" if posted else "GET",
                self._url,
                params=None if posted else parameters,
                data=parameters if posted else None,
                timeout=seconds,
                stream=True,
            ) as response:
                wait = response.headers.get("Retry-After")
                return Reply(response.status_code, _body(response), wait, posted)
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            causes = _causes(error)
            if any(isinstance(cause, urllib3.exceptions.ProtocolError) for cause in causes):
                return Reply(0)
            reason = getattr(causes[-1], "strerror", None) or type(error).__name__
            raise UnreachableError(f"the wiki could not be reached ({reason})") from error


def _body(response: requests.Response) -> bytes:
    body = bytearray()
    for chunk in response.iter_content(2**16):
        body += chunk
        if len(body) > _LARGEST_REPLY:
            raise FailedRequestError(f"the wiki's reply is over {_LARGEST_REPLY >> 20} MB")
    return bytes(body)


def _causes(error: BaseException) -> list[BaseException]:
    earlier = error.__cause__ or error.__context__
    return [error, *(_causes(earlier) if earlier else ())]
